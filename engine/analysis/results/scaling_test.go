package results

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

func BenchmarkScaling(b *testing.B) {
	everyTab := func(b *testing.B, data, output string) func() {
		text := document(data+`, "split": {"validation": 0.15, "test": 0.15}`, output, `{"algorithm": "rprop"}, {"algorithm": "adam"}`)
		scene := experimenttest.Scene(b, experimenttest.Parse(b, text), 20)
		return func() {
			for _, tab := range Tabs(scene.Plan) {
				scalingtest.Must(Request{Options: Options{Tab: tab, Lang: words.English}, Scene: scene, Notation: numeric.Typed, Points: 1000}.Page(b.Context()))
			}
		}
	}
	series := func(b *testing.B, rows, steps int) func() {
		values := make([][]float64, rows)
		for i := range values {
			values[i] = scalingtest.Row(i)[8:]
		}
		return everyTab(b, fmt.Sprintf(`"targets": %s, "lags": 12, "forecast": %d`, scalingtest.Must(json.Marshal(values)), steps), "linear")
	}
	scalingtest.Compare(b, "values/rows", 2000, func(b *testing.B, n int) func() { return everyTab(b, scalingtest.Samples(n), "linear") })
	scalingtest.Compare(b, "classes/rows", 1000, func(b *testing.B, n int) func() {
		return everyTab(b, fmt.Sprint(`"name": "moons", "samples": `, n), "logistic")
	})
	scalingtest.Compare(b, "series/rows", 2000, func(b *testing.B, n int) func() { return series(b, n, 12) })
	scalingtest.Compare(b, "forecast/steps", 100, func(b *testing.B, n int) func() { return series(b, 100, n) })
}
