package network

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/mat"
	"pgregory.net/rapid"
)

// problem is a random network with data.
type problem struct {
	shape   Shape
	loss    Loss
	w       []float64
	samples *Samples
}

func randomSamples(shape Shape, count int, seed uint64) *Samples {
	d := dice{rand.New(rand.NewPCG(seed, 1))}
	return NewSamples(shape.Inputs, shape.Outputs(), count, func(_ int, x, t []float64) {
		d.fill(x, 1)
		for i := range t {
			t[i] = d.Float64()
		}
	})
}

func drawProblem(t *rapid.T) problem {
	p := problem{shape: Shape{Inputs: rapid.IntRange(1, 5).Draw(t, "inputs")}}
	depth := rapid.IntRange(1, 3).Draw(t, "depth")
	for l := range depth {
		choices := []Activation{Logistic, Tanh, Linear, ReLU}
		switch l {
		case depth - 1:
			choices = append(choices, Softmax)
		case 0:
			choices = append(choices, Gaussian)
		}
		p.shape.Layers = append(p.shape.Layers,
			Layer{rapid.IntRange(1, 6).Draw(t, "units"), rapid.SampledFrom(choices).Draw(t, "activation")})
	}
	output := p.shape.Layers[depth-1].Activation
	p.loss = rapid.SampledFrom(Losses()).Filter(func(l Loss) bool { return l.Fits(output) }).Draw(t, "loss")
	seed := rapid.Int64Range(0, 1000).Draw(t, "seed")
	p.w = Start(p.shape, Uniform, 1, seed)
	count := rapid.SampledFrom([]int{1, 2, 3, 4, 5, 13, 41, blockSize, blockSize + 1, 2*blockSize + 7}).Draw(t, "samples")
	p.samples = randomSamples(p.shape, count, uint64(seed))
	return p
}

// skipCorners leaves out a problem in which finite differences would straddle a ReLU's corner.
func (p problem) skipCorners(t *rapid.T) {
	NewEvaluator(p.shape, p.loss).Visit(p.w, p.samples, func(b Block) {
		for l, layer := range p.shape.Layers {
			for u := range layer.Units {
				for _, net := range b.Net(l, u) {
					if layer.Activation == ReLU && math.Abs(net) < 1e-4 {
						t.Skip("on a corner")
					}
				}
			}
		}
	})
}

func expectClose(t rapid.TB, what string, got, want []float64, tolerance float64) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d values, want %d", what, len(got), len(want))
	}
	for i := range want {
		if !(math.Abs(got[i]-want[i]) <= tolerance*max(1, math.Abs(want[i]))) {
			t.Fatalf("%s[%d] = %v, want %v", what, i, got[i], want[i])
		}
	}
}

func TestGradientAgreesWithFiniteDifferences(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		p.skipCorners(t)
		e, g := NewEvaluator(p.shape, p.loss), make([]float64, len(p.w))
		loss := e.Gradient(p.w, p.samples, g)
		if alone := e.Error(p.w, p.samples); loss != alone {
			t.Fatalf("Gradient returns %v, Error %v", loss, alone)
		}
		want := fd.Gradient(nil, func(w []float64) float64 { return e.Error(w, p.samples) }, p.w,
			&fd.Settings{Formula: fd.Central, Step: 1e-6})
		expectClose(t, "gradient", g, want, 1e-6*max(1, loss))
	})
}

func TestNormalEquationsAgreeWithFiniteDifferences(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		p.skipCorners(t)
		trained := rapid.SliceOfNDistinct(rapid.IntRange(0, len(p.w)-1), 1, len(p.w), rapid.ID).Draw(t, "trained")
		e, outputs := NewEvaluator(p.shape, SSE), p.shape.Outputs()
		rows, size := p.samples.Len()*outputs, len(trained)
		full, j := mat.NewDense(rows, len(p.w), nil), mat.NewDense(rows, size, nil)
		fd.Jacobian(full, func(y, w []float64) { e.Outputs(w, p.samples, y) }, p.w,
			&fd.JacobianSettings{Formula: fd.Central, Step: 1e-6})
		for i, position := range trained {
			j.SetCol(i, mat.Col(nil, position, full))
		}
		y, targets := mat.NewVecDense(rows, nil), mat.NewVecDense(rows, nil)
		e.Outputs(p.w, p.samples, y.RawVector().Data)
		for i := range p.samples.Len() {
			p.samples.Row(i, nil, targets.RawVector().Data[i*outputs:][:outputs])
		}
		targets.SubVec(targets, y)
		var wantJTJ, wantJTE mat.Dense
		wantJTJ.Mul(j.T(), j)
		wantJTE.Mul(j.T(), targets)

		jtj, jte := mat.NewSymDense(size, nil), make([]float64, size)
		for range 2 { // the second call must not add to the first
			e.NormalEquations(p.w, p.samples, trained, jtj, jte)
		}
		expectClose(t, "JᵀJ", mat.DenseCopyOf(jtj).RawMatrix().Data, wantJTJ.RawMatrix().Data, 1e-5)
		expectClose(t, "Jᵀe", jte, wantJTE.RawMatrix().Data, 1e-5)
	})
}

func TestBatchIsAWholeSetOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawProblem(t)
		size := rapid.SampledFrom([]int{1, 2, 7, 13, blockSize, blockSize + 1}).Draw(t, "size")
		rows := rapid.SliceOfN(rapid.IntRange(0, p.samples.Len()-1), size, size).Draw(t, "rows")
		if size <= p.samples.Len() && rapid.Bool().Draw(t, "in order") {
			first := rapid.IntRange(0, p.samples.Len()-size).Draw(t, "first")
			for i := range rows {
				rows[i] = first + i
			}
		}
		alone := NewSamples(p.shape.Inputs, p.shape.Outputs(), size, func(i int, x, t []float64) { p.samples.Row(rows[i], x, t) })
		e, got, want := NewEvaluator(p.shape, p.loss), make([]float64, len(p.w)), make([]float64, len(p.w))
		gotLoss, wantLoss := e.BatchGradient(p.w, p.samples, rows, got), e.Gradient(p.w, alone, want)
		expectClose(t, "gradient and loss", append(got, gotLoss), append(want, wantLoss), 0)
	})
}
