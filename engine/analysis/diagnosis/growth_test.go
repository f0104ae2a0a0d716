package diagnosis

import (
	"context"
	"math"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/train/objective"
)

// bowl has the curvatures 1 and 25, so that plain descent is stable below the rate 2/25.
func bowl() *objective.Network {
	return fit(layers{layer(1, network.Linear)}, at(1, 0, 2), at(0, 5, 2.5)).Over(at(0, 0, 0), []int{0, 1})
}

func steered(run *train.Run, changes ...train.Change) *train.Run {
	run.Setup.Changes = changes
	run.Finish(nil)
	return run
}

func TestASwingThatGrowsWithoutBoundIsDiverging(t *testing.T) {
	for r, want := range map[float64]Kind{0.079: Descending, 0.08: Oscillating, 0.0801: Diverged, 0.082: Diverged, 0.1: Diverged} {
		for _, epochs := range []int{25, 60} {
			if v := judge(t, trained(bowl(), at(2, 2), "gd", rate(r), epochs)); v.Kind != want {
				t.Errorf("rate %g after %d epochs: %s, want %s", r, epochs, v.brief(), want)
			}
		}
	}
	// Here the swing grows too, but only until it reaches the gentler walls.
	if v := judge(t, trained(typed("sqrt(1 + x^2)", 1, [2]float64{-5, 5}), at(0.01), "gd", rate(2.2), 8)); v.Kind == Diverged {
		t.Error(v.brief())
	}
}

func TestFarUpABowlIsNoMinimum(t *testing.T) {
	for _, calmAt := range []int{25, 30, 40, 60, 130} {
		for calm, want := range map[float64]string{0.03: "descending recovering", 0: "diverged thrown"} {
			run := steered(begin(bowl(), at(-2.5, 2), "gd", rate(0.078), calmAt+3),
				train.Change{Epoch: 20, Params: rate(0.4)}, train.Change{Epoch: calmAt, Params: rate(calm)})
			if v := judge(t, run); v.brief() != want {
				t.Errorf("at error %g: %s, want %s", run.Error, v.brief(), want)
			}
		}
	}
	overlapping := fit(layers{layer(1, network.Logistic)}, at(0, 0), at(1, 1), at(2, 0), at(3, 1))
	overlapping.Loss = network.CrossEntropy
	for power := 3.0; power < 150; power *= 1.5 {
		size := math.Pow(10, power)
		for about, run := range map[string]*train.Run{
			"large weights": trained(bowl(), at(size, -size), "gd", rate(0.03), 2),
			"large targets": trained(fit(layers{layer(1, network.Linear)}, at(0, size), at(1, 3*size), at(2, 2*size)), at(0, 0), "gd", rate(0.03), 2),
			"hidden units":  trained(line(layer(1, network.Tanh)), at(40, 40, size, size), "gd", rate(0.03), 2),
			"cross-entropy": trained(overlapping, at(-size, 0), "gd", nil, 0),
		} {
			if v := judge(t, run); v.Kind != Descending || v.Evidence.Stationary != nil {
				t.Errorf("%s at error %g: %s, %+v", about, run.Error, v.brief(), v.Evidence.Stationary)
			}
		}
	}
}

func TestAPoleIsNoMinimum(t *testing.T) {
	span := [2]float64{-2, 3}
	for text, start := range map[string][]float64{
		"1/x": at(-1), "-1/x^2": at(0.7), "tan(x)": at(2), "log(abs(x - 1))": at(2.2), "log(x)": at(0.7), "1/(x - 0.3)": at(-1),
		"1/x + y^2": at(-0.7, 0.2), "-1/(x^2 + 2*y^2)": at(0.7, 0.4), "log(x^2 + y^2)": at(0.7, 0.4), "1/(x*y)": at(-0.3, 1.1),
	} {
		for _, sign := range []float64{1, -1} {
			f := typed(map[float64]string{1: text, -1: "-(" + text + ")"}[sign], sign, [][2]float64{span, span}[:len(start)]...)
			for _, algorithm := range []string{"bfgs", "cg-polak-ribiere"} {
				run := trained(f, start, algorithm, nil, 200)
				if v := judge(t, run); v.Kind != Diverged || v.Remedy != nil {
					t.Errorf("%s by %s, at %v: %s, %+v", f.Function.Text, algorithm, run.Weights, v.brief(), v.Remedy)
				}
			}
		}
	}
}

func TestAVerdictSpeaksOfTheRateInForce(t *testing.T) {
	for _, epochs := range []int{24, 300} {
		v := judge(t, steered(begin(bowl(), at(-2.5, 2), "gd", rate(0.0063), epochs), train.Change{Epoch: 20, Params: rate(2)}))
		if v.Kind != Diverged || !strings.HasPrefix(v.Sentence.Error(), "Steered to rate 2 at epoch 20. ") ||
			v.Remedy.Label.Error() != "Try without steering" || v.Remedy.Params.Number("rate") != 0.0063 {
			t.Errorf("%v, %+v", v.Sentence, v.Remedy)
		}
	}
	// The slider already stands at the lower rate, so there is none to propose.
	run := begin(bowl(), at(-2.5, 2), "gd", rate(0.4), 100)
	run.Setup.Changes = []train.Change{{Epoch: 20, Params: rate(0.01)}}
	run.Advance(20, nil)
	if v, _ := OfRun(context.Background(), run); v.Kind != Diverged || v.Remedy != nil {
		t.Errorf("%s, %+v", v.brief(), v.Remedy)
	}
}
