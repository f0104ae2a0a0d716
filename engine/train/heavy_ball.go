package train

import "slices"

var heavyBallDescent = Algorithm{
	Name: "heavy-ball", Formula: "Δw = αΔw′ − η∇E", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: batchParams(rateParam(0.01), momentumParam),
	Traits: Traits{FixedRate: true, GathersSpeed: true}, Suggested: SuggestedRate{0.02, PerGradient}, RemedyFor: ShallowMinimum,
	Stores: vectors(2),
	New:    func(n int) Method { return &heavyBall{velocity: make([]float64, n)} },
	asRule: "v = momentum*v - rate*g\nw = w + v",
}

// heavyBall is momentum without the factor 1-α: on a steady slope it speeds up to η/(1-α).
type heavyBall struct {
	batches
	rate, alpha float64
	velocity    []float64
}

func (m *heavyBall) Tune(p, _ Params) {
	m.tune(p)
	m.rate, m.alpha = p.Number("rate"), p.Number("momentum")
}

func (m *heavyBall) Step(s *State) { m.each(s, m.update) }

func (m *heavyBall) update(w, g []float64, k *Sketch) {
	k.AddArrow("momentum", m.alpha, m.velocity)
	k.AddArrow("gradient", -m.rate, g)
	// v ← αv - ηg;  w ← w + v
	for i := range w {
		m.velocity[i] = m.alpha*m.velocity[i] - m.rate*g[i]
		w[i] += m.velocity[i]
	}
}

func (m *heavyBall) Clone() Method {
	return &heavyBall{m.clone(), m.rate, m.alpha, slices.Clone(m.velocity)}
}

// OtherMomentum is, for each of the two rules that textbooks call momentum, the other one. For the rest it is nil.
func (a *Algorithm) OtherMomentum() *Algorithm {
	switch a {
	case &momentumDescent:
		return &heavyBallDescent
	case &heavyBallDescent:
		return &momentumDescent
	}
	return nil
}
