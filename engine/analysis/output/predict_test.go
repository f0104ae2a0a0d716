package output

import (
	"math"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
)

func modelOf(t *testing.T, members string) *experiment.Model {
	t.Helper()
	document := experimenttest.Parse(t, `{"version":1,"runs":[{"algorithm":"gd"}],`+members+`}`)
	plan := experimenttest.Plan(t, document)
	return plan.Model
}

func TestRegressionAnswersInTheUsersUnits(t *testing.T) {
	// Scaled, 10…30 and 100…500 both become -1…1, so that weight 1 and bias 0 fit exactly.
	model := modelOf(t, `"data":{"inputs":[[10],[30]],"targets":[[100],[500]],"scale":"minmax"},"network":{"hidden":[]}`)
	rows := dataset.Matrix{{15}, {40}, {math.NaN()}}
	got, err := Predict(t.Context(), model, []float64{1, 0}, rows)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []float64{200, 700, 300} {
		if math.Abs(got[i].Values[0]-want) > 1e-9 || got[i].Class != -1 {
			t.Errorf("row %d: got %+v, want %g", i, got[i], want)
		}
	}
	if _, err := Predict(t.Context(), model, []float64{1, 0}, dataset.Matrix{{1, 2}}); err == nil {
		t.Error("a row that is too long was accepted")
	}
}

func TestClassComesWithItsProbability(t *testing.T) {
	model := modelOf(t, `"data":{"inputs":[[0],[1]],"targets":[[0],[1]],"classes":["no","yes"]},"network":{"hidden":[],"output":"logistic"}`)
	got, err := Predict(t.Context(), model, []float64{1, 0}, dataset.Matrix{{math.Log(3)}, {-math.Log(9)}})
	if err != nil || got[0].Class != 1 || got[1].Class != 0 || math.Abs(got[0].Probability-0.75)+math.Abs(got[1].Probability-0.9) > 1e-12 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestProbabilityIsThatOfTheClassGiven(t *testing.T) {
	// Targets of ±1 are divided at 0, which a logistic output never falls below.
	model := modelOf(t, `"data":{"inputs":[[0],[1]],"targets":[[-1],[1]]},"network":{"hidden":[],"output":"logistic"}`)
	got, err := Predict(t.Context(), model, []float64{1, 0}, dataset.Matrix{{-math.Log(9)}})
	if err != nil || got[0].Class != 1 || math.Abs(got[0].Probability-0.1) > 1e-12 {
		t.Errorf("got %+v, %v", got, err)
	}
}
