package train

import (
	"math"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
)

var perceptronRule = Algorithm{
	Name: "perceptron", Aliases: []string{"learnp"}, Formula: "Δw = η(t − y)x", Family: Other, Needs: Needs{Network: true, ThresholdOutput: true},
	Params: []Param{rateParam(1)},
	Stores: vectors(0),
	New: func(int) Method {
		// The perceptron learns from its mistakes alone.
		return &sampleRule{signal: func(target, output float64) float64 { return target - output }}
	},
}

// sampleRule trains a layer of threshold units one sample at a time: w ← w + η·signal·x,
// where x is the layer's input, and 1 for the bias.
type sampleRule struct {
	rate   float64
	signal func(target, output float64) float64

	seen    *network.Samples
	inputs  [][]float64 // of the output layer, for each sample
	targets [][]float64
}

func (m *sampleRule) Tune(p, _ Params) { m.rate = p.Number("rate") }

func (m *sampleRule) Step(s *State) {
	net := s.Network()
	if m.seen != net.Samples {
		m.read(s)
	}
	last := len(net.Shape.Layers) - 1
	activation := net.Shape.Layers[last].Activation
	full, output := net.Expand(s.Weights), make([]float64, net.Shape.Outputs())
	places := make([]network.Place, len(net.Trained))
	for i, position := range net.Trained {
		places[i] = net.Shape.Locate(position)
	}
	for row, x := range m.inputs {
		for unit := range output {
			weights, bias := net.Shape.Incoming(full, last, unit), full[net.Shape.Position(last, unit, network.Bias)]
			output[unit] = activation.Value(network.NetInput(weights, x, bias))
		}
		changed := false
		for i, place := range places {
			change := m.rate * m.signal(m.targets[row][place.Unit], output[place.Unit])
			if place.Input >= 0 {
				change *= x[place.Input]
			}
			if change != 0 {
				// Rounding that built up in a weight would decide a later tie.
				s.Weights[i] = numeric.Decimal(s.Weights[i]+change, math.Abs(s.Weights[i])+math.Abs(change))
				full[net.Trained[i]], changed = s.Weights[i], true
			}
		}
		s.Sketch.addUpdate([]int{row}, output, m.targets[row], changed, s.Weights)
	}
	s.Evaluations.Errors++
	s.Moved()
}

// read finds what the output layer sees. The layers before it are frozen, so once is enough.
func (m *sampleRule) read(s *State) {
	net := s.Network()
	count, last := net.Samples.Len(), len(net.Shape.Layers)-1
	m.seen, m.inputs, m.targets = net.Samples, make([][]float64, count), make([][]float64, count)
	for row := range count {
		m.inputs[row], m.targets[row] = make([]float64, net.Shape.Inputs), make([]float64, net.Shape.Outputs())
		net.Samples.Row(row, m.inputs[row], m.targets[row])
		if last > 0 {
			m.inputs[row] = make([]float64, net.Shape.FanIn(last))
		}
	}
	if last == 0 {
		return
	}
	net.Evaluator().Visit(net.Start, net.Samples, func(b network.Block) {
		for unit := range net.Shape.FanIn(last) {
			for i, y := range b.Output(last-1, unit)[:b.Count] {
				m.inputs[b.First+i][unit] = y
			}
		}
	})
}

func (m *sampleRule) Clone() Method { return new(*m) }
