package dataset

import (
	"testing"

	"github.com/bplab/bplab/engine/network"
)

func TestScaledInputsAndOutputsTieAsOnPaper(t *testing.T) {
	rows := Rows{Inputs: Matrix{{2021.1}, {2021.3}, {2021.5}}, Targets: Matrix{{0}, {1}, {1}}}
	data, err := New(rows, Options{Scale: MinMax})
	if err != nil {
		t.Fatal(err)
	}
	x := make([]float64, 1)
	for row, want := range []float64{-1, 0, 1} {
		if data.Coding(network.Step).Training.Row(row, x, nil); x[0] != want {
			t.Errorf("%v is scaled to %v, want %v", rows.Inputs[row], x[0], want)
		}
	}
	high, low := 0.7, 0.2
	if class := data.Coding(network.Linear).Class([]float64{high - low}); class != 1 {
		t.Errorf("0.7 - 0.2 is class %d", class)
	}
}
