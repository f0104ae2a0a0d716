package output

import (
	"context"
	"slices"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/network"
)

// Curve is the answer to a single input.
type Curve struct {
	X []float64
	// Y holds a line for each output: in the user's units, or the classes' scores.
	Y [][]float64
}

// Curve takes count points, evenly spaced over the range, ends included.
func (m Model) Curve(ctx context.Context, over surface.Range, count int) (*Curve, error) {
	c := &Curve{Y: make([][]float64, m.Shape.Outputs())}
	return c, m.answer(ctx, m.lattice(surface.Window{X: over}, count), func(i int, y, _ []float64) {
		c.X = append(c.X, over.At(float64(i)/float64(count-1)))
		m.Coding.Decode(y)
		for unit, value := range y {
			c.Y[unit] = append(c.Y[unit], value)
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
