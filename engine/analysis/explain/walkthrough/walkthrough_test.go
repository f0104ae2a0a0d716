package walkthrough

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/expr-lang/expr"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

func classic() Problem {
	return Problem{
		Shape:   network.Shape{Inputs: 2, Layers: []network.Layer{{Units: 2, Activation: network.Logistic}, {Units: 2, Activation: network.Logistic}}},
		Weights: []float64{0.15, 0.2, 0.25, 0.3, 0.35, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6, 0.6},
		Input:   []float64{0.05, 0.1}, Target: []float64{0.01, 0.99},
		Loss: network.HalfSSE, Rate: 0.5, Digits: 9,
	}
}

func find(t *testing.T, walk *Walk, symbol string) Step {
	t.Helper()
	i := slices.IndexFunc(walk.Steps, func(s Step) bool { return s.Symbol == symbol })
	if i < 0 {
		t.Fatalf("no step gives %s", symbol)
	}
	return walk.Steps[i]
}

func TestTheClassicStepInEachBiasMode(t *testing.T) {
	for _, c := range []struct {
		trained []int
		ties    map[int][]int
		after   string
	}{
		{[]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, nil, "0.280471447"},
		{[]int{0, 1, 2, 3, 6, 7, 8, 9}, nil, "0.291027774"},
		{[]int{0, 1, 2, 3, 4, 6, 7, 8, 9, 10}, map[int][]int{4: {5}, 10: {11}}, "0.285750887"},
	} {
		p := classic()
		p.Trained, p.Ties = c.trained, c.ties
		walk, err := Solve(p)
		if err != nil {
			t.Fatal(err)
		}
		if before, after := find(t, walk, "E").Text, find(t, walk, "E′").Text; before != "0.298371109" || after != c.after {
			t.Errorf("the error goes from %s to %s, want 0.298371109 to %s", before, after, c.after)
		}
	}
}

