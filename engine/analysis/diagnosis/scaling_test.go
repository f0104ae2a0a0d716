package diagnosis

import (
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	// The logistic output cannot reach the targets, so a reason is looked for, and its remedy tried.
	explain := func(b *testing.B, rows, units, epochs int) func() {
		plan := experimenttest.Plan(b, experimenttest.Parse(b, fmt.Sprintf(`{"version": 1, "data": {%s, "scale": "none"},
			"network": {"hidden": [{"units": %d}], "output": "logistic"}, "stop": {"epochs": %d}, "runs": [{"algorithm": "gd"}]}`,
			scalingtest.Samples(rows), units, epochs)))
		run := plan.Runs[0].Begin(b.Context())
		run.Finish(nil)
		return func() {
			if v := scalingtest.Must(Of(b.Context(), CaseIn(plan, plan.Runs[0], run))); v.Reason != OutputRange {
				b.Fatalf("%s: the reason is %q", v.brief(), v.Reason)
			}
		}
	}
	scalingtest.Compare(b, "reason/rows", 200, func(b *testing.B, n int) func() { return explain(b, n, 8, 100) })
	scalingtest.Compare(b, "reason/units", 8, func(b *testing.B, n int) func() { return explain(b, 200, n, 100) })
	scalingtest.Compare(b, "reason/epochs", 100, func(b *testing.B, n int) func() { return explain(b, 200, 8, n) })
}
