package output

import (
	"slices"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
)

// Kind is a way to show what was learned.
type Kind string

// The kinds of picture.
const (
	CurveKind     Kind = "curve"
	BoundaryKind  Kind = "boundary"
	HeatKind      Kind = "heat"
	ConfusionKind Kind = "confusion"
	ScatterKind   Kind = "scatter"
)

// Dimensions is the number of inputs where they can be the axes of a picture: 1 or 2, and otherwise 0.
func Dimensions(d *dataset.Data) int {
	for _, column := range d.Columns {
		if len(column.Categories) > 0 {
			return 0
		}
	}
	if len(d.Columns) > 2 {
		return 0
	}
	return len(d.Columns)
}

// Kinds lists the pictures that suit the data, the most telling first.
func Kinds(d *dataset.Data) []Kind {
	onPlane, onRows := HeatKind, ScatterKind
	if d.ClassNames() != nil {
		onPlane, onRows = BoundaryKind, ConfusionKind
	}
	return [][]Kind{{onRows}, {CurveKind, onRows}, {onPlane, onRows}}[Dimensions(d)]
}

// Choices is what the output panel offers for some data.
type Choices struct {
	Dimensions int    `json:"dimensions"`
	Kinds      []Kind `json:"kinds"`
	// Sets is empty where there are only training rows.
	Sets []Set `json:"sets,omitempty"`
	// DefaultSets holds the kinds that show rows and not the inputs' space, each with the set that it begins on.
	DefaultSets map[Kind]Set `json:"defaultSets"`
}

// ChoicesFor is nil without data.
func ChoicesFor(d *dataset.Data) *Choices {
	if d == nil {
		return nil
	}
	c := &Choices{Dimensions: Dimensions(d), Kinds: Kinds(d)}
	if sets := Sets(d); len(sets) > 1 {
		c.Sets = append(sets, AllRows)
	}
	onRows := c.Kinds[len(c.Kinds)-1]
	c.DefaultSets = map[Kind]Set{onRows: shownSet(d, onRows, "")}
	return c
}

// Options are the choices made in the output panel. Any of them may be unset, or left over from other data.
type Options struct {
	Kind Kind
	// Window, where given, replaces the data's own extent. Zoom widens the latter.
	Window *surface.Window
	Zoom   float64
	Set    Set
	Target int
}

// Picture is what some Options come to for one network.
type Picture struct {
	Kind Kind
	// Window holds the ranges of the two axes. A confusion matrix has none.
	Window surface.Window
	// Set is empty for a picture over the inputs, which has every row on it.
	Set    Set
	Target int
}

// Picture puts a default in place of each option that does not suit the data.
func (m Model) Picture(o Options) Picture {
	d := m.Coding.Data
	p := Picture{Kind: o.Kind, Target: Target(d, o.Target)}
	if kinds := Kinds(d); !slices.Contains(kinds, p.Kind) {
		p.Kind = kinds[0]
	}
	switch p.Kind {
	case ConfusionKind:
		p.Set = shownSet(d, p.Kind, o.Set)
	case ScatterKind:
		over := TargetRange(d, p.Target)
		p.Set, p.Window = shownSet(d, p.Kind, o.Set), surface.Window{X: over, Y: over}
	default:
		if p.Window = Pinned(d, o.Zoom, o.Window); p.Window.Y.Span() <= 0 {
			p.Window.Y = m.curveRange(p.Target)
		}
	}
	return p
}

// Target is the numeric target that is drawn and scored: the one wanted if the data has it, or else the first.
func Target(d *dataset.Data, wanted int) int {
	if d.ClassNames() != nil || wanted < 0 || wanted >= len(d.TargetNames) {
		return 0
	}
	return wanted
}