func TestAStepReadsAsOnTheBoard(t *testing.T) {
	walk, _ := Solve(classic())
	step := find(t, walk, "net₁⁽¹⁾")
	got := strings.Join([]string{step.Formula, step.Numbers, step.Text}, " = ")
	if want := "w₁₁⁽¹⁾·x₁ + w₁₂⁽¹⁾·x₂ + b₁⁽¹⁾ = 0.15 × 0.05 + 0.2 × 0.1 + 0.35 = 0.3775"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheDiagramShowsANumberOnlyOnceItsStepIsDone(t *testing.T) {
	p := classic()
	p.Trained, p.Ties = []int{0, 10}, map[int][]int{10: {11}}
	walk, _ := Solve(p)
	for _, c := range []struct {
		symbol, of    string
		at            []int
		before, after string
	}{
		{"y₂⁽¹⁾", "output", []int{0, 1}, "y₂⁽¹⁾", "0.5969"},
		{"δ₁⁽²⁾", "delta", []int{1, 0}, "", "δ = −0.1385"},
		{"w′₁₁⁽¹⁾", "weight", []int{0}, "0.15", "0.1498"},
		{"b′⁽²⁾", "weight", []int{11}, "b = 0.6", "b = 0.5498"},
	} {
		step := slices.IndexFunc(walk.Steps, func(s Step) bool { return s.Symbol == c.symbol })
		if before, after := walk.LabelAt(step, c.of, c.at...).Text, walk.LabelAt(step+1, c.of, c.at...).Text; before != c.before || after != c.after {
			t.Errorf("%s turns %q into %q, want %q into %q", c.symbol, before, after, c.before, c.after)
		}
	}
}

// The figure 0.291027924 is widely copied. It comes from sending δ back through weights already updated.
func TestTheSlipBehindTheCopiedFigureIsKnown(t *testing.T) {
	p := classic()
	p.Trained = []int{0, 1, 2, 3, 6, 7, 8, 9}
	walk, _ := Solve(p)
	weights := slices.Clone(walk.After)
	for unit, symbol := range []string{"δ₁⁽¹⁾", "δ₂⁽¹⁾"} {
		for i, x := range p.Input {
			weights[2*unit+i] = p.Weights[2*unit+i] + p.Rate*find(t, walk, symbol).Slips["newWeights"]*x
		}
	}
	if got := numeric.ByHand.Format(network.Backprop(p.Shape, p.Loss, weights, p.Input, p.Target).Error, 9); got != "0.291027924" {
		t.Errorf("the slip leads to %s", got)
	}
}

// calculate does the arithmetic of a line as a student's calculator would.
func calculate(t *rapid.T, line string) float64 {
	line = strings.NewReplacer("−", "-", "×", "*", "²", "^2", "½", "0.5", "√", "sqrt").Replace(line)
	line = strings.NewReplacer("exp(", "exp(0.0+", "ln(", "ln(0.0+", "tanh(", "tanh(0.0+").Replace(line) // 1 alone would be an int
	value, err := expr.Eval("float("+line+")", map[string]any{"exp": math.Exp, "ln": math.Log, "tanh": math.Tanh, "sqrt": math.Sqrt})
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	return value.(float64)
}

func TestEveryWrittenLineComesToItsValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hidden := []network.Activation{network.Logistic, network.Tanh, network.Linear, network.ReLU}
		p := Problem{Shape: network.Shape{Inputs: rapid.IntRange(1, 3).Draw(t, "inputs")}, Rate: 0.3, Digits: 17}
		for l, depth := 0, rapid.IntRange(1, 3).Draw(t, "depth"); l < depth; l++ {
			choices := hidden
			switch l {
			case depth - 1:
				choices = append(choices, network.Softmax)
			case 0:
				choices = append(choices, network.Gaussian)
			}
			p.Shape.Layers = append(p.Shape.Layers, network.Layer{Units: rapid.IntRange(1, 3).Draw(t, "units"), Activation: rapid.SampledFrom(choices).Draw(t, "activation")})
		}
		if p.Loss = rapid.SampledFrom(network.Losses()).Draw(t, "loss"); !p.Loss.Fits(p.Shape.Layers[len(p.Shape.Layers)-1].Activation) {
			p.Loss = network.MSE
		}
		p.Weights = network.Start(p.Shape, network.Uniform, 0.8, rapid.Int64Range(1, 1000).Draw(t, "seed"))
		for position := range p.Weights {
			p.Trained = append(p.Trained, position)
		}
		p.Batch = network.NewSamples(p.Shape.Inputs, p.Shape.Outputs(), rapid.IntRange(1, 3).Draw(t, "samples"), func(row int, x, target []float64) {
			for i := range x {
				x[i] = math.Sin(float64(3*row + i + 1))
			}
			for k := range target {
				target[k] = 0.5 + math.Cos(float64(row+2*k))/3
			}
		})
		p.Input, p.Target = make([]float64, p.Shape.Inputs), make([]float64, p.Shape.Outputs())
		p.Batch.Row(0, p.Input, p.Target)

		walk, err := Solve(p)
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range walk.Steps {
			if got := calculate(t, step.Numbers); math.Abs(got-step.Value) > 1e-9*(1+math.Abs(got)) {
				t.Fatalf("%s = %s = %s comes to %v, not %v", step.Symbol, step.Formula, step.Numbers, got, step.Value)
			}
		}
	})
}

func TestWhatCannotBeWrittenOutIsRefused(t *testing.T) {
	for id, change := range map[string]func(*Problem){
		"walkthrough.noSlope":  func(p *Problem) { p.Shape.Layers[0].Activation = network.Step },
		"walkthrough.tooLarge": func(p *Problem) { p.Shape.Layers[0].Units = maxUnits + 1 },
		"walkthrough.overflow": func(p *Problem) { p.Target[0] = 1e200 },
	} {
		p := classic()
		change(&p)
		if _, err := Solve(p); err == nil || words.Of(err).ID != id {
			t.Errorf("got %v, want %s", err, id)
		}
	}
}
