// Package neuron decides what the neuron panel shows: a single unit's net input, and what each
// activation makes of that. The page and the exported figure only paint it.
package neuron

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

const (
	// maxInputs bounds a neuron whose every number has a slider.
	maxInputs = 4
	// maxNet leaves room to lay out a chart without overflow.
	maxNet = 1e100
	// leastReach is half the width of the narrowest chart.
	leastReach = 5
	digits     = 4
)

// activations are those that a unit can have by itself, in the order shown.
var activations = []struct {
	network.Activation
	formula string
}{
	{network.Step, "1 (net ≥ 0), 0 (net < 0)"},
	{network.Sign, "1 (net ≥ 0), −1 (net < 0)"},
	{network.Logistic, "1 / (1 + exp(−net))"},
	{network.Tanh, "tanh(net)"},
	{network.Linear, "net"},
	{network.ReLU, "max(0, net)"},
	{network.Gaussian, "exp(−net² / 2)"},
}

// Fits reports whether a network is one neuron.
func Fits(shape network.Shape) bool {
	return len(shape.Layers) == 1 && shape.Outputs() == 1 && shape.Inputs <= maxInputs
}

// Neuron is a unit with its present inputs.
type Neuron struct {
	// Sum works out the net input in symbols and in numbers: net = Σwx − θ, where θ is the bias negated.
	Sum string `json:"sum"`
	Net Value  `json:"net"`
	// Reach is half the width of a chart that holds the net input. It grows in jumps, so that the axis mostly holds still.
	Reach float64 `json:"reach"`
	// Answers is in the order of [Graphs]. Chosen is the index of the one drawn large.
	Answers []Answer `json:"answers"`
	Chosen  int      `json:"chosen"`
	// Note warns that the chosen activation is not the network's.
	Note *words.Message `json:"note,omitempty"`
}

// Value is a number, and how it is written.
type Value struct {
	Number float64 `json:"number"`
	Text   string  `json:"text"`
}

// Answer is what one activation makes of the net input.
type Answer struct {
	Activation network.Activation `json:"activation"`
	Formula    string             `json:"formula"`
	Output     Value              `json:"output"`
	// Slope and Tangent are nil at a jump or a corner.
	Slope   *Value `json:"slope,omitempty"`
	Tangent *Line  `json:"tangent,omitempty"`
}

// Line joins points of a chart.
type Line struct {
	X []float64 `json:"x"`
	Y []float64 `json:"y"`
}

// New takes a one-neuron network's weights. Inputs that are not given are 1. The activation chosen is
// tried, or the network's own if tried is not one of them.
func New(shape network.Shape, weights, inputs []float64, tried network.Activation) (*Neuron, error) {
	if !Fits(shape) {
		return nil, words.New("neuron.notOne", "inputs", maxInputs)
	}
	x := slices.Repeat([]float64{1}, shape.Inputs)
	copy(x, inputs)
	w, bias := weights[:len(x)], weights[len(x)]
	net := network.NetInput(w, x, bias)
	if !(math.Abs(net) < maxNet) {
		return nil, words.New("neuron.overflow")
	}

	n := &Neuron{Sum: sum(w, x, -bias), Net: value(net), Reach: reach(net)}
	for _, a := range activations {
		n.Answers = append(n.Answers, n.answer(a.Activation, a.formula))
	}
	own := shape.Layers[0].Activation
	if n.Chosen = n.find(tried); n.Chosen < 0 {
		n.Chosen = max(n.find(own), 0)
	}
	if n.Answers[n.Chosen].Activation != own {
		n.Note = new(words.New("neuron.only-drawn", "activation", words.New("activation."+string(own))))
	}
	return n, nil
}

func value(x float64) Value { return Value{x, numeric.ByHand.Format(x, digits)} }

func reach(net float64) float64 {
	return leastReach * math.Exp2(max(0, math.Ceil(math.Log2(math.Abs(net)/leastReach))))
}

func sum(w, x []float64, threshold float64) string {
	factor := func(number float64) string { return numeric.ByHand.Factor(number, digits) }
	var symbols, numbers []string
	for i := range x {
		symbols = append(symbols, fmt.Sprintf("w%sx%[1]s", numeric.Subscript(i+1)))
		numbers = append(numbers, factor(w[i])+" × "+factor(x[i]))
	}
	return fmt.Sprintf("net = %s − θ = %s − %s", strings.Join(symbols, " + "), strings.Join(numbers, " + "), factor(threshold))
}

func (n *Neuron) answer(a network.Activation, formula string) Answer {
	net := n.Net.Number
	answer := Answer{Activation: a, Formula: formula, Output: value(a.Value(net))}
	if net == 0 && (a.IsThreshold() || a == network.ReLU) {
		return answer
	}
	output, slope, run := a.Value(net), a.Slope(net), n.Reach/4
	answer.Slope = new(value(slope))
	answer.Tangent = &Line{[]float64{net - run, net + run}, []float64{output - slope*run, output + slope*run}}
	return answer
}

func (n *Neuron) find(a network.Activation) int {
	return slices.IndexFunc(n.Answers, func(answer Answer) bool { return answer.Activation == a })
}

// Graph is the chart of an activation and of its slope.
type Graph struct {
	// X and Y are the ends of the axes.
	X [2]float64 `json:"x"`
	Y [2]float64 `json:"y"`
	// Each side of 0 is a line of its own, so that a jump there stays open.
	Values [2]Line `json:"values"`
	Slopes [2]Line `json:"slopes"`
}

// Graphs charts every activation within ±reach.
func Graphs(reach float64) (graphs []Graph) {
	reach = min(max(reach, leastReach), 2*maxNet)
	sides := netsWithin(reach)
	for _, a := range activations {
		var g Graph
		levels := []float64{0, 1}
		for side, nets := range sides {
			g.Values[side], g.Slopes[side] = trace(a.Value, nets), trace(a.Slope, nets)
			levels = slices.Concat(levels, g.Values[side].Y, g.Slopes[side].Y)
		}
		low, high := slices.Min(levels), slices.Max(levels)
		margin := 0.12 * (high - low)
		g.X, g.Y = [2]float64{-1.04 * reach, 1.04 * reach}, [2]float64{low - margin, high + margin}
		graphs = append(graphs, g)
	}
	return graphs
}

// netsWithin lists points on each side of 0, from left to right: closest near 0, where activations bend or jump.
func netsWithin(reach float64) [2][]float64 {
	const count, nearZero = 40, 1e-9
	var left, right []float64
	for i := 0.0; i <= count; i++ {
		net := numeric.Round(max(reach*(i/count)*(i/count), nearZero), 5)
		left, right = append(left, -net), append(right, net)
	}
	slices.Reverse(left)
	return [2][]float64{left, right}
}

// trace keeps five digits, which are enough to draw with and short to send.
func trace(f func(float64) float64, nets []float64) Line {
	line := Line{X: nets}
	for _, net := range nets {
		line.Y = append(line.Y, numeric.Round(f(net), 5))
	}
	return line
}
