package train

import (
	"math"
	"slices"
)

var rmspropDescent = Algorithm{
	Name: "rmsprop", Formula: "Δw = −η∇E / √s", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params:    batchParams(rateParam(0.01), decayParam("decay", "ρ", 0.99, true)),
	Suggested: SuggestedRate{0.006, PerStep},
	Stores:    vectors(2),
	New:       func(n int) Method { return &rmsprop{meanSquare: make([]float64, n)} },
	asRule:    "s = decay*s + (1 - decay)*g^2\nw = w - rate*g/(sqrt(s) + 1e-8)",
}

// epsilon keeps a weight whose slopes have all been zero from dividing by zero.
const epsilon = 1e-8

// rmsprop divides each slope by its recent size, so that every weight moves at about the same pace.
type rmsprop struct {
	batches
	rate, decay float64
	meanSquare  []float64
}

func (m *rmsprop) Tune(p, _ Params) {
	m.tune(p)
	m.rate, m.decay = p.Number("rate"), p.Number("decay")
}

func (m *rmsprop) Step(s *State) { m.each(s, m.update) }

func (m *rmsprop) update(w, g []float64, _ *Sketch) {
	// s ← ρs + (1-ρ)g²;  w ← w - ηg/(√s + ε)
	for i := range w {
		m.meanSquare[i] = m.decay*m.meanSquare[i] + (1-m.decay)*g[i]*g[i]
		w[i] -= m.rate * g[i] / (math.Sqrt(m.meanSquare[i]) + epsilon)
	}
}

func (m *rmsprop) Clone() Method {
	return &rmsprop{m.clone(), m.rate, m.decay, slices.Clone(m.meanSquare)}
}
