// Package objective is what training goes down: the error as a function of the trained weights.
package objective

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
)

// Objective is a function to minimise. One value serves one goroutine.
type Objective interface {
	// Size is the number of trained weights.
	Size() int
	Error(w []float64) float64
	// Gradient writes ∂E/∂w into g and returns the very same number as Error.
	Gradient(w, g []float64) float64
	// Fork returns the same function with scratch space of its own. Once ctx is done,
	// a long pass gives up and returns NaN.
	Fork(ctx context.Context) Objective
}

// Work is about how many multiplications one evaluation takes.
func Work(o Objective) int {
	const overhead = 100
	if n, ok := o.(*Network); ok {
		return overhead + n.Samples.Len()*len(n.Start)
	}
	return overhead
}

// Hessian is ∇²E at w, by central differences of the exact gradient.
func Hessian(ctx context.Context, o Objective, w []float64) (*mat.SymDense, error) {
	n := o.Size()
	hessian := mat.NewSymDense(n, nil)
	at, above, below := slices.Clone(w), make([]float64, n), make([]float64, n)
	for i := range n {
		h := 1e-5 * max(1, math.Abs(w[i]))
		at[i] = w[i] + h
		o.Gradient(at, above)
		at[i] = w[i] - h
		o.Gradient(at, below)
		at[i] = w[i]
		for j := range n {
			curvature := (above[j] - below[j]) / (2 * h)
			if j != i {
				curvature /= 2 // each pair is measured twice, and averaged
			}
			hessian.SetSym(i, j, hessian.At(i, j)+curvature)
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return hessian, nil
}

// Pick returns the weights at the given positions of a full list.
func Pick(full []float64, positions []int) []float64 {
	w := make([]float64, len(positions))
	for i, position := range positions {
		w[i] = full[position]
	}
	return w
}
