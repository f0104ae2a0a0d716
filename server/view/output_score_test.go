package view

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"math"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func TestEachTargetsPictureHasItsOwnRMSE(t *testing.T) {
	// The outputs are x and 10x, which miss the first target by 3 and 4, and the second by 0 and 100.
	scene := experimenttest.Scene(t, experimenttest.Parse(t, `{"version": 1, "runs": [{"algorithm": "gd"}],
		"data": {"inputs": [[1], [2]], "targets": [[4, 10], [-2, 120]]}, "network": {"hidden": [], "weights": [1, 10, 0, 0]}}`), 0)
	run := scene.Runs[0]
	if pooled := math.Sqrt((9 + 16 + 10000) / 4.0); math.Abs(run.RMSE.Training-pooled) > 1e-9 {
		t.Errorf("the pooled RMSE is %v, want %v", run.RMSE.Training, pooled)
	}
	for target, want := range []float64{math.Sqrt(12.5), math.Sqrt(5000)} {
		result, err := NewRenderer(slog.Default(), All()).Draw(t.Context(), "output", scene, fmt.Sprintf(`{"target": %d}`, target))
		if err != nil {
			t.Fatal(err)
		}
		if picture := result.Data.(outputPicture); picture.Target != target || math.Abs(valueOf(picture.Score)-want) > 1e-9 {
			t.Errorf("target %d has RMSE %v, said to be of target %d; want %v", target, valueOf(picture.Score), picture.Target, want)
		}
	}
}

func TestAStoppedRunIsPicturedAtItsBestEpoch(t *testing.T) {
	// The validation row wants the weight that the training rows pass on their way.
	document := experimenttest.Parse(t, `{"version": 1, "stop": {"patience": 5}, "runs": [{"algorithm": "gd", "params": {"rate": 0.05}}],
		"data": {"inputs": [[1], [-1], [1], [-1]], "targets": [[4], [-4], [2], [-2]], "split": {"validation": 0.5, "shuffle": false}},
		"network": {"hidden": [], "weights": [0, 0]}}`)
	// The weight is 4(1 − 0.9ⁿ), which is nearest to 2 at n = 7.
	const best, last = 7, 12
	renderer := NewRenderer(slog.Default(), All())
	draw := func(scene *replay.Scene, name, options string) string {
		result, err := renderer.Draw(t.Context(), name, scene, options)
		if err != nil {
			t.Fatal(err)
		}
		if picture, ok := result.Data.(outputPicture); ok {
			want := map[bool]answerEpoch{true: {best, true}}[scene.Epoch == last]
			if picture.Stopped != nil && *picture.Stopped != want || picture.Stopped == nil && want.Best {
				t.Errorf("at epoch %d, the picture is said to be of %v", scene.Epoch, picture.Stopped)
			}
			picture.Stopped = nil
			result.Data = picture
		}
		text, _ := json.Marshal(result)
		return string(text)
	}
	atBest, before, stopped := experimenttest.Scene(t, document, best), experimenttest.Scene(t, document, last-1), experimenttest.Scene(t, document, 100)
	for _, c := range [][2]string{
		{"output", `{"kind": "curve"}`}, {"output", `{"kind": "scatter"}`}, {"network.units", `{"limit": 4}`},
	} {
		want := draw(atBest, c[0], c[1])
		if got := draw(stopped, c[0], c[1]); got != want {
			t.Errorf("%v of the stopped run is\n%s\nwant that of its best epoch,\n%s", c, got, want)
		}
		if draw(before, c[0], c[1]) == want {
			t.Errorf("%v shows the best epoch before the run has stopped", c)
		}
	}
}
