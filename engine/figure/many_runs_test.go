package figure_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/words"
)

// After five epochs the runs' largest counts are on both sides of 10.
const fourOnDigits = `{"version": 1, "data": {"name": "digits", "scale": "pixels", "split": {"test": 0.05}},
	"network": {"hidden": [], "output": "softmax"}, "stop": {"epochs": 5}, "study": {"kind": "trials", "seeds": 2},
	"runs": [{"algorithm": "gd"}, {"algorithm": "momentum"}, {"algorithm": "adam"}, {"algorithm": "rprop"}]}`

func textsOnSlide(t *testing.T, name string, wanted func(text string) bool) []chart.Written {
	layout := drawingOf(t, prepared(t, fourOnDigits), name, 5, words.English).Layout(chart.Look{Size: chart.Slide})
	return slices.DeleteFunc(layout.Texts, func(w chart.Written) bool { return !wanted(w.Text) })
}

func TestConfusionMatricesHaveCountsOfOneSize(t *testing.T) {
	counts := textsOnSlide(t, "output", func(text string) bool { return text == "1" })
	sizes := map[string]int{}
	for _, w := range counts {
		sizes[strconv.FormatFloat(float64(w.Size), 'f', 1, 64)]++
	}
	if len(counts) < 8 || len(sizes) > 1 {
		t.Errorf("the sizes are %v", sizes)
	}
}

func TestTrialsMarkAccuracyInPercentAsTheirTableDoes(t *testing.T) {
	if ticks := textsOnSlide(t, "study", func(text string) bool { return strings.HasSuffix(text, "0%") }); len(ticks) < 2 {
		t.Errorf("the ticks in percent are %v", ticks)
	}
}
