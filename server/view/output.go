package view

import (
	"cmp"
	"context"
	"encoding/json"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/wire"
)

func init() { add(outputView()) }

type outputOptions struct {
	Run  int
	Kind output.Kind
	// Window, where given, replaces the data's own extent. Zoom widens the latter.
	Window *surface.Window
	Zoom   float64
	Set    output.Set
	Target int
}

// outputPicture holds the members that its kind of picture needs.
type outputPicture struct {
	Kind output.Kind `json:"kind"`
	// One of these three goes with the picture, which may lag the frames, so that its caption is true of it.
	// The RMSE is that of the target shown.
	Accuracy Numbers `json:"accuracy,omitempty"`
	RMSE     Numbers `json:"rmse,omitempty"`
	// Error keeps every digit, since rounding it twice would set it apart from the error chart's.
	Error  json.RawMessage `json:"error,omitempty"`
	Target int             `json:"target"`
	// Stopped is left out while the run is at the playhead.
	Stopped *answerEpoch `json:"stopped,omitempty"`

	X Numbers `json:"x,omitempty"`
	Y Numbers `json:"y,omitempty"`
	// Shades is the range of a heat map's colours.
	Shades Numbers `json:"shades,omitempty"`
	// Curves are evenly spaced over X. Low is the score that says "not this class".
	Curves []Numbers `json:"curves,omitempty"`
	Low    float64   `json:"low,omitempty"`
	// Borders are lines in thousandths of the window: the first point, then each move.
	Borders [][]int    `json:"borders,omitempty"`
	Set     output.Set `json:"set,omitempty"`
	Counts  [][]int    `json:"counts,omitempty"`
	Pairs   []pairs    `json:"pairs,omitempty"`
}

// answerEpoch is the epoch of the network that a stopped run answers with, and whether that is its best and not its last.
type answerEpoch struct {
	Epoch int  `json:"epoch"`
	Best  bool `json:"best"`
}

func answerEpochOf(scene *replay.Scene, run int) *answerEpoch {
	if run < 0 || run >= len(scene.Runs) || scene.Runs[run].Stop == "" {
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

// outputView is what one run has learned. It is drawn roughly while that run moves.
func outputView() View {
	return Define(Spec[outputOptions, any]{
		Name: "output", Class: pool.Picture,
		Key: func(in Input[outputOptions]) string {
			return Key(networkKey(in.Scene, in.Options.Run), answerEpochOf(in.Scene, in.Options.Run), isRough(in, in.Options.Run), in.Crowded)
		},
		Draw: func(ctx context.Context, c *Canvas, in Input[outputOptions]) (Result[any], error) {
			o := in.Options
			model, err := modelOf(in.Scene, o.Run)
			if err != nil {
				return Result[any]{}, err
			}
			data := model.Coding.Data
			if kinds := output.Kinds(data); !slices.Contains(kinds, o.Kind) {
				o.Kind = kinds[0]
			}
			o.Target = min(max(o.Target, 0), len(data.TargetNames)-1)
			model.Keep = keepLattices(c, in.Scene)
			d := outputDrawer{model: model, options: o, rough: isRough(in, o.Run), crowded: in.Crowded, picture: captioned(in.Scene, o)}
			err = map[output.Kind]func(context.Context) error{
				output.CurveKind: d.curve, output.BoundaryKind: d.boundary, output.HeatKind: d.heat,
				output.ConfusionKind: d.confusion, output.ScatterKind: d.scatter,
			}[o.Kind](ctx)
			return Result[any]{d.picture, d.images}, err
		},
	})
}

func captioned(scene *replay.Scene, o outputOptions) outputPicture {
	run := scene.Runs[o.Run]
	picture := outputPicture{
		Kind: o.Kind, Accuracy: bySet(run.Accuracy), RMSE: bySet(run.RMSE.OfTarget(o.Target)), Target: o.Target, Stopped: answerEpochOf(scene, o.Run),
	}
	if run.Accuracy == nil && run.RMSE == nil {
		picture.Error = wire.AppendExact(nil, run.Now.Error)
	}
	return picture
}

// bySet lists the training, validation and test scores, with NaN for a set that has no rows.
func bySet(scores *dataset.Scores) (list Numbers) {
	if scores == nil {
		return nil
	}
	for _, score := range []*float64{&scores.Training, scores.Validation, scores.Test} {
		list = append(list, *cmp.Or(score, new(math.NaN())))
	}
	return list
}

// networkKey names the network that a run answers with.
func networkKey(scene *replay.Scene, run int) string {
	if run < 0 || run >= len(scene.Runs) {
		return ""
	}
	snapshot := scene.Runs[run]
	return Key(snapshot.Plan.ModelKey, snapshot.Answer)
}

// isRough reports whether a run's picture is about to be replaced, or the server has no time for a fine one.
func isRough[Options any](in Input[Options], run int) bool {
	return in.Crowded || in.Moving && run >= 0 && run < len(in.Scene.Runs) && in.Scene.Runs[run].Stop == ""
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

func modelOf(scene *replay.Scene, run int) (output.Model, error) {
	if run < 0 || run >= len(scene.Runs) || scene.Plan.Data == nil {
		return output.Model{}, words.New("output.noNetwork")
	}
	snapshot := scene.Runs[run]
	return output.NewModel(scene.Plan.Data, snapshot.Plan.Shape, snapshot.Answer), nil
}
