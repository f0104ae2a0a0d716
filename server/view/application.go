package view

import (
	"context"
	"slices"

	"github.com/bplab/bplab/engine/analysis/application"
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(trackingView(), motorView(), edgesView()) }

// appliedModel is a run's network, where it was trained on one of the named problems.
func appliedModel(scene *replay.Scene, run int, problems ...string) (output.Model, error) {
	model, err := modelOf(scene, run)
	if err == nil && !slices.Contains(problems, model.Coding.Data.Name) {
		err = words.New("application.other-problem")
	}
	return model, err
}

type trackingOptions struct {
	Signal application.Signal
	Free   bool
}

// trackingCharts has the outputs on one chart and the inputs on another. A reach is how far one runs either side of 0.
type trackingCharts struct {
	Steering    bool          `json:"steering"`
	About       words.Message `json:"about"`
	WantedName  words.Message `json:"wantedName"`
	Wanted      Numbers       `json:"wanted"`
	OutputReach Number        `json:"outputReach"`
	InputReach  Number        `json:"inputReach"`
	Runs        []trackedRun  `json:"runs"`
}

type trackedRun struct {
	Got   Numbers `json:"got"`
	Input Numbers `json:"input"`
	RMSE  Number  `json:"rmse"`
}

// trackingView is every run's model beside the plant, or the plant under every run's control.
func trackingView() View {
	return Define(Spec[trackingOptions, trackingCharts]{
		Name: "application.tracking", Class: pool.Picture,
		Key: everyRunKey[trackingOptions],
		Draw: func(ctx context.Context, _ *Canvas, in Input[trackingOptions]) (Result[trackingCharts], error) {
			var t application.Tracking // the last run's stands for all, in what they share
			var runs []trackedRun
			for run := range in.Scene.Runs {
				model, err := appliedModel(in.Scene, run, dataset.Plant, dataset.PlantInverse)
				if err == nil {
					t, err = application.Track(ctx, model, in.Options.Signal, in.Options.Free)
				}
				if err != nil {
					return Result[trackingCharts]{}, err
				}
				runs = append(runs, trackedRun{t.Got, t.Input, Number(t.RMSE())})
			}
			return Result[trackingCharts]{Data: trackingCharts{
				Steering: t.Steering, About: t.About(), WantedName: t.WantedName(), Wanted: t.Wanted,
				OutputReach: Number(t.OutputReach()), InputReach: application.InputReach, Runs: runs,
			}}, nil
		},
	})
}

type motorOptions struct {
	Run int
	application.Motor
}

type motorDiagnosis struct {
	Readings    Numbers       `json:"readings"`
	Healthy     Numbers       `json:"healthy"`
	FullReading Number        `json:"fullReading"`
	Scores      Numbers       `json:"scores"`
	Class       int           `json:"class"`
	Verdict     words.Message `json:"verdict"`
}

// motorView is a run's diagnosis of the simulated motor.
func motorView() View {
	return Define(Spec[motorOptions, motorDiagnosis]{
		Name: "application.motor", Class: pool.Picture,
		Key: func(in Input[motorOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[motorOptions]) (Result[motorDiagnosis], error) {
			model, err := appliedModel(in.Scene, in.Options.Run, dataset.Faults)
			if err != nil {
				return Result[motorDiagnosis]{}, err
			}
			d, err := application.Diagnose(ctx, model, in.Options.Motor)
			if err != nil {
				return Result[motorDiagnosis]{}, err
			}
			return Result[motorDiagnosis]{Data: motorDiagnosis{d.Readings, d.Healthy, application.FullReading, d.Values, d.Class, d.Verdict}}, nil
		},
	})
}

type edgesOptions struct {
	Run     int
	Picture application.Picture
}

// edgesView is the edges that a run finds in a picture.
func edgesView() View {
	return Define(Spec[edgesOptions, application.Edges]{
		Name: "application.edges", Class: pool.Picture,
		Key: func(in Input[edgesOptions]) string { return networkKey(in.Scene, in.Options.Run) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[edgesOptions]) (Result[application.Edges], error) {
			model, err := appliedModel(in.Scene, in.Options.Run, dataset.Edges)
			if err != nil {
				return Result[application.Edges]{}, err
			}
			edges, err := application.FindEdges(ctx, model, in.Options.Picture)
			return Result[application.Edges]{Data: edges}, err
		},
	})
}
