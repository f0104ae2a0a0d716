package train

import (
	"slices"

	"github.com/bplab/bplab/engine/numeric"
)

var resilientDescent = Algorithm{
	Name: "rprop", Matlab: "trainrp", Formula: "Δw = −Δ·sign ∇E", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: []Param{
		increaseParam("delt_inc", 1.2, true), decreaseParam("delt_dec", 0.5, true),
		{Name: "initialStep", Matlab: "delta0", Symbol: "Δ₀", Kind: Number, Default: 0.07, Min: 1e-12, Max: 1e6, Slider: [2]float64{1e-3, 10}, Log: true, Fixed: true},
		{Name: "maxStep", Matlab: "deltamax", Kind: Number, Default: 50.0, Min: 1e-12, Max: 1e12, Slider: [2]float64{0.01, 100}, Log: true},
	},
	Traits: Traits{TunesItself: true}, RemedyFor: SlightSlope,
	Stores: vectors(3),
	New:    func(n int) Method { return &rprop{steps: make([]float64, n), lastSigns: make([]float64, n)} },
	asRule: `start d = initialStep
d = d*if(sign(g)*old > 0, increase, if(sign(g)*old < 0, decrease, 1))
d = if(t > 1, min(d, maxStep), d)
w = w - sign(g)*d
old = sign(g)`,
}

// rprop heeds only the sign of each slope, so a flat region does not slow it.
// Each weight has its own step Δ.
type rprop struct {
	increase, decrease, maxStep float64
	steps, lastSigns            []float64
}

func (m *rprop) Tune(p, changed Params) {
	m.increase, m.decrease, m.maxStep = p.Number("increase"), p.Number("decrease"), p.Number("maxStep")
	if _, ok := changed["initialStep"]; ok {
		for i := range m.steps {
			m.steps[i] = p.Number("initialStep")
		}
	}
}

func (m *rprop) Step(s *State) {
	if s.Sketch != nil {
		s.Sketch.StepSizesBefore = slices.Clone(m.steps)
	}
	for i, slope := range s.Gradient() {
		direction := numeric.Sign(slope)
		switch agreement := direction * m.lastSigns[i]; {
		case agreement > 0: // still downhill the same way: go faster
			m.steps[i] *= m.increase
		case agreement < 0: // the last step jumped over the bottom
			m.steps[i] *= m.decrease
		}
		if s.Epoch > 0 {
			m.steps[i] = min(m.steps[i], m.maxStep)
		}
		// w ← w - sign(g)Δ
		s.Weights[i] -= direction * m.steps[i]
		m.lastSigns[i] = direction
	}
	s.Moved()
	if s.Sketch != nil {
		s.Sketch.StepSizes = slices.Clone(m.steps)
	}
}

func (m *rprop) Clone() Method {
	c := *m
	c.steps, c.lastSigns = slices.Clone(m.steps), slices.Clone(m.lastSigns)
	return &c
}
