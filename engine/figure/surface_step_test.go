package figure_test

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/words"
)

func TestEachMethodsLastStepIsExportedWithItsKey(t *testing.T) {
	const bowl = `{"version": 1, "data": {"name": "bowl"}, "network": {"hidden": [], "weights": [-2.5, 2, 0], "train": [0, 1]}, "runs": [{%s}]}`
	for run, want := range map[string]string{
		`"algorithm": "momentum"`:                         "momentum term",
		`"algorithm": "adaptive", "params": {"rate": 10}`: "η 7 → 4.9",
		`"algorithm": "rprop"`:                            "step sizes before",
		`"algorithm": "bfgs"`:                             "quadratic model",
		`"algorithm": "lm"`:                               "Gauss-Newton",
		`"algorithm": "gd", "params": {"batch": 5}`:       "moves within the epoch",
	} {
		d := drawingOf(t, prepared(t, fmt.Sprintf(bowl, run)), "surface-step", 2, words.English)
		if said := fmt.Sprint(d.Legend, d.Notes); !strings.Contains(said, want) || untranslated.MatchString(said) {
			t.Errorf("%s says %s", run, said)
		}
		if missing, err := d.Write(io.Discard, chart.SVG, chart.Look{Size: chart.Sizes()[0]}); err != nil || missing != nil {
			t.Errorf("%s lacks the characters %q: %v", run, string(missing), err)
		}
	}
}

func TestATinyStepsColourBarHasNoNumberTwice(t *testing.T) {
	plan := prepared(t, `{"version": 1, "data": {"name": "bowl"}, "network": {"hidden": [], "weights": [-2.5, 2, 0], "train": [0, 1]},
		"runs": [{"algorithm": "gd", "params": {"rate": 1e-9}}]}`)
	var heights []string
	for _, text := range figuretest.Texts(drawingOf(t, plan, "surface-step", 2, words.English)) {
		if height, err := strconv.ParseFloat(text, 64); err == nil && height > 0.01 {
			heights = append(heights, text)
		}
	}
	if len(heights) < 3 || len(slices.Compact(slices.Clone(heights))) < len(heights) {
		t.Errorf("the bar reads %q", heights)
	}
}
