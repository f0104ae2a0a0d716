package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/explain/perceptron"
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(perceptronView()) }

type perceptronOptions struct {
	Run int
	// Shown samples of Epoch have been presented. Any other epoch is drawn at its end.
	Epoch, Shown int
	Hidden       bool
}

type perceptronMoment struct {
	Epoch       int                `json:"epoch"`
	Shown       int                `json:"shown"`
	Corrections []int              `json:"corrections"`
	Wrong       []bool             `json:"wrong"`
	Working     []words.Message    `json:"working"`
	Verdict     perceptron.Verdict `json:"verdict"`

	Hidden  bool            `json:"hidden"`
	Box     []surface.Range `json:"box"`
	Points  []Numbers       `json:"points"`
	High    []bool          `json:"high"`
	Flat    bool            `json:"flat"`
	Cut     []Numbers       `json:"cut"`
	Was     []Numbers       `json:"was"`
	Fired   []Numbers       `json:"fired"`
	Normal  Numbers         `json:"normal"`
	Fences  [][]Numbers     `json:"fences,omitempty"`
	Hulls   [2][]int        `json:"hulls"`
	Meeting Numbers         `json:"meeting,omitempty"`
}

// perceptronView is a threshold unit after one sample's turn. Where its boundary is not straight, an image shows the regions.
func perceptronView() View {
	return Define(Spec[perceptronOptions, any]{
		Name: "perceptron", Class: pool.Picture,
		Key: func(in Input[perceptronOptions]) string { return epochKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[perceptronOptions]) (Result[any], error) {
			o := in.Options
			model, err := modelOf(in.Scene, o.Run)
			if err != nil {
				return Result[any]{}, err
			}
			run := in.Scene.Runs[o.Run]
			if o.Epoch != run.Epoch {
				o.Shown = 0
			}
			m, err := perceptron.At(ctx, run, o.Shown)
			if err != nil {
				return Result[any]{}, err
			}
			verdict, err := m.Judge(ctx)
			if err != nil {
				return Result[any]{}, err
			}
			s := m.Space(o.Hidden, verdict)
			moment := perceptronMoment{
				Epoch: run.Epoch, Shown: m.Shown, Corrections: m.Corrections, Wrong: m.Wrong, Working: m.Explain(), Verdict: verdict,
				Hidden: s.Hidden, Box: s.Box, Points: cornersOf(s.Points), High: s.High, Flat: s.Flat, Cut: cornersOf(s.Cut),
				Was: cornersOf(s.Was), Fired: cornersOf(s.Fired), Normal: s.Normal, Hulls: s.Hulls, Meeting: s.Meeting,
			}
			for _, fence := range s.Fences {
				moment.Fences = append(moment.Fences, cornersOf(fence))
			}
			if s.Flat || len(s.Box) != 2 {
				return Result[any]{Data: moment}, nil
			}
			model.Weights = m.Weights
			field, err := model.Field(ctx, surface.Window{X: s.Box[0], Y: s.Box[1]}, output.Affordable(model.Shape, 192, 1e7))
			if err != nil {
				return Result[any]{}, err
			}
			return Result[any]{moment, [][]byte{PNG(field.Image(2))}}, nil
		},
	})
}

func cornersOf(points [][]float64) []Numbers {
	corners := make([]Numbers, len(points))
	for i, point := range points {
		corners[i] = point
	}
	return corners
}
