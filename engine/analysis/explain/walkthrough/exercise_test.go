package walkthrough

import (
	"fmt"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func runAt(t rapid.TB, text string, epoch int) replay.Snapshot {
	t.Helper()
	document := experimenttest.Parse(t, text)
	scene := experimenttest.Scene(t, document, epoch)
	return scene.Runs[0]
}

func isInexact(e *Exercise) bool { return len(e.Notes) > 0 && e.Notes[0].ID == "walkthrough.inexact" }

func TestTheWalkEqualsOneEpochOfGradientDescent(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		pick := func(name string, choices ...string) string { return rapid.SampledFrom(choices).Draw(r, name) }
		text := fmt.Sprintf(`{"version": 1, "seed": %d, "data": %s, "loss": %q,
			"network": {"hidden": [{"units": 2, "activation": %q}], "output": "logistic", "init": "uniform" %s},
			"runs": [{"algorithm": "gd", "params": {"rate": 0.5, "batch": %s}, "changes": [{"epoch": 2, "params": {"rate": 0.1}}]}]}`,
			rapid.IntRange(1, 999).Draw(r, "seed"),
			pick("data", `{"name": "xor"}`, `{"inputs": [[0.05, 0.1]], "targets": [[0.01, 0.99]]}`),
			pick("loss", "mse", "sse", "half-sse", "cross-entropy"),
			pick("activation", "logistic", "tanh", "relu"),
			pick("biases", "", `, "sharedBias": true`, `, "train": [0, 1, 2, 3, 6, 7]`),
			pick("batch", "0", "1"))
		epoch := rapid.IntRange(0, 3).Draw(r, "epoch")
		exercise, err := Pose(t.Context(), runAt(r, text, epoch), 3, 9)
		if err != nil || isInexact(exercise) {
			r.Fatalf("%+v, %v", exercise, err)
		}
		if want := runAt(r, text, epoch+1).Weights; !floats.EqualApprox(exercise.After, want, 1e-14) {
			r.Fatalf("the walk ends at %v, the run at %v", exercise.After, want)
		}
	})
}

func TestAWalkThatIsNotTheRunsOwnStepSaysSo(t *testing.T) {
	for _, run := range []string{
		`"algorithm": "rprop"`, `"algorithm": "heavy-ball"`, `"algorithm": "gd", "params": {"l2": 0.1}`,
		`"algorithm": "gd", "params": {"batch": 2}`, `"algorithm": "gd", "params": {"batch": 1, "shuffle": true}`,
	} {
		exercise, err := Pose(t.Context(), runAt(t, `{"version": 1, "data": {"name": "xor"}, "network": {"hidden": []}, "runs": [{`+run+`}]}`, 0), 0, 0)
		if err != nil || !isInexact(exercise) {
			t.Errorf("%s: %+v, %v", run, exercise, err)
		}
	}
}
