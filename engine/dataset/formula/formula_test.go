package formula

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/words"
)

func TestValues(t *testing.T) {
	const x, y, e, pi = 3.0, 2.0, math.E, math.Pi
	sin, cos := math.Sin, math.Cos
	for text, want := range map[string]float64{
		"-x^2": -9, "2^-1": 0.5, "2^3^2": 512, "1/2": 0.5, "x**2": 9, "2^-x*8": 1, "x^1/2": 1.5, "x - -y": 5, "x/y/y": 0.75,
		"max(x, y) - min(x, y,)": 1, "sin(pi/2) + ln(e)": 2, "abs(y - x) + floor(2.7)": 3, "sin(x)^2": sin(x) * sin(x),

		"1e-3*x": 0.003, ".5*y": 1, "2.*x": 6, "1.e1": 10, "2E+1": 20, "1_000": 1000, "0x10": 16, "010": 10, "0x": 0,
		"2e": 2 * e, "2e-x": 2*e - x, "2e - 3": 2*e - 3, "2e-3x": 0.006, "2exp(x)": 2 * math.Exp(x), "2e^x": 2 * math.Exp(x),

		"2x+1": 7, "10 x": 30, "3x(x+1)": 36, "(x+1)(y-4)": -8, "2πx": 6 * pi, "2pix": 6 * pi, "xy": 6, "2x^2": 18, "-2x^2": -18,
		"x^2y": 18, "xy^2": 12, "x^2(y+1)": 27, "2(x+1)^2": 32, "2x/3": 2, "(1/2)x": 1.5, "1/(2x)": 1.0 / 6, "1/2*x y": 3, "½x²": 4.5,
		"xsin(x)": x * sin(x), "sin(x)cos(y)": sin(x) * cos(y), "xe^-x": x * math.Exp(-x), "e^-x^2": math.Exp(-9), "e^{-2x}": math.Exp(-6),
		"e^xsin(y)": math.Exp(x) * sin(y), "e^xe^y": math.Exp(5), "e^(2)x": e * e * x, "π^2x": pi * pi * x, "2[x-(y+3)]": -4,

		"sinx": sin(x), "sin 2x + 1": sin(6) + 1, "cos2πx": 1, "sinxcosy": sin(x) * cos(y), "sinx*cosy": sin(x) * cos(y), "sin x²": sin(9),
		"sin²x+cos^2(x)": 1, "sinhx": math.Sinh(x), "ln|y-x|": 0, "xln2": x * math.Ln2, "√x": math.Sqrt(x), "√2/2": math.Sqrt2 / 2,
		"2√(x+1)y": 8, "lg(100)": 2, "log₂(8)": 3, "log_10 100": 2, "arctan(1)": pi / 4, "power(x, 2)": 9, "logsig(0)": 0.5,

		"Pi": pi, "X*Y": 6, "SIN(X)": sin(x), "E": e, "x1^2+x2": 11, "x1x2": 6, "2X_2": 4, "x₁ - x₂": 1,
		"x.^2": 9, "x.*y./4": 1.5, "2.^x": 8, "1./y": 0.5, "x.^2.*y": 18, "x.^(y.^2)": 81, "f = @(x, y) x .^ y;": 9,
		"y=2x": 6, "z = x - y": 1, "f(x) = x": 3, "Z = F(X, Y) = XY": 6, "y = x1 + x2": 5, "E(x,y)=e": e,

		"|y-x|": 1, "2|y-x|": 2, "||y|-x|": 1, "|y-|x||": 1, "|x||-y|": 6, "|x|-2|y|": -1, "|x|+2|y|": 7, "|2|x|-7|": 1, "|x-2|y||": 1,
		"x|x|-y|y|": 5, "|-x|y": 6, "|x||y||x|": 18, "2||y|-x|": 2, "|y-x|^2x": 3, "|x(1-|y|)|y": 6, "max(|x|y, 2|y|)": 6, "|-x|y+|y|x": 12,

		"x² + 10·y²": 49, "（x−y）×2": 2, "ｙ＝２ｘ＋１": 7, "x÷y": 1.5, "0。5x": 1.5, "max（x，y）": 3, "x……2": 9, "｜y－x｜": 1, "【x+1】y": 8,
		"y⁻¹": 0.5, "y¹⁰": 1024, "2^y²": 16, "x²y³": 72, "𝑥 – 𝜋": x - pi, "x\u3000+\u00a0y\u200b\n+ 1": 6,
	} {
		f, err := Parse(text, "x", "y")
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := f.Value([]float64{x, y}); !(math.Abs(got-want) < 1e-12) {
			t.Errorf("%s = %v, want %v", text, got, want)
		}
	}
}

