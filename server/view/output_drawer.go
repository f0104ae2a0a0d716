package view

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
)

// outputDrawer fills in a picture, with a method for each kind.
type outputDrawer struct {
	model   output.Model
	options outputOptions
	rough   bool
	crowded bool
	picture outputPicture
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

func (d *outputDrawer) window() surface.Window {
	window := output.Pinned(d.model.Coding.Data, d.options.Zoom, d.options.Window)
	d.picture.X, d.picture.Y = window.X[:], window.Y[:]
	return window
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
	window := d.window()
	if window.Y.Span() <= 0 {
		window.Y = d.model.CurveRange(d.options.Target)
	}
	d.picture.Y, d.picture.Low = window.Y[:], d.model.Coding.Low
	curve, err := d.model.Curve(ctx, window.X, d.detail(min(48+2*d.model.Shape.Layers[0].Units, 120), 320))
	if err != nil {
		return err
	}
	if d.model.Coding.Data.ClassNames() == nil {
		curve.Y = curve.Y[d.options.Target:][:1]
	}
	for _, line := range curve.Y {
		d.picture.Curves = append(d.picture.Curves, d.shorten(line, window.Y))
	}
	return nil
}

func (d *outputDrawer) boundary(ctx context.Context) error {
	field, err := d.model.Field(ctx, d.window(), d.side())
	if err != nil {
		return err
	}
	shades := d.detail(8, 16)
	if d.crowded {
		shades = 4
	}
	d.images = [][]byte{PNG(field.Image(shades))}
	for _, border := range field.Borders {
		d.picture.Borders = append(d.picture.Borders, borderMoves(border, field.Window, d.detail(30, 4)))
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
	grid, err := d.model.Heat(ctx, d.window(), d.side(), d.options.Target)
	if err != nil {
		return err
	}
	shades := output.TargetRange(d.model.Coding.Data, d.options.Target)
	d.picture.Shades, d.images = shades[:], [][]byte{PNG(output.HeatImage(grid, shades, d.detail(15, 63)))}
	return nil
}

func (d *outputDrawer) confusion(ctx context.Context) (err error) {
	d.picture.Set = output.Judging(d.model.Coding.Data, d.options.Set)
	d.picture.Counts, err = d.model.Confusion(ctx, d.picture.Set)
	return err
}

func (d *outputDrawer) scatter(ctx context.Context) error {
	data := d.model.Coding.Data
	over, sets := output.TargetRange(data, d.options.Target), output.Sets(data)
	if slices.Contains(sets, d.options.Set) {
		sets, d.picture.Set = []output.Set{d.options.Set}, d.options.Set
	}
	d.picture.X, d.picture.Y = over[:], over[:]
	for _, set := range sets {
		rows := output.Thin(output.Rows(data, set), d.detail(120, 900)/len(sets))
		predicted, err := d.model.Predict(ctx, rows, d.options.Target)
		if err != nil {
			return err
		}
		truth := make([]float64, len(rows))
		for i, row := range rows {
			truth[i] = data.Targets[row][d.options.Target]
		}
		d.picture.Pairs = append(d.picture.Pairs, pairs{set, d.shorten(truth, over), d.shorten(predicted, over)})
	}
	return nil
}
