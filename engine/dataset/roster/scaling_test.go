package roster

import (
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	scalingtest.Compare(b, "read/students", 120, func(_ *testing.B, n int) func() {
		text := []byte("学号,姓名\n")
		for i := range n {
			text = fmt.Appendf(text, "2026%05d,张%c\n", i, '一'+rune(i))
		}
		return func() { scalingtest.Must(Read(text, table.Options{})) }
	})
}
