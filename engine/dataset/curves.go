package dataset

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/bplab/bplab/engine/dataset/formula"
	"github.com/bplab/bplab/engine/words"
)

// surfaces are the problems whose error over one or two weights has a known shape.
var surfaces = []Builtin{
	curve("two-steps", 41, 0, [][2]float64{{-2, 2}}, func(x []float64) float64 {
		return math.Tanh(4*x[0]-3) + 0.5*math.Tanh(4*x[0]+3)
	}),
	// Hagan, Demuth and Beale, Neural Network Design, chapter 12.
	curve("valley", 41, 0, [][2]float64{{-2, 2}}, func(x []float64) float64 {
		return logistic(logistic(10*x[0]-5) + logistic(10*x[0]+5) - 1)
	}),
	fixed("one-weight", func() Rows { return Rows{Inputs: Matrix{{8}, {1}}, Targets: Matrix{{0.7}, {0.9}}} }),
	// One input is five times as wide as the other, so a linear unit's bowl is 25 times as curved that way.
	curve("bowl", 25, 0, [][2]float64{{-1, 1}, {-5, 5}}, func(x []float64) float64 { return 2*x[0] + 0.5*x[1] }),
}

var curves = []Builtin{
	curve("sine", 41, 0.1, [][2]float64{{-1, 1}}, func(x []float64) float64 { return math.Sin(math.Pi * x[0]) }),
	curve("hills", 225, 0, [][2]float64{{-1, 1}, {-1, 1}}, func(x []float64) float64 {
		return math.Sin(math.Pi*x[0]) * math.Cos(math.Pi*x[1]/2)
	}),
}

func logistic(x float64) float64 { return 1 / (1 + math.Exp(-x)) }

func curve(name string, samples int, noise float64, ranges [][2]float64, f func([]float64) float64) Builtin {
	return Builtin{Name: name, Samples: samples, Noise: noise, generate: func(samples int, noise float64, random *rand.Rand) Rows {
		return sample(f, ranges, samples, noise, random)
	}}
}

// sample reads f at evenly spaced points, ends included, and adds normal noise. Over two inputs the
// points are a square grid when their count is a square, and otherwise drawn at random.
func sample(f func([]float64) float64, ranges [][2]float64, count int, noise float64, random *rand.Rand) (rows Rows) {
	side := count
	if len(ranges) == 2 {
		side = int(math.Sqrt(float64(count)))
	}
	for i := range count {
		x := make([]float64, len(ranges))
		for j, step := range []int{i % side, i / side}[:len(ranges)] {
			share := float64(step) / float64(max(side-1, 1))
			if len(ranges) == 2 && side*side != count {
				share = random.Float64()
			}
			x[j] = ranges[j][0] + (ranges[j][1]-ranges[j][0])*share
		}
		rows.add(f(x)+noise*random.NormFloat64(), x...)
	}
	return rows
}

// FromFormula samples a typed function of x, or of x and y.
func FromFormula(f *formula.Formula, ranges [][2]float64, samples int, noise float64, seed int64) (Rows, error) {
	rows := sample(f.Value, ranges, samples, noise, stream(seed, generateStream))
	for i, target := range rows.Targets {
		if !(math.Abs(target[0]) <= maxMagnitude) {
			return Rows{}, words.New("dataset.undefined", "field", "data.formula", "formula", f.Text, "at", fmt.Sprintf("%.4g", rows.Inputs[i]))
		}
	}
	if len(ranges) == 2 {
		rows.Columns, rows.TargetNames = []Column{{Name: "x"}, {Name: "y"}}, []string{"z"}
	}
	return rows, nil
}
