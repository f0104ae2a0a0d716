package diagnosis

import (
	"context"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
)

const saddleBias = -2.1844188286637287

var (
	stuckXOR = at(0.27, -0.46, -0.92, -0.97, 0.63, 0.83, 0.21, 0.46, 0.09)
	goodXOR  = at(0.02, 0.9, -0.71, 0.9, -0.38, -0.15, 0.66, -0.18, 0.1)
)

func TestVerdicts(t *testing.T) {
	five := [2]float64{-5, 5}
	wiggle := typed("x*sin(10*pi*x) + 2", -1, [2]float64{-1, 2})
	threshold := layers{layer(1, network.Step)}
	and := fit(threshold, at(0, 0, 0), at(0, 1, 0), at(1, 0, 0), at(1, 1, 1))
	collinear := fit(layers{layer(1, network.Linear)}, at(0, 0, 1), at(1, 2, 0), at(2, 4, 3), at(3, 6, 2))
	overlapping := fit(layers{layer(1, network.Logistic)}, at(0, 0), at(1, 1), at(2, 0), at(3, 1))
	partlyApart := fit(layers{layer(1, network.Logistic)}, at(0, 0), at(0, 1), at(2, 1))
	overlapping.Loss, partlyApart.Loss = network.CrossEntropy, network.CrossEntropy
	for _, c := range []struct {
		about, want string
		run         *train.Run
	}{
		{"trapped", "local-minimum restart", trained(twoSteps(), at(7, -7), "gd", rate(1), 1500)},
		{"nearly at the bottom of the trap", "local-minimum restart", trained(twoSteps(), at(7, -7), "gd", rate(1), 300)},
		{"rprop trembling in the trap", "local-minimum restart", trained(twoSteps(), at(7, -7), "rprop", nil, 300)},
		// From about epoch 105 the grown rate throws this run about, in a way that hangs on rounding.
		{"an adaptive rate probing the trap", "local-minimum restart", trained(twoSteps(), at(0.3, -3.7), "adaptive", rate(1), 90)},
		{"near the lowest point", "minimum closing-exact", trained(twoSteps(), at(-3.05, 3.05), "gd", nil, 0)},
		{"on the saddle", "saddle pass", trained(twoSteps(), at(saddleBias, saddleBias), "gd", nil, 0)},
		{"newton walks into the saddle", "saddle pass", trained(twoSteps(), at(-2, -2.3), "newton", nil, 20)},
		{"on the ridge", "saddle peak", trained(oneWeight(), at(0.4153), "gd", nil, 0)},
		{"left of the ridge", "local-minimum restart", trained(oneWeight(), at(0), "gd", rate(0.1), 500)},
		{"a corner of the plateau", "flat-region saturated", trained(twoSteps(), at(14, 14), "gd", rate(1), 100)},
		{"slope lost to rounding", "flat-region saturated", trained(twoSteps(), at(40, -40), "gd", rate(1), 10)},
		{"one unit saturated, the other at its best", "flat-region saturated", trained(twoSteps(), at(-2, 30), "gd", rate(1), 500)},
		{"stuck XOR", "flat-region saturated", trained(xor(), stuckXOR, "gd", rate(2), 20000)},
		{"XOR from zero", "flat-region identical", trained(xor(), make([]float64, 9), "gd", rate(2), 100)},
		{"XOR nearly learnt", "descending slope", trained(xor(), goodXOR, "heavy-ball", rate(2), 150)},
		{"an exact fit with no goal", "minimum exact", trained(xor(layer(4, network.Tanh), layer(1, network.Linear)), anyDirection(17), "lm", nil, 100)},
		{"dead ReLUs", "flat-region dead", trained(line(layer(2, network.ReLU)), at(-1, -2, -1, -1, 1, 1, 0), "gd", rate(0.1), 200)},
		{"the other valley", "local-minimum restart", trained(valley(), at(-4, -4), "lm", nil, 2000)},
		{"rate too high for the valley", "oscillating overshoot", trained(valley(), at(-4, -4), "gd", rate(8), 1000)},
		{"both walls equally high", "oscillating overshoot", trained(typed("x^2", 1, five), at(3), "gd", rate(1), 50)},
		{"no friction", "oscillating overshoot", trained(line(), at(-3, 4), "heavy-ball", train.Params{"rate": 0.02, "momentum": 1.0}, 500)},
		{"shuffled batches", "oscillating batches", trained(line(), at(-3, 4), "gd", train.Params{"rate": 0.1, "batch": 1.0, "shuffle": true}, 500)},
		{"batches in order", "flat-region batches", trained(line(), at(-3, 4), "gd", train.Params{"rate": 0.1, "batch": 1.0}, 500)},
		{"the bottom of a bowl", "minimum convex-reached", trained(line(), at(-3, 4), "gd", rate(0.1), 2000)},
		{"a bowl with a redundant input", "minimum convex-reached", trained(collinear, at(1, 1, 1), "bfgs", nil, 100)},
		{"classes that overlap", "minimum convex-reached", trained(overlapping, at(0, 0), "bfgs", nil, 100)},
		{"a bowl whose bottom is at infinity", "flat-region floor", trained(partlyApart, at(0, 0), "bfgs", nil, 100)},
		{"redundant layers", "flat-region floor", trained(line(layer(1, network.Linear)), at(1, 0, 1, 0), "bfgs", nil, 100)},
		{"the bottom under a penalty", "minimum convex-reached", trained(line(), at(-3, 4), "gd", train.Params{"rate": 0.1, "l2": 5.0}, 2000)},
		{"a weight held at zero", "minimum convex-reached", trained(line(), at(-3, 4), "gd", train.Params{"rate": 0.001, "l1": 5.0}, 20000)},
		{"on the way down", "descending slope", trained(line(), at(-3, 4), "gd", rate(0.01), 5)},
		{"far up a bowl is not flat", "descending slope", trained(line(), at(-3e4, 4e4), "gd", rate(0.01), 5)},
		{"a long, even, slight slope", "flat-region saturated", trained(valley(), at(27.4, 15.69), "gd", nil, 0)},
		{"a search under way", "descending evolving", begin(wiggle, at(0), "genetic", nil, 50)},
		{"a zigzag", "descending zigzag", trained(line(), at(-3, 4), "gd", rate(0.23), 5)},
		{"a tiny rate", "descending tiny-rate", trained(line(), at(-3, 4), "gd", rate(1e-5), 50)},
		{"a narrow valley", "descending valley", trained(typed("x^2 + 500*y^2", 1, five, five), at(4, 1), "gd", rate(0.0019), 100)},
		{"blown up", "diverged overflow", trained(line(), at(-3, 4), "gd", rate(5), 2000)},
		{"huge but finite", "diverged growing", trained(line(), at(-3, 4), "gd", rate(5), 10)},
		{"no bottom", "diverged unbounded", trained(typed("-(x^2)", 1, five), at(1), "gd", rate(0.5), 30)},
		{"a lesser summit", "local-minimum surface", trained(wiggle, at(1.64), "gd", rate(1e-4), 200)},
		{"the highest summit", "minimum reached", trained(wiggle, at(1.84), "gd", rate(1e-4), 200)},
		{"a negative minimum", "minimum reached", trained(typed("x^2 + y^2 - 7", 1, five, five), at(1, 2), "bfgs", nil, 20)},
		{"stalled on a slope", "flat-region stalled", stalledAt(typed("x^3", 1, five), 2)},
		{"beside an inflection", "flat-region plain", trained(typed("x^3", 1, five), at(0.01), "gd", nil, 0)},
		{"a corner", "minimum reached", trained(typed("abs(x - 1)", 1, five), at(3.3), "bfgs", nil, 100)},
		{"before an inflection", "flat-region plain", trained(typed("x^3", 1, five), at(-0.01), "gd", nil, 0)},
		{"beside a corner, and no lower one", "minimum reached", trained(typed("abs(x)", 1, five), at(3e-4), "gd", nil, 0)},
		{"a cusp", "minimum reached", trained(typed("sqrt(abs(x - 1))", 1, five), at(3.3), "rprop", nil, 200)},
		{"a crease that leads on down", "descending start", trained(typed("abs(x) + 1.01*x + y^2", 1, five, five), at(-1e-7, 0), "gd", nil, 0)},
		{"a hollow beside a steep wall", "local-minimum surface", trained(typed("exp(10*x) + sin(5*x) + x/9", 1, five), at(-0.4), "bfgs", nil, 50)},
		{"a slope far from a pole", "descending start", trained(typed("1/x", 1, [2]float64{-1, 2}), at(1.5), "gd", nil, 0)},
		{"the high side of a pole", "descending start", trained(typed("1/x", 1, five), at(1e-3), "gd", nil, 0)},
		{"no value at the start", "diverged start", trained(typed("log(x)", 1, five), at(-1), "gd", nil, 10)},
		{"a rate of next to nothing", "descending crawling", trained(line(), at(-3, 4), "gd", rate(1e-10), 50)},
		{"a perceptron behind a hidden layer", "oscillating cycle", trained(xor(layer(1, network.Step), threshold[0]).Over(at(1, 1, -0.5, 0, 0), []int{3, 4}), at(0, 0), "perceptron", nil, 50)},
		{"a perceptron on XOR", "oscillating cycle", trained(xor(threshold...), at(0, 0, 0), "perceptron", nil, 50)},
		{"a perceptron under way", "descending correcting", trained(and, at(0, 0, 0), "perceptron", nil, 1)},
		{"a perceptron that has learnt", "minimum exact", trained(and, at(0, 0, 0), "perceptron", nil, 50)},
		{"Hebb", "flat-region hebb", trained(and, at(0, 0, 0), "hebb", nil, 50)},
		{"a fitted RBF network", "minimum convex-reached", trained(line(layer(2, network.Gaussian)), at(0, 1, 1, 1, 0, 0, 0), "rbf-fit", nil, 5)},
	} {
		if v := judge(t, c.run); v.brief() != c.want {
			t.Errorf("%s: %s at %v (error %g), want %s", c.about, v.brief(), c.run.Weights, c.run.Error, c.want)
		}
	}
}

