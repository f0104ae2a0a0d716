package view

import (
	"context"
	"log/slog"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/server/budget"
)

func TestNoViewTakesMoreThanItsEstimate(t *testing.T) {
	const surfaceWork = 5000 // weights times samples, past which a surface takes seconds
	for name, text := range experimenttest.Demanding() {
		scene := experimenttest.Scene(t, experimenttest.Parse(t, text), experiment.MaxEpochs)
		slow := scene.Plan.Data != nil && len(scene.Plan.Data.Inputs)*len(scene.Plan.Model.Start) > surfaceWork
		for _, v := range All() {
			trains := slices.Contains([]string{"verdicts", "surface-step", "population", "generation"}, v.Name)
			if slow && (v.Name == "surface" || v.Name == "study") || !trains && name != "ordinary" && name != "weights" && name != "history" {
				continue
			}
			options := map[string]string{"study": `{"kind":"trials","seeds":2}`, "network.units": `{"limit":32}`, "surface": `{"mesh":true}`}[v.Name]
			t.Run(name+"/"+v.Name, func(t *testing.T) {
				renderer, memory := NewRenderer(slog.Default(), All()), budget.New(budget.Default).OpenPassing(false, true)
				r, err := renderer.open(v.Name, []byte(options))
				if err != nil {
					t.Fatal(err)
				}
				meter := experimenttest.NewMeter(memory.Attach(context.Background()))
				m := &Moment{Scene: scene, Moving: slow || name == "history", Crowded: name == "history"}
				result, err := r.draw(meter, renderer.Canvas(), m)
				if err != nil {
					return // it does not suit this experiment
				}
				drawn, err := encode(result, true)
				if err != nil {
					t.Fatal(err)
				}
				meter.Within(t, r.bytes(sizesOf(m, 2))+memory.Size(), 8, 64<<20, result, drawn, renderer)
			})
		}
	}
}
