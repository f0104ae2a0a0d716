package train_test

import (
	"context"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

func planOf(t testing.TB, format string, args ...any) *experiment.Plan {
	t.Helper()
	doc := experimenttest.Parse(t, fmt.Appendf(nil, `{"version": 1, `+format+`}`, args...))
	return experimenttest.Plan(t, doc)
}

func finished(run *experiment.RunPlan) *train.Run {
	r := run.Begin(context.Background())
	r.Finish(nil)
	return r
}

const moons = `"data": {"name": "moons", "samples": 20}, "network": {"hidden": [{"units": 3}], "output": "logistic"}, "stop": {"epochs": 20}`

// suitedTo is a small problem that the algorithm can train.
func suitedTo(t testing.TB, a *train.Algorithm) *experiment.RunPlan {
	network := `{"hidden": [{"units": 3}]}`
	if a.Needs.ThresholdOutput {
		network = `{"hidden": [{"units": 3}], "output": "step"}`
	} else if a.Needs.Radial {
		network = `{"hidden": [{"units": 3, "activation": "gaussian"}]}`
	}
	params := "{}"
	if _, ok := a.Param("batch"); ok {
		params = `{"batch": 7, "shuffle": true, "l2": 0.01}`
	}
	return planOf(t, `"data": {"name": "moons", "samples": 20}, "network": %s, "stop": {"epochs": 12}, "runs": [{"algorithm": %q, "params": %s}]`,
		network, a.Name, params).Runs[0]
}

func TestEveryAlgorithmIsDeclaredWhole(t *testing.T) {
	catalogue := words.Catalogue(words.English)
	for _, a := range train.Algorithms() {
		if err := a.Check(a.Name, a.Defaults()); err != nil {
			t.Error(err)
		}
		ids := []string{"algorithm." + a.Name, "family." + string(a.Family)}
		for _, p := range a.Params {
			ids = append(ids, "param."+p.Name)
			if p.Slider[0] < p.Min || p.Slider[1] > p.Max || p.Log && p.Slider[0] <= 0 {
				t.Errorf("%s: the slider of %s leaves its range", a.Name, p.Name)
			}
		}
		for _, id := range ids {
			if catalogue[id] == nil {
				t.Errorf("no words for %s", id)
			}
		}
	}
}

func TestCloningAndSketchingChangeNoNumber(t *testing.T) {
	for _, a := range train.Algorithms() {
		plan := suitedTo(t, a)
		want, run := finished(plan), plan.Begin(t.Context())
		for run.Stop == "" {
			twin := run.Clone(t.Context())
			run.Step()
			run.Step()
			run = twin
			run.StepAndSketch()
		}
		if !slices.Equal(run.Weights, want.Weights) || run.Evaluations() != want.Evaluations() || slices.Equal(want.Weights, plan.Setup.Start) {
			t.Errorf("%s: %v %v, want %v %v", a.Name, run.Weights, run.Evaluations(), want.Weights, want.Evaluations())
		}
	}
}

func TestWithoutMomentumAllArePlainDescent(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		name := rapid.SampledFrom([]string{"momentum", "heavy-ball", "nesterov"}).Draw(r, "algorithm")
		shared := fmt.Sprintf(`"rate": %v, "batch": %d`, rapid.Float64Range(0.01, 1).Draw(r, "rate"), rapid.IntRange(0, 25).Draw(r, "batch"))
		plan := planOf(t, moons+`, "seed": %d, "runs": [{"algorithm": "gd", "params": {%s}}, {"algorithm": %q, "params": {%[2]s, "momentum": 0}}]`,
			rapid.IntRange(1, 999).Draw(r, "seed"), shared, name)
		if a, b := finished(plan.Runs[0]), finished(plan.Runs[1]); !floats.EqualApprox(a.Weights, b.Weights, 1e-10) {
			r.Fatalf("%v and %v", a.Weights, b.Weights)
		}
	})
}

func TestPenaltiesByHand(t *testing.T) {
	// y = 2·1 + 1 = 3 against 0 gives g = (6, 6); the weight alone gains 0.5·2 + 0.25.
	run := finished(planOf(t, `"data": {"inputs": [[1]], "targets": [[0]]}, "network": {"weights": [2, 1]}, "stop": {"epochs": 1},
		"runs": [{"algorithm": "gd", "params": {"rate": 0.1, "l2": 0.5, "l1": 0.25}}]`).Runs[0])
	if want := []float64{1.275, 0.4}; !floats.EqualApprox(run.Weights, want, 1e-14) || math.Abs(run.Error-1.675*1.675) > 1e-14 {
		t.Errorf("%v with error %v, want %v", run.Weights, run.Error, want)
	}
}

func TestArrowsAddUpToTheStep(t *testing.T) {
	for _, name := range []string{"gd", "momentum", "heavy-ball", "nesterov", "adaptive", "adaptive-momentum"} {
		run := planOf(t, moons+`, "runs": [{"algorithm": %q}]`, name).Runs[0].Begin(t.Context())
		run.Advance(3, nil)
		sketch := run.StepAndSketch()
		end := slices.Clone(sketch.From)
		for _, arrow := range sketch.Arrows {
			floats.Add(end, arrow.Vector)
		}
		if !floats.EqualApprox(end, sketch.To, 1e-14) {
			t.Errorf("%s: the arrows end at %v, the step at %v", name, end, sketch.To)
		}
	}
}

