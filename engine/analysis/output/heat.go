package output

import (
	"context"
	"image"
	"image/color"
	"math"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/figure/palette"
)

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
