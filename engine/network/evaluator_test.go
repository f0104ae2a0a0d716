package network

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

// textbookOutputs is the forward pass for one sample, with nothing of the kernel in it.
func textbookOutputs(shape Shape, w, x []float64) []float64 {
	for l, layer := range shape.Layers {
		y := make([]float64, layer.Units)
		for u := range y {
			row, bias := w[shape.Position(l, u, 0):][:len(x)], w[shape.Position(l, u, Bias)]
			switch layer.Activation {
			case Gaussian:
				y[u] = math.Exp(-math.Pow(floats.Distance(row, x, 2), 2) / (2 * bias * bias))
			case Softmax:
				y[u] = math.Exp(floats.Dot(row, x) + bias)
			default:
				y[u] = layer.Activation.Value(floats.Dot(row, x) + bias)
			}
		}
		if layer.Activation == Softmax {
			floats.Scale(1/floats.Sum(y), y)
		}
		x = y
	}
	return x
}

func TestOutputsAndLossesFollowTheirDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		x, target := make([]float64, p.shape.Inputs), make([]float64, p.shape.Outputs())
		var want []float64
		squares, entropy := 0.0, 0.0
		for i := range p.samples.Len() {
			p.samples.Row(i, x, target)
			for k, y := range textbookOutputs(p.shape, p.w, x) {
				want = append(want, y)
				squares += (target[k] - y) * (target[k] - y)
				entropy -= target[k] * math.Log(y)
				if p.shape.Layers[len(p.shape.Layers)-1].Activation == Logistic {
					entropy -= (1 - target[k]) * math.Log(1-y)
				}
			}
		}
		loss := map[Loss]float64{
			MSE: squares / float64(len(want)), SSE: squares, HalfSSE: squares / 2,
			CrossEntropy: entropy / float64(p.samples.Len()),
		}[p.loss]
		e, got := NewEvaluator(p.shape, p.loss), make([]float64, len(want))
		e.Outputs(p.w, p.samples, got)
		expectClose(t, "outputs", got, want, 1e-12)
		expectClose(t, "loss", []float64{e.Error(p.w, p.samples)}, []float64{loss}, 1e-10)
	})
}

func TestSlopeIsTheDerivativeOfValue(t *testing.T) {
	for _, a := range Activations() {
		for _, net := range []float64{-3, -0.4, 0.7, 2} {
			want := fd.Derivative(a.Value, net, &fd.Settings{Formula: fd.Central})
			expectClose(t, string(a), []float64{a.Slope(net)}, []float64{want}, 1e-8)
		}
	}
}

func TestThresholdUnitsFireAtZeroAndPassNoGradient(t *testing.T) {
	samples := NewSamples(1, 1, 3, func(row int, x, t []float64) { x[0], t[0] = float64(row-1), 5 })
	for a, want := range map[Activation][]float64{Step: {0, 1, 1}, Sign: {-1, 1, 1}} {
		e, w, y, g := NewEvaluator(Shape{1, []Layer{{1, a}}}, SSE), []float64{1, 0}, make([]float64, 3), []float64{7, 7}
		e.Outputs(w, samples, y)
		e.Gradient(w, samples, g)
		expectClose(t, string(a), append(y, g...), append(want, 0, 0), 0)
	}
}

func TestBackpropGivesTheWorkedExample(t *testing.T) {
	w := []float64{0.15, 0.2, 0.25, 0.3, 0.35, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.6}
	x, target := []float64{0.05, 0.10}, []float64{0.01, 0.99}
	shape := Shape{2, []Layer{{2, Logistic}, {2, Logistic}}}
	trace := Backprop(shape, HalfSSE, w, x, target)
	expectClose(t, "hidden net", trace.Net[0], []float64{0.3775, 0.3925}, 1e-15)
	expectClose(t, "output", trace.Output[1], []float64{0.75136507, 0.772928465}, 1e-9)
	expectClose(t, "output δ", trace.Delta[1], []float64{-0.138498562, 0.038098237}, 1e-9)
	floats.AddScaled(w, -0.5, trace.Gradient)
	expectClose(t, "error before and after", []float64{trace.Error, Backprop(shape, HalfSSE, w, x, target).Error}, []float64{0.298371109, 0.280471447}, 1e-9)
}

func TestTheFastPassAddsUpBackprop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		x, target, want := make([]float64, p.shape.Inputs), make([]float64, p.shape.Outputs()), make([]float64, len(p.w)+1)
		share := 1.0
		if p.loss == MSE || p.loss == CrossEntropy {
			share /= float64(p.samples.Len())
		}
		for row := range p.samples.Len() {
			p.samples.Row(row, x, target)
			trace := Backprop(p.shape, p.loss, p.w, x, target)
			floats.AddScaled(want, share, append(trace.Gradient, trace.Error))
		}
		g := make([]float64, len(p.w))
		loss := NewEvaluator(p.shape, p.loss).Gradient(p.w, p.samples, g)
		expectClose(t, "gradient and loss", append(g, loss), want, 1e-10)
	})
}

