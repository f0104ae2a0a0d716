package view

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"log/slog"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

func surfaceScene(t *testing.T, problem, run string, epoch int) (*replay.Scene, error) {
	doc := experimenttest.Parse(t, fmt.Appendf(nil, `{"version": 1, %s, "runs": [%s]}`, problem, run))
	plan, err := experiment.Prepare(doc, experiment.Sources{})
	if err != nil {
		return nil, err
	}
	return replay.SceneAt(t.Context(), plan, epoch)
}

func TestSurfaceImageAndLinesAreTheRightWayUp(t *testing.T) {
	scene, err := surfaceScene(t, `"function": {"formula": "(x-1)^2 + (y-1)^2", "ranges": [[-2, 2], [-2, 2]]}`, `{"algorithm": "gd"}`, 0)
	if err != nil {
		t.Fatal(err)
	}
	renderer := NewRenderer(slog.Default(), All())
	result, err := renderer.Draw(t.Context(), "surface", scene, `{}`)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(result.Images[0].PNG()))
	if _, paletted := picture.(*image.Paletted); err != nil || !paletted {
		t.Fatalf("a %T, error %v", picture, err)
	}
	if r, _, _, _ := picture.At(96, 32).RGBA(); uint8(r>>8) != palette.Surface()[0].R {
		t.Errorf("the minimum is painted %v", picture.At(96, 32))
	}
	innermost, x, y, radii := result.Data.(surfaceGrid).Lines[0], 0, 0, []float64{}
	for i := 0; i < len(innermost); i += 2 {
		x, y = x+innermost[i], y+innermost[i+1]
		if radii = append(radii, math.Hypot(float64(x-1500), float64(y-1500))); math.Abs(radii[len(radii)-1]-radii[0]) > 3 {
			t.Fatalf("the line is no circle about the minimum: %v", radii)
		}
	}
	for view, options := range map[string]string{"surface": `{"window": {"x": [1, 1], "y": [0, 1]}}`, "surface-step": `{"run": 1}`} {
		if _, err := renderer.Draw(t.Context(), view, scene, options); err == nil {
			t.Errorf("%s took %s", view, options)
		}
	}
}

func TestSurfaceViewsSurviveAnyRun(t *testing.T) {
	problems := []string{
		`"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "relu"}]}`,
		`"data": {"name": "xor"}, "network": {"hidden": [{"units": 2}], "init": "zeros", "sharedBias": true}`,
		`"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "gaussian"}]}, "surface": {"x": 4, "y": 0}`,
		`"data": {"name": "and"}, "network": {"output": "step"}`,
		`"data": {"name": "and"}, "network": {"train": [1]}`,
		`"data": {"name": "and"}, "network": {"train": [2]}, "surface": {"x": 0, "y": 1}`,
		`"function": {"formula": "log(x) + 1/y", "ranges": [[-1, 1], [-1, 1]], "seek": "max"}`,
		`"function": {"formula": "exp(x^2) - y^3", "ranges": [[-40, 40], [-1, 1]], "start": [3, 1]}`,
		`"function": {"formula": "0*x", "ranges": [[-1, 1]]}`,
	}
	renderer := NewRenderer(slog.Default(), All())
	rapid.Check(t, func(r *rapid.T) {
		algorithm := rapid.SampledFrom(train.Algorithms()).Draw(r, "algorithm")
		params := ""
		if _, ok := algorithm.Defaults()["rate"]; ok {
			params = fmt.Sprintf(`"rate": %v`, rapid.SampledFrom([]float64{1e-9, 0.1, 2, 1e5}).Draw(r, "rate"))
		}
		run := fmt.Sprintf(`{"algorithm": %q, "params": {%s}}`, algorithm.Name, params)
		scene, err := surfaceScene(t, rapid.SampledFrom(problems).Draw(r, "problem"), run, rapid.SampledFrom([]int{0, 1, 5, 150}).Draw(r, "epoch"))
		if err != nil {
			r.Skip("the algorithm does not suit the problem")
		}
		asked := rapid.SampledFrom([][2]string{
			{"surface-step", `{}`}, {"surface-line", `{}`}, {"surface-plane", `{}`}, {"surface-point", `{"at": [0, 0]}`},
			{"surface", `{"mesh": true, "steepness": true}`},
		}).Draw(r, "view")
		result, err := renderer.Draw(t.Context(), asked[0], scene, asked[1])
		if err == nil {
			_, err = json.Marshal(result.Data)
		}
		if err != nil && words.Of(err).ID == "plain" {
			r.Fatal(err)
		}
	})
}