func stalledAt(o objective.Objective, w ...float64) *train.Run {
	run := begin(o, w, "bfgs", nil, 0)
	run.Stop = train.StopStalled
	return run
}

func TestEvidenceNamesThePoints(t *testing.T) {
	trapped := trained(twoSteps(), at(7, -7), "gd", rate(5), 300)
	v := judge(t, trapped, trapped, trained(twoSteps(), at(7, -7), "momentum", rate(5), 300))
	wantNear(t, "the local minimum", append(v.Evidence.Stationary.Weights, v.Evidence.Stationary.Error), 0.1722, -3.8067, 0.1639)
	wantNear(t, "the lower point", v.Evidence.Lower.Weights, -3, 3)
	if v.Cause != "run" || v.Evidence.Curvature.Positive != 2 || len(v.Notes) != 1 {
		t.Errorf("%s, %+v, notes %v", v.brief(), v.Evidence.Curvature, v.Notes)
	}

	summit := judge(t, trained(typed("x*sin(10*pi*x) + 2", -1, [2]float64{-1, 2}), at(1.84), "gd", rate(1e-4), 200))
	wantNear(t, "the summit", append(summit.Evidence.Stationary.Weights, summit.Evidence.Stationary.Error), 1.850547, 3.850274)
	if summit.Title.Error() != "Maximum" || summit.Evidence.Curvature.Negative != 1 {
		t.Errorf("%v with %+v", summit.Title, summit.Evidence.Curvature)
	}

	units := judge(t, trained(twoSteps(), at(-2, 30), "gd", rate(1), 500)).Evidence.Units
	if worst := units.List[0]; worst.Unit != 1 || worst.State != Saturated || worst.Nets[0] != 22 {
		t.Errorf("the worst unit is %+v", worst)
	}
}

