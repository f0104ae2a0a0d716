package formula

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/words"
)

// written is a random formula with its value at (0.7, -1.3), worked out as it is built.
type written struct {
	text  string
	value float64
}

// randomSum writes terms such as 3x²|y - 2|sin(x), as on paper.
func randomSum(r *rand.Rand, depth int) (sum written) {
	for i := range 1 + r.IntN(2) {
		term := written{"", 1}
		if r.IntN(2) == 0 {
			term = written{"2.5", 2.5}
		}
		for range 1 + r.IntN(2) {
			factor := randomFactor(r, depth)
			term = written{term.text + factor.text, term.value * factor.value}
		}
		if r.IntN(2) == 0 {
			term = written{"-" + term.text, -term.value}
		} else if i > 0 {
			term.text = "+" + term.text
		}
		sum = written{sum.text + term.text, sum.value + term.value}
	}
	return sum
}

func randomFactor(r *rand.Rand, depth int) written {
	factor := []written{{"x", 0.7}, {"y", -1.3}, {"π", math.Pi}}[r.IntN(3)]
	if depth > 0 && r.IntN(2) == 0 {
		inner := randomSum(r, depth-1)
		factor = []written{
			{"(" + inner.text + ")", inner.value}, {"sin(" + inner.text + ")", math.Sin(inner.value)},
			{"|x+" + inner.text + "|", math.Abs(0.7 + inner.value)},
		}[r.IntN(3)]
	}
	if r.IntN(4) == 0 {
		return written{factor.text + []string{"²", "^2"}[r.IntN(2)], factor.value * factor.value}
	}
	return factor
}

func TestAFormulaAsOnPaperIsReadRightlyOrRefusedForItsBars(t *testing.T) {
	r, refused := rand.New(rand.NewPCG(1, 2)), 0
	const count = 1000
	for range count {
		want := randomSum(r, 2)
		f, err := Parse(want.text, "x", "y")
		if err != nil {
			if refused++; strings.Count(want.text, "|") < 4 {
				t.Errorf("%v", err)
			}
		} else if got := f.Value([]float64{0.7, -1.3}); !(math.Abs(got-want.value) <= 1e-7*(1+math.Abs(want.value))) {
			t.Errorf("%s = %v, want %v", want.text, got, want.value)
		}
	}
	if refused > count/5 {
		t.Errorf("%d of %d are refused", refused, count)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"y = 2x.^2 - |1 - |x||", "f(x,y)=sin²2πx/√(x1+½)", "max（1e-3，0x1f）……-y⁻¹;", "@(x) log_2 [x+e^{2}]"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		formula, err := Parse(text, "x", "y")
		if err != nil {
			if said := words.Of(err).In(words.Chinese); !strings.HasPrefix(said, "公式") {
				t.Fatalf("%q is refused with %q", text, said)
			}
			return
		}
		at := []float64{0.7, -1.3}
		if a, b := formula.Value(at), formula.Gradient(at, make([]float64, 2)); a != b && !(math.IsNaN(a) && math.IsNaN(b)) {
			t.Fatalf("%q is %v, and %v beside its slopes", text, a, b)
		}
		// Nothing at the end is dropped.
		if _, err := Parse(text+" ?", "x", "y"); err == nil {
			t.Fatalf("%q is accepted with anything after it", text)
		}
	})
}
