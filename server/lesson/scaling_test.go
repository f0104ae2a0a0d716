package lesson

import (
	"testing"

	"github.com/bplab/bplab/engine/experiment/scalingtest"
)

func BenchmarkScaling(b *testing.B) {
	scalingtest.Compare(b, "lecture/rows", 1000, func(_ *testing.B, n int) func() {
		d := tableDraft(n)
		return func() { d.Lesson() }
	})
}
