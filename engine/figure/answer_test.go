package figure_test

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
)

// overshoot trains the one weight of y = wx from 0 towards 4, halving the distance each epoch: 2, 3, 3.5, 3.75.
// The validation row wants 3, so epoch 2 is the best, and the run stops at 4. The test row wants 5.
const overshoot = `{"version": 1, "data": {"inputs": [[1], [1], [1], [1]], "targets": [[4], [4], [3], [5]], "split": {"validation": 0.25, "test": 0.25, "shuffle": false}},
	"network": {"hidden": [], "output": "linear", "weights": [0, 0], "train": [0]}, "stop": {"epochs": 100, "patience": 2},
	"runs": [{"algorithm": "gd", "params": {"rate": 0.25}}]}`

// textsOf lists what a figure says on a slide.
func textsOf(t *testing.T, plan *experiment.Plan, name string, epoch int, lang words.Language) []string {
	t.Helper()
	return figuretest.Texts(drawingOf(t, plan, name, epoch, lang))
}

func wantTexts(t *testing.T, texts []string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !slices.Contains(texts, want) {
			t.Errorf("%q is not among %q", want, texts)
		}
	}
}

// summaryOf is the first run's row of the summary, by its headings.
func summaryOf(t *testing.T, plan *experiment.Plan, epoch *int) map[string]string {
	t.Helper()
	_, content := exported(t, plan, figure.Order{Figure: "cost", Format: figure.CSV, Epoch: epoch})
	rows, cells := cellsOf(t, content), map[string]string{}
	for i, heading := range rows[0] {
		cells[heading] = rows[1][i]
	}
	return cells
}

func TestAStoppedRunIsShownAtItsBestEpochAndAnEarlierOneAsItWas(t *testing.T) {
	plan := prepared(t, overshoot)
	wantTexts(t, textsOf(t, plan, "network", 100, words.English), "Gradient descent · best epoch 2", "3")
	wantTexts(t, textsOf(t, plan, "network", 3, words.English), "Gradient descent · epoch 3", "3.5")
	wantTexts(t, textsOf(t, plan, "output-scatter", 100, words.English), "RMSE 2 (test set) · best epoch 2")
	wantTexts(t, textsOf(t, plan, "output-scatter", 3, words.English), "RMSE 1.5 (test set)")
	wantTexts(t, textsOf(t, plan, "error", 100, words.English), "0.0625 · 1 (epoch 2)")
	wantTexts(t, textsOf(t, plan, "cost", 100, words.English), "epoch kept", "2", "error there", "1")

	for epoch, want := range map[int]string{100: "[2 3]", 3: "[3 3.5]"} {
		_, content := exported(t, plan, figure.Order{Figure: "network", Format: figure.CSV, Epoch: &epoch})
		if got := fmt.Sprint(cellsOf(t, content)[1][7:]); got != want {
			t.Errorf("at epoch %d the epoch and the weight are %s, want %s", epoch, got, want)
		}
	}
	summary := summaryOf(t, plan, nil)
	for heading, want := range map[string]string{
		"epochs": "4", "error": "0.0625", "epoch kept": "2", "error · validation set · epoch kept": "0", "RMSE · test set · epoch kept": "2",
	} {
		if summary[heading] != want {
			t.Errorf("%s is %q, want %s, in %v", heading, summary[heading], want, summary)
		}
	}
	if earlier := summaryOf(t, plan, new(3)); earlier["RMSE · test set"] != "1.5" {
		t.Errorf("at epoch 3 the summary is %v", earlier)
	}
}

func TestTheCurveOfAStoppedRunIsThatOfItsBestEpoch(t *testing.T) {
	curveAt := func(epoch int) (svg bytes.Buffer) {
		d := drawingOf(t, prepared(t, strings.Replace(overshoot, `"runs"`, `"view": {"options": {"output.window": {"x": [-2, 2], "y": [-8, 8]}}}, "runs"`, 1)), "output", epoch, words.English)
		if _, err := (chart.Drawing{Body: d.Body}).Write(&svg, chart.SVG, chart.Look{}); err != nil {
			t.Fatal(err)
		}
		return svg
	}
	// The axes span 4 and 16, so on them the line y = wx rises by w/4 of the height.
	rise := func(epoch int) float64 {
		svg := curveAt(epoch)
		paths := strings.Split(svg.String(), `<path d="M`)
		points := strings.Split(strings.Split(paths[len(paths)-1], `"`)[0], "L")
		var x0, y0, x1, y1 float64
		_, _ = fmt.Sscanf(points[0]+" "+points[len(points)-1], "%g,%g %g,%g", &x0, &y0, &x1, &y1)
		return (y1 - y0) / (x1 - x0)
	}
	if best, stopped, last := rise(2), rise(100), rise(3); !(math.Abs(stopped/best-1) < 0.07 && last/best > 1.15) {
		t.Errorf("the line rises by %.3f at the best epoch, %.3f an epoch later and %.3f once stopped", best, last, stopped)
	}
}

func TestEachTargetHasItsOwnRMSE(t *testing.T) {
	for target, name := range []string{"length", "mass"} {
		// The network says 0, so each RMSE is its target's size.
		plan := prepared(t, `{"version": 1, "data": {"inputs": [[0], [1]], "targets": [[3, 400], [-3, -400]], "targetNames": ["length", "mass"]},
			"network": {"hidden": [], "output": "linear", "init": "zeros"}, "stop": {"epochs": 0}, "runs": [{"algorithm": "gd"}],
			"view": {"options": {"output.target": `+strconv.Itoa(target)+`}}}`)
		want := []string{"3", "400"}[target]
		wantTexts(t, textsOf(t, plan, "output-scatter", 0, words.English), "RMSE "+want+" (training set)", "true "+name)
		wantTexts(t, textsOf(t, plan, "error", 0, words.English), "80005 · "+want, words.English.Say("figure.besideRMSE", "name", name), "error (mse)")
		if got := summaryOf(t, plan, nil)["RMSE · "+name+" · training set"]; got != want {
			t.Errorf("the summary's RMSE of %s is %q", name, got)
		}
	}
}

func TestARunKeepsItsStyleInEveryFigure(t *testing.T) {
	plan := experimenttest.Plan(t, experimenttest.Parse(t, `{"version": 1, "data": {"name": "plant", "samples": 20}, "network": {"hidden": [], "output": "linear"}, "stop": {"epochs": 5},
		"runs": [{"algorithm": "gd", "style": 6}, {"algorithm": "gd", "style": 2, "params": {"rate": 0.01}}], "study": {"kind": "trials", "seeds": 2}}`))
	for _, name := range []string{"error", "output-scatter", "surface", "cost", "gauges", "study", "application"} {
		d := drawingOf(t, plan, name, 5, words.English)
		picture, _ := d.Image(chart.Look{Pixels: 900})
		if own, byPlace := figuretest.Find(picture, palette.Run(6).Color, 12), figuretest.Find(picture, palette.Run(1).Color, 12); own == nil || byPlace != nil {
			t.Errorf("%s has %d pixels of the first run's colour, and %d of the second place's", name, len(own), len(byPlace))
		}
		if name == "application" && !slices.Equal(d.Legend[1].Pen.Dash, palette.Run(6).Dash) {
			t.Errorf("the dash is %v", d.Legend[1].Pen.Dash)
		}
	}
	wantTexts(t, textsOf(t, plan, "error", 5, words.English), "Gradient descent (7)", "Gradient descent (3)")
}
