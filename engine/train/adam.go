package train

import (
	"math"
	"slices"
)

var adamDescent = Algorithm{
	Name: "adam", Formula: "Δw = −η m / √s", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params:    batchParams(rateParam(0.01), decayParam("beta1", "β₁", 0.9, true), decayParam("beta2", "β₂", 0.999, false)),
	Suggested: SuggestedRate{0.03, PerStep},
	Stores:    vectors(3),
	New:       func(n int) Method { return &adam{mean: make([]float64, n), meanSquare: make([]float64, n)} },
	asRule: `m = beta1*m + (1 - beta1)*g
s = beta2*s + (1 - beta2)*g^2
w = w - rate*m/(1 - beta1^t)/(sqrt(s/(1 - beta2^t)) + 1e-8)`,
}

// adam is momentum and rmsprop together, after Kingma and Ba.
type adam struct {
	batches
	rate, beta1, beta2 float64
	mean, meanSquare   []float64
	updates            float64
}

func (m *adam) Tune(p, _ Params) {
	m.tune(p)
	m.rate, m.beta1, m.beta2 = p.Number("rate"), p.Number("beta1"), p.Number("beta2")
}

func (m *adam) Step(s *State) { m.each(s, m.update) }

func (m *adam) update(w, g []float64, _ *Sketch) {
	// Both means start at zero; dividing by 1-βᵗ makes up for that.
	m.updates++
	filled1, filled2 := 1-math.Pow(m.beta1, m.updates), 1-math.Pow(m.beta2, m.updates)
	// m ← β₁m + (1-β₁)g;  s ← β₂s + (1-β₂)g²;  w ← w - ηm̂/(√ŝ + ε)
	for i := range w {
		m.mean[i] = m.beta1*m.mean[i] + (1-m.beta1)*g[i]
		m.meanSquare[i] = m.beta2*m.meanSquare[i] + (1-m.beta2)*g[i]*g[i]
		w[i] -= m.rate * (m.mean[i] / filled1) / (math.Sqrt(m.meanSquare[i]/filled2) + epsilon)
	}
}

func (m *adam) Clone() Method {
	c := *m
	c.batches, c.mean, c.meanSquare = m.clone(), slices.Clone(m.mean), slices.Clone(m.meanSquare)
	return &c
}
