package study

import (
	"testing"

	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	choose := func(b *testing.B, rows, seeds int) func() {
		plan := prepare(b, `"data": {`+scalingtest.Samples(rows)+`, "split": {"validation": 0.3}},
			"network": {"hidden": [{"units": 4}], "output": "linear"}, "stop": {"epochs": 20}, "runs": [{"algorithm": "rprop"}]`)
		return func() { finish(scalingtest.Must(Choice{Kind: Units, Seeds: seeds}.Study(plan))).UnitsTable() }
	}
	scalingtest.Compare(b, "hidden-units/rows", 500, func(b *testing.B, n int) func() { return choose(b, n, 3) })
	scalingtest.Compare(b, "hidden-units/seeds", 3, func(b *testing.B, n int) func() { return choose(b, 200, n) })
}
