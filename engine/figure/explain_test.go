package figure

import (
	"image"
	"maps"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/words"
)

func coursePicture(t *testing.T, from, name string, options map[string]any) image.Image {
	t.Helper()
	p, _ := preset.Find(from)
	maps.Copy(p.Experiment.View.Options, options)
	plan := experimenttest.Plan(t, p.Experiment)
	scene, err := replay.SceneAt(t.Context(), plan, 1)
	if err != nil {
		t.Fatal(err)
	}
	f, err := Find(name, plan)
	if err != nil {
		t.Fatal(err)
	}
	d, err := f.Drawing(t.Context(), Request{Scene: *scene, Lang: words.Chinese})
	if err != nil {
		t.Fatal(err)
	}
	picture, missing := d.Image(chart.Look{Size: chart.Column})
	if len(missing) > 0 {
		t.Errorf("%s: the font lacks %q", name, missing)
	}
	return picture
}

func TestCourseFiguresShowWhatThePageShows(t *testing.T) {
	for _, c := range []struct {
		preset, figure, option string
		value                  any
	}{
		{"neuron", "neuron", "neuron.activation", "gaussian"},
		{"perceptron", "perceptron", "perceptron.at", []int{1, 1}},
		{"perceptron-cube", "perceptron", "perceptron.turn", []float64{1, 0.2}},
		{"step-convex", "perceptron-hidden", "perceptron.at", []int{1, 2}},
		{"walkthrough", "walkthrough", "walkthrough.step", 30},
	} {
		plain := coursePicture(t, c.preset, c.figure, nil)
		if figuretest.Difference(plain, coursePicture(t, c.preset, c.figure, map[string]any{c.option: c.value})) == 0 {
			t.Errorf("%s ignores %s", c.figure, c.option)
		}
	}
}
