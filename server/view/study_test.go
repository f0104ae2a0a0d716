package view

import (
	"context"
	"encoding/json"
	"log/slog"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func TestVerdictsAndStudiesCanBeSentForEveryPreset(t *testing.T) {
	renderer := NewRenderer(slog.Default(), All())
	for _, p := range preset.All() {
		p.Experiment.Stop, p.Experiment.Study = &experiment.Stop{Epochs: new(3)}, nil
		for i := range p.Experiment.Runs {
			p.Experiment.Runs[i].Stop, p.Experiment.Runs[i].Search = nil, nil
		}
		plan, err := experiment.Prepare(p.Experiment, experiment.Sources{})
		if err != nil {
			t.Fatal(p.Name, err)
		}
		scene, err := replay.SceneAt(context.Background(), plan, 3)
		if err != nil {
			t.Fatal(p.Name, err)
		}
		for _, c := range [][3]string{
			{"verdicts", `{}`, `"sentence"`},
			{"evidence", `{"run": 0}`, `"evidence"`},
			{"study", `{"kind": "trials", "seeds": 2}`, `"band"`},
			{"study", `{"kind": "basins", "size": 2}`, `"leads"`},
			{"study", `{"kind": "sweep", "y": {"param": "none"}}`, `"extent"`},
			{"study-cell", `{"kind": "trials", "cell": 99}`, `"runs"`},
		} {
			result, err := renderer.Draw(context.Background(), c[0], scene, c[1])
			text, jsonErr := json.Marshal(result.Data)
			if err != nil || jsonErr != nil || !strings.Contains(string(text), c[2]) {
				t.Errorf("%s, %s %s: %v, %v", p.Name, c[0], c[1], err, jsonErr)
			}
		}
		for view, options := range map[string]string{"evidence": `{"run": 99}`, "gradients": `{"run": -1}`, "study-cell": `{"cell": -1}`} {
			if _, err := renderer.Draw(context.Background(), view, scene, options); err == nil {
				t.Errorf("%s %s was drawn", view, options)
			}
		}
	}
}
