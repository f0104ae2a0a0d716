package results

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

func pageOf(t *testing.T, scene *replay.Scene, options Options) *Page {
	if options.Lang == "" {
		options.Lang = words.English
	}
	return must(Request{Options: options, Scene: scene, Notation: numeric.Typed, Points: 100}.Page(t.Context()))
}

func TestTheAUCAndTheFittedLineAreThoseOfScikitLearnAndSciPy(t *testing.T) {
	for _, c := range references(t) {
		scene := sceneOf(t, string(c.Experiment))
		if c.AUC != 0 {
			if _, area, _ := rocCurve(t.Context(), firstModel(scene), output.Test); math.Abs(area-c.AUC) > 1e-12 {
				t.Errorf("%s: the AUC is %v, want %v", c.About, area, c.AUC)
			}
		}
		if c.Slope != 0 {
			line := pageOf(t, scene, Options{Tab: FitTab}).Charts[1].Series[1]
			if slope := (line.Y[1] - line.Y[0]) / (line.X[1] - line.X[0]); math.Abs(slope-c.Slope) > 1e-8 {
				t.Errorf("%s: the slope is %v, want %v", c.About, slope, c.Slope)
			}
		}
	}
}

func document(data, output, runs string) string {
	return fmt.Sprintf(`{"version": 1, "data": {%s}, "network": {"hidden": [{"units": 2}], "output": %q}, "stop": {"epochs": 80}, "runs": [%s]}`, data, output, runs)
}

const (
	sine    = `"name": "sine", "samples": 300, "noise": 0.1, "split": {"validation": 0.2, "test": 0.2}`
	oneWild = `{"algorithm": "rprop"}, {"algorithm": "gd", "params": {"rate": 1e6}}`
)

func TestEveryTabOfAnAwkwardExperimentCanBeDrawn(t *testing.T) {
	notInWords := regexp.MustCompile(`NaN|Inf|<no value>|\b(results|figure|page|cost)\.[a-z]`)
	for name, text := range map[string]string{
		"one diverged":    document(sine, "linear", oneWild),
		"all diverged":    document(sine, "linear", `{"algorithm": "gd", "params": {"rate": 1e6}, "search": {"generations": 1}}`),
		"constant target": document(`"inputs": [[1], [null], [3]], "targets": [[5], [5], [5]], "split": {"test": 0.3}`, "linear", oneWild),
		"one row":         document(`"inputs": [[0]], "targets": [[0]]`, "linear", oneWild),
		"far apart":       document(`"inputs": [[1], [2], [3]], "targets": [[1e100, 1e-300], [-1e100, 0], [0, 0]], "scale": "minmax"`, "linear", oneWild),
		"one test class":  document(`"name": "and", "split": {"test": 0.25}`, "linear", oneWild),
		"three classes":   document(`"name": "three-classes", "samples": 30`, "softmax", oneWild),
		"series":          document(`"name": "monthly", "lags": 2, "split": {"last": 1}, "scale": "minmax"`, "linear", oneWild),
	} {
		scene := sceneOf(t, text)
		for _, tab := range Tabs(scene.Plan) {
			for run, lang := range words.Languages() {
				page := pageOf(t, scene, Options{Tab: tab, Run: run, Target: run, Set: output.AllRows[:3*run], Lang: lang})
				if sent, err := json.Marshal(page); err != nil || notInWords.Match(sent) || page.Tables == nil && page.Charts == nil {
					t.Errorf("%s, %s: %v in %.600s", name, tab, err, sent)
				}
				for _, c := range page.Charts {
					if !(c.X.Min < c.X.Max && c.Y.Min < c.Y.Max) {
						t.Errorf("%s, %s: the axes are %v and %v", name, tab, c.X, c.Y)
					}
				}
			}
		}
	}
}

func TestADivergedRunIsNamedAndDoesNotFlattenTheOthers(t *testing.T) {
	scene := sceneOf(t, document(sine, "linear", oneWild))
	for _, tab := range []Tab{SamplesTab, ErrorsTab, HistogramTab} {
		page := pageOf(t, scene, Options{Tab: tab})
		if c := page.Charts[0]; max(c.Y.Max, c.X.Max) > 100 || !strings.Contains(strings.Join(page.Notes, ""), "Gradient descent") {
			t.Errorf("%s has the axes %v and %v, and the notes %q", tab, c.X, c.Y, page.Notes)
		}
	}
	if page := pageOf(t, scene, Options{}); !strings.Contains(page.Finding, "1 of the 2") || !page.Tables[0].Rows[0].Cells[0].Best {
		t.Errorf("%q, in %+v", page.Finding, page.Tables[0].Rows[:3])
	}
}

func TestAHistogramCountsEveryRowThoughALineIsThinned(t *testing.T) {
	scene := sceneOf(t, document(sine, "linear", `{"algorithm": "rprop"}`))
	if count := floats.Sum(pageOf(t, scene, Options{Tab: HistogramTab, Set: output.AllRows}).Charts[0].Series[0].Y); count != 300 {
		t.Errorf("the histogram counts %v rows", count)
	}
	page := pageOf(t, scene, Options{Tab: SamplesTab, Set: output.AllRows})
	if truth := page.Charts[0].Series[0]; len(truth.X) != 100 || truth.X[99] != 300 || truth.Y[99] != scene.Plan.Data.Targets[299][0] || page.Notes == nil {
		t.Errorf("the line is %v, with the notes %q", truth, page.Notes)
	}
}

func TestTheSearchEndsWhereTrainingBegins(t *testing.T) {
	for _, algorithm := range []string{"genetic", "pso"} {
		scene := sceneOf(t, document(sine, "linear", `{"algorithm": "gd"}, {"algorithm": "gd", "search": {"algorithm": "`+algorithm+`", "generations": 5}}`))
		series := pageOf(t, scene, Options{Tab: SearchTab}).Charts[0].Series
		mean, best, start := series[0].Y, series[1].Y, scene.Runs[1].Rows[0].Error
		if len(best) != 6 || math.Abs(best[5]-start) > 1e-12 || slices.Min(minus(mean, best)) < 0 {
			t.Errorf("%s: best %v and mean %v, but training begins at %v", algorithm, best, mean, start)
		}
	}
}
