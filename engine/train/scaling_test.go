package train_test

import (
	"testing"

	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	for _, c := range []struct {
		name, run           string
		rows, units, epochs int
	}{
		{"momentum", `"algorithm": "momentum"`, 1000, 20, 100},
		{"batches", `"algorithm": "adam", "params": {"batch": 32}`, 1000, 20, 20},
		{"rule", `"algorithm": "custom", "rule": "v = 0.9*v + g; w = w - 0.01*v"`, 100, 20, 100},
		{"pso", `"algorithm": "pso"`, 100, 20, 10},
		{"bayesian", `"algorithm": "bayesian"`, 1000, 8, 4},
	} {
		training := func(b *testing.B, rows, units, epochs int) func() {
			plan := planOf(b, `"data": {"name": "spirals", "samples": %d}, "network": {"hidden": [{"units": %d}], "output": "logistic"},
				"stop": {"epochs": %d}, "runs": [{%s}]`, rows, units, epochs, c.run)
			return func() {
				if run := finished(plan.Runs[0]); run.Epoch != epochs {
					b.Fatalf("it stopped at epoch %d: %s", run.Epoch, run.Stop)
				}
			}
		}
		scalingtest.Compare(b, c.name+"/rows", c.rows, func(b *testing.B, n int) func() { return training(b, n, c.units, c.epochs) })
		scalingtest.Compare(b, c.name+"/units", c.units, func(b *testing.B, n int) func() { return training(b, c.rows, n, c.epochs) })
		scalingtest.Compare(b, c.name+"/epochs", c.epochs, func(b *testing.B, n int) func() { return training(b, c.rows, c.units, n) })
	}
}
