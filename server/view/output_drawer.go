package view

import (
	"context"
	"math"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/server/compact"
)

// outputDrawer fills in a picture, with a method for each kind.
type outputDrawer struct {
	output.Picture
	model   output.Model
	rough   bool
	crowded bool
	sent    outputPicture
	images  []*compact.Picture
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
	// About half a pixel of a tile, or of the whole panel.
	tolerance := float64(d.detail(20, 5)) / 10_000
	field, err := d.model.Field(ctx, d.Window, d.side(), tolerance)
	if err != nil {
		return err
	}
	shades := d.detail(8, 16)
	if d.crowded {
		shades = 4
	}
	d.images = []*compact.Picture{compact.NewPicture(field.Image(shades))}
	for _, border := range field.Borders {
		d.sent.Borders = append(d.sent.Borders, movesOf(border, field.Window, 1000))
	}
	return nil
}

func (d *outputDrawer) heat(ctx context.Context) error {
	grid, err := d.model.Heat(ctx, d.Window, d.side(), d.Target)
	if err != nil {
		return err
	}
	shades := output.TargetRange(d.model.Coding.Data, d.Target)
	d.sent.Shades, d.images = shades[:], []*compact.Picture{compact.NewPicture(output.HeatImage(grid, shades, d.detail(15, 63)))}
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
