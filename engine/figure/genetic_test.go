package figure

import (
	"bytes"
	"image"
	"maps"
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

func learnerFigure(t *testing.T, from, name string, options map[string]any) (Figure, Request) {
	t.Helper()
	p, _ := preset.Find(from)
	p.Experiment.View = &experiment.View{Options: maps.Clone(options)}
	plan := experimenttest.Plan(t, p.Experiment)
	scene, err := replay.SceneAt(t.Context(), plan, 2)
	if err != nil {
		t.Fatal(err)
	}
	f, err := Find(name, plan)
	if err != nil {
		t.Fatal(err)
	}
	return f, Request{Scene: *scene, Lang: words.Chinese}
}

func learnerPicture(t *testing.T, from, name string, options map[string]any) image.Image {
	t.Helper()
	f, r := learnerFigure(t, from, name, options)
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

func TestLearnerFiguresShowWhatThePageShows(t *testing.T) {
	for _, c := range []struct {
		preset, figure, option string
		value                  any
	}{
		{"rbf", "output", "rbf.units", false},
		{"rbf-moons", "output", "rbf.units", false},
		{"plant", "application", "application.free", false},
		{"plant-control", "application", "application.signal", "steps"},
		{"faults", "application", "application.condition", 4},
		{"edges", "application", "application.picture", strings.Repeat("0011", 256)},
	} {
		if figuretest.Difference(learnerPicture(t, c.preset, c.figure, nil), learnerPicture(t, c.preset, c.figure, map[string]any{c.option: c.value})) == 0 {
			t.Errorf("%s of %s ignores %s", c.figure, c.preset, c.option)
		}
	}
	learnerPicture(t, "genetic", "genetic", nil)
	learnerPicture(t, "genetic", "surface", nil)
}

func TestLearnerTablesHaveARowForEachThingDrawn(t *testing.T) {
	for _, c := range []struct {
		preset, figure string
		rows           int
	}{{"genetic", "genetic", 10 + 10}, {"plant", "application", 2 * 100}, {"faults", "application", 1}, {"edges", "application", 32 * 32}} {
		f, r := learnerFigure(t, c.preset, c.figure, nil)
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

func TestSpellingMarksTheCutAndTheMutations(t *testing.T) {
	if got := spell(strings.Split("101100", ""), 3, 2, []int{4}); got != "10|1 1[0]0" {
		t.Errorf("got %s", got)
	}
}
