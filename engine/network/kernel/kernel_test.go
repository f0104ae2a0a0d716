package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// operands are the arguments of any one routine. Each is followed by spare numbers, so a
// write past its end shows in the comparison.
type operands struct {
	out, a, b, c   []float64
	rows, terms, n int
}

// routines calls each routine in its plain, portable and chosen form. On a processor with
// AVX2 the chosen form is the assembly whenever n is a multiple of Lanes.
var routines = map[string][3]func(o operands){
	"Forward": forms(plainForward, forwardGo, Forward, func(f func(_, _, _, _ []float64, _, _, _ int), o operands) {
		f(o.out, o.a, o.b, o.c, o.rows, o.terms, o.n)
	}),
	"Backward": forms(plainBackward, backwardGo, Backward, func(f func(_, _, _ []float64, _, _, _ int), o operands) {
		f(o.out, o.a, o.b, o.rows, o.terms, o.n)
	}),
	"AddProducts": forms(plainAddProducts, addProductsGo, AddProducts, func(f func(_ []float64, _ int, _, _ []float64, _, _, _ int), o operands) {
		f(o.out, o.terms+1, o.a, o.b, o.rows, o.terms, o.n)
	}),
	"AddRows": forms(plainAddRows, addRowsGo, AddRows, func(f func(_, _ []float64, _, _ int), o operands) {
		f(o.out, o.a, o.rows, o.n)
	}),
	"Residual": forms(plainResidual, residualGo, Residual, func(f func(_, _, _ []float64, _ float64) float64, o operands) {
		o.out[o.rows*o.n+1] = f(o.out[:o.rows*o.n], o.a, o.b, 0.3)
	}),
	"Tanh":          forms(plainTanh, tanhGo, Tanh, elementwise),
	"Logistic":      forms(plainLogistic, logisticGo, Logistic, elementwise),
	"Decay":         forms(plainDecay, decayGo, Decay, elementwise),
	"ReLU":          forms(plainReLU, reluGo, ReLU, elementwise),
	"TanhSlope":     forms(plainTanhSlope, tanhSlopeGo, TanhSlope, elementwise),
	"LogisticSlope": forms(plainLogisticSlope, logisticSlopeGo, LogisticSlope, elementwise),
	"ReLUSlope":     forms(plainReLUSlope, reluSlopeGo, ReLUSlope, elementwise),
}

const portableForm, chosenForm = 1, 2

var formNames = [3]string{"plain", "portable", "chosen"}

func forms[F any](plain, portable, chosen F, call func(F, operands)) [3]func(operands) {
	return [3]func(operands){
		func(o operands) { call(plain, o) },
		func(o operands) { call(portable, o) },
		func(o operands) { call(chosen, o) },
	}
}

func elementwise(f func(_, _ []float64), o operands) { f(o.out[:o.rows*o.n], o.a) }

// randomOperands are within ±2, but for the given share of NaN, infinities and zeros.
func randomOperands(rows, terms, n int, seed uint64, special float64) operands {
	random := rand.New(rand.NewPCG(seed, 0))
	specials := []float64{math.NaN(), math.Inf(1), math.Inf(-1), 0, math.Copysign(0, -1)}
	draw := func() []float64 {
		values := make([]float64, max(rows, terms)*max(n, terms+1)+2*Lanes)
		for i := range values {
			values[i] = 4*random.Float64() - 2
			if random.Float64() < special {
				values[i] = specials[random.IntN(len(specials))]
			}
		}
		return values[1:] // nothing may depend on alignment
	}
	return operands{draw(), draw(), draw(), draw(), rows, terms, n}
}

func agree(got, want, tolerance float64) bool {
	if math.IsNaN(want) || math.IsInf(want, 0) {
		return got == want || math.IsNaN(got) && math.IsNaN(want)
	}
	return math.Abs(got-want) <= tolerance
}

func expectFormsAgree(t rapid.TB, routine [3]func(operands), o operands) {
	var results [3][]float64
	for form, call := range routine {
		copied := o
		copied.out = slices.Clone(o.out)
		call(copied)
		results[form] = copied.out
		for i, want := range results[0] {
			if got := copied.out[i]; !agree(got, want, 1e-12*max(1, math.Abs(want))) {
				t.Fatalf("%s form, n = %d: out[%d] = %v, want %v", formNames[form], o.n, i, got, want)
			}
		}
	}
}

