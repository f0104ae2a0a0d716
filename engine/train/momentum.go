package train

import "slices"

var fromRestParam = Param{Name: "fromRest", Kind: Switch, Default: false, Fixed: true}

var momentumDescent = Algorithm{
	Name: "momentum", Matlab: "traingdm", Formula: "Δw = αΔw′ − (1−α)η∇E", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: batchParams(rateParam(0.01), momentumParam, fromRestParam),
	Traits: Traits{FixedRate: true}, Suggested: SuggestedRate{0.1, PerGradient},
	Stores: vectors(2),
	New:    func(n int) Method { return &momentum{velocity: make([]float64, n)} },
	asRule: "a = " + fullFirstStep + "\nv = a*v - (1 - a)*rate*g\nw = w + v",
}

// momentum is the course's rule. Each step is a weighted mean of the last step and the gradient's,
// so zigzag cancels out, but a steady slope is crossed no faster than by gd.
type momentum struct {
	batches
	rate, alpha      float64
	fromRest, moving bool
	velocity         []float64
}

func (m *momentum) Tune(p, _ Params) {
	m.tune(p)
	m.rate, m.alpha, m.fromRest = p.Number("rate"), p.Number("momentum"), p.Switch("fromRest")
}

func (m *momentum) Step(s *State) { m.each(s, m.update) }

func (m *momentum) update(w, g []float64, k *Sketch) {
	alpha := m.alpha
	if !m.moving && !m.fromRest {
		alpha = 0 // as in MATLAB, the first step is -ηg in full
	}
	m.moving = true
	k.AddArrow("momentum", alpha, m.velocity)
	k.AddArrow("gradient", -(1-alpha)*m.rate, g)
	// v ← αv - (1-α)ηg;  w ← w + v
	for i := range w {
		m.velocity[i] = alpha*m.velocity[i] - (1-alpha)*m.rate*g[i]
		w[i] += m.velocity[i]
	}
}

func (m *momentum) Clone() Method {
	c := *m
	c.batches, c.velocity = m.clone(), slices.Clone(m.velocity)
	return &c
}
