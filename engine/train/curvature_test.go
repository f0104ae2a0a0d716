package train

import (
	"context"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train/objective"
)

// byHand is an objective whose function returns E and fills g.
type byHand struct {
	size int
	at   func(w, g []float64) float64
}

func (f byHand) Size() int                                { return f.size }
func (f byHand) Error(w []float64) float64                { return f.at(w, make([]float64, f.size)) }
func (f byHand) Gradient(w, g []float64) float64          { return f.at(w, g) }
func (f byHand) Fork(context.Context) objective.Objective { return f }

// stretchedBowl is ½Σcᵢwᵢ².
func stretchedBowl(c ...float64) byHand {
	return byHand{len(c), func(w, g []float64) float64 { return floats.Dot(floats.MulTo(g, c, w), w) / 2 }}
}

var rosenbrockValley = byHand{2, func(w, g []float64) float64 {
	x, y := w[0], w[1]
	g[0], g[1] = -2*(1-x)-400*x*(y-x*x), 200*(y-x*x)
	return (1-x)*(1-x) + 100*(y-x*x)*(y-x*x)
}}

func beginOn(name string, params Params, o objective.Objective, start []float64, epochs int) *Run {
	a := Find(name)
	return Begin(context.Background(), &Setup{
		Algorithm: a, Params: a.Defaults().With(params), Objective: o, Start: start, Goal: math.Inf(-1), Epochs: epochs,
	})
}

func curveFit(layers []network.Layer, start []float64, trained []int, x, t []float64) *objective.Network {
	return &objective.Network{
		Shape: network.Shape{Inputs: 1, Layers: layers}, Loss: network.SSE, Start: start, Trained: trained,
		Samples: network.NewSamples(1, 1, len(x), func(row int, in, out []float64) { in[0], out[0] = x[row], t[row] }),
	}
}

