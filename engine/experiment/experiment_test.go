package experiment

import (
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset"

	"github.com/bplab/bplab/engine/words"
)

func prepareText(text string, sources Sources) (*Plan, error) {
	doc, err := Parse([]byte(text))
	if err != nil {
		return nil, err
	}
	return Prepare(doc, sources)
}

// xorWith is a good experiment with some members replaced.
func xorWith(t testing.TB, members string) string {
	doc := map[string]json.RawMessage{}
	for _, text := range []string{`"version": 1, "data": {"name": "xor"}, "network": {"hidden": [{"units": 2}]}, "runs": [{"algorithm": "gd"}]`, members} {
		if err := json.Unmarshal([]byte("{"+text+"}"), &doc); err != nil {
			t.Fatal(err)
		}
	}
	text, _ := json.Marshal(doc)
	return string(text)
}

var refusals = map[string][]string{
	`"version": 2, "future": 1`:            {"version", "2", "later"},
	`"version": null`:                      {"version"},
	`"network": {"hidden": [{"unit": 2}]}`: {"network.hidden[0].unit", "activation, units"},
	`"stop": {"epochs": "many"}`:           {"stop.epochs", "whole number"},
	`"stop": {"epochs": 1000001}`:          {"stop.epochs", "1000001", "1000000"},
	`"stop": {"patience": 5}`:              {"patience", "validation"},
	`"runs": []`:                           {"runs"},
	`"runs": [{"algorithm": "momentum", "params": {"momentum": 1.5}}]`: {"runs[0].params.momentum", "1.5", "0 to 1"},
	`"runs": [{"algorithm": "gd", "params": {"batch": 1.5}}]`:          {"batch", "whole"},
	`"runs": [{"algorithm": "rprop", "params": {"rate": 1}}]`:          {"rprop", "rate", "initialStep"},
	`"runs": [{"algorithm": "gd", "changes": [{"epoch": -1}]}]`:        {"runs[0].changes[0].epoch"},
	`"runs": [{"algorithm": "gd", "part": "left"}]`:                    {"runs[0].part", "left"},
	`"runs": [{"algorithm": "perceptron"}]`:                            {"step or sign"},
	`"runs": [{"algorithm": "rbf-fit"}]`:                               {"gaussian"},
	`"network": {"output": "step"}`:                                    {"gradient", "step"},
	`"network": {"hidden": [{"units": 2, "activation": "softmax"}]}`:   {"softmax", "output"},
	`"network": {"hidden": [{"units": 256}, {"units": 256}]}`:          {"50000"},
	`"network": {"train": [3]}`:                                        {"network.train[0]", "0 to 2"},
	`"loss": "cross-entropy"`:                                          {"cross-entropy", "linear"},
	`"surface": {"x": 1, "y": 1}`:                                      {"different"},
	`"surface": {"size": 513}`:                                         {"512"},
	`"surface": {"xRange": [2, 1]}`:                                    {"surface.xRange"},
	`"data": {"name": "nand"}`:                                         {"nand", "spirals"},
	`"data": {"name": "xor", "formula": "x"}`:                          {"data.formula", "data.name"},
	`"data": {"name": "xor", "split": {"test": 1}}`:                    {"data.split"},
	`"data": {"name": "sine", "samples": 100001}`:                      {"100000"},
	`"data": {"file": "table.csv"}`:                                    {"command line"},
	`"data": {"formula": "1/x", "ranges": [[-1, 1]]}`:                  {"1/x", "[0]"},
	`"data": {"inputs": [[1]], "targets": [[null]]}`:                   {"data.targets[0][0]", "null"},
	`"data": {"inputs": [["a"]], "targets": [[1]]}`:                    {"data.inputs", "number"},
	`"data": {"inputs": [[1], [2]], "targets": [[1]]}`:                 {"2 rows"},
	`"function": {"formula": "x", "ranges": [[0, 1]]}`:                 {"function", "together"},
}

func TestRefusalsNameTheCause(t *testing.T) {
	for members, wanted := range refusals {
		_, err := prepareText(xorWith(t, members), Sources{})
		for _, want := range wanted {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want a message with %q", members, err, want)
			}
		}
	}
	for text, want := range map[string]string{"": "object", "[]": "object", `{"version": 1`: "brackets", "{\n\"a\" 1}": "line 2", "{} {}": "column 4", "{\"\xb1\":1}": "UTF-8"} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want a message with %q", text, err, want)
		}
	}
}

func TestWholeNumbersMayBeWrittenAsDecimals(t *testing.T) {
	doc, err := Parse([]byte(`{"version": 1.0, "stop": {"epochs": 1e+06}, "network": {"train": [2.0]}}`))
	if err != nil || *doc.Stop.Epochs != 1_000_000 || doc.Network.Train[0] != 2 {
		t.Errorf("got %+v, %v", doc, err)
	}
	if _, err := Parse([]byte(`{"version": 1, "seed": 1.5}`)); err == nil || !strings.Contains(err.Error(), "1.5") {
		t.Errorf("got %v for half a seed", err)
	}
}

