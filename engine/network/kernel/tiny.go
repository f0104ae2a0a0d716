package kernel

import "math"

// Function is an activation that a Tiny network can have.
type Function int

// The assembly knows these values.
const (
	LinearFunction Function = iota
	TanhFunction
	LogisticFunction
)

// TinyLayer is a layer of a Tiny network. The assembly knows the order of its fields.
type TinyLayer struct {
	Units, FanIn int
	Function     Function
}

// Tiny makes a whole pass over one vector of samples in one call. On a problem like XOR, calling
// the other routines in turn takes longer than their arithmetic. It gives the same bits as they do.
type Tiny struct {
	layers  []TinyLayer
	weights int
	space   []float64
}

// TinyWeights is the most weights for which Tiny is the faster way.
const TinyWeights = 64

// NewTiny returns nil on a processor without the assembly. Each layer must feed the next.
func NewTiny(layers []TinyLayer) *Tiny {
	if !hasAVX2 {
		return nil
	}
	weights, rows := 0, layers[0].FanIn
	for _, l := range layers {
		weights, rows = weights+l.Units*(l.FanIn+1), rows+l.Units
	}
	return &Tiny{layers, weights, make([]float64, 2*Lanes*rows)}
}

// counted has all bits set in as many lanes as its index.
var counted = [Lanes + 1][Lanes]uint64{
	1: {math.MaxUint64},
	2: {math.MaxUint64, math.MaxUint64},
	3: {math.MaxUint64, math.MaxUint64, math.MaxUint64},
	4: {math.MaxUint64, math.MaxUint64, math.MaxUint64, math.MaxUint64},
}

// Pass returns Σ(y - t)² over the first count samples of the rows x and t. Unless g is nil,
// it adds scale/2 times the gradient of that sum to g.
func (p *Tiny) Pass(g, w, x, t []float64, count int, scale float64) float64 {
	var gradient *float64
	if g != nil {
		gradient = first(g, p.weights)
	}
	inputs, outputs := p.layers[0].FanIn, p.layers[len(p.layers)-1].Units
	return tinyAVX2(gradient, first(w, p.weights), first(x, inputs*Lanes), first(t, outputs*Lanes),
		&p.space[0], &p.layers[0].Units, len(p.layers), &counted[count], scale)
}
