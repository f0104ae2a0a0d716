package digits_test

import (
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/analysis/digits"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	panel := func(b *testing.B, test float64, units int) func() {
		scene := experimenttest.Scene(b, experimenttest.Parse(b, fmt.Sprintf(`{"version": 1, "data": {"name": "digits", "split": {"test": %g}},
			"network": {"hidden": [{"units": %d}], "output": "softmax"}, "runs": [{"algorithm": "adam"}]}`, test, units)), 5)
		return func() {
			reader := scalingtest.Must(digits.New(scene.Runs[0], digits.Options{Strokes: figures[3]}))
			scalingtest.Must(reader.Answer(b.Context()))
			scalingtest.Must(reader.MistakesGallery(b.Context()))
			reader.Weights()
		}
	}
	scalingtest.Compare(b, "percent-tested", 8, func(b *testing.B, n int) func() { return panel(b, float64(n)/100, 20) })
	scalingtest.Compare(b, "units", 20, func(b *testing.B, n int) func() { return panel(b, 0.2, n) })
}
