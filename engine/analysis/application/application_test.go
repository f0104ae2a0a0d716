package application

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
)

// trained is the network of a preset's first run at an epoch.
func trained(t *testing.T, name string, epoch int) output.Model {
	t.Helper()
	p, _ := preset.Find(name)
	p.Experiment.Runs = p.Experiment.Runs[:1]
	plan := experimenttest.Plan(t, p.Experiment)
	scene, err := replay.SceneAt(t.Context(), plan, epoch)
	if err != nil {
		t.Fatal(err)
	}
	return output.NewModel(plan.Data, plan.Runs[0].Shape, scene.Runs[0].Weights)
}

func TestAFreeModelNeverSeesThePlant(t *testing.T) {
	drifting := func(y, _ float64) float64 { return y + 1 }
	if free := identify(drifting, StepSignal, true); free.Got[Steps] != Steps {
		t.Errorf("running free it ends at %v", free.Got[Steps])
	}
	// The input is 1 from time 10, so the plant gives 1, then 1/2 + 1, then 1.5/3.25 + 1.
	told := identify(drifting, StepSignal, false)
	if !floats.EqualApprox(told.Wanted[10:14], []float64{0, 1, 1.5, 1 + 1.5/3.25}, 1e-12) || !floats.Equal(told.Got[11:14], []float64{1, 2, 2.5}) {
		t.Errorf("the plant gives %v and the model %v", told.Wanted[10:14], told.Got[11:14])
	}
}

func TestTheExactInverseSteersExactly(t *testing.T) {
	for _, signal := range []Signal{SineSignal, StepSignal} {
		if got := steer(func(y, next float64) float64 { return math.Cbrt(next - y/(1+y*y)) }, signal).RMSE(); got > 1e-12 {
			t.Errorf("%s: RMSE %v", signal, got)
		}
	}
	if wild := steer(func(_, _ float64) float64 { return 1e9 }, SineSignal); floats.Max(wild.Input) != dataset.PlantDrive {
		t.Errorf("the plant was given %v", floats.Max(wild.Input))
	}
}

func TestTrainingMakesTheTrackingClose(t *testing.T) {
	for _, name := range []string{"plant", "plant-control"} {
		untrained, model := trained(t, name, 0), trained(t, name, 300)
		for _, signal := range []Signal{SineSignal, StepSignal} {
			before, _ := Track(t.Context(), untrained, signal, true)
			after, err := Track(t.Context(), model, signal, true)
			if err != nil || !(before.RMSE() > 0.4 && after.RMSE() < 0.08) {
				t.Errorf("%s on %s: RMSE from %v to %v, %v", name, signal, before.RMSE(), after.RMSE(), err)
			}
		}
	}
}

func TestATrainedNetworkNamesClearFaults(t *testing.T) {
	model := trained(t, "faults", 500)
	for condition := range 5 {
		for _, load := range []float64{0.1, 0.9} {
			if d, err := Diagnose(t.Context(), model, Motor{condition, 0.8, load}); err != nil || d.Class != condition || d.Verdict.ID != "application.right" {
				t.Errorf("condition %d at load %v: %+v, %v", condition, load, d, err)
			}
		}
	}
	for severity, want := range map[float64]string{0: "application.right", 0.02: "application.too-mild"} {
		if d, _ := Diagnose(t.Context(), model, Motor{99, severity, 0.5}); d.Condition != 4 || d.Class != 0 || d.Verdict.ID != want {
			t.Errorf("severity %v: %+v", severity, d)
		}
	}
}

func TestEdgesOfASquare(t *testing.T) {
	square := paint(func(column, row int) bool { return column >= 5 && column < 15 && row >= 5 && row < 15 })
	model := trained(t, "edges", 500)
	// 36 pixels just inside the border and 40 just outside it.
	if e, err := FindEdges(t.Context(), model, square); err != nil || e.Count != 76 || e.Found != e.True || e.Missed+e.Extra != 0 {
		t.Errorf("%d edge pixels, %d missed, %d extra, %v", e.Count, e.Missed, e.Extra, err)
	}
	if e, _ := FindEdges(t.Context(), trained(t, "edges", 0), square); e.Missed+e.Extra == 0 || strings.Count(string(e.Found), "1") != e.Count-e.Missed+e.Extra {
		t.Errorf("untrained: %d missed, %d extra", e.Missed, e.Extra)
	}
	if e, _ := FindEdges(t.Context(), model, paint(func(int, int) bool { return true })); e.Count != 0 {
		t.Errorf("the frame makes %d edge pixels", e.Count)
	}
	for _, bad := range []Picture{"01", square[:500] + "x" + square[501:]} {
		if _, err := FindEdges(t.Context(), model, bad); err == nil {
			t.Errorf("%.20q… was taken for a picture", bad)
		}
	}
}
