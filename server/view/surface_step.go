package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(surfaceStepView()) }

type surfaceStepOptions struct {
	Run  int  `json:"run"`
	Dark bool `json:"dark"`
}

// stepData is a run's last step. Every place in it is measured from where the step began.
type stepData struct {
	ground
	Run       int   `json:"run"`
	Epoch     int   `json:"epoch"`
	Positions []int `json:"positions"`
	// From holds the weights at Positions where the step began.
	From    []float64         `json:"from"`
	To      Numbers           `json:"to"`
	Errors  Numbers           `json:"errors"`
	Numbers map[string]Number `json:"numbers"`
	Parts   []string          `json:"parts"`
	Arrows  []stepArrow       `json:"arrows"`
	Trials  []stepTrial       `json:"trials"`
	// Turn is where Levenberg-Marquardt's step would end for each μ.
	Turn    []stepTrial `json:"turn"`
	Updates []Numbers   `json:"updates"`
	// Downhill points along -g.
	Downhill Numbers `json:"downhill,omitempty"`
	// Sizes are Rprop's steps on each axis, before and after they were adapted.
	Sizes  []Numbers   `json:"sizes,omitempty"`
	Model  *stepModel  `json:"model,omitempty"`
	Search *stepSearch `json:"search,omitempty"`
}

type stepArrow struct {
	Kind   string  `json:"kind"`
	Vector Numbers `json:"vector"`
}

type stepTrial struct {
	At       Numbers `json:"at"`
	Error    Number  `json:"error"`
	Length   Number  `json:"length"`
	Accepted bool    `json:"accepted"`
}

type stepModel struct {
	Centre Numbers `json:"centre"`
	Bowl   bool    `json:"bowl"`
	Lines  [][]int `json:"lines"`
	Curve  Numbers `json:"curve,omitempty"`
}

type stepSearch struct {
	Direction Numbers `json:"direction"`
	Reach     Number  `json:"reach"`
	// Changes are those of the error from the step's beginning, which keep their digits when the step is tiny.
	Changes Numbers `json:"changes"`
	Trials  Numbers `json:"trials"`
}

// surfaceStepView shows how one run made its last step.
func surfaceStepView() View {
	return Define(Spec[surfaceStepOptions, any]{
		Name: "surface-step", Class: pool.Picture,
		Key: func(in Input[surfaceStepOptions]) string {
			if i := in.Options.Run; i >= 0 && i < len(in.Scene.Runs) {
				return Key(in.Scene.Runs[i].Plan.Key, in.Scene.Runs[i].Epoch, in.Scene.Plan.Surface.Axes())
			}
			return ""
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[surfaceStepOptions]) (Result[any], error) {
			run := in.Options.Run
			if run < 0 || run >= len(in.Scene.Runs) {
				return Result[any]{}, words.New("surface.noRun", "run", run+1)
			}
			step, err := surface.LastStep(ctx, in.Scene, run)
			if err != nil {
				return Result[any]{}, err
			}
			grid, err := step.Grid(ctx, pool.Each, surface.Glance, nil)
			if err != nil {
				return Result[any]{}, err
			}
			data := describeStep(step)
			data.ground = groundStyle{Dark: in.Options.Dark}.paint(step.Surface, survey{grid: grid})
			data.Curve = changesFrom(step, grid.Values[:len(data.Curve)])
			data.Run, data.Epoch = run, in.Scene.Runs[run].Epoch
			data.Model = describeStepModel(step, grid.Rows)
			data.Search, err = describeSearch(ctx, step)
			return Result[any]{Data: data, Images: data.images}, err
		},
	})
}

func describeStep(step *surface.Step) stepData {
	k := step.Sketch
	pair := func(p surface.Point) Numbers { return p[:] }
	trials := func(tried []train.Trial) []stepTrial {
		list := []stepTrial{}
		for _, trial := range tried {
			list = append(list, stepTrial{pair(step.At(trial.Weights)), Number(step.Sign * trial.Error), Number(trial.Length), trial.Accepted})
		}
		return list
	}
	data := stepData{
		Positions: step.Positions, From: step.Origin, To: pair(step.At(k.To)), Errors: signed([]float64{k.FromError, k.ToError}, step.Sign),
		Parts: step.Parts(), Numbers: map[string]Number{}, Arrows: []stepArrow{}, Trials: trials(k.Trials), Turn: trials(k.Curve), Updates: []Numbers{},
	}
	for name, value := range k.Numbers {
		data.Numbers[name] = Number(value)
	}
	for _, arrow := range k.Arrows {
		data.Arrows = append(data.Arrows, stepArrow{arrow.Kind, pair(step.Vector(arrow.Vector))})
	}
	for _, update := range k.Updates {
		data.Updates = append(data.Updates, pair(step.At(update.Weights)))
	}
	if k.Gradient != nil {
		data.Downhill = signed(pair(step.Vector(k.Gradient)), -1)
	}
	if k.StepSizes != nil {
		data.Sizes = []Numbers{pair(step.Vector(k.StepSizesBefore)), pair(step.Vector(k.StepSizes))}
	}
	return data
}

func describeStepModel(step *surface.Step, rows int) *stepModel {
	q, ok := step.Model()
	if !ok {
		return nil
	}
	centre := q.Centre()
	model := &stepModel{Centre: centre[:], Bowl: q.Bowl(), Lines: [][]int{}}
	if rows == 1 {
		model.Curve = signed(q.Grid(step.Window, 1).Values, step.Sign)
	} else {
		model.Lines = packContours(q.Grid(step.Window, 97), q.Levels())
	}
	return model
}

func describeSearch(ctx context.Context, step *surface.Step) (*stepSearch, error) {
	along, err := step.Search(ctx)
	if along == nil || err != nil {
		return nil, err
	}
	direction := step.Vector(step.Sketch.Direction)
	var tried []float64
	for _, trial := range step.Sketch.Trials {
		tried = append(tried, trial.Error)
	}
	return &stepSearch{direction[:], Number(along.X[1]), changesFrom(step, along.Values), changesFrom(step, tried)}, nil
}

func changesFrom(step *surface.Step, heights []float64) Numbers {
	changes := make(Numbers, len(heights))
	for i, height := range heights {
		changes[i] = step.Sign * (height - step.Height)
	}
	return changes
}