func TestNumberedVariables(t *testing.T) {
	names, at := make([]string, 12), make([]float64, 12)
	for i := range names {
		names[i], at[i] = fmt.Sprint("x", i+1), float64(i+2)
	}
	for _, c := range []struct {
		text  string
		count int
		want  float64 // 0 for a refusal
	}{
		{"x1x2", 2, 6}, {"xy", 2, 6}, {"x^2", 1, 4}, {"x3 = X1X2", 2, 6}, {"y = 2x12", 12, 26}, {"x₁₁²", 12, 144},
		{"x", 3, 0}, {"y", 1, 0}, {"x3", 2, 0}, {"x12", 11, 0}, {"x1 = x2", 2, 0},
	} {
		f, err := Parse(c.text, names[:c.count]...)
		if (err != nil) != (c.want == 0) || err == nil && f.Value(at) != c.want {
			t.Errorf("%s of %d inputs does not give %v: %v", c.text, c.count, c.want, err)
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
	for marked, want := range map[string]string{
		"x + ▸z": "unknownName", "x + ▸foo(x)": "unknownName", "2▸sinc(x)": "unknownName", "▸x3": "unknownName", "▸log3x": "unknownName",
		"x² × ▸t": "unknownName", "▸eˣ": "unknownName", "x ▸注释": "unknownName", "▸sin(x, x)": "arguments", "▸max x": "arguments",
		"(x+1)▸//2*9": "comment", "x ▸/* y */": "comment", "x ▸% note": "comment", "x ▸# note": "comment", "x▸／／2": "comment",
		`▸"a" + x`: "notArithmetic", "x ▸> 1": "notArithmetic", "x▸.y": "notArithmetic", "x▸; y": "notArithmetic", "x▸!": "notArithmetic",
		"x^2+y^2▸=1": "equation", "x ▸= 2": "equation", "2y ▸= x": "equation", "y = x + ▸y": "bothSides", "▸1e999": "tooLarge",
		"x+▸": "noValue", "y =▸": "noValue", "2+▸*x": "noValue", "(▸)": "noValue", "||▸": "noValue",
		"1 ▸000": "noOperator", "0▸x2": "noOperator", "(x+1)▸2": "noOperator", "1.▸.2": "noOperator", "2▸½": "noOperator", "x\n▸y": "noOperator",
		"▸(x": "unclosed", "2▸|x": "unclosed", "x▸)": "unopened", "(x▸]": "unopened", "0▸,5x": "comma", "(0▸,5)": "comma",

		"1/2▸x": "twoWays.quotient", "x/2▸π": "twoWays.quotient", "1/2▸(x+1)": "twoWays.quotient", "1/x^2 ▸sin(x)": "twoWays.quotient",
		"e^2▸x": "twoWays.exponent", "e^-0.5▸(x-1)^2": "twoWays.exponent", "2^x▸y": "twoWays.exponent",
		"x.^2.▸^3": "twoWays.tower", "2.^x▸.^2": "twoWays.tower", "x²▸^3": "twoWays.tower",
		"sinx▸/2": "twoWays.argument", "sin 2▸*x": "twoWays.argument", "sin2▸(x)": "twoWays.argument", "sin x▸y": "twoWays.argument",
		"log2▸x": "twoWays.argument", "√2▸x": "twoWays.argument", "exp▸-x": "twoWays.argument", "sin▸": "twoWays.argument",
		"sin^▸-1(x)": "twoWays.inverse", "sin▸⁻¹x": "twoWays.inverse", "x▸(1)^2+x(2)^2": "twoWays.index", "x-▸[x]": "twoWays.floor",
		"|x▸|y|x|": "twoWays.bars",
	} {
		_, err := Parse(strings.Replace(marked, "▸", "", 1), "x", "y")
		if err == nil {
			t.Errorf("%s is accepted", marked)
		} else if args := words.Of(err).Args; args["marked"] != marked || args["why"].(words.Message).ID != "formula."+want {
			t.Errorf("%s: got %v, want %s", marked, err, want)
		}
	}
	for text, want := range map[string]string{" ": "empty", strings.Repeat("x+", 300) + "x": "500"} {
		if _, err := Parse(text, "x"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want a message with %q", text, err, want)
		}
	}
}
