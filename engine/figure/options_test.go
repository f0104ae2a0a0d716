package figure

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/words"
)

func presetFigure(t *testing.T, from, name string, options map[string]any) (Figure, Request) {
	t.Helper()
	p, _ := preset.Find(from)
	p.Experiment.View = &experiment.View{Options: options}
	plan := experimenttest.Plan(t, p.Experiment)
	scene, err := replay.SceneAt(t.Context(), plan, 1)
	if err != nil {
		t.Fatal(err)
	}
	f, err := Find(name, plan)
	if err != nil {
		t.Fatal(err)
	}
	return f, Request{Scene: *scene, Lang: words.Chinese}
}

func presetPicture(t *testing.T, from, name string, options map[string]any) image.Image {
	t.Helper()
	f, r := presetFigure(t, from, name, options)
	d, err := f.Drawing(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	picture, missing := d.Image(chart.Look{Size: chart.Slide, Pixels: 480})
	if len(missing) > 0 {
		t.Errorf("%s of %s: the font lacks %q", name, from, missing)
	}
	return picture
}

func TestFiguresFollowThePagesOptions(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, c := range []struct {
		preset, figure, option string
		value                  any
	}{
		{"neuron", "neuron", "neuron.activation", "gaussian"},
		{"perceptron", "perceptron", "perceptron.at", []int{1, 1}},
		{"perceptron-cube", "perceptron", "perceptron.turn", []float64{1, 0.2}},
		{"step-convex", "perceptron-hidden", "perceptron.at", []int{1, 2}},
		{"walkthrough", "walkthrough", "walkthrough.step", 30},
		{"rbf", "output", "rbf.units", false},
		{"rbf-moons", "output", "rbf.units", false},
		{"plant", "application", "application.free", false},
		{"plant-control", "application", "application.signal", "steps"},
		{"faults", "application", "application.condition", 4},
		{"edges", "application", "application.picture", strings.Repeat("0011", 256)},
	} {
		if figuretest.Difference(presetPicture(t, c.preset, c.figure, nil), presetPicture(t, c.preset, c.figure, map[string]any{c.option: c.value})) == 0 {
			t.Errorf("%s of %s ignores %s", c.figure, c.preset, c.option)
		}
	}
	presetPicture(t, "genetic", "genetic", nil)
	presetPicture(t, "genetic", "surface", nil)
}

func TestTablesHaveARowForEachThingDrawn(t *testing.T) {
	for _, c := range []struct {
		preset, figure string
		rows           int
	}{{"genetic", "genetic", 10 + 10}, {"plant", "application", 2 * 100}, {"faults", "application", 1}, {"edges", "application", 32 * 32}} {
		f, r := presetFigure(t, c.preset, c.figure, nil)
		var text bytes.Buffer
		w := csv.NewWriter(&text)
		if err := f.Table(t.Context(), r, w); err != nil || w.Flush() != nil {
			t.Fatal(err)
		}
		if got := strings.Count(text.String(), "\n") - 1; got != c.rows {
			t.Errorf("%s: %d rows, want %d", c.preset, got, c.rows)
		}
	}
}
