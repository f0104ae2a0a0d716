package yours

import (
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	// The log is that of a program with twice the rate, so the search has something to find.
	check := func(b *testing.B, rows, epochs int) func() {
		doc := experimenttest.Parse(b, fmt.Sprintf(`{"version": 1, "data": {"name": "moons", "samples": %d}, "stop": {"epochs": %d},
			"network": {"hidden": [{"units": 3}], "output": "logistic"}, "runs": [{"algorithm": "gd", "params": {"rate": 0.2}}]}`, rows, epochs))
		run := experimenttest.Plan(b, doc).Runs[0].Begin(b.Context())
		log := []float64{run.Error}
		run.Finish(func() { log = append(log, run.Error) })
		doc.Runs[0].Yours, doc.Runs[0].Params["rate"] = printed("%.6g", log), 0.1
		plan := experimenttest.Plan(b, doc).Runs[0]
		return func() { scalingtest.Must(Explain(b.Context(), plan)) }
	}
	scalingtest.Compare(b, "log/rows", 20, func(b *testing.B, n int) func() { return check(b, n, 200) })
	scalingtest.Compare(b, "log/epochs", 1000, func(b *testing.B, n int) func() { return check(b, 20, n) })
}