func TestARunWithOtherFrozenWeightsIsNoWitness(t *testing.T) {
	other := twoSteps()
	other.Start[4] = 1.01
	if v := judge(t, trained(twoSteps(), at(7, -7), "gd", rate(5), 300), begin(other, at(-3, 3), "gd", nil, 0)); v.Cause != "restart" {
		t.Error(v.brief())
	}
}

func TestDyingSwingsAreNeverCalledOscillation(t *testing.T) {
	for _, run := range []*train.Run{
		begin(twoSteps(), at(7, -7), "momentum", rate(5), 130),
		begin(twoSteps(), at(7, -7), "heavy-ball", rate(1), 100),
		begin(line(), at(-3, 4), "gd", rate(0.23), 200),
	} {
		run.Finish(func() {
			if v := judge(t, run); v.Kind == Oscillating {
				t.Errorf("%s at epoch %d", run.Setup.Algorithm.Name, run.Epoch)
			}
		})
	}
}

func TestASawtoothOnTheWayDownIsNotOscillation(t *testing.T) {
	run := begin(valley(), at(-4, -4), "adaptive", rate(0.3), 600)
	run.Advance(200, nil)
	run.Finish(func() {
		if judge(t, run).Kind == Oscillating {
			t.Errorf("at epoch %d, error %g", run.Epoch, run.Error)
		}
	})
}