func wantVector(t *testing.T, what string, got []float64, want ...float64) {
	t.Helper()
	if !floats.EqualApprox(got, want, 1e-7) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

// The last epoch searched along p = (-2, -1, 1) from g₀ = (2, 1, 0) and went half of p.
// Now g = (1, -1.5, 1), so g·g = 4.25, g₀·g₀ = 5, y·g = 3.75, p·y = 5.5, s·y = 2.75, s·g = 0.25.
func TestDirectionsMatchStepsComputedByHand(t *testing.T) {
	secantStep := []float64{-2 - 1.0/11, 1 - 2.5/11, -0.5 + 1.0/11} // A = 1, B = 1/11
	for _, c := range []struct {
		about, name string
		epoch, age  int
		want        []float64
	}{
		{"β = 0.85", "cg-fletcher-reeves", 1, 0, []float64{-2.7, 0.65, -0.15}},
		{"restart after n epochs", "cg-fletcher-reeves", 3, 0, []float64{-1, 1.5, -1}},
		{"β = 0.75", "cg-polak-ribiere", 1, 0, []float64{-2.5, 0.75, -0.25}},
		{"restart after n epochs", "cg-polak-ribiere", 6, 0, []float64{-1, 1.5, -1}},
		{"β = 15/22, γ = -0.5", "cg-powell-beale", 2, 1, []float64{-0.5 - 30.0/22, 1.5 - 15.0/22, -1 + 15.0/22}},
		{"no third term on a reset", "cg-powell-beale", 4, 3, []float64{-1 - 30.0/22, 1.5 - 15.0/22, -1 + 15.0/22}},
		{"A = 1, B = 1/11", "oss", 1, 0, secantStep},
		{"one update of the identity is the secant step", "bfgs", 1, 0, secantStep},
	} {
		t.Run(c.name+": "+c.about, func(t *testing.T) {
			r := beginOn(c.name, nil, stretchedBowl(1, 1, 1), []float64{1, -1.5, 1}, 100)
			r.Epoch = c.epoch
			remember := func(l *lineSearch) {
				l.moved, l.g0, l.p = true, []float64{2, 1, 0}, []float64{-2, -1, 1}
				l.s, l.y = []float64{-1, -0.5, 0.5}, []float64{-1, -2.5, 1}
			}
			switch m := r.method.(type) {
			case *fletcherReeves:
				remember(&m.lineSearch)
			case *polakRibiere:
				remember(&m.lineSearch)
			case *secant:
				remember(&m.lineSearch)
			case *powellBeale:
				remember(&m.lineSearch)
				m.pt, m.yt, m.age = []float64{-1, 0, 0}, []float64{-2, 0, 1}, c.age
			case *bfgs:
				remember(&m.lineSearch)
				m.startOver()
				m.learn()
			}
			wantVector(t, "p", r.StepAndSketch().Direction, c.want...)
		})
	}
}

func TestPowellBealeResetsWhenGradientsAreNotAtRightAngles(t *testing.T) {
	m := powellBeale{lineSearch: newLineSearch(3, closeSearch), pt: []float64{9, 9, 9}, yt: []float64{9, 9, 9}, age: 1}
	m.g0, m.p, m.y = []float64{2, 1, 0}, []float64{-2, -1, 0}, []float64{-1, -1, 1}
	m.aim([]float64{1, 0, 1}, nil) // g₀·g = 2 ≥ 0.2 × 2
	wantVector(t, "the anchor", m.pt, -2, -1, 0)
	wantVector(t, "p", m.p, -1, 0, -1) // g·y = 0
}

func TestAnUphillDirectionFallsBackToTheGradient(t *testing.T) {
	r := beginOn("cg-fletcher-reeves", nil, stretchedBowl(1, 1), []float64{1, 2}, 10)
	m, _ := r.method.(*fletcherReeves)
	r.Epoch, m.moved, m.g0, m.p = 1, true, []float64{1, 0}, []float64{1, 2}
	k := r.StepAndSketch()
	wantVector(t, "p", k.Direction, -1, -2)
	if k.Numbers["restart"] != 1 || len(k.Arrows) != 1 {
		t.Errorf("the sketch shows %v and %v", k.Numbers, k.Arrows)
	}
}

// On ½(x² + 4y²) from (2, 1): g = (2, 4), the curvature along it is 3.4, so δ = 80 and α = 0.25.
func TestScaledConjugateGradientByHand(t *testing.T) {
	r := beginOn("scg", Params{"lambda": 0.6}, stretchedBowl(1, 4), []float64{2, 1}, 10)
	r.Step()
	wantVector(t, "w and λ", append(slices.Clone(r.Weights), r.Gauge()), 1.5, 0, 0.15)
	wantVector(t, "p", r.StepAndSketch().Direction, -1.425, 0.15) // β = (2.25 - 3) / 20
}

func TestNewtonByHand(t *testing.T) {
	quartic := byHand{1, func(w, g []float64) float64 { g[0] = 4 * w[0] * w[0] * w[0]; return g[0] * w[0] / 4 }}
	r := beginOn("newton", Params{"rate": 0.5}, quartic, []float64{3}, 1)
	wantVector(t, "the curvature", r.StepAndSketch().Curvature.RawSymmetric().Data, 108)
	wantVector(t, "w", r.Weights, 2.5)

	r = beginOn("newton", nil, stretchedBowl(1, -4), []float64{1, 3}, 1)
	r.Step()
	wantVector(t, "w, having climbed into the saddle,", r.Weights, 0, 0)

	r = beginOn("newton", nil, stretchedBowl(2, 0), []float64{1, 3}, 1)
	r.Step()
	wantVector(t, "w, one of which has no effect,", r.Weights, 0, 3)
}

// For y = wx + b on (1, 1) and (2, 3) from zero: JᵀJ = [5 3; 3 2] and Jᵀe = (7, 4).
func TestLevenbergMarquardtByHand(t *testing.T) {
	line := curveFit([]network.Layer{{Units: 1, Activation: network.Linear}}, []float64{0, 0}, []int{0, 1}, []float64{1, 2}, []float64{1, 3})
	r := beginOn("lm", Params{"mu": 1.0}, line, []float64{0, 0}, 10)
	k := r.StepAndSketch()
	wantVector(t, "w and μ", append(slices.Clone(r.Weights), r.Gauge()), 1, 1.0/3, 0.1)
	if !mat.EqualApprox(k.Curvature, mat.NewSymDense(2, []float64{10, 6, 6, 4}), 1e-12) {
		t.Errorf("the model of Σe² is %v", mat.Formatted(k.Curvature))
	}
	wantVector(t, "the Gauss-Newton end of the curve", k.Curve[0].Weights, 2, -1)
	if end := k.Curve[len(k.Curve)-1].Weights; math.Abs(end[0]/end[1]-7.0/4) > 1e-3 {
		t.Errorf("the other end, %v, is not along the gradient", end)
	}
}

// NIST's Rat42 is one logistic unit: y = b1 / (1 + exp(b2 - b3·x)).
func TestRat42ReachesTheCertifiedValues(t *testing.T) {
	x, y := []float64{9, 14, 21, 28, 42, 57, 63, 70, 79}, []float64{8.93, 10.8, 18.59, 22.33, 39.35, 56.11, 61.73, 64.62, 67.08}
	layers := []network.Layer{{Units: 1, Activation: network.Logistic}, {Units: 1, Activation: network.Linear}}
	for _, name := range []string{"lm", "bfgs"} {
		r := beginOn(name, nil, curveFit(layers, make([]float64, 4), []int{0, 1, 2}, x, y), []float64{0.07, -2.5, 75}, 1000)
		r.Finish(nil)
		wantVector(t, name+"'s fit", append(r.Weights, r.Error), 0.067359200066, -2.6180768402, 72.462237576, 8.0565229338)
		if r.Stop != StopStalled {
			t.Errorf("%s stopped for %q", name, r.Stop)
		}
	}
}

func TestConjugateGradientsFinishABowlInAsManyEpochsAsWeights(t *testing.T) {
	for _, name := range []string{"cg-fletcher-reeves", "cg-polak-ribiere", "cg-powell-beale", "scg"} {
		r := beginOn(name, nil, stretchedBowl(1, 10, 100), []float64{30, 20, 10}, 3)
		if r.Finish(nil); r.Error > 1e-8*r.StartError {
			t.Errorf("%s left an error of %g", name, r.Error)
		}
	}
}

func TestEachMethodFollowsRosenbrocksValley(t *testing.T) {
	for _, a := range curvature {
		if !a.Needs.Network {
			r := beginOn(a.Name, nil, rosenbrockValley, []float64{-1.2, 1}, 300)
			if r.Finish(nil); r.Error > 1e-10 {
				t.Errorf("%s ended at %v", a.Name, r.Weights)
			}
		}
	}
}

func TestTheSearchBacksAwayFromAnOverflow(t *testing.T) {
	cliff := byHand{1, func(w, g []float64) float64 { g[0] = 100 - 1/w[0]; return 100*w[0] - math.Log(w[0]) }}
	for _, name := range []string{"bfgs", "oss", "cg-polak-ribiere", "scg"} {
		r := beginOn(name, nil, cliff, []float64{0.5}, 200)
		r.Finish(nil)
		wantVector(t, name+"'s end", r.Weights, 0.01)
	}
}

// anyFit draws a small network and data, from the tame to the saturated, silent and overflowing.
func anyFit(t *rapid.T) *objective.Network {
	activations := rapid.SampledFrom([]network.Activation{network.Logistic, network.Tanh, network.Linear, network.ReLU})
	shape := network.Shape{Inputs: rapid.IntRange(1, 3).Draw(t, "inputs")}
	for range rapid.IntRange(1, 3).Draw(t, "layers") {
		shape.Layers = append(shape.Layers, network.Layer{Units: rapid.IntRange(1, 3).Draw(t, "units"), Activation: activations.Draw(t, "activation")})
	}
	spread := rapid.SampledFrom([]float64{1, 1, 3, 0, 50, 1e-200, 1e40, 1e150}).Draw(t, "spread")
	n := &objective.Network{Shape: shape, Loss: network.MSE, Start: network.Start(shape, network.Uniform, spread, rapid.Int64().Draw(t, "seed"))}
	value := rapid.Float64Range(-2, 2)
	n.Samples = network.NewSamples(shape.Inputs, shape.Outputs(), rapid.IntRange(1, 6).Draw(t, "rows"), func(_ int, x, target []float64) {
		for _, row := range [][]float64{x, target} {
			for i := range row {
				row[i] = value.Draw(t, "value")
			}
		}
	})
	for position := range n.Start {
		n.Trained = append(n.Trained, position)
	}
	return n
}

func TestNoGuardedEpochRaisesTheError(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := anyFit(t)
		for _, a := range curvature {
			if a.Regularises {
				continue // it guards the error with its penalty
			}
			r := beginOn(a.Name, nil, n, n.Start, 25)
			before := r.Error
			r.Finish(func() {
				if r.Error > before && a.Name != "newton" || !numeric.AllFinite(r.Weights) {
					t.Fatalf("%s went from %g to %g at epoch %d", a.Name, before, r.Error, r.Epoch)
				}
				if again := r.Objective().Error(r.Weights); again != r.Error {
					t.Fatalf("%s reports %g where the error is %g", a.Name, r.Error, again)
				}
				before = r.Error
			})
			if r.Stop == StopDiverged && numeric.Finite(r.StartError) && a.Name != "newton" {
				t.Fatalf("%s diverged", a.Name)
			}
		}
	})
}

