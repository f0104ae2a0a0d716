package train

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

var powellBealeGradients = Algorithm{
	Name: "cg-powell-beale", Matlab: "traincgb", Formula: "p = −g + βp + γpₜ",
	Family: Conjugate, Needs: Needs{Gradient: true}, Params: []Param{},
	Traits: Traits{NeverClimbs: true},
	Stores: vectors(6), // g, g₀, p, pₜ, yₜ and a trial point
	New: func(n int) Method {
		return &powellBeale{lineSearch: newLineSearch(n, closeSearch), pt: make([]float64, n), yt: make([]float64, n)}
	},
}

// powellBeale restarts without throwing away what it has learnt: the last direction becomes
// an anchor, and a third term keeps the later directions conjugate to it.
type powellBeale struct {
	lineSearch
	pt, yt []float64
	// age counts the epochs since the anchor was set; 0 means that there is none.
	age int
}

func (m *powellBeale) Step(s *State) {
	g := s.Gradient()
	if m.moved {
		m.aim(g, s.Sketch)
	}
	if m.age++; !m.descend(s, m.likeLastTime(g)) {
		m.age = 0
	}
}

// aim sets p ← -g + (g·y / p·y)p + (g·yₜ / pₜ·yₜ)pₜ.
func (m *powellBeale) aim(g []float64, k *Sketch) {
	// Successive gradients should be at right angles. When they are far from it, start over.
	reset := m.age == 0 || m.age >= len(g) || math.Abs(floats.Dot(m.g0, g)) >= 0.2*floats.Dot(g, g)
	if reset {
		copy(m.pt, m.p)
		copy(m.yt, m.y)
		m.age = 0
	}
	m.conjugate(g, floats.Dot(g, m.y)/floats.Dot(m.p, m.y), k)
	if !reset {
		gamma := floats.Dot(g, m.yt) / floats.Dot(m.pt, m.yt)
		floats.AddScaled(m.p, gamma, m.pt)
		k.AddArrow("anchor", gamma, m.pt)
		k.AddNumber("gamma", gamma)
	}
}

func (m *powellBeale) Clone() Method {
	return &powellBeale{m.clone(), slices.Clone(m.pt), slices.Clone(m.yt), m.age}
}