func TestAQuadraticBowlHasNoPlateau(t *testing.T) {
	noisy := fit(layers{layer(1, network.Linear)}, at(0, 1000), at(1, 0), at(2, 3000), at(3, 2000))
	if v := judge(t, trained(noisy, at(590, 590), "gd", rate(0.01), 3)); v.Kind != Descending {
		t.Error(v.brief())
	}
}

func TestSteeringForgetsTheSwingsBeforeIt(t *testing.T) {
	run := begin(valley(), at(-4, -4), "gd", rate(8), 1002)
	run.Setup.Changes = []train.Change{{Epoch: 1000, Params: rate(1)}}
	if run.Advance(1000, nil); judge(t, run).Kind != Oscillating {
		t.Error("the change was heeded before its time")
	}
	if run.Finish(nil); judge(t, run).Kind == Oscillating {
		t.Error("still oscillating")
	}
}

func TestXORHasNoLocalMinimum(t *testing.T) {
	for seed := range int64(40) {
		start := network.Start(xor().Shape, network.Uniform, 3, seed)
		for _, algorithm := range []string{"heavy-ball", "rprop", "lm", "bfgs"} {
			params := train.Params{}
			if algorithm == "heavy-ball" {
				params = rate(2)
			}
			run := trained(xor(), start, algorithm, params, 1000)
			if v := judge(t, run); run.Error > 0.01 && (v.Kind == LocalMinimum || v.Kind == Minimum) {
				t.Errorf("%s from seed %d: %s at error %g, %+v", algorithm, seed, v.brief(), run.Error, v.Evidence.Curvature)
			}
		}
	}
}

func TestTheVerdictDoesNotDependOnTheScaleOfTheError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SampledFrom([]*objective.Network{twoSteps(), valley(), xor(), line(), oneWeight()}).Draw(t, "problem")
		start := rapid.SliceOfN(rapid.Float64Range(-8, 8), n.Size(), n.Size()).Draw(t, "start")
		w := trained(n, start, "rprop", nil, rapid.IntRange(0, 60).Draw(t, "epochs")).Weights
		var verdicts []Kind
		for _, n.Loss = range []network.Loss{network.MSE, network.SSE, network.HalfSSE} {
			verdicts = append(verdicts, judge(t, begin(n, w, "gd", nil, 0)).Kind)
		}
		if len(slices.Compact(verdicts)) != 1 {
			t.Fatalf("at %v: %v", w, verdicts)
		}
	})
	for _, factor := range []string{"1e-30", "1", "1e30"} {
		f := typed(factor+"*(x^4 - 2*x^2 + x/4 + y^2)", 1, [2]float64{-2, 2}, [2]float64{-2, 2})
		for want, x := range map[Kind]float64{LocalMinimum: 0.97, Minimum: -1.03, Saddle: 0.06, Descending: 1.5} {
			if v := judge(t, begin(f, at(x, 0), "gd", nil, 0)); v.Kind != want {
				t.Errorf("times %s: %s, want %s", factor, v.brief(), want)
			}
		}
	}
}

