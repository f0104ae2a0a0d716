package train

import "github.com/bplab/bplab/engine/numeric"

var adaptiveParams = []Param{
	increaseParam("lr_inc", 1.05, false), decreaseParam("lr_dec", 0.7, false),
	{Name: "maxRise", Matlab: "max_perf_inc", Kind: Number, Default: 1.04, Min: 1, Max: 1000, Slider: [2]float64{1, 1.5}},
}

var adaptiveRate = Algorithm{
	Name: "adaptive", Matlab: "traingda", Aliases: []string{"trainbpa"}, Formula: "Δw = −η∇E,  E↓ η↑", Gauge: "η",
	Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: append([]Param{rateParam(0.01), increaseParam("lr_inc", 1.05, true)}, adaptiveParams[1:]...),
	Traits: Traits{TunesItself: true}, Suggested: SuggestedRate{0.1, PerGradient},
	Stores: vectors(2),
	New:    func(n int) Method { return &adaptive{trial: make([]float64, n)} },
	asRule: adaptiveTest + "w = w0 - eta*g0",
}

// adaptive is gradient descent that grows bolder while the error falls, and takes back
// a step that raises it by much.
type adaptive struct {
	rate, increase, decrease, maxRise float64
	trial                             []float64
}

func (m *adaptive) Tune(p, changed Params) {
	m.increase, m.decrease, m.maxRise = p.Number("increase"), p.Number("decrease"), p.Number("maxRise")
	if _, ok := changed["rate"]; ok {
		m.rate = p.Number("rate")
	}
}

func (m *adaptive) Step(s *State) {
	g := s.Gradient()
	s.Sketch.AddArrow("gradient", -m.rate, g)
	for i, w := range s.Weights {
		m.trial[i] = w - m.rate*g[i]
	}
	m.judge(s)
}

// judge moves to the trial point or stays, and adapts the rate.
func (m *adaptive) judge(s *State) (accepted bool) {
	before, after := s.Error, s.Try(m.trial)
	limit := m.maxRise * before
	if before < 0 { // a typed function can be negative; the same share of its size is allowed
		limit = (2 - m.maxRise) * before
	}
	accepted = numeric.Finite(after) && after <= limit
	s.Sketch.AddTrial(m.trial, after, m.rate, accepted)
	s.Sketch.AddNumber("rate", m.rate)
	if accepted {
		s.Accept(m.trial, after, nil)
		if after < before {
			m.rate *= m.increase
		}
	} else {
		m.rate *= m.decrease
	}
	s.Sketch.AddNumber("newRate", m.rate)
	return accepted
}

func (m *adaptive) Gauge() float64 { return m.rate }

func (m adaptive) clone() adaptive {
	m.trial = make([]float64, len(m.trial))
	return m
}

func (m *adaptive) Clone() Method { return new(m.clone()) }

// adaptiveTest judges the last step by the error that it led to. A rule sees no error but that at w,
// so it stands on a rejected point for one epoch, where the built-in stays behind.
const adaptiveTest = `start eta = rate
keep = if(t == 1, 1, E <= E0 + (maxRise - 1)*abs(E0))
eta = eta*if(t == 1, 1, if(keep, if(E < E0, increase, 1), decrease))
w0 = if(keep, w, w0); g0 = if(keep, g, g0); E0 = if(keep, E, E0)
`
