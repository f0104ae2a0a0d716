package formula

import (
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
)

func TestValues(t *testing.T) {
	for text, want := range map[string]float64{
		"-x^2": -9, "2^-1": 0.5, "2^3^2": 512, "1/2": 0.5, "x² + 10·y²": 49, "（x−y）×2": 2, "1e-3*x": 0.003, ".5*y": 1,
		"max(x, y) - min(x, y)": 1, "sin(pi/2) + ln(e)": 2, "abs(y - x) + floor(2.7)": 3, "x - -y": 5,
	} {
		f, err := Parse(text, "x", "y")
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := f.Value([]float64{3, 2}); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestSlopesAgreeWithFiniteDifferences(t *testing.T) {
	texts := []string{"(1-x)^2 + 100*(y-x^2)^2", "x^y", "(x-5)^2/y", "pow(y, x) * max(x, y)"}
	for name := range functions {
		texts = append(texts, name+"(x*y)")
	}
	at, slopes := []float64{0.4, 0.7}, make([]float64, 2)
	for _, text := range texts {
		f, err := Parse(text, "x", "y")
		if err != nil {
			t.Fatal(err)
		}
		f.Gradient(at, slopes)
		if want := fd.Gradient(nil, f.Value, at, &fd.Settings{Formula: fd.Central}); !floats.EqualApprox(slopes, want, 1e-6) {
			t.Errorf("%s: slopes %v, want %v", text, slopes, want)
		}
	}
}

func TestMistakesArePointedAt(t *testing.T) {
	for text, want := range map[string]string{
		"x + z": "x + ▸z", "x + foo(x)": "x + ▸foo", "10 x": "10 ▸x", "sin(x, x)": "must be 1", "": "empty", "(x": "bracket",
		`"a" + x`: "only numbers", "x > 1 ? 1 : 0": "only numbers", "1..1000000000": "only numbers", "x.y": "only numbers",
		`repeat("a", 9)`: "repeat", "let a = 1; a": "only numbers", strings.Repeat("x+", 300) + "x": "500",
	} {
		if _, err := Parse(text, "x"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want a message with %q", text, err, want)
		}
	}
}
