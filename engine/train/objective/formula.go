package objective

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/dataset/formula"
)

// Formula is a typed function whose variables take the place of weights.
type Formula struct {
	Function *formula.Formula
	Ranges   [][2]float64
	// Sign is 1 when a minimum is sought and -1 for a maximum: Error is Sign × the formula's value.
	Sign float64
}

// Size is the number of variables.
func (f *Formula) Size() int { return len(f.Ranges) }

func (f *Formula) Error(w []float64) float64 { return f.Sign * f.Function.Value(w) }

// Gradient writes the slopes of Error into g.
func (f *Formula) Gradient(w, g []float64) float64 {
	value := f.Function.Gradient(w, g)
	floats.Scale(f.Sign, g)
	return f.Sign * value
}

// Fork returns f itself, which needs no scratch space.
func (f *Formula) Fork(context.Context) Objective { return f }
