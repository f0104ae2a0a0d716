package neuron

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network"
)

var pair = network.Shape{Inputs: 2, Layers: []network.Layer{{Units: 1, Activation: network.Logistic}}}

func TestTheThresholdIsTheBiasNegated(t *testing.T) {
	n, err := New(pair, []float64{2, -3, -0.5}, []float64{4})
	if err != nil || n.Threshold != 0.5 || n.Net != 2*4-3*1-0.5 {
		t.Errorf("got %+v, %v", n, err)
	}
}

func TestASumOfTenthsMeetsItsThreshold(t *testing.T) {
	n, _ := New(pair, []float64{0.1, 0.7, -0.8}, nil) // 0.1 + 0.7 is just under 0.8 in binary
	if got := network.Step.Value(n.Net); got != 1 || !math.IsNaN(Slope(network.Step, n.Net)) {
		t.Errorf("net %g gives %g", n.Net, got)
	}
}

func TestTheChartHoldsTheNetInput(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := Neuron{Net: rapid.Float64Range(-1e6, 1e6).Draw(t, "net")}
		if reach := n.Reach(); reach < math.Abs(n.Net)*(1-1e-12) || reach > max(5, 2.001*math.Abs(n.Net)) {
			t.Fatalf("reach %g", reach)
		}
	})
}

func TestTheSlopeDrawnIsThatOfTheCurveDrawn(t *testing.T) {
	nets := Nets(5)
	for _, a := range Activations() {
		values, slopes := Graph(a, nets)
		for i := 1; i < len(nets); i++ {
			chord := (values[i] - values[i-1]) / (nets[i] - nets[i-1])
			if mean := (slopes[i] + slopes[i-1]) / 2; math.Abs(chord-mean) > 0.01 {
				t.Errorf("%s at %g: the chord rises %g, the slope says %g", a, nets[i], chord, mean)
			}
		}
	}
}

func TestALayeredNetworkIsNoNeuron(t *testing.T) {
	deep := network.Shape{Inputs: 1, Layers: append(pair.Layers, pair.Layers...)}
	if _, err := New(deep, make([]float64, 4), nil); err == nil {
		t.Error("no error")
	}
}
