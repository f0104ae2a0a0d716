package view

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
)

func outputScenes(t *testing.T) (scenes []*replay.Scene) {
	t.Helper()
	var documents []*experiment.Document
	for _, p := range preset.All() {
		documents = append(documents, p.Experiment)
	}
	for _, text := range []string{
		`"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "relu"}]}, "runs": [{"algorithm": "gd", "params": {"rate": 1e6}}]`,
		`"data": {"inputs": [[3], [3]], "targets": [[7, 2], [7, 2]]}, "network": {"hidden": [], "init": "zeros"}, "runs": [{"algorithm": "gd"}]`,
		`"data": {"inputs": [[1, null], [2, 5], [3, 6]], "targets": [[0], [1], [1]], "scale": "standard", "features": ["x1*x2"]},
			"network": {"hidden": [], "output": "step"}, "runs": [{"algorithm": "perceptron"}]`,
		`"data": {"inputs": [[1], [2], [3]], "classes": ["a", "b", "c"], "targets": [[0], [1], [2]]}, "network": {"hidden": [], "output": "softmax"}, "runs": [{"algorithm": "gd"}]`,
		`"function": {"formula": "x*x", "ranges": [[-1, 1]]}, "runs": [{"algorithm": "gd"}]`,
	} {
		document := experimenttest.Parse(t, `{"version": 1, `+text+`}`)
		documents = append(documents, document)
	}
	for _, document := range documents {
		scene := experimenttest.Scene(t, document, 12)
		scenes = append(scenes, scene)
	}
	return scenes
}

func TestViewsOfANetworkAnswerOrExplainWhateverTheOptions(t *testing.T) {
	renderer, scenes, catalogue := NewRenderer(slog.Default(), All()), outputScenes(t), words.Catalogue(words.English)
	rapid.Check(t, func(r *rapid.T) {
		whole := func(name string) int { return rapid.SampledFrom([]int{0, 0, 1, 2, 12, -1, 1 << 40}).Draw(r, name) }
		number := func(name string) float64 {
			return rapid.SampledFrom([]float64{0, 1, -2.5, 1e308, -1e308}).Draw(r, name)
		}
		run := rapid.SampledFrom([]int{0, 0, 0, 1, -1, 99}).Draw(r, "run")
		scene := scenes[rapid.IntRange(0, len(scenes)-1).Draw(r, "scene")]
		for name, options := range map[string]string{
			"output": fmt.Sprintf(`{"run": %d, "kind": %q, "set": %q, "zoom": %g, "target": %d, "window": {"x": [%g, 2], "y": [0, %g]}}`, run,
				rapid.SampledFrom([]string{"", "confusion", "scatter", "heat"}).Draw(r, "kind"),
				rapid.SampledFrom([]string{"", "all", "test", "other"}).Draw(r, "set"), number("zoom"), whole("target"), number("left"), number("top")),
			"predict":            fmt.Sprintf(`{"inputs": [%g, 1]}`, number("at")),
			"network.units":      fmt.Sprintf(`{"run": %d, "limit": %d}`, run, whole("limit")),
			"neuron":             fmt.Sprintf(`{"run": %d, "inputs": [%g]}`, run, number("input")),
			"neuron.activations": fmt.Sprintf(`{"reach": %g}`, number("reach")),
			"perceptron":         fmt.Sprintf(`{"run": %d, "epoch": 12, "shown": %d, "hidden": %t}`, run, whole("shown"), rapid.Bool().Draw(r, "hidden")),
			"walkthrough":        fmt.Sprintf(`{"run": %d, "sample": %d, "digits": %d}`, run, whole("sample"), whole("digits")),
		} {
			result, err := renderer.Draw(t.Context(), name, scene, options)
			if err == nil {
				_, err = json.Marshal(result.Data)
			}
			if err != nil && (words.Of(err).ID == "plain" || catalogue[words.Of(err).ID] == nil) {
				r.Fatalf("%s %s: %v", name, options, err)
			}
		}
	})
}

func TestABordersMovesAddUpToItsEnd(t *testing.T) {
	window := surface.Window{X: surface.Range{0, 2}, Y: surface.Range{-1, 1}}
	var line []surface.Point
	for i := range 301 {
		line = append(line, surface.Point{float64(i) / 150, float64(i) / 600})
	}
	moves := movesOf(line, window, 1000)
	var end [2]int
	for i, move := range moves {
		end[i%2] += move
	}
	if end != [2]int{1000, 750} {
		t.Errorf("%d moves end at %v", len(moves)/2, end)
	}
}
