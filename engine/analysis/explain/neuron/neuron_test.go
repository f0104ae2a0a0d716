package neuron

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network"
)

var pair = network.Shape{Inputs: 2, Layers: []network.Layer{{Units: 1, Activation: network.Logistic}}}

func TestTheThresholdIsTheBiasNegated(t *testing.T) {
	n, err := New(pair, []float64{2, -3, -0.5}, []float64{4}, "")
	if err != nil || n.Sum != "net = w₁x₁ + w₂x₂ − θ = 2 × 4 + (−3) × 1 − 0.5" || n.Net != (Value{2*4 - 3*1 - 0.5, "4.5"}) {
		t.Errorf("got %+v, %v", n, err)
	}
}

func TestASumOfTenthsMeetsItsThreshold(t *testing.T) {
	n, _ := New(pair, []float64{0.1, 0.7, -0.8}, nil, network.Step) // 0.1 + 0.7 is just under 0.8 in binary
	if step := n.Answers[n.Chosen]; step.Output.Number != 1 || step.Slope != nil {
		t.Errorf("net %v gives %+v", n.Net, step)
	}
}

func TestOnlyAnotherActivationThanTheNetworksHasANote(t *testing.T) {
	for tried, want := range map[network.Activation]network.Activation{"": network.Logistic, "other": network.Logistic, network.Tanh: network.Tanh} {
		n, _ := New(pair, make([]float64, 3), nil, tried)
		if got := n.Answers[n.Chosen].Activation; got != want || (n.Note == nil) != (want == network.Logistic) {
			t.Errorf("%q gives %s, with the note %v", tried, got, n.Note)
		}
	}
}

func TestTheChartHoldsTheNetInput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net := rapid.Float64Range(-1e6, 1e6).Draw(t, "net")
		if reach := reach(net); reach < math.Abs(net)*(1-1e-12) || reach > max(5, 2.001*math.Abs(net)) {
			t.Fatalf("reach %g", reach)
		}
	})
}

func TestTheSlopeDrawnIsThatOfTheCurveDrawn(t *testing.T) {
	for a, graph := range Graphs(5) {
		for side, curve := range graph.Values {
			slopes := graph.Slopes[side].Y
			for i := 1; i < len(slopes); i++ {
				chord := (curve.Y[i] - curve.Y[i-1]) / (curve.X[i] - curve.X[i-1])
				if mean := (slopes[i] + slopes[i-1]) / 2; math.Abs(chord-mean) > 0.01 {
					t.Errorf("%s at %g: the chord rises %g, the slope says %g", activations[a].Activation, curve.X[i], chord, mean)
				}
			}
		}
	}
}

func TestALayeredNetworkIsNoNeuron(t *testing.T) {
	deep := network.Shape{Inputs: 1, Layers: append(pair.Layers, pair.Layers...)}
	if _, err := New(deep, make([]float64, 4), nil, ""); err == nil {
		t.Error("no error")
	}
}