func TestTunedFormsAgreeWithPlain(t *testing.T) {
	for name, routine := range routines {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			rows, terms := rapid.IntRange(1, 15).Draw(t, "rows"), rapid.IntRange(1, 15).Draw(t, "terms")
			seed, special := rapid.Uint64().Draw(t, "seed"), rapid.SampledFrom([]float64{0, 0.01, 0.3}).Draw(t, "special")
			for _, n := range []int{1, 2, 3, 4, 7, 8, 12, 13, 16, 20, 41, 44, 100} {
				expectFormsAgree(t, routine, randomOperands(rows, terms, n, seed, special))
			}
		}))
	}
}

func TestWideLayerAgreesWithPlain(t *testing.T) {
	for _, terms := range []int{termsAtOnce, termsAtOnce + 1, 2*termsAtOnce + 5} {
		for _, n := range []int{4, 20, 100} {
			expectFormsAgree(t, routines["Forward"], randomOperands(7, terms, n, 1, 0))
		}
	}
}

func TestActivationsKeepRelativeAccuracy(t *testing.T) {
	x := []float64{0, 1e-300, 5e-324, 1e300, math.MaxFloat64, 709, 709.5, 710, 746, 1e4}
	for size := 1e-20; size < 708; size *= 1.0007 {
		x = append(x, size)
	}
	for _, value := range x {
		x = append(x, -value)
	}
	x = x[:len(x)/Lanes*Lanes]
	for _, name := range []string{"Tanh", "Logistic", "Decay"} {
		var y [3][]float64
		for form, call := range routines[name] {
			y[form] = make([]float64, len(x))
			call(operands{out: y[form], a: x, rows: 1, n: len(x)})
			for i, want := range y[0] {
				// The plain form has rounding errors of its own.
				if got := y[form][i]; !agree(got, want, 1e-15*math.Abs(want)+2e-308) || math.Abs(got) > 1 {
					t.Fatalf("%s form: %s(%v) = %v, want %v", formNames[form], name, x[i], got, want)
				}
			}
		}
	}
}

// A saturated unit's slope is all in its output's last bits. Were those to differ between the forms,
// Rprop would take another path on another processor.
func TestSaturatedOutputsRoundAlikeInTheTunedForms(t *testing.T) {
	const count = 1000
	for name, from := range map[string]float64{"Tanh": 12, "Logistic": 24} {
		x, portable, chosen := make([]float64, count), make([]float64, count), make([]float64, count)
		for i := range x {
			x[i] = from * (1 + 0.7*float64(i)/count)
		}
		routines[name][portableForm](operands{out: portable, a: x, rows: 1, n: count})
		routines[name][chosenForm](operands{out: chosen, a: x, rows: 1, n: count})
		if !slices.Equal(portable, chosen) {
			t.Errorf("%s rounds differently in the portable form", name)
		}
	}
}

func TestActivationsAreExactAtZeroAndFarOut(t *testing.T) {
	x := []float64{0, 800, -800, math.Inf(-1)}
	for name, want := range map[string][]float64{"Tanh": {0, 1, -1, -1}, "Logistic": {0.5, 1, 0, 0}, "Decay": {1, 0, 0, 0}} {
		for form, call := range routines[name] {
			y := slices.Clone(x)
			call(operands{out: y, a: y, rows: 1, n: len(y)})
			if !slices.Equal(y, want) {
				t.Errorf("%s form: %s(%v) = %v, want %v", formNames[form], name, x, y, want)
			}
		}
	}
}

func TestShortSlicePanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a product was written past the end of its slice")
		}
	}()
	Forward(make([]float64, 15), make([]float64, 16), make([]float64, 4), make([]float64, 2), 2, 2, 8)
}

func BenchmarkRoutines(b *testing.B) {
	for _, name := range []string{"Forward", "Backward", "AddProducts", "Tanh", "Logistic"} {
		for form, call := range routines[name] {
			b.Run(fmt.Sprintf("%s/%s", name, formNames[form]), func(b *testing.B) {
				o := randomOperands(8, 8, 100, 1, 0)
				for b.Loop() {
					call(o)
				}
			})
		}
	}
}
