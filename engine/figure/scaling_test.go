package figure_test

import (
	"fmt"
	"io"
	"testing"

	tables "github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
)

func BenchmarkScaling(b *testing.B) {
	export := func(b *testing.B, format chart.Format, rows, units, epochs int) func() {
		plan := onFile(b, string(scalingtest.CSV(rows)), tables.Options{}, fmt.Sprintf(`{"version": 1,
			"data": {"file": "f.csv", "split": {"validation": 0.15, "test": 0.15}},
			"network": {"hidden": [{"units": %d}], "output": "linear"}, "stop": {"epochs": %d}, "view": {"lead": "results"},
			"runs": [{"algorithm": "gd", "params": {"rate": 0.05}}, {"algorithm": "momentum"}, {"algorithm": "rprop"}]}`, units, epochs))
		return func() {
			scalingtest.Must(figure.Export(b.Context(), io.Discard, plan, figure.Order{Format: format}, figure.Workers{}))
		}
	}
	scalingtest.Compare(b, "report/rows", 2000, func(b *testing.B, n int) func() { return export(b, figure.Report, n, 8, 100) })
	for name, format := range map[string]chart.Format{"python": figure.Python, "matlab": figure.MATLAB} {
		scalingtest.Compare(b, name+"/rows", 2000, func(b *testing.B, n int) func() { return export(b, format, n, 8, 0) })
		scalingtest.Compare(b, name+"/units", 25, func(b *testing.B, n int) func() { return export(b, format, 100, n, 0) })
	}
}
