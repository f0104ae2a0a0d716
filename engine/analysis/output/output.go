// Package output says what a network has learned, in the user's own units: the curve or the map
// over its inputs, how its answers compare with the data, what each of its units does, and what it
// predicts for new rows. The page and the exported figures both paint what is decided here.
package output

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
)

// Model is a network with its weights, and the data that it answers for.
type Model struct {
	Coding  *dataset.Coding
	Shape   network.Shape
	Weights []float64
	// Keep, if set, may return the lattice that an earlier call made for the same data, window and size.
	Keep func(window surface.Window, size int, lattice func() *network.Samples) *network.Samples
}

// NewModel takes the full weight list.
func NewModel(d *dataset.Data, shape network.Shape, weights []float64) Model {
	return Model{Coding: d.Coding(shape.Layers[len(shape.Layers)-1].Activation), Shape: shape, Weights: weights}
}

func (m Model) last() int { return len(m.Shape.Layers) - 1 }

// activation is that of the output layer.
func (m Model) activation() network.Activation { return m.Shape.Layers[m.last()].Activation }

// visit sends samples forward, a block at a time.
func (m Model) visit(ctx context.Context, samples *network.Samples, each func(network.Block)) error {
	evaluator := network.NewEvaluator(m.Shape, network.MSE)
	evaluator.Interrupt = func() bool { return ctx.Err() != nil }
	evaluator.Borrow()
	defer evaluator.Return()
	evaluator.Visit(m.Weights, samples, each)
	return ctx.Err()
}

// answer sends samples forward and gives each one's outputs and their net inputs, in scratch space.
func (m Model) answer(ctx context.Context, samples *network.Samples, each func(sample int, y, net []float64)) error {
	count := m.Shape.Outputs()
	y, net, ys, nets := make([]float64, count), make([]float64, count), make([][]float64, count), make([][]float64, count)
	return m.visit(ctx, samples, func(b network.Block) {
		for unit := range count {
			ys[unit], nets[unit] = b.Output(m.last(), unit), b.Net(m.last(), unit)
		}
		for i := range b.Count {
			for unit := range count {
				y[unit], net[unit] = ys[unit][i], nets[unit][i]
			}
			each(b.First+i, y, net)
		}
	})
}

// lattice codes evenly spaced points of a window, laid out as a surface.Grid is. With one input it has one row.
func (m Model) lattice(window surface.Window, size int) *network.Samples {
	if keep := m.Keep; keep != nil {
		m.Keep = nil
		return keep(window, size, func() *network.Samples { return m.lattice(window, size) })
	}
	raw, count := make([]float64, len(m.Coding.Data.Columns)), size
	if len(raw) == 2 {
		count *= size
	}
	return network.NewSamples(m.Shape.Inputs, 0, count, func(i int, x, _ []float64) {
		raw[0] = window.X.At(float64(i%size) / float64(size-1))
		if len(raw) == 2 {
			raw[1] = window.Y.At(float64(i/size) / float64(size-1))
		}
		m.Coding.Encode(raw, x)
	})
}

// Affordable lowers the side of a square picture until it takes about so many multiplications.
func Affordable(shape network.Shape, side int, budget float64) int {
	return min(side, max(24, int(math.Sqrt(budget/float64(shape.WeightCount())))))
}

// Curve is the answer to a single input.
type Curve struct {
	X []float64
	// Y holds a line for each output: in the user's units, or the classes' scores.
	Y [][]float64
}

// Curve takes count points, evenly spaced over the range, ends included.
func (m Model) Curve(ctx context.Context, over surface.Range, count int) (*Curve, error) {
	c := &Curve{X: make([]float64, count), Y: make([][]float64, m.Shape.Outputs())}
	for unit := range c.Y {
		c.Y[unit] = make([]float64, count)
	}
	return c, m.answer(ctx, m.lattice(surface.Window{X: over}, count), func(i int, y, _ []float64) {
		c.X[i] = over.At(float64(i) / float64(count-1))
		m.Coding.Decode(y)
		for unit, value := range y {
			c.Y[unit][i] = value
		}
	})
}

// Height is where a row is drawn against a curve: at its target, or at its class's height.
func (m Model) Height(row, target int) float64 {
	if m.Coding.Data.ClassNames() == nil {
		return m.Coding.Data.Targets[row][target]
	}
	return m.ClassHeight(m.Coding.Data.ClassOf(row))
}

// ClassHeight is the score that a class asks of its own curve, or of the one curve that two classes share.
func (m Model) ClassHeight(class int) float64 {
	if m.Coding.Outputs == 1 && class != 1 {
		return m.Coding.Low
	}
	return 1
}

// curveRange is the vertical axis for an output's curve. It follows the data and not the curve, so that it holds still.
func (m Model) curveRange(output int) surface.Range {
	if m.Coding.Data.ClassNames() != nil {
		return widen([2]float64{m.Coding.Low, 1}, 1.25)
	}
	over := TargetRange(m.Coding.Data, output)
	if m.activation() != network.Logistic {
		return over
	}
	// A logistic output's whole range holds still too, and the curve can never leave it.
	low, high := make([]float64, m.Shape.Outputs()), slices.Repeat([]float64{1}, m.Shape.Outputs())
	m.Coding.Decode(low)
	m.Coding.Decode(high)
	return surface.Range{min(over[0], low[output]), max(over[1], high[output])}
}
