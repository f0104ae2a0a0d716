package figure_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/words"
)

// After a few epochs the runs' largest counts are on both sides of 10.
const fiveOnIris = `{"version": 1, "data": {"name": "iris", "scale": "minmax", "split": {"test": 0.18}},
	"network": {"hidden": [{"units": 3}], "output": "softmax"}, "stop": {"epochs": 5}, "study": {"kind": "trials", "seeds": 2},
	"runs": [{"algorithm": "gd"}, {"algorithm": "momentum"}, {"algorithm": "adam"}, {"algorithm": "rprop"}, {"algorithm": "lm"}]}`

func textsOnSlide(t *testing.T, document, name string, wanted func(text string) bool) []chart.Written {
	layout := drawingOf(t, prepared(t, document), name, 5, words.English).Layout(chart.Look{Size: chart.Slide})
	return slices.DeleteFunc(layout.Texts, func(w chart.Written) bool { return !wanted(w.Text) })
}

func TestConfusionMatricesHaveCountsOfOneSize(t *testing.T) {
	twelve := strings.Replace(fiveOnIris, `"runs": [`, `"runs": [`+strings.Repeat(`{"algorithm": "gd"}, `, 7), 1)
	counts := textsOnSlide(t, twelve, "output", func(text string) bool { _, err := strconv.Atoi(text); return err == nil })
	if len(counts) < 12 || slices.ContainsFunc(counts, func(w chart.Written) bool { return max(w.Size/counts[0].Size, counts[0].Size/w.Size) > 1.01 }) {
		t.Errorf("the counts are %v", counts)
	}
}

func TestTrialsMarkAccuracyInPercentAsTheirTableDoes(t *testing.T) {
	if ticks := textsOnSlide(t, fiveOnIris, "study", func(text string) bool { return strings.HasSuffix(text, "0%") }); len(ticks) < 2 {
		t.Errorf("the ticks in percent are %v", ticks)
	}
}