func TestASavedExperimentReopensToTheSameNumbers(t *testing.T) {
	rows := dataset.Rows{
		Columns: []dataset.Column{{Name: "温度"}, {Name: "kind", Categories: []string{"a", "b"}}}, Classes: []string{"正常", "故障"},
		Inputs: dataset.Matrix{{0.1, 0}, {math.NaN(), 1}, {1.0 / 3, 1}, {7, 0}}, Targets: dataset.Matrix{{0}, {1}, {1}, {0}},
	}
	plan, err := prepareText(xorWith(t, `"data": {"stored": "id", "split": {"test": 0.25}}, "runs": [{"algorithm": "traingdm"}]`),
		Sources{Stored: func(string) (dataset.Rows, error) { return rows, nil }})
	if err != nil {
		t.Fatal(err)
	}
	saved, _ := json.Marshal(plan.Saved())
	for _, want := range []string{`"scale":"minmax"`, `"momentum":0.9`, `"epochs":1000`, `"shuffle":true`, "温度", "故障", "null"} {
		if !strings.Contains(string(saved), want) {
			t.Errorf("%s is not in %s", want, saved)
		}
	}
	reopened, err := prepareText(string(saved), Sources{})
	if err != nil {
		t.Fatal(err)
	}
	before, after := plan.Runs[0].Begin(t.Context()), reopened.Runs[0].Begin(t.Context())
	before.Finish(nil)
	after.Finish(nil)
	if !slices.Equal(before.Weights, after.Weights) || before.TestError != after.TestError {
		t.Errorf("%v became %v", before.Weights, after.Weights)
	}
}

// The worked 2-2-2 step with one bias for each layer, computed by hand.
func TestASharedBiasTakesItsLayersSummedGradient(t *testing.T) {
	plan, err := prepareText(xorWith(t, `"data": {"inputs": [[0.05, 0.1]], "targets": [[0.01, 0.99]]}, "loss": "half-sse",
		"network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", "sharedBias": true,
		"weights": [0.15, 0.2, 0.25, 0.3, 0.35, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.6]}, "runs": [{"algorithm": "gd", "params": {"rate": 0.5}}]`), Sources{})
	if err != nil {
		t.Fatal(err)
	}
	run := plan.Runs[0].Begin(t.Context())
	run.Step()
	if w := run.AllWeights(); math.Abs(run.Error-0.285750887) > 1e-9 || w[4] != w[5] || w[10] != w[11] {
		t.Errorf("error %.9f at %v", run.Error, w)
	}
}

func TestOnlyAPathOverTheAxesLiesOnTheSurface(t *testing.T) {
	plan, err := prepareText(xorWith(t, `"network": {"train": [0, 2]}, "runs": [{"algorithm": "gd"}, {"algorithm": "gd", "seed": 2},
		{"algorithm": "gd", "network": {}}, {"algorithm": "gd", "loss": "sse"}]`), Sources{})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][2]bool{{true, true}, {true, false}, {true, false}, {false, false}} {
		if got := [2]bool{plan.Runs[i].OnSurface, plan.Runs[i].Exact}; got != want {
			t.Errorf("run %d: on the surface, exact = %v, want %v", i, got, want)
		}
	}
}

// Whatever is accepted must describe itself, take a step and reopen.
func FuzzExperiment(f *testing.F) {
	for members := range refusals {
		f.Add(xorWith(f, members))
	}
	f.Add(xorWith(f, `"data": {"name": "moons", "features": ["x1*x2"], "parts": [{"name": "a", "classes": [0]}], "split": {"validation": 0.1}},
		"runs": [{"algorithm": "adam", "part": "a", "search": {"generations": 1}, "params": {"batch": 3}, "changes": [{"epoch": 1, "part": "all"}]}]`))
	f.Add(`{"version": 1, "function": {"formula": "x*log(y)", "ranges": [[-1, 2], [-1, 1]]}, "runs": [{"algorithm": "genetic", "params": {"bits": 1}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		plan, err := prepareText(text, Sources{})
		if err != nil {
			if _, ours := errors.AsType[words.Message](err); !ours || strings.Contains(err.Error(), "<no value>") {
				t.Fatal(err)
			}
			return
		}
		if _, err := json.Marshal([]any{Describe(plan), DescribeData(plan)}); err != nil {
			t.Fatal(err)
		}
		saved, _ := json.Marshal(plan.Saved())
		if again, err := prepareText(string(saved), Sources{}); err != nil || again.Runs[0].Key != plan.Runs[0].Key {
			t.Fatalf("%s does not reopen: %v", saved, err)
		}
		if run := plan.Runs[0]; run.Setup.Search == nil || run.Setup.Search.Generations < 5 {
			run.Begin(t.Context()).Advance(2, nil)
		}
	})
}
