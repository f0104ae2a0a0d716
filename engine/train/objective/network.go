package objective

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/bplab/bplab/engine/network"
)

// Network is a network's loss on a set of samples. The exported fields never change.
type Network struct {
	Shape   network.Shape
	Loss    network.Loss
	Samples *network.Samples
	// Start is the full weight list; it supplies the frozen weights.
	Start []float64
	// Trained holds the position in the full list of each trained weight, in rising order.
	Trained []int
	// Ties lists, for a trained position, other positions that always hold the same number.
	Ties map[int][]int

	ctx         context.Context
	interrupted bool
	evaluator   *network.Evaluator
	// The full lists are nil where every weight is trained, and the caller's own lists serve.
	full, gradient []float64
}

// Size is the number of trained weights.
func (n *Network) Size() int { return len(n.Trained) }

// Fork returns the same function with scratch space of its own.
func (n *Network) Fork(ctx context.Context) Objective { return n.On(ctx, n.Samples) }

// On returns the same network's loss on other samples.
func (n *Network) On(ctx context.Context, samples *network.Samples) *Network {
	return &Network{Shape: n.Shape, Loss: n.Loss, Samples: samples, Start: n.Start, Trained: n.Trained, Ties: n.Ties, ctx: ctx}
}

// Over returns the same loss as a function of other positions, in the order given,
// with the rest held as in full.
func (n *Network) Over(full []float64, positions []int) *Network {
	return &Network{Shape: n.Shape, Loss: n.Loss, Samples: n.Samples, Start: full, Trained: positions, Ties: n.Ties, ctx: n.ctx}
}

// Watch replaces the context that can interrupt a pass.
func (n *Network) Watch(ctx context.Context) { n.ctx = ctx }

// Interrupted reports whether any pass has been given up.
func (n *Network) Interrupted() bool { return n.interrupted }

// Evaluator is this value's scratch space, which gives up a pass when the context is done.
func (n *Network) Evaluator() *network.Evaluator {
	if n.evaluator == nil {
		n.evaluator = network.NewEvaluator(n.Shape, n.Loss)
		n.evaluator.Interrupt = func() bool {
			n.interrupted = n.interrupted || n.ctx != nil && n.ctx.Err() != nil
			return n.interrupted
		}
		if !n.trainsAll() {
			n.full, n.gradient = slices.Clone(n.Start), make([]float64, len(n.Start))
		}
	}
	return n.evaluator
}

// trainsAll reports whether the trained weights are the full list as it stands.
func (n *Network) trainsAll() bool {
	for i, position := range n.Trained {
		if position != i {
			return false
		}
	}
	return len(n.Trained) == len(n.Start) && n.Ties == nil
}

// Expand returns a new full weight list with the trained weights w in their places.
func (n *Network) Expand(w []float64) []float64 { return n.place(w, slices.Clone(n.Start)) }

// Reduce picks the trained weights out of a full list.
func (n *Network) Reduce(full []float64) []float64 { return Pick(full, n.Trained) }

func (n *Network) place(w, full []float64) []float64 {
	if full == nil {
		return w
	}
	for i, position := range n.Trained {
		full[position] = w[i]
	}
	if n.Ties != nil {
		for position, others := range n.Ties {
			for _, other := range others {
				full[other] = full[position]
			}
		}
	}
	return full
}

// gather picks the trained weights' slopes; tied weights move as one, so theirs add up.
func (n *Network) gather(g []float64) {
	for i, position := range n.Trained {
		g[i] = n.gradient[position]
	}
	if n.Ties != nil {
		for i, position := range n.Trained {
			for _, other := range n.Ties[position] {
				g[i] += n.gradient[other]
			}
		}
	}
}

func (n *Network) Error(w []float64) float64 { return n.ErrorOn(w, n.Samples) }

// Divisor is what a squared loss divides Σe² by.
func (n *Network) Divisor() float64 { return n.Loss.Divisor(n.Samples) }

// ErrorOn is the loss on other samples, such as the validation set.
func (n *Network) ErrorOn(w []float64, samples *network.Samples) float64 {
	evaluator := n.Evaluator()
	return evaluator.Error(n.place(w, n.full), samples)
}

// Gradient writes ∂E/∂w into g and returns E.
func (n *Network) Gradient(w, g []float64) float64 {
	evaluator := n.Evaluator()
	if n.full == nil {
		return evaluator.Gradient(w, n.Samples, g)
	}
	loss := evaluator.Gradient(n.place(w, n.full), n.Samples, n.gradient)
	n.gather(g)
	return loss
}

// BatchGradient is Gradient on some of the rows, as if they were the whole set.
func (n *Network) BatchGradient(w []float64, rows []int, g []float64) float64 {
	evaluator := n.Evaluator()
	if n.full == nil {
		return evaluator.BatchGradient(w, n.Samples, rows, g)
	}
	loss := evaluator.BatchGradient(n.place(w, n.full), n.Samples, rows, n.gradient)
	n.gather(g)
	return loss
}

// NormalEquations writes JᵀJ and Jᵀe, with J = ∂output/∂w and e = target - output. It ignores Ties.
func (n *Network) NormalEquations(w []float64, jtj *mat.SymDense, jte []float64) {
	evaluator := n.Evaluator()
	evaluator.NormalEquations(n.place(w, n.full), n.Samples, n.Trained, jtj, jte)
}
