package suggest

import (
	"cmp"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
)

var everyEdit = flag.Bool("every-edit", false, "try every edit of every preset, not a sample")

type document = experiment.Document

type edit struct {
	name  string
	apply func(*document)
}

func redraw(d *document) { d.Network.Weights, d.Network.Train, d.Surface = nil, nil, nil }

// firstClicks are the single edits that the page offers on a preset, and some that it would refuse.
func firstClicks(p preset.Preset) (edits []edit) {
	add := func(name string, apply func(*document)) { edits = append(edits, edit{name, apply}) }
	for _, a := range train.Algorithms() {
		if a.Suggested.Kind != "" {
			rate := cmp.Or(p.Suggested[a.Name].Number("rate"), a.Suggested.Rate)
			params := p.Suggested[a.Name].With(train.Params{"rate": rate})
			add("run "+a.Name, func(d *document) { d.Runs = []experiment.Run{{Algorithm: a.Name, Params: params}} })
		} else if p.Kind == "scene" {
			// These have no rate to follow, and their epochs are long.
			add("run "+a.Name, func(d *document) {
				d.Runs, d.Stop.Epochs = []experiment.Run{{Algorithm: a.Name}}, new(50)
			})
		}
	}
	if p.Experiment.Network == nil {
		return edits
	}
	add("layer", func(d *document) {
		layer := network.Layer{Units: 4, Activation: network.Tanh}
		if n := len(d.Network.Hidden); n > 0 && d.Network.Hidden[n-1].Activation != network.Gaussian {
			layer = d.Network.Hidden[n-1]
		}
		d.Network.Hidden = append(d.Network.Hidden, layer)
		redraw(d)
	})
	for l := range p.Experiment.Network.Hidden {
		add("more units", func(d *document) { d.Network.Hidden[l].Units++; redraw(d) })
		add("fewer units", func(d *document) { d.Network.Hidden[l].Units--; redraw(d) })
		for _, next := range []network.Activation{network.Logistic, network.Tanh, network.ReLU, network.Linear, network.Gaussian} {
			add("activation "+string(next), func(d *document) {
				if next == network.Gaussian || d.Network.Hidden[l].Activation == network.Gaussian {
					redraw(d)
				}
				d.Network.Hidden[l].Activation = next
			})
		}
	}
	for _, next := range []network.Activation{network.Logistic, network.Tanh, network.Linear, network.Softmax} {
		add("output "+string(next), func(d *document) {
			if next == network.Softmax || d.Network.Output == network.Softmax {
				redraw(d)
			}
			if d.Network.Output = next; !d.Loss.Fits(next) {
				d.Loss = network.MSE
			}
		})
	}
	for _, loss := range network.Losses() {
		add("loss "+string(loss), func(d *document) { d.Loss = loss })
	}
	for _, feature := range []string{"x1*x2", "x1^2", "x1^3", "sin(pi*x1)"} {
		add("feature "+feature, func(d *document) { d.Data.Features = append(d.Data.Features, feature); redraw(d) })
	}
	add("all weights", func(d *document) { d.Network.Train = nil })
	add("unscaled", func(d *document) { d.Data.Scale = "none" })
	add("new start", func(d *document) {
		*d.Seed++
		random := rand.New(rand.NewPCG(1, 2))
		for _, position := range d.Network.Train {
			d.Network.Weights[position] = 6*random.Float64() - 3
		}
		if d.Network.Train == nil {
			d.Network.Weights = nil
		}
	})
	return edits
}

// follow gives an edited document the suggested rates, as the page does. It is nil if the edit is refused.
func follow(t *testing.T, d *document, loss network.Loss) *experiment.Plan {
	t.Helper()
	plan, err := experiment.Prepare(d, experiment.Sources{})
	if err != nil {
		return nil
	}
	var questions []Question
	for i, run := range d.Runs {
		questions = append(questions, Question{Run: i, Rate: run.Params.Number("rate"), Loss: cmp.Or(loss, network.MSE), Range: true})
	}
	answers, err := Settings(t.Context(), plan, questions)
	if err != nil {
		t.Fatal(err)
	}
	for _, answer := range answers {
		run := &d.Runs[answer.Run]
		if answer.Rate > 0 {
			run.Params = run.Params.With(train.Params{"rate": answer.Rate})
		}
		if answer.Range > 0 {
			run.Search.Params = run.Search.Params.With(train.Params{"range": answer.Range})
		}
	}
	if plan, err = experiment.Prepare(d, experiment.Sources{}); err != nil {
		t.Fatal(err)
	}
	return plan
}

func find(name string) *document {
	p, _ := preset.Find(name)
	return p.Experiment
}

