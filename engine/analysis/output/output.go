// Package output says what a network has learned, in the user's own units: the curve or the map
// over its inputs, how its answers compare with the data, and what each of its units does.
package output

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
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

// Window is the part of the inputs that is shown: the data with a margin, widened by zoom where that is over 1.
// With one input, Y is left zero.
func Window(d *dataset.Data, zoom float64) surface.Window {
	zoom = min(max(zoom, 1), 100)
	if len(d.Columns) == 1 {
		return surface.Window{X: widen(d.Ranges[0], 1.04*zoom)}
	}
	margin := 1.16
	if len(d.Inputs) <= 16 {
		margin = 1.6 // the corners of a truth table need room around them
	}
	return surface.Window{X: widen(d.Ranges[0], margin*zoom), Y: widen(d.Ranges[1], margin*zoom)}
}

// Pinned is the window that the user has fixed, where there is a usable one, and otherwise Window.
// With one input, a pinned Y is the range of the answers.
func Pinned(d *dataset.Data, zoom float64, pinned *surface.Window) surface.Window {
	usable := func(r surface.Range) bool { return r.Span() > 0 && r.Span() < 1e300 }
	if pinned != nil && usable(pinned.X) && usable(pinned.Y) {
		return *pinned
	}
	return Window(d, zoom)
}

// TargetRange is the axis on which a target and the answers to it are shown.
func TargetRange(d *dataset.Data, target int) surface.Range {
	return widen(d.TargetRanges[target], 1.16)
}

func widen(r [2]float64, factor float64) surface.Range {
	middle, half := r[0]/2+r[1]/2, r[1]/2-r[0]/2
	if half <= 1e-12*math.Abs(middle) {
		half = max(math.Abs(middle)/10, 1)
	}
	return surface.Range{middle - half*factor, middle + half*factor}
}

// Set names a share of the rows.
type Set string

// The sets. AllRows is the three together.
const (
	Training   Set = "training"
	Validation Set = "validation"
	Test       Set = "test"
	AllRows    Set = "all"
)

// Model is a network with its weights, and the data that it answers for.
type Model struct {
	Coding  *dataset.Coding
	Shape   network.Shape
	Weights []float64
	// Keep, if set, may return the lattice that an earlier call made for the same data, window and size.
	Keep func(window surface.Window, size int, lattice func() *network.Samples) *network.Samples
}

// NewModel takes the full weight list.
func NewModel(d *dataset.Data, shape network.Shape, weights []float64) Model {
	return Model{Coding: d.Coding(shape.Layers[len(shape.Layers)-1].Activation), Shape: shape, Weights: weights}
}

func (m Model) last() int { return len(m.Shape.Layers) - 1 }

// visit sends samples forward, a block at a time.
func (m Model) visit(ctx context.Context, samples *network.Samples, each func(network.Block)) error {
	evaluator := network.NewEvaluator(m.Shape, network.MSE)
	evaluator.Interrupt = func() bool { return ctx.Err() != nil }
	evaluator.Visit(m.Weights, samples, each)
	return ctx.Err()
}

// answer sends samples forward and gives each one's outputs and their net inputs, in scratch space.
func (m Model) answer(ctx context.Context, samples *network.Samples, each func(sample int, y, net []float64)) error {
	count := m.Shape.Outputs()
	y, net, ys, nets := make([]float64, count), make([]float64, count), make([][]float64, count), make([][]float64, count)
	return m.visit(ctx, samples, func(b network.Block) {
		for unit := range count {
			ys[unit], nets[unit] = b.Output(m.last(), unit), b.Net(m.last(), unit)
		}
		for i := range b.Count {
			for unit := range count {
				y[unit], net[unit] = ys[unit][i], nets[unit][i]
			}
			each(b.First+i, y, net)
		}
	})
}

// lattice codes evenly spaced points of a window, laid out as a surface.Grid is. With one input it has one row.
func (m Model) lattice(window surface.Window, size int) *network.Samples {
	if keep := m.Keep; keep != nil {
		m.Keep = nil
		return keep(window, size, func() *network.Samples { return m.lattice(window, size) })
	}
	raw, count := make([]float64, len(m.Coding.Data.Columns)), size
	if len(raw) == 2 {
		count *= size
	}
	return network.NewSamples(m.Shape.Inputs, 0, count, func(i int, x, _ []float64) {
		raw[0] = window.X.At(float64(i%size) / float64(size-1))
		if len(raw) == 2 {
			raw[1] = window.Y.At(float64(i/size) / float64(size-1))
		}
		m.Coding.Encode(raw, x)
	})
}

// Affordable lowers the side of a square picture until it takes about so many multiplications.
func Affordable(shape network.Shape, side int, budget float64) int {
	return min(side, max(24, int(math.Sqrt(budget/float64(shape.WeightCount())))))
}

// Answer is what the network says to one row of inputs.
type Answer struct {
	// Outputs are in the user's units, or are the classes' scores.
	Outputs []float64
	// Class is -1 for a regression.
	Class int
}

// At answers for one row of inputs in the user's units.
func (m Model) At(ctx context.Context, raw []float64) (Answer, error) {
	a := Answer{Class: -1}
	one := network.NewSamples(m.Shape.Inputs, 0, 1, func(_ int, x, _ []float64) { m.Coding.Encode(raw, x) })
	err := m.answer(ctx, one, func(_ int, y, _ []float64) {
		if m.Coding.Data.ClassNames() != nil {
			a.Class = m.Coding.Class(y)
		}
		m.Coding.Decode(y)
		a.Outputs = y
	})
	return a, err
}
