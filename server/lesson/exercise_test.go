package lesson

import (
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
)

// attempt hands in the exercise of a lesson with some fields changed.
func attempt(t *testing.T, text, changes string, entry *float64) (Mark, error) {
	t.Helper()
	step := only(t, load("a.md", text)).Steps[1]
	var wrong mistakes
	var changed patch
	passage{place{line: 1}, changes}.decode(&changed, &wrong)
	doc := changed.apply(step.document, place{}, &wrong)
	if wrong != nil {
		t.Fatal(wrong)
	}
	return step.Mark(t.Context(), parallel.EveryInTurn, Attempt{doc, entry}, words.English)
}

func TestAnAttemptIsMarkedOnItsOwnRun(t *testing.T) {
	for changes, want := range map[string]Mark{
		"{}":                       {false, "<p>You took 5.</p>"},
		"{run1.params.rate: 0.4}":  {false, "<p>You took 3.</p>"},
		"{run1.params.rate: 0.49}": {true, "<p>You took 1.</p>"},
	} {
		if got, err := attempt(t, halving, changes, nil); err != nil || got != want {
			t.Errorf("%s is marked %+v, %v; want %+v", changes, got, err, want)
		}
	}
}

func TestAResultNeverShowsNaNOrAnExpressionsError(t *testing.T) {
	text := edit(t, edit(t, halving, "epochs: 20", "epochs: 60"), "run1.solved && run1.epochs == 1", "run1.errors[run1.solved?1:60] < 0.001")
	text = edit(t, text, "You took {{run1.epochs}}.", "{{run1.errors[60]}} {{percent(run1.accuracy.test)}} {{1/0}}")
	if got, err := attempt(t, text, "{run1.params.rate: 1e6}", nil); err != nil || got != (Mark{false, "<p>– – ∞</p>"}) {
		t.Errorf("a diverged run is marked %+v, %v", got, err)
	}
	if _, err := attempt(t, edit(t, halving, "run1.solved &&", "run1.errors[99] > 0 &&"), "{}", nil); err == nil {
		t.Error("a goal that cannot be worked out is taken for a miss")
	}
}

func TestWantOfMemoryIsNotAMiss(t *testing.T) {
	step := only(t, load("a.md", edit(t, halving, "epochs: 20", "epochs: 1000000"))).Steps[1]
	ctx, end := budget.New(2*budget.MB).Begin(t.Context(), false)
	defer end()
	if got, err := step.Mark(ctx, parallel.EveryInTurn, Attempt{Experiment: step.document}, words.English); !budget.Refused(err) {
		t.Errorf("marked %+v, %v", got, err)
	}
}

func TestAStartAtTheLowestPointMissesByNoAngle(t *testing.T) {
	step := Builtin().Find("error-surface").Step("exercise")
	doc := patch{"network.weights": {value: []any{2.0, 0.5, 0.0}}}.apply(step.document, place{}, &mistakes{})
	got, err := step.Mark(t.Context(), parallel.EveryInTurn, Attempt{Experiment: doc}, words.English)
	if err != nil || got.Passed || !strings.Contains(got.Result, "\n0°") {
		t.Errorf("marked %+v, %v", got, err)
	}
}

func TestOnlyTheOfferedControlsMayChange(t *testing.T) {
	const setting = "[rate]\nsettings: [{path: stop.epochs, range: [10, 30], whole: true}]"
	for _, c := range []struct{ controls, changes, refused string }{
		{"[rate]", "{run1.label: mine, run1.style: 3, title: x, view.panels: [output], surface: {x: 0}, loss: mse, run1.params.batch: 0}", ""},
		{"[rate]", "{stop.goal: 0.9}", "stop.goal"},
		{"[rate]", "{run1.stop: {goal: 0.9}}", "runs.0.stop"},
		{"[rate]", "{network.weights.0: 0.95}", "network.weights.0"},
		{"[rate]", "{data.targets: [[0.05]]}", "data.targets.0.0"},
		{"[rate]", "{run1.algorithm: newton}", "runs.0.algorithm"},
		{"[rate]", "{run1.params.l2: 0.1}", "runs.0.params.l2"},
		{"[rate]", "{run1.search: {}}", "runs.0.search"},
		{"[rate]", "{run1.changes: [{epoch: 1, params: {rate: 0.5}}]}", "runs.0.changes"},
		{"[rate, mode]", "{run1.changes: [{epoch: 1, params: {rate: 0.5}}]}", ""},
		{"[rate, mode]", "{run1.changes: [{epoch: 1, params: {l2: 0.5}}]}", "runs.0.changes.0"},
		{"[params]", "{run1.params.l2: 0.1}", ""},
		{"[params]", "{run1.search: {}}", "runs.0.search"},
		{"[rate, start]", "{network.weights.0: 0.95, seed: 7}", ""},
		{"[rate, start]", "{network.weights.1: 0.95}", "network.weights.1"},
		{"[rate, algorithm]", "{run1: {algorithm: rprop}}", ""},
		{"[rate, algorithm]", "{run1.params.l2: 0.1}", "runs.0.params.l2"},
		{"[rate, runs]", "{runs: [{algorithm: gd}, {algorithm: rprop}]}", ""},
		{"[rate, runs]", "{runs: [{algorithm: gd}, {algorithm: gd, stop: {goal: 0.9}}]}", "runs.1"},
		{"[rate, network]", "{network: {hidden: [{units: 2}]}}", ""},
		{"[rate, network]", "{stop.epochs: 99}", "stop.epochs"},
		{"[rate, stop]", "{stop.epochs: 99, loss: sse}", ""},
		{setting, "{stop.epochs: 30}", ""},
		{"[rate]\nsettings: [{path: network.sharedBias, choices: [true, false], names: [a, b]}]", "{network.sharedBias: true}", ""},
		{"[rate]\nexperiment: {network.sharedBias: true}\nsettings: [{path: network.sharedBias, choices: [true, false], names: [a, b]}]", "{network.sharedBias: false}", ""},
		{setting, "{stop.epochs: 31}", "stop.epochs"},
	} {
		_, err := attempt(t, edit(t, halving, "goal: run1", "controls: "+c.controls+"\ngoal: run1"), c.changes, nil)
		if c.refused == "" && err != nil || c.refused != "" && (err == nil || !strings.Contains(err.Error(), "change to "+c.refused+".")) {
			t.Errorf("with %s, %s gives %v; want a refusal of %q", c.controls, c.changes, err, c.refused)
		}
	}
}

func TestATypedAnswer(t *testing.T) {
	text := edit(t, halving, "run1.solved && run1.epochs == 1\nsolution: {run1.params.rate: 0.5}", "near(entry, run1.at(1).error, 0.01)\nsolution: {entry: 0.25}")
	for entry, want := range map[float64]bool{0.25: true, 0.5: false, 0: false} {
		if got, err := attempt(t, text, "{}", &entry); err != nil || got.Passed != want {
			t.Errorf("%v is marked %+v, %v", entry, got, err)
		}
	}
	if _, err := attempt(t, text, "{}", nil); err == nil {
		t.Error("no answer was accepted")
	}
}
