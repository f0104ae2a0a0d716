package figure_test

import (
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/words"
)

func TestTheColourBarNamesTheLossInWords(t *testing.T) {
	plan := prepared(t, lineFit+`"loss": "half-sse", "runs": [{"algorithm": "gd"}]}`)
	wantTexts(t, textsOf(t, plan, "surface", 1, words.Chinese), "误差（½ 误差平方和）")
}

func TestTheStepByHandShowsItsTargets(t *testing.T) {
	plan := prepared(t, `{"version": 1, "data": {"inputs": [[0.05, 0.1]], "targets": [[0.01, 0.99]]}, "network": {"hidden": [{"units": 10}]}, "runs": [{"algorithm": "gd"}]}`)
	wantTexts(t, textsOf(t, plan, "walkthrough", 0, words.English), "t₁ = 0.01", "t₂ = 0.99", "x₁", "x₂")
}

func TestAnAxisAtASlantKeepsItsName(t *testing.T) {
	for _, c := range layoutCases() {
		if strings.HasPrefix(c.name, "cube") {
			wantTexts(t, textsOf(t, prepared(t, c.document), "perceptron", 1, words.English), alike(english, 3)...)
		} else if strings.HasPrefix(c.name, "3-D") {
			wantTexts(t, textsOf(t, prepared(t, c.document), "surface-3d", 1, words.English), "weight w₁₁ of output unit 1", "bias b₁ of output unit 1")
		}
	}
}

func TestASampleStandsOutOnAMapThatFitsIt(t *testing.T) {
	inked := func(inputs, targets string) int {
		d := drawingOf(t, prepared(t, `{"version": 1, "data": {"inputs": [[-1, -1], [1, 1]`+inputs+`], "targets": [[-2], [2]`+targets+`]},
			"network": {"hidden": [], "output": "linear", "weights": [1, 1, 0]}, "runs": [{"algorithm": "gd"}]}`), "output", 0, words.English)
		picture, _ := d.Image(chart.Look{Pixels: 1280})
		return len(figuretest.Find(picture, chart.Ink, 40))
	}
	if more := inked(", [0, 0]", ", [0]") - inked("", ""); more < 30 {
		t.Errorf("a sample adds %d dark pixels", more)
	}
}