func TestNoSingleEditMakesARunDiverge(t *testing.T) {
	random, tried := rand.New(rand.NewPCG(1, 0)), 0
	for _, p := range preset.All() {
		share := 0.05
		if p.Kind == "scene" && !testing.Short() {
			share = 1
		}
		for _, edit := range firstClicks(p) {
			if random.Float64() > share && !*everyEdit || testing.Short() && p.Name == "digits" {
				continue
			}
			d := find(p.Name)
			edit.apply(d)
			plan := follow(t, d, p.Experiment.Loss)
			if plan == nil {
				continue
			}
			tried++
			for _, planned := range plan.Runs {
				if planned.Algorithm.Needs.ThresholdOutput {
					continue // these count mistakes, and descend nothing
				}
				run := planned.Begin(t.Context())
				run.Finish(nil)
				allowed := 0.01
				// A second stage is meant to undo the first, and Rprop may end on a plateau above its start.
				if planned.Setup.Part != nil || rateKind(planned) == "" {
					allowed = 2
				}
				if run.Stop == train.StopDiverged || run.Error > run.StartError+allowed*math.Abs(run.StartError) {
					t.Errorf("%s, %s: %s at rate %v went from %.3g to %.3g", p.Name, edit.name, planned.Algorithm.Name, planned.Run.Params["rate"], run.StartError, run.Error)
				}
			}
		}
	}
	if t.Logf("%d edits", tried); tried < 20 {
		t.Errorf("only %d edits were accepted", tried)
	}
}

func ratesOf(plan *experiment.Plan) (rates []float64) {
	for _, run := range plan.Runs {
		rates = append(rates, run.Run.Params.Number("rate"))
	}
	return rates
}

func TestAScenesOwnRatesAreKept(t *testing.T) {
	for _, p := range preset.All() {
		if p.Kind != "scene" {
			continue
		}
		before, _ := experiment.Prepare(p.Experiment, experiment.Sources{})
		if got := ratesOf(follow(t, find(p.Name), p.Experiment.Loss)); !slices.Equal(got, ratesOf(before)) {
			t.Errorf("%s has the rates %v, not %v", p.Name, got, ratesOf(before))
		}
	}
}

func TestARateIsLoweredToJustWithinTheBoundOfABowl(t *testing.T) {
	// The error is x²w², so descent is stable below 1/x².
	for _, x := range []float64{0.5, 3, 40, 700} {
		d := &document{
			Version: 1, Data: &experiment.Data{Scale: "none"}, Network: &experiment.Network{Weights: []float64{1, 0}, Train: []int{0}},
			Runs: []experiment.Run{{Algorithm: "gd", Params: train.Params{"rate": 5.0}}},
		}
		d.Data.Inputs, d.Data.Targets = [][]float64{{x}}, [][]float64{{0}}
		if rate, bound := ratesOf(follow(t, d, network.MSE))[0], 1/(x*x); rate >= bound || rate < bound/10 {
			t.Errorf("the rate is %v where the bound is %v", rate, bound)
		}
	}
}

func TestASumOfSquaresKeepsTheScenesPoint(t *testing.T) {
	d := find("local-minimum")
	d.Loss = network.SSE
	plan := follow(t, d, network.MSE)
	var stops []train.Stop
	for _, planned := range plan.Runs[:2] {
		run := planned.Begin(t.Context())
		run.Finish(nil)
		stops = append(stops, run.Stop)
	}
	if stops[0] == train.StopGoal || stops[1] != train.StopGoal {
		t.Errorf("at the rates %v, descent and momentum stop for %v", ratesOf(plan), stops)
	}
}

func TestASearchCoversASurfaceAndElsewhereSaturatesNoUnits(t *testing.T) {
	if got := follow(t, find("ga-bp"), "").Runs[1].Run.Search.Params.Number("range"); got != 14 {
		t.Errorf("the range is %v on a surface of ±14", got)
	}
	for _, inputs := range []int{1, 3, 8, 30, 400} {
		for _, units := range []int{2, 8, 100} {
			d := &document{
				Version: 1, Data: &experiment.Data{}, Network: &experiment.Network{Hidden: []network.Layer{{Units: units}}},
				Runs: []experiment.Run{{Algorithm: "rprop", Search: &experiment.Search{Params: train.Params{"population": 4.0}}}},
			}
			d.Data.Inputs, d.Data.Targets = [][]float64{make([]float64, inputs)}, [][]float64{{0}}
			reach := follow(t, d, "").Runs[0].Run.Search.Params.Number("range")
			// Weights uniform within ±reach, on n inputs of ±1, give a net input with this deviation.
			hidden, output := reach*math.Sqrt(float64(inputs)/3), reach*math.Sqrt(float64(units)/3)
			if hidden >= 1 || output >= 2 || max(hidden, output) <= 0.4 {
				t.Errorf("%d-%d-1 has the range %v", inputs, units, reach)
			}
		}
	}
}

func TestReLUInTheOpeningSceneKeepsItsUnitsAlive(t *testing.T) {
	d := find("local-minimum")
	d.Network.Hidden[0].Activation = network.ReLU
	plan := follow(t, d, d.Loss)
	for _, planned := range plan.Runs[:2] {
		run := planned.Begin(t.Context())
		run.Advance(planned.Setup.Epochs, nil)
		// Both units have the frozen weight 4, and the biases train.
		if highestNet := 4*plan.Data.Ranges[0][1] + slices.Max(run.Weights); highestNet <= 0 {
			t.Errorf("%s at a rate of %v ends with biases %v", planned.Algorithm.Name, planned.Setup.Params["rate"], run.Weights)
		}
	}
}
