// Package figure turns what is on screen into pictures and tables to take away.
// A figure is a function of a scene and some options; package chart does the drawing.
package figure

import (
	"context"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
	"github.com/bplab/bplab/engine/words"
)

// Figure is the export of one panel of the page, or of one tab of it.
type Figure struct {
	// Panel is the page's name for the panel. Tab is empty for what the panel shows first.
	Panel, Tab string
	// Title is the catalogue entry that names the figure, in lists and as its heading unless Draw gives another.
	Title string
	// Applies says whether an experiment has this figure; nil means that all do.
	Applies func(plan *experiment.Plan) bool
	// Needs is the catalogue entry that says what an experiment must have for Applies to hold.
	Needs string
	// Draw does the computing. The drawing that it returns must only draw.
	Draw func(ctx context.Context, r Request) (chart.Drawing, error)
	// Table, if there is one, writes the numbers behind the figure.
	Table func(ctx context.Context, r Request, w *csv.Writer) error
	// Animated offers the figure as a GIF, and Reported puts it in every report that it applies to.
	Animated, Reported bool
}

// All lists every figure.
func All() []Figure {
	return slices.Concat(labFigures(), surfaceFigures(), studyFigures(), courseFigures(), learnerFigures())
}

// Name is the panel's name, followed by the tab's if there is one: "surface", "surface-steepness".
func (f Figure) Name() string { return strings.TrimSuffix(f.Panel+"-"+f.Tab, "-") }

// For lists the figures that an experiment has.
func For(plan *experiment.Plan) []Figure {
	return slices.DeleteFunc(All(), func(f Figure) bool { return f.Applies != nil && !f.Applies(plan) })
}

// Find returns the figure of that name, or says why the experiment has none.
func Find(name string, plan *experiment.Plan) (Figure, error) {
	var names []string
	for _, f := range For(plan) {
		if f.Name() == name {
			return f, nil
		}
		names = append(names, f.Name())
	}
	allowed := strings.Join(names, ", ")
	for _, f := range All() {
		if f.Name() == name && f.Needs != "" {
			return Figure{}, words.New("figure.lacking", "name", name, "needs", words.New(f.Needs), "allowed", allowed)
		}
	}
	return Figure{}, words.New("figure.unknown", "name", name, "allowed", allowed)
}

// Drawing computes the figure and gives it its heading.
func (f Figure) Drawing(ctx context.Context, r Request) (chart.Drawing, error) {
	d, err := f.Draw(ctx, r)
	if d.Names = r.names(); d.Title == "" {
		d.Title = r.Say(f.Title)
	}
	return d, err
}