func TestAFirstOrderEpochAllocatesNothing(t *testing.T) {
	for _, a := range train.Algorithms() {
		if a.Family != train.FirstOrder {
			continue
		}
		plan := suitedTo(t, a)
		plan.Setup.Epochs = 1000
		run := plan.Begin(t.Context())
		if count := testing.AllocsPerRun(50, run.Step); count > 0 {
			t.Errorf("%s: %v allocations an epoch", a.Name, count)
		}
	}
}

func TestACancelledRunStopsAtAWholeEpoch(t *testing.T) {
	plan := planOf(t, `"data": {"name": "moons", "samples": 20000}, "network": {"hidden": [{"units": 32}, {"units": 32}]}, "runs": [{"algorithm": "adaptive"}]`).Runs[0]
	ctx, cancel := context.WithCancel(t.Context())
	run := plan.Begin(ctx)
	run.Step()
	weights, e := slices.Clone(run.Weights), run.Error
	cancel()
	run.Step()
	if run.Stop != train.StopTime || run.Epoch != 1 || run.Error != e || !slices.Equal(run.Weights, weights) {
		t.Errorf("stopped for %q at epoch %d with error %v, want epoch 1 and %v", run.Stop, run.Epoch, run.Error, e)
	}
}

func TestAStageTrainsOnItsPartAlone(t *testing.T) {
	// With the weight frozen at 0, the bias goes to the mean target of whatever it is shown.
	run := planOf(t, `"data": {"inputs": [[0], [1]], "targets": [[2], [6]], "parts": [{"name": "a", "rows": [0, 0]}, {"name": "b", "rows": [1, 1]}]},
		"network": {"weights": [0, 0], "train": [1]}, "runs": [{"algorithm": "gd", "params": {"rate": 0.5}, "part": "a",
		"changes": [{"epoch": 1, "part": "b"}, {"epoch": 2, "part": "all"}]}]`).Runs[0].Begin(t.Context())
	for _, want := range [][2]float64{{2, 8}, {6, 8}, {4, 4}} {
		if run.Step(); run.Weights[0] != want[0] || run.Error != want[1] {
			t.Errorf("epoch %d: bias %v and error %v, want %v", run.Epoch, run.Weights[0], run.Error, want)
		}
	}
}

func TestASearchForAStartIsPaidFor(t *testing.T) {
	run := planOf(t, moons+`, "runs": [{"algorithm": "gd", "search": {"generations": 5, "params": {"population": 8}}}]`).Runs[0].Begin(t.Context())
	// Eight at first, then seven a generation: the elite is not judged again.
	if got := run.Evaluations().Errors; got != 8+5*7 || run.Error != run.Objective().Error(run.Weights) {
		t.Errorf("%d evaluations, error %v", got, run.Error)
	}
}

func TestTheRadialFitInterpolatesAndIsLeastSquares(t *testing.T) {
	const text = `"data": {"name": "sine", "samples": 12}, "network": {"hidden": [{"units": %d, "activation": "gaussian"}]}, "runs": [{"algorithm": "rbf-fit"}]`
	if run := finished(planOf(t, text, 12).Runs[0]); run.Error > 1e-15 {
		t.Errorf("a centre on each sample leaves %v", run.Error)
	}
	run := finished(planOf(t, text, 4).Runs[0])
	g := make([]float64, len(run.Weights))
	run.Objective().Gradient(run.Weights, g)
	if run.Epoch != 1 || floats.Norm(g[8:], 2) > 1e-12 {
		t.Errorf("epoch %d, output layer's gradient %v", run.Epoch, g[8:])
	}
}

func TestAGenerationTellsItsOwnStory(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		bits := rapid.IntRange(1, 12).Draw(r, "bits")
		run := planOf(t, `"seed": %d, "function": {"formula": "x*sin(10*pi*x) - y", "ranges": [[-1, 2], [0, 1]], "seek": "max"},
			"runs": [{"algorithm": "genetic", "params": {"bits": %d, "mutation": 0.1, "selection": %q}}]`, rapid.IntRange(1, 999).Draw(r, "seed"), bits,
			rapid.SampledFrom([]string{"roulette", "tournament"}).Draw(r, "selection")).Runs[0].Begin(t.Context())
		sketch := run.StepAndSketch()
		story := sketch.Generation
		text := func(genes []float64) string { return fmt.Sprintf("%0*b%0*b", bits, int(genes[0]), bits, int(genes[1])) }
		for _, child := range story.Children {
			want := []byte(text(story.Parents[child.First].Genes))
			if child.Cut > 0 {
				copy(want[child.Cut:], text(story.Parents[child.Second].Genes)[child.Cut:])
			}
			for _, locus := range child.Mutated {
				want[locus] ^= 1
			}
			if text(child.Genes) != string(want) {
				r.Fatalf("%+v is %s, want %s", child, text(child.Genes), want)
			}
		}
		if math.Abs(floats.Sum(story.Chances)-1) > 1e-12 || floats.Min(story.Chances) < 0 || sketch.ToError > sketch.FromError {
			r.Fatalf("chances %v, best from %v to %v", story.Chances, sketch.FromError, sketch.ToError)
		}
	})
}
