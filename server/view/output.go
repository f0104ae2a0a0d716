package view

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/wire"
)

func init() {
	add(Define(Spec[outputOptions, outputPicture]{
		Name: "output", Class: pool.Picture, Bytes: Sizes.RoughPicture, Draw: drawOutput,
		Key: func(in Input[outputOptions]) string {
			stopped := cmp.Or(answerEpochOf(in.Scene, in.Options.Run), &answerEpoch{Epoch: -1})
			return Key(networkKey(in), stopped.Epoch, stopped.Best, isRough(in), in.Crowded)
		},
	}))
}

type outputOptions struct {
	ofRun
	output.Options
}

// outputPicture holds the members that its kind of picture needs.
type outputPicture struct {
	Kind   output.Kind `json:"kind"`
	Target int         `json:"target"`
	// Score and Stopped come with the picture, which may lag the frames, so that its caption is true of it.
	Score outputScore `json:"score"`
	// Stopped is left out while the run is at the playhead.
	Stopped *answerEpoch `json:"stopped,omitempty"`

	X Numbers `json:"x"`
	Y Numbers `json:"y"`
	// Shades is the range of a heat map's colours.
	Shades Numbers `json:"shades,omitempty"`
	// Curves are evenly spaced over X. ClassHeights is where each class's samples are drawn against them.
	Curves       []Numbers `json:"curves,omitempty"`
	ClassHeights Numbers   `json:"classHeights,omitempty"`
	// Borders are lines in thousandths of the window: the first point, then each move.
	Borders   [][]int    `json:"borders,omitempty"`
	Confusion *confusion `json:"confusion,omitempty"`
	Pairs     []pairs    `json:"pairs,omitempty"`
}

type outputScore struct {
	Measure output.Measure `json:"measure"`
	Set     output.Set     `json:"set"`
	// Value keeps every digit, since rounding it twice would set it apart from the export's.
	Value json.RawMessage `json:"value" ts:"number"`
}

// confusion has a row for each true class. Depths are the cells' tints, in percent.
type confusion struct {
	Counts [][]int `json:"counts"`
	Depths [][]int `json:"depths"`
}

// answerEpoch is the epoch of the network that a stopped run answers with, and whether that is its best and not its last.
type answerEpoch struct {
	Epoch int  `json:"epoch"`
	Best  bool `json:"best"`
}

func answerEpochOf(scene *replay.Scene, run int) *answerEpoch {
	if !hasRun(scene, run) || scene.Runs[run].Stop == "" {
		return nil
	}
	snapshot := scene.Runs[run]
	return &answerEpoch{snapshot.AnswerEpoch, snapshot.AnswerEpoch != snapshot.Epoch}
}

// pairs are the true and the predicted values of one set's rows.
type pairs struct {
	Set       output.Set `json:"set"`
	True      Numbers    `json:"true"`
	Predicted Numbers    `json:"predicted"`
}

// drawOutput is what one run has learned. It is drawn roughly while that run moves.
func drawOutput(ctx context.Context, c *Canvas, in Input[outputOptions]) (Result[outputPicture], error) {
	run := in.Options.Run
	model, err := modelOf(in.Scene, run)
	if err != nil {
		return Result[outputPicture]{}, err
	}
	model.Keep = keepLattices(c, in.Scene)
	p := model.Picture(in.Options.Options)
	score := p.Score(in.Scene.Runs[run])
	d := outputDrawer{Picture: p, model: model, rough: isRough(in), crowded: in.Crowded, sent: outputPicture{
		Kind: p.Kind, Target: p.Target, X: p.Window.X[:], Y: p.Window.Y[:], Stopped: answerEpochOf(in.Scene, run),
		Score: outputScore{score.Measure, score.Set, wire.AppendExact(nil, score.Value)},
	}}
	err = map[output.Kind]func(context.Context) error{
		output.CurveKind: d.curve, output.BoundaryKind: d.boundary, output.HeatKind: d.heat,
		output.ConfusionKind: d.confusion, output.ScatterKind: d.scatter,
	}[p.Kind](ctx)
	return Result[outputPicture]{d.sent, d.images}, err
}

// keepLattices shares the coded points of a picture between runs, epochs and browsers.
func keepLattices(c *Canvas, scene *replay.Scene) func(surface.Window, int, func() *network.Samples) *network.Samples {
	return func(window surface.Window, size int, lattice func() *network.Samples) *network.Samples {
		samples, _ := Shared(c, Key("lattice", scene.Plan.DataKey, window.X[:], window.Y[:], size), func() (*network.Samples, int, error) {
			made := lattice()
			return made, 8 * made.Len() * scene.Plan.Model.Shape.Inputs, nil
		})
		return samples
	}
}
