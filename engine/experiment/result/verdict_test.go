package result

import (
	"context"
	"encoding/json"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/parallel"
)

func TestVerdictsAndStudiesAreInTheResultEvenWhenTimeRunsOut(t *testing.T) {
	p, _ := preset.Find("local-minimum")
	p.Experiment.Study, p.Experiment.Surface = &experiment.Study{Kind: "trials", Seeds: new(2)}, nil
	plan := experimenttest.Plan(t, p.Experiment)
	over, cancel := context.WithTimeout(context.Background(), 0)
	defer cancel()
	for ctx, wanted := range map[context.Context][]string{
		context.Background(): {`"diagnosis":{"kind":"local-minimum"`, `"diagnosis":{"kind":"solved"`, `"study":{"kind":"trials","runs"`},
		over:                 {`"diagnosis":{"kind":"descending"`, `"study":{"kind":"trials","stop":"time"`, `"ending":["",""]`},
	} {
		result, err := Compute(ctx, plan, parallel.EveryInTurn)
		if err != nil {
			t.Fatal(err)
		}
		text, err := json.Marshal(result)
		for _, want := range wanted {
			if !strings.Contains(string(text), want) {
				t.Errorf("the result lacks %s (%v)", want, err)
			}
		}
	}
}
