package table

import (
	"fmt"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	reading := func(content []byte, options Options) func() {
		return func() { scalingtest.Must(Read(content, options)).Rows() }
	}
	scalingtest.Compare(b, "csv/rows", 10_000, func(_ *testing.B, n int) func() { return reading(scalingtest.CSV(n), Options{}) })
	scalingtest.Compare(b, "csv/columns", 100, func(_ *testing.B, n int) func() {
		var text []byte
		for cell := range 200 * n {
			text = fmt.Appendf(text, "%g%c", scalingtest.Row(cell)[8], ",\n"[one(cell%n == n-1)])
		}
		return reading(text, Options{})
	})
	scalingtest.Compare(b, "xlsx/rows", 2000, func(b *testing.B, n int) func() {
		rows := make([][]any, n)
		for i := range rows {
			for _, cell := range scalingtest.Row(i) {
				rows[i] = append(rows[i], cell)
			}
		}
		return reading(workbookOf(b, rows), Options{})
	})
	scalingtest.Compare(b, "mat/rows", 10_000, func(_ *testing.B, n int) func() {
		return reading(workspaceOf(fmt.Sprint("P 8 ", n), fmt.Sprint("T 1 ", n)), Options{})
	})
	scalingtest.Compare(b, "series/rows", 5000, func(_ *testing.B, n int) func() {
		text := []byte("date,sales\n")
		for day := range n {
			text = fmt.Appendln(text, time.Date(1900, 1, 1+day, 0, 0, 0, 0, time.UTC).Format("2006-01-02,"), scalingtest.Row(day)[8])
		}
		return reading(text, Options{Series: true})
	})
}