func TestAnyRunGetsAVerdictThatItsEvidenceBearsOut(t *testing.T) {
	activations := rapid.SampledFrom([]network.Activation{network.Logistic, network.Tanh, network.Linear, network.ReLU})
	rapid.Check(t, func(t *rapid.T) {
		n := line(layer(rapid.IntRange(1, 3).Draw(t, "units"), activations.Draw(t, "hidden")))
		spread := rapid.SampledFrom([]float64{0, 1, 5, 100, 1e70, 1e200}).Draw(t, "spread")
		start := network.Start(n.Shape, network.Uniform, spread, rapid.Int64().Draw(t, "seed"))
		a := rapid.SampledFrom(train.Algorithms()).Filter(func(a *train.Algorithm) bool { return a.Needs.Gradient || a.Name == "genetic" }).Draw(t, "algorithm")
		params := train.Params{}
		if _, ok := a.Param("rate"); ok {
			params = rate(rapid.SampledFrom([]float64{0, 1e-4, 0.1, 1, 100}).Draw(t, "rate"))
		}
		run := trained(n, start, a.Name, params, rapid.IntRange(0, 150).Draw(t, "epochs"))
		before := slices.Clone(run.Weights)
		v := judge(t, run)
		if lower := v.Evidence.Lower; v.Kind == Saddle || v.Kind == LocalMinimum {
			if n.Fork(context.Background()).Error(lower.Weights) >= v.Evidence.Stationary.Error {
				t.Fatalf("%s with %+v", v.brief(), lower)
			}
		}
		if v.Kind == FlatRegion && *v.Evidence.Steepness > flatBelow && v.Evidence.Outlook == nil && run.Stop != train.StopStalled || !slices.Equal(before, run.Weights) {
			t.Fatalf("%s with %+v", v.brief(), v.Evidence)
		}
		if r := v.Remedy; r != nil && train.Find(r.Algorithm).Check("params", r.Params) != nil {
			t.Fatalf("the remedy %+v would be refused", r)
		}
	})
}

// wide is a 1-units-1 network on a sine.
func wide(units, samples int) *objective.Network {
	var rows [][]float64
	for i := range samples {
		x := 2*float64(i)/float64(samples-1) - 1
		rows = append(rows, at(x, math.Sin(3*x)))
	}
	return fit(layers{layer(units, network.Tanh), layer(1, network.Linear)}, rows...)
}

func TestLanczosFindsTheExtremeCurvatures(t *testing.T) {
	n := wide(20, 30)
	x := newInspection(context.Background(), CaseOf(begin(n, anyDirection(n.Size()), "gd", nil, 0)))
	whole, extremes := x.fullSpectrum(x.w), x.lanczos(x.w, anyDirection(n.Size()))
	if low, high := extremes.lowest()/whole.lowest(), extremes.highest()/whole.highest(); math.Abs(low-1) > 0.01 || math.Abs(high-1) > 0.01 {
		t.Errorf("the extremes are %g and %g of the true ones", low, high)
	}
}

func TestASaddleIsFoundWithoutTheWholeHessian(t *testing.T) {
	n := wide(256, 41)
	v := judge(t, begin(n, n.Start, "gd", nil, 0))
	if v.Kind != Saddle || v.Evidence.Curvature.Complete || v.Evidence.Lower.Error >= v.Evidence.Error {
		t.Errorf("%s with %+v", v.brief(), v.Evidence.Curvature)
	}
}

func TestCancellingIsAnError(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	if _, err := Of(ctx, CaseOf(trained(twoSteps(), at(7, -7), "gd", rate(1), 300))); err == nil {
		t.Error("a verdict was given")
	}
}

func BenchmarkVerdict(b *testing.B) {
	large := wide(256, 200)
	large = fit(layers{layer(136, network.Tanh), layer(136, network.Tanh), layer(1, network.Linear)}, at(0, 0)).On(context.Background(), large.Samples)
	for name, run := range map[string]*train.Run{
		"trap":          trained(twoSteps(), at(7, -7), "gd", rate(1), 300),
		"stuck XOR":     trained(xor(), stuckXOR, "gd", rate(2), 20000),
		"100 weights":   trained(wide(33, 200), anyDirection(100), "gd", nil, 100),
		"19041 weights": trained(large, network.Start(large.Shape, network.NguyenWidrow, 0, 1), "gd", nil, 5),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Of(context.Background(), CaseOf(run)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