func TestCrossEntropyStaysAccurateWhenOutputsSaturate(t *testing.T) {
	logistic, softmax := Shape{1, []Layer{{1, Logistic}}}, Shape{1, []Layer{{2, Softmax}}}
	for _, c := range []struct {
		shape     Shape
		w, target []float64
		want      float64
	}{
		{logistic, []float64{0, 1000}, []float64{0}, 1000},
		{logistic, []float64{0, -1000}, []float64{1}, 1000},
		{logistic, []float64{0, 50}, []float64{1}, math.Exp(-50)},
		{softmax, []float64{0, 0, 3000, 2000}, []float64{0, 1}, 1000},
		{softmax, []float64{0, 0, 3000, 2950}, []float64{1, 0}, math.Exp(-50)},
	} {
		samples := NewSamples(1, len(c.target), 200, func(_ int, _, t []float64) { copy(t, c.target) })
		g := make([]float64, len(c.w))
		got := NewEvaluator(c.shape, CrossEntropy).Gradient(c.w, samples, g)
		if !(math.Abs(got/c.want-1) < 1e-12) || floats.HasNaN(g) {
			t.Errorf("weights %v: loss %v with gradient %v, want %v", c.w, got, g, c.want)
		}
	}
}

// The lesson on symmetry needs this to the last bit: any difference would grow.
func TestIdenticalUnitsGetIdenticalGradients(t *testing.T) {
	shape := Shape{3, []Layer{{7, Tanh}, {15, Logistic}, {1, Linear}}}
	w := slices.Repeat([]float64{0.1}, shape.WeightCount())
	for _, count := range []int{1, 4, 41, 200} {
		g := make([]float64, len(w))
		NewEvaluator(shape, MSE).Gradient(w, randomSamples(shape, count, 1), g)
		for position := range g {
			place := shape.Locate(position)
			if place.Layer > 0 {
				place.Input = min(place.Input, 0)
			}
			if twin := shape.Position(place.Layer, 0, place.Input); g[position] != g[twin] {
				t.Fatalf("%d samples: g[%d] = %v but g[%d] = %v", count, position, g[position], twin, g[twin])
			}
		}
	}
}

func TestNaNWeightReachesTheError(t *testing.T) {
	for _, a := range Activations() {
		shape := Shape{2, []Layer{{3, a}, {1, Tanh}}}
		w := Start(shape, Uniform, 1, 1)
		w[0] = math.NaN()
		for _, count := range []int{1, 41} {
			if got := NewEvaluator(shape, MSE).Error(w, randomSamples(shape, count, 1)); !math.IsNaN(got) {
				t.Errorf("%s, %d samples: error %v", a, count, got)
			}
		}
	}
}

func TestPassesAllocateNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		e, g, out := NewEvaluator(p.shape, p.loss), make([]float64, len(p.w)), make([]float64, p.samples.Len()*p.shape.Outputs())
		trained, jtj, rows := []int{0, 1}, mat.NewSymDense(2, nil), []int{0, 0, 0}
		if allocations := testing.AllocsPerRun(5, func() {
			e.Error(p.w, p.samples)
			e.Gradient(p.w, p.samples, g)
			e.BatchGradient(p.w, p.samples, rows, g)
			e.Outputs(p.w, p.samples, out)
			e.NormalEquations(p.w, p.samples, trained, jtj, g[:2])
		}); allocations > 0 {
			t.Fatalf("%v allocations", allocations)
		}
	})
}

func TestInterruptAbandonsAPass(t *testing.T) {
	shape := Shape{2, []Layer{{64, Tanh}, {1, Linear}}}
	samples, w := randomSamples(shape, 5000, 1), Start(shape, NguyenWidrow, 0, 1)
	e := NewEvaluator(shape, MSE)
	whole, stop := e.Error(w, samples), true
	e.Interrupt = func() bool { return stop }
	g, out, jte := make([]float64, len(w)), make([]float64, samples.Len()), make([]float64, 1)
	e.Outputs(w, samples, out)
	e.NormalEquations(w, samples, []int{0}, mat.NewSymDense(1, nil), jte)
	for i, result := range []float64{
		e.Error(w, samples), e.Gradient(w, samples, g), e.BatchGradient(w, samples, []int{1}, g), g[0], out[len(out)-1], jte[0],
	} {
		if !math.IsNaN(result) {
			t.Errorf("result %d of an abandoned pass is %v", i, result)
		}
	}
	if stop = false; e.Error(w, samples) != whole {
		t.Error("the abandoned passes changed the next one")
	}
}

func TestInterruptIsAskedDuringManyTinyPasses(t *testing.T) {
	shape := Shape{1, []Layer{{1, Tanh}}}
	e, samples, asked := NewEvaluator(shape, MSE), randomSamples(shape, 1, 1), 0
	e.Interrupt = func() bool { asked++; return false }
	for range 100_000 {
		e.Error([]float64{1, 0}, samples)
	}
	if asked < 5 || asked > 100 {
		t.Errorf("asked %d times in 100,000 passes", asked)
	}
}