func TestSketchingAndCloningLeaveACurvatureRunAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, a := anyFit(t), rapid.SampledFrom(curvature).Draw(t, "algorithm")
		plain, drawn := beginOn(a.Name, nil, n, n.Start, 8), beginOn(a.Name, nil, n, n.Start, 8)
		plain.Finish(nil)
		for drawn.Stop == "" {
			original := drawn
			drawn = original.Clone(context.Background())
			original.Step()
			k := drawn.StepAndSketch()
			if slices.Equal(k.From, k.To) {
				continue
			}
			end := slices.Clone(k.From)
			for _, arrow := range k.Arrows {
				floats.Add(end, arrow.Vector)
			}
			size := floats.Norm(k.From, 2)
			for _, arrow := range k.Arrows {
				size += floats.Norm(arrow.Vector, 2)
			}
			if floats.Distance(end, k.To, 2) > 1e-9*size {
				t.Fatalf("%s's arrows lead to %v, its step to %v", a.Name, end, k.To)
			}
		}
		if !slices.Equal(plain.Weights, drawn.Weights) || plain.Evaluations() != drawn.Evaluations() {
			t.Fatalf("%s ended at %v, but drawn at %v", a.Name, plain.Weights, drawn.Weights)
		}
	})
}

func TestNoSlopeStallsAGuardedMethodAtOnce(t *testing.T) {
	level := curveFit([]network.Layer{{Units: 1, Activation: network.ReLU}}, []float64{0, -1}, []int{0, 1}, []float64{1, 2}, []float64{1, 3})
	for _, a := range curvature {
		if a.Regularises {
			continue // its penalty has a slope
		}
		r := beginOn(a.Name, nil, level, level.Start, 10)
		if r.Finish(nil); r.Stop != StopStalled || r.Epoch != 0 {
			t.Errorf("%s stopped for %q at epoch %d", a.Name, r.Stop, r.Epoch)
		}
	}
}
