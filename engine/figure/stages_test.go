package figure_test

import (
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
)

func TestAStagesRingsLeaveTheSamplesClassInSight(t *testing.T) {
	marked := func(part string) int {
		plan := prepared(t, fmt.Sprintf(`{"version": 1, "data": {"name": "blobs", "parts": [{"name": "second", "classes": [1]}]},
			"network": {"hidden": [], "output": "logistic"}, "runs": [{"algorithm": "gd", "part": %q}]}`, part))
		picture := figuretest.Rasterise(t, drawingOf(t, plan, "output", 0, words.English), chart.PNG, chart.Look{Size: chart.Column, Pixels: 700})
		return len(figuretest.Find(picture, palette.Class(1), 8))
	}
	if plain, ringed := marked("all"), marked("second"); ringed < plain/3 || ringed == plain {
		t.Errorf("the class has %d pixels, and %d within rings", plain, ringed)
	}
}
