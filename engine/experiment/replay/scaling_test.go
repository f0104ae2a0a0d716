package replay_test

import (
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	seek := func(b *testing.B, epochs, moves int) func() {
		doc := experimenttest.Parse(b, fmt.Sprintf(`{"version": 1, "data": {"name": "xor-cloud"}, "network": {"hidden": [{"units": 4}]},
			"stop": {"epochs": %d}, "runs": [{"algorithm": "gd"}]}`, epochs))
		for move := range moves {
			change := experiment.Change{Epoch: 1 + move*epochs/moves, Params: map[string]any{"rate": 0.1 + float64(move%5)/100}}
			doc.Runs[0].Changes = append(doc.Runs[0].Changes, change)
		}
		return func() { experimenttest.Scene(b, doc, epochs) }
	}
	scalingtest.Compare(b, "timeline/epochs", 2000, func(b *testing.B, n int) func() { return seek(b, n, 0) })
	scalingtest.Compare(b, "steered/epochs", 2000, func(b *testing.B, n int) func() { return seek(b, n, n/4) })
}
