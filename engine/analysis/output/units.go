package output

import (
	"context"
	"image"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/network"
)

// Units holds a small picture of what each unit puts out.
type Units struct {
	// Dimensions says what the values are: with 1, a curve over the input; with 2, a square lattice over
	// both, from the lowest y up; with 0, a histogram of the output over the training rows, its tallest bar 1.
	Dimensions int
	// Size is the number of points on a side, or of bars.
	Size int
	// Columns has the network's inputs first, then each layer.
	Columns [][]Unit
}

// Unit is one unit's picture.
type Unit struct {
	Values []float64
	// Range is the scale to draw the output on: the activation's own where it is bounded, so that a
	// unit that hardly moves looks flat. Seen is the lowest and the highest output.
	Range, Seen surface.Range
}

// histogramRows bounds the training rows that a histogram is made from.
const histogramRows = 400

// Units pictures the first limit units of each column.
func (m Model) Units(ctx context.Context, window surface.Window, size, limit int) (*Units, error) {
	u := &Units{Dimensions: Dimensions(m.Coding.Data), Size: size}
	var samples *network.Samples
	if u.Dimensions == 0 {
		samples = m.Coding.Samples(Thin(m.Coding.Data.Training, histogramRows))
	} else {
		samples = m.lattice(window, size)
	}
	columns := append([]network.Layer{{Units: m.Shape.Inputs, Activation: network.Linear}}, m.Shape.Layers...)
	for _, layer := range columns {
		u.Columns = append(u.Columns, make([]Unit, min(layer.Units, limit)))
	}
	x, t := make([]float64, m.Shape.Inputs), make([]float64, m.Shape.Outputs())
	for row := range samples.Len() {
		samples.Row(row, x, t)
		for i := range u.Columns[0] {
			u.Columns[0][i].Values = append(u.Columns[0][i].Values, x[i])
		}
	}
	err := m.visit(ctx, samples, func(b network.Block) {
		for layer, units := range u.Columns[1:] {
			for i := range units {
				units[i].Values = append(units[i].Values, b.Output(layer, i)[:b.Count]...)
			}
		}
	})
	if err != nil {
		return nil, err
	}
	for column, units := range u.Columns {
		for i := range units {
			unit := &units[i]
			unit.Seen = surface.Range{floats.Min(unit.Values), floats.Max(unit.Values)}
			unit.Range = m.scaleOf(column, columns[column].Activation, unit.Seen)
			if u.Dimensions == 0 {
				unit.Values = histogram(unit.Values, unit.Range, size)
			}
		}
	}
	return u, nil
}

func (m Model) scaleOf(column int, activation network.Activation, seen surface.Range) surface.Range {
	switch {
	case column == len(m.Shape.Layers) && m.Coding.Data.ClassNames() != nil:
		return surface.Range{m.Coding.Low, 1}
	case activation == network.Tanh || activation == network.Sign:
		return surface.Range{-1, 1}
	case activation != network.Linear && activation != network.ReLU:
		return surface.Range{0, 1}
	case activation == network.ReLU:
		return surface.Range{0, max(seen[1], 1e-9)}
	default:
		return widen(seen, 1)
	}
}

func histogram(values []float64, over surface.Range, count int) []float64 {
	bars := make([]float64, count)
	for _, value := range values {
		if at := min(max(over.Share(value)*float64(count), 0), float64(count-1)); at >= 0 { // false for NaN
			bars[int(at)]++
		}
	}
	floats.Scale(1/max(1, slices.Max(bars)), bars)
	return bars
}

// Image lays the pictures of two-input units side by side, column after column, in an odd number of bands.
func (u *Units) Image(bands int) *image.Paletted {
	all := slices.Concat(u.Columns...)
	picture := image.NewPaletted(image.Rect(0, 0, len(all)*u.Size, u.Size), Shades(bands))
	for i, unit := range all {
		paint(picture, image.Pt(i*u.Size, 0), unit.Values, u.Size, unit.Range)
	}
	return picture
}

// FullWeight is the size of weight that gets a diagram's widest link. It is at least 3, so that the small
// weights of a fresh start look small.
func (m Model) FullWeight() float64 {
	full := 3.0
	for position, weight := range m.Weights {
		if size := math.Abs(weight); size > full && !m.Shape.IsBias(position) {
			full = size
		}
	}
	return full
}
