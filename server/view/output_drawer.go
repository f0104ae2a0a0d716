package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
)

// outputDrawer fills in a picture, with a method for each kind.
type outputDrawer struct {
	output.Picture
	model   output.Model
	rough   bool
	crowded bool
	sent    outputPicture
	images  [][]byte
}

func (d *outputDrawer) detail(rough, fine int) int {
	if d.rough {
		return rough
	}
	return fine
}

func (d *outputDrawer) side() int {
	if d.crowded {
		return output.Affordable(d.model.Shape, 32, 1e6)
	}
	return output.Affordable(d.model.Shape, d.detail(48, 128), float64(d.detail(2e6, 4e7)))
}

// shorten drops the digits that cannot be seen in a moving picture with this range.
func (d *outputDrawer) shorten(values []float64, over surface.Range) Numbers {
	if scale := math.Pow(10, math.Ceil(-math.Log10(over.Span()/200))); d.rough {
		for i, value := range values {
			values[i] = math.Round(value*scale) / scale
		}
	}
	return values
}

func (d *outputDrawer) curve(ctx context.Context) error {
	curve, err := d.model.Curve(ctx, d.Window.X, d.detail(min(48+2*d.model.Shape.Layers[0].Units, 120), 320))
	if err != nil {
		return err
	}
	classes := d.model.Coding.Data.ClassNames()
	if classes == nil {
		curve.Y = curve.Y[d.Target:][:1]
	}
	for _, line := range curve.Y {
		d.sent.Curves = append(d.sent.Curves, d.shorten(line, d.Window.Y))
	}
	for class := range classes {
		d.sent.ClassHeights = append(d.sent.ClassHeights, d.model.ClassHeight(class))
	}
	return nil
}

func (d *outputDrawer) boundary(ctx context.Context) error {
	field, err := d.model.Field(ctx, d.Window, d.side())
	if err != nil {
		return err
	}
	shades := d.detail(8, 16)
	if d.crowded {
		shades = 4
	}
	d.images = [][]byte{PNG(field.Image(shades))}
	for _, border := range field.Borders {
		d.sent.Borders = append(d.sent.Borders, borderMoves(border, field.Window, d.detail(30, 4)))
	}
	return nil
}

// borderMoves writes a line as moves in thousandths of the window, leaving out points closer than gap.
func borderMoves(line []surface.Point, window surface.Window, gap int) (moves []int) {
	var x, y int
	for i, p := range line {
		dx, dy := int(math.Round(1000*window.X.Share(p[0])))-x, int(math.Round(1000*window.Y.Share(p[1])))-y
		if i == 0 || i == len(line)-1 || len(line) < 12 || dx*dx+dy*dy >= gap*gap {
			moves, x, y = append(moves, dx, dy), x+dx, y+dy
		}
	}
	return moves
}

func (d *outputDrawer) heat(ctx context.Context) error {
	grid, err := d.model.Heat(ctx, d.Window, d.side(), d.Target)
	if err != nil {
		return err
	}
	shades := output.TargetRange(d.model.Coding.Data, d.Target)
	d.sent.Shades, d.images = shades[:], [][]byte{PNG(output.HeatImage(grid, shades, d.detail(15, 63)))}
	return nil
}

func (d *outputDrawer) confusion(ctx context.Context) error {
	counts, err := d.model.Confusion(ctx, d.Set)
	d.sent.Confusion = &confusion{counts, output.ConfusionDepths(counts)}
	return err
}

func (d *outputDrawer) scatter(ctx context.Context) error {
	data := d.model.Coding.Data
	sets := d.Sets(data)
	for _, set := range sets {
		truth, predicted, err := d.model.Pairs(ctx, output.Thin(output.Rows(data, set), d.detail(120, 900)/len(sets)), d.Target)
		if err != nil {
			return err
		}
		d.sent.Pairs = append(d.sent.Pairs, pairs{set, d.shorten(truth, d.Window.X), d.shorten(predicted, d.Window.Y)})
	}
	return nil
}
