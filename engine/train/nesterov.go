package train

import "slices"

var nesterovDescent = Algorithm{
	Name: "nesterov", Formula: "v = αv′ − η∇E,  Δw = αv − η∇E", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: batchParams(rateParam(0.01), momentumParam),
	Traits: Traits{FixedRate: true, GathersSpeed: true}, Suggested: SuggestedRate{0.02, PerGradient},
	Stores: vectors(2),
	New:    func(n int) Method { return &nesterov{heavyBall{velocity: make([]float64, n)}} },
	asRule: "v = momentum*v - rate*g\nw = w + momentum*v - rate*g",
}

// nesterov keeps the heavy ball's velocity, and looks one step ahead along it.
type nesterov struct{ heavyBall }

func (m *nesterov) Step(s *State) { m.each(s, m.update) }

func (m *nesterov) update(w, g []float64, k *Sketch) {
	// v ← αv - ηg;  w ← w + αv - ηg
	for i := range w {
		m.velocity[i] = m.alpha*m.velocity[i] - m.rate*g[i]
		w[i] += m.alpha*m.velocity[i] - m.rate*g[i]
	}
	k.AddArrow("momentum", m.alpha, m.velocity)
	k.AddArrow("gradient", -m.rate, g)
}

func (m *nesterov) Clone() Method {
	return &nesterov{heavyBall{m.clone(), m.rate, m.alpha, slices.Clone(m.velocity)}}
}
