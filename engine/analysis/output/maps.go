package output

import (
	"context"
	"image"
	"image/color"
	"math"
	"slices"
	"sync"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/network"
)

// Field is the class chosen at each point of a square lattice over two inputs, the window's edges
// included, row by row from the lowest y up.
type Field struct {
	Window        surface.Window
	Size, Classes int
	// Class is -1 where the outputs are not numbers.
	Class []int16
	// Sureness runs from 0, where two classes tie, to 1, where the outputs are a class's very code.
	Sureness []float32
	// Borders are the lines between classes, in the user's units.
	Borders [][]surface.Point
}

var spareGrids = sync.Pool{New: func() any { return &surface.Grid{} }}

// Field classifies a lattice of size points a side. Its borders may be off by tolerance, a share of the window.
func (m Model) Field(ctx context.Context, window surface.Window, size int, tolerance float64) (*Field, error) {
	f := &Field{Window: window, Size: size, Classes: len(m.Coding.Data.ClassNames())}
	f.Class, f.Sureness = make([]int16, size*size), make([]float32, size*size)
	// A class's lead over the next is measured in net inputs wherever they order the classes as the outputs do:
	// they do not saturate, so a border falls in the right place between the lattice's points.
	leads, classify := spareGrids.Get().(*surface.Grid), m.classifyByLargest
	defer spareGrids.Put(leads)
	*leads = surface.Grid{Window: window, Columns: size, Rows: size, Values: slices.Grow(leads.Values[:0], size*size)[:size*size]}
	if m.Shape.Outputs() == 1 {
		classify = m.classifyBySide
	}
	if err := classify(ctx, m.lattice(window, size), f, leads.Values); err != nil {
		return nil, err
	}
	return f, f.trace(ctx, leads, tolerance)
}

func (f *Field) set(i, class int, sureness float64) {
	if sureness > 1 {
		sureness = 1
	} else if math.IsNaN(sureness) {
		class = -1
	}
	f.Class[i], f.Sureness[i] = int16(class), float32(sureness)
}

// classifyBySide is for one output, which two classes share.
func (m Model) classifyBySide(ctx context.Context, lattice *network.Samples, f *Field, leads []float64) error {
	activation, middle, scale := m.activation(), (1+m.Coding.Low)/2, 2/(1-m.Coding.Low)
	byNet := activation != network.ReLU && activation.Value(0) == middle || activation.IsThreshold()
	return m.visit(ctx, lattice, func(b network.Block) {
		for i, y := range b.Output(m.last(), 0) {
			leads[b.First+i] = y - middle
			f.set(b.First+i, m.Coding.SideOf(y), scale*math.Abs(y-middle))
		}
		if byNet {
			copy(leads[b.First:], b.Net(m.last(), 0))
		}
	})
}

// classifyByLargest is for an output to each class.
func (m Model) classifyByLargest(ctx context.Context, lattice *network.Samples, f *Field, leads []float64) error {
	activation, span := m.activation(), 1-m.Coding.Low
	byNet := activation == network.Logistic || activation == network.Tanh || activation == network.Softmax
	return m.answer(ctx, lattice, func(i int, y, net []float64) {
		first := m.Coding.Class(y)
		second := (first + 1) % len(y)
		for k := range y {
			if k != first && y[k] > y[second] {
				second = k
			}
		}
		leads[i] = y[first] - y[second]
		if f.set(i, first, leads[i]/span); byNet {
			leads[i] = net[first] - net[second]
		}
	})
}

// trace outlines each class but the last, whose borders are all shared.
func (f *Field) trace(ctx context.Context, leads *surface.Grid, tolerance float64) error {
	for class := range int16(f.Classes - 1) {
		for i, lead := range leads.Values {
			if lead = math.Abs(lead); lead < 1e-12 {
				lead = 1e-12
			}
			if f.Class[i] != class {
				lead = -lead
			}
			leads.Values[i] = lead
		}
		f.Borders = append(f.Borders, leads.ContourWithin(0, tolerance)...)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// classColours is how many colours the classes have before they repeat.
const classColours = 10

// Image tints each point with its class's colour in so many shades (at most 25), deeper where the
// network is surer. The tints are translucent, so they suit any background. The top row is the highest y.
func (f *Field) Image(shades int) *image.Paletted {
	var colours color.Palette
	for class := range min(f.Classes, classColours) {
		for shade := range shades {
			colours = append(colours, tint(palette.Class(class), 0.08+0.24*float64(shade)/float64(shades-1)))
		}
	}
	picture := image.NewPaletted(image.Rect(0, 0, f.Size, f.Size), colours)
	for row := range f.Size {
		pixels, sureness := picture.Pix[(f.Size-1-row)*f.Size:][:f.Size], f.Sureness[row*f.Size:]
		for i, class := range f.Class[row*f.Size:][:f.Size] {
			index := len(colours)
			if class >= 0 {
				index = int(class)%classColours*shades + min(shades-1, int(sureness[i]*float32(shades)))
			} else if len(picture.Palette) == len(colours) {
				picture.Palette = append(picture.Palette, color.Transparent)
			}
			pixels[i] = uint8(index)
		}
	}
	return picture
}

func tint(c color.RGBA, opacity float64) color.NRGBA {
	return color.NRGBA{c.R, c.G, c.B, uint8(math.Round(255 * opacity))}
}

// Heat is one output, in the user's units, on a lattice of size points a side over two inputs.
func (m Model) Heat(ctx context.Context, window surface.Window, size, output int) (*surface.Grid, error) {
	grid := surface.NewGrid(window, size, size)
	return grid, m.answer(ctx, m.lattice(window, size), func(i int, y, _ []float64) {
		m.Coding.Decode(y)
		grid.Values[i] = y[output]
	})
}

// Shade is the translucent colour of a value a share of the way from low to high: blue, clear in
// the middle, then orange. So an output unit's picture has the colours of the two classes that it tells apart.
func Shade(share float64) color.NRGBA {
	const deepest = 0.8
	if share < 0.5 {
		return tint(palette.Class(0), deepest*min(1, 1-2*share))
	}
	return tint(palette.Class(1), deepest*min(1, 2*share-1))
}

// Shades gives count colours from low to high, each that of the middle of its band.
func Shades(count int) color.Palette {
	shades := make(color.Palette, count)
	for i := range shades {
		shades[i] = Shade((float64(i) + 0.5) / float64(count))
	}
	return shades
}

// HeatImage shades a grid over a range of values, in an odd number of bands. The top row is the highest y.
func HeatImage(grid *surface.Grid, over surface.Range, bands int) *image.Paletted {
	picture := image.NewPaletted(image.Rect(0, 0, grid.Columns, grid.Rows), Shades(bands))
	paint(picture, image.Point{}, grid.Values, grid.Columns, over)
	return picture
}

// paint puts rows of values, the lowest first, into a picture of Shades.
func paint(picture *image.Paletted, corner image.Point, values []float64, columns int, over surface.Range) {
	bands, rows := float64(len(picture.Palette)), len(values)/columns
	for i, value := range values {
		share := over.Share(value)
		if math.IsNaN(share) {
			share = 0.5
		}
		picture.SetColorIndex(corner.X+i%columns, corner.Y+rows-1-i/columns, uint8(min(max(share*bands, 0), bands-1)))
	}
}
