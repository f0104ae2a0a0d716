package diagnosis

import (
	"context"
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset/formula"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
)

type layers = []network.Layer

func layer(units int, a network.Activation) network.Layer {
	return network.Layer{Units: units, Activation: a}
}

// fit is a network on rows that each hold the inputs and then one target. All weights train.
func fit(l layers, rows ...[]float64) *objective.Network {
	n := &objective.Network{Shape: network.Shape{Inputs: len(rows[0]) - 1, Layers: l}, Loss: network.MSE}
	n.Samples = network.NewSamples(n.Shape.Inputs, 1, len(rows), func(row int, x, t []float64) { t[0] = rows[row][copy(x, rows[row])] })
	n.Start = make([]float64, n.Shape.WeightCount())
	for position := range n.Start {
		n.Trained = append(n.Trained, position)
	}
	return n
}

// imitation is a 1-2-1 network that must find two of its teacher's weights again.
func imitation(l layers, loss network.Loss, teacher []float64, trained ...int) *objective.Network {
	var rows [][]float64
	for i := range 41 {
		x := float64(i)/10 - 2
		hidden := func(u int) float64 { return l[0].Activation.Value(teacher[u]*x + teacher[2+u]) }
		rows = append(rows, []float64{x, l[1].Activation.Value(teacher[4]*hidden(0) + teacher[5]*hidden(1) + teacher[6])})
	}
	n := fit(l, rows...).Over(teacher, trained)
	n.Loss = loss
	return n
}

func twoSteps() *objective.Network {
	return imitation(layers{layer(2, network.Tanh), layer(1, network.Linear)}, network.MSE, []float64{4, 4, -3, 3, 1, 0.5, 0}, 2, 3)
}

func valley() *objective.Network {
	return imitation(layers{layer(2, network.Logistic), layer(1, network.Logistic)}, network.HalfSSE, []float64{10, 10, -5, 5, 1, 1, -1}, 0, 4)
}

func oneWeight() *objective.Network {
	return fit(layers{layer(1, network.Logistic)}, []float64{8, 0.7}, []float64{1, 0.9}).Over([]float64{0, 0}, []int{0})
}

func xor(l ...network.Layer) *objective.Network {
	if l == nil {
		l = layers{layer(2, network.Logistic), layer(1, network.Logistic)}
	}
	return fit(l, []float64{0, 0, 0}, []float64{0, 1, 1}, []float64{1, 0, 1}, []float64{1, 1, 0})
}

func line(l ...network.Layer) *objective.Network {
	return fit(append(l, layer(1, network.Linear)), []float64{0, 1}, []float64{1, 0}, []float64{2, 3}, []float64{3, 2})
}

func typed(text string, sign float64, ranges ...[2]float64) *objective.Formula {
	f, err := formula.Parse(text, []string{"x", "y"}[:len(ranges)]...)
	if err != nil {
		panic(err)
	}
	return &objective.Formula{Function: f, Ranges: ranges, Sign: sign}
}

func begin(o objective.Objective, start []float64, algorithm string, params train.Params, epochs int) *train.Run {
	a := train.Find(algorithm)
	return train.Begin(context.Background(), &train.Setup{
		Algorithm: a, Params: a.Defaults().With(params), Objective: o, Start: start, Goal: math.Inf(-1), Epochs: epochs, Seed: 1,
	})
}

func trained(o objective.Objective, start []float64, algorithm string, params train.Params, epochs int) *train.Run {
	run := begin(o, start, algorithm, params, epochs)
	run.Finish(nil)
	return run
}

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// judge diagnoses a run, and checks that the verdict can be sent and said.
func judge(t failer, run *train.Run, others ...*train.Run) Verdict {
	t.Helper()
	v, err := OfRun(context.Background(), run, others...)
	if err == nil {
		_, err = json.Marshal(v)
	}
	if err != nil {
		t.Fatalf("%s, %s: %v", v.Kind, v.Cause, err)
	}
	messages := append([]words.Message{v.Title, v.Sentence}, v.Notes...)
	if v.Remedy != nil {
		messages = append(messages, v.Remedy.Label)
	}
	for _, m := range messages {
		for _, lang := range words.Languages() {
			if text := m.In(lang); text == m.ID || strings.Contains(text, "<no value>") {
				t.Fatalf("%s reads %q in %s", m.ID, text, lang)
			}
		}
	}
	return v
}

func (v Verdict) brief() string { return string(v.Kind) + " " + v.Cause }

func at(w ...float64) []float64 { return w }

func rate(value float64) train.Params { return train.Params{"rate": value} }

func wantNear(t *testing.T, what string, got []float64, want ...float64) {
	t.Helper()
	for i := range want {
		if math.Abs(got[i]-want[i]) > 1e-4 {
			t.Errorf("%s is %v, want %v", what, got, want)
			return
		}
	}
}
