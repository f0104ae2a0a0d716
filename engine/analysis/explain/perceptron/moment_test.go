package perceptron

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/words"
)

func momentOf(t *testing.T, document *experiment.Document, epoch, shown int) (*Moment, Verdict) {
	t.Helper()
	scene := experimenttest.Scene(t, document, epoch)
	m, err := At(t.Context(), scene.Runs[0], shown)
	if err != nil {
		t.Fatal(err)
	}
	verdict, err := m.Judge(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return m, verdict
}

func parse(t *testing.T, data, network, algorithm string) *experiment.Document {
	t.Helper()
	document := experimenttest.Parse(t, `{"version": 1, "data": `+data+`, "network": {"output": "step", `+network+`}, "runs": [{"algorithm": "`+algorithm+`"}]}`)
	return document
}

func TestTheFirstEpochOfANDAsWorkedByHand(t *testing.T) {
	and := parse(t, `{"name": "and"}`, `"hidden": [], "weights": [0, 0, 0]`, "perceptron")
	// (0,0) fires wrongly and lowers the bias; the next two are right; (1,1) stays silent and adds itself.
	for shown, want := range [][]float64{{0, 0, -1}, {0, 0, -1}, {0, 0, -1}, {1, 1, 0}} {
		if m, _ := momentOf(t, and, 1, shown+1); !slices.Equal(m.Weights, want) || m.Turn.Changed != (shown == 0 || shown == 3) {
			t.Errorf("after %d samples: %+v, want %v", shown+1, m.Turn, want)
		}
	}
	m, _ := momentOf(t, and, 1, 0)
	if !slices.Equal(m.Wrong, []bool{true, true, true, false}) {
		t.Errorf("wrong %v", m.Wrong)
	}
	if got, want := m.Working()[1].In(words.English), "(w, b) ← (0, 0, −1) + 1 × (1 − 0) × (1, 1, 1) = (1, 1, 0)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestThePresetsEndAsTheyAreMeantTo(t *testing.T) {
	for name, want := range map[string]string{
		"perceptron": "solved", "perceptron-cube": "solved", "perceptron-xor": "cycling", "hebb": "solved",
		"step-xor": "solved", "step-convex": "solved", "step-nonconvex": "solved",
	} {
		p, _ := preset.Find(name)
		if _, start := momentOf(t, p.Experiment, 0, 0); start.Kind != "learning" {
			t.Errorf("%s starts %s", name, start.Kind)
		}
		if _, end := momentOf(t, p.Experiment, 100, 0); end.Kind != want {
			t.Errorf("%s ends %s, want %s", name, end.Kind, want)
		}
	}
}

func TestTheEvidenceAgainstXORIsDrawnInTheUsersUnits(t *testing.T) {
	data := `{"inputs": [[10, 0], [10, 4], [30, 0], [30, 4]], "targets": [[0], [1], [1], [0]], "scale": "minmax"}`
	m, verdict := momentOf(t, parse(t, data, `"hidden": [], "weights": [1, 1, 0]`, "perceptron"), 20, 0)
	s := m.Space(false, verdict)
	hulls := slices.DeleteFunc(s.Lines, func(line Line) bool { return line.Kind != "hull" })
	slices.SortFunc(hulls, func(a, b Line) int { return a.Class - b.Class })
	diagonals := []Line{{"hull", 0, [][]float64{{10, 0}, {30, 4}}}, {"hull", 1, [][]float64{{10, 4}, {30, 0}}}}
	if !reflect.DeepEqual(hulls, diagonals) || !floats.EqualApprox(s.meeting, []float64{20, 2}, 1e-9) {
		t.Errorf("hulls %v meet at %v", hulls, s.meeting)
	}
	m, verdict = momentOf(t, parse(t, data, `"hidden": [], "weights": [1, 0, -0.5]`, "perceptron"), 0, 0)
	if line := m.Space(false, verdict).Lines[0].Corners; len(line) != 2 || math.Abs(line[0][0]-25)+math.Abs(line[1][0]-25) > 1e-9 {
		t.Errorf("the line is %v, want x₁ = 25", line)
	}
}

func TestVerdictsClaimNoMoreThanHolds(t *testing.T) {
	for want, document := range map[string]*experiment.Document{
		"perceptron.willConverge": parse(t, `{"name": "and"}`, `"hidden": [], "weights": [-9, -9, 9]`, "perceptron"),
		"perceptron.wrong":        parse(t, `{"name": "and"}`, `"hidden": [], "weights": [1, 1, 0], "train": [0, 1]`, "perceptron"),
		"perceptron.hebbBlind":    parse(t, `{"name": "and"}`, `"hidden": [], "weights": [0, 0, 0]`, "hebb"),
		"perceptron.noneInHidden": parse(t, `{"name": "xor"}`, `"hidden": [{"units": 1, "activation": "step"}], "weights": [1, 1, -0.5, 0, 0]`, "perceptron"),
	} {
		if _, v := momentOf(t, document, 3, 0); v.Sentences[len(v.Sentences)-1].ID != want {
			t.Errorf("got %v, want %s last", v.Sentences, want)
		}
	}
}

func TestACutLiesInItsPlaneAndIsConvex(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var plane []float64
		for _, whole := range rapid.SliceOfN(rapid.IntRange(-6, 6), 4, 4).Draw(t, "plane") {
			plane = append(plane, float64(whole))
		}
		corners := cut(plane, []surface.Range{{0, 1}, {-1, 1}, {0, 2}}, false)
		var left, right bool
		for i, a := range corners {
			if math.Abs(netInput(plane, a)) > 1e-12 {
				t.Fatalf("%v is off the plane", a)
			}
			u := floats.SubTo(make([]float64, 3), corners[(i+1)%len(corners)], a)
			v := floats.SubTo(make([]float64, 3), corners[(i+2)%len(corners)], a)
			turn := floats.Dot(plane[:3], []float64{u[1]*v[2] - u[2]*v[1], u[2]*v[0] - u[0]*v[2], u[0]*v[1] - u[1]*v[0]})
			left, right = left || turn > 1e-9, right || turn < -1e-9
		}
		if left && right {
			t.Fatalf("%v turns both ways", corners)
		}
	})
}
