package train

import "slices"

var adaptiveMomentum = Algorithm{
	Name: "adaptive-momentum", Matlab: "traingdx", Formula: "Δw = αΔw′ − (1−α)η∇E,  E↓ η↑", Gauge: "η",
	Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: slices.Concat([]Param{rateParam(0.01), momentumParam}, adaptiveParams, []Param{fromRestParam}),
	Traits: Traits{TunesItself: true}, Suggested: SuggestedRate{0.1, PerGradient},
	Stores: vectors(3),
	New: func(n int) Method {
		return &adaptiveWithMomentum{adaptive{trial: make([]float64, n)}, momentum{velocity: make([]float64, n)}}
	},
	asRule: adaptiveTest + "a = if(keep, " + fullFirstStep + ", 0)\nv = a*v - (1 - a)*eta*g0\nw = w0 + v",
}

// adaptiveWithMomentum is momentum's step under the adaptive rate's test.
type adaptiveWithMomentum struct {
	adaptive
	step momentum
}

func (m *adaptiveWithMomentum) Tune(p, changed Params) {
	m.adaptive.Tune(p, changed)
	m.step.alpha = p.Number("momentum")
	if _, ok := changed["fromRest"]; ok {
		m.step.fromRest = p.Switch("fromRest")
	}
}

func (m *adaptiveWithMomentum) Step(s *State) {
	copy(m.trial, s.Weights)
	m.step.rate = m.rate
	m.step.update(m.trial, s.Gradient(), s.Sketch)
	if !m.judge(s) {
		// The momentum that led uphill is dropped: the next step is -ηg.
		clear(m.step.velocity)
		m.step.moving, m.step.fromRest = false, false
	}
}

func (m *adaptiveWithMomentum) Clone() Method {
	c := adaptiveWithMomentum{m.clone(), m.step}
	c.step.velocity = slices.Clone(m.step.velocity)
	return &c
}
