package view

import (
	"context"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/landscape"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/readout"
	"github.com/bplab/bplab/engine/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

type outputOptions struct {
	Run  int
	Kind readout.Kind
	// Window, where given, replaces the data's own extent. Zoom widens the latter.
	Window *landscape.Window
	Zoom   float64
	Set    readout.Set
	Target int
}

// outputPicture holds the members that its kind of picture needs.
type outputPicture struct {
	Kind readout.Kind `json:"kind"`
	X    Numbers      `json:"x,omitempty"`
	Y    Numbers      `json:"y,omitempty"`
	// Shades is the range of a heat map's colours.
	Shades Numbers `json:"shades,omitempty"`
	// Curves are evenly spaced over X. Low is the score that says "not this class".
	Curves []Numbers `json:"curves,omitempty"`
	Low    float64   `json:"low,omitempty"`
	// Borders are lines in thousandths of the window: the first point, then each move.
	Borders [][]int     `json:"borders,omitempty"`
	Set     readout.Set `json:"set,omitempty"`
	Counts  [][]int     `json:"counts,omitempty"`
	Pairs   []pairs     `json:"pairs,omitempty"`
}

// pairs are the true and the predicted values of one set's rows.
type pairs struct {
	Set       readout.Set `json:"set"`
	True      Numbers     `json:"true"`
	Predicted Numbers     `json:"predicted"`
}

// outputView is what one run has learned. It is drawn roughly while that run moves.
func outputView() View {
	return Define(Spec[outputOptions]{
		Name: "output", Class: pool.Picture,
		Key: func(in Input[outputOptions]) string {
			return Key(networkKey(in.Scene, in.Options.Run), isRough(in, in.Options.Run), in.Crowded)
		},
		Draw: func(ctx context.Context, c *Canvas, in Input[outputOptions]) (Result, error) {
			o := in.Options
			model, err := modelOf(in.Scene, o.Run)
			if err != nil {
				return Result{}, err
			}
			data := model.Coding.Data
			if kinds := readout.Kinds(data); !slices.Contains(kinds, o.Kind) {
				o.Kind = kinds[0]
			}
			o.Target = min(max(o.Target, 0), len(data.TargetNames)-1)
			model.Keep = keepLattices(c, in.Scene)
			d := outputDrawer{model: model, options: o, rough: isRough(in, o.Run), crowded: in.Crowded, picture: outputPicture{Kind: o.Kind}}
			err = map[readout.Kind]func(context.Context) error{
				readout.CurveKind: d.curve, readout.BoundaryKind: d.boundary, readout.HeatKind: d.heat,
				readout.ConfusionKind: d.confusion, readout.ScatterKind: d.scatter,
			}[o.Kind](ctx)
			return Result{d.picture, d.images}, err
		},
	})
}

// networkKey names a run's network as it is now.
func networkKey(scene *replay.Scene, run int) string {
	if run < 0 || run >= len(scene.Runs) {
		return ""
	}
	snapshot := scene.Runs[run]
	return Key(snapshot.Plan.ModelKey, snapshot.Weights)
}

// isRough reports whether a run's picture is about to be replaced, or the server has no time for a fine one.
func isRough[Options any](in Input[Options], run int) bool {
	return in.Crowded || in.Moving && run >= 0 && run < len(in.Scene.Runs) && in.Scene.Runs[run].Stop == ""
}

// keepLattices shares the coded points of a picture between runs, epochs and browsers.
func keepLattices(c *Canvas, scene *replay.Scene) func(landscape.Window, int, func() *network.Samples) *network.Samples {
	return func(window landscape.Window, size int, lattice func() *network.Samples) *network.Samples {
		samples, _ := Shared(c, Key("lattice", scene.Plan.DataKey, window.X[:], window.Y[:], size), func() (*network.Samples, int, error) {
			made := lattice()
			return made, 8 * made.Len() * scene.Plan.Model.Shape.Inputs, nil
		})
		return samples
	}
}

func modelOf(scene *replay.Scene, run int) (readout.Model, error) {
	if run < 0 || run >= len(scene.Runs) || scene.Plan.Data == nil {
		return readout.Model{}, words.New("output.noNetwork")
	}
	snapshot := scene.Runs[run]
	return readout.NewModel(scene.Plan.Data, snapshot.Plan.Shape, snapshot.Weights), nil
}

type outputDrawer struct {
	model   readout.Model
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
		return readout.Affordable(d.model.Shape, 32, 1e6)
	}
	return readout.Affordable(d.model.Shape, d.detail(48, 128), float64(d.detail(2e6, 4e7)))
}

func (d *outputDrawer) window() landscape.Window {
	window := readout.Pinned(d.model.Coding.Data, d.options.Zoom, d.options.Window)
	d.picture.X, d.picture.Y = window.X[:], window.Y[:]
	return window
}

// shorten drops the digits that cannot be seen in a moving picture with this range.
func (d *outputDrawer) shorten(values []float64, over landscape.Range) Numbers {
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
func borderMoves(line []landscape.Point, window landscape.Window, gap int) (moves []int) {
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
	shades := readout.TargetRange(d.model.Coding.Data, d.options.Target)
	d.picture.Shades, d.images = shades[:], [][]byte{PNG(readout.HeatImage(grid, shades, d.detail(15, 63)))}
	return nil
}

func (d *outputDrawer) confusion(ctx context.Context) (err error) {
	d.picture.Set = readout.Judging(d.model.Coding.Data, d.options.Set)
	d.picture.Counts, err = d.model.Confusion(ctx, d.picture.Set)
	return err
}

func (d *outputDrawer) scatter(ctx context.Context) error {
	data := d.model.Coding.Data
	over, sets := readout.TargetRange(data, d.options.Target), readout.Sets(data)
	if slices.Contains(sets, d.options.Set) {
		sets = []readout.Set{d.options.Set}
	}
	d.picture.X, d.picture.Y = over[:], over[:]
	for _, set := range sets {
		rows := readout.Thin(readout.Rows(data, set), d.detail(120, 900)/len(sets))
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
