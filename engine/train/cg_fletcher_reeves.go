package train

import "gonum.org/v1/gonum/floats"

var fletcherReevesGradients = Algorithm{
	Name: "cg-fletcher-reeves", Matlab: "traincgf", Formula: "p = −g + βp,  β = g·g / g₀·g₀",
	Family: Conjugate, Needs: Needs{Gradient: true}, Params: []Param{},
	Traits: Traits{NeverClimbs: true},
	Stores: vectors(3), // g, p and a trial point; of g₀ only the length is needed
	New:    func(n int) Method { return &fletcherReeves{newLineSearch(n, closeSearch)} },
}

// fletcherReeves bends each new direction by the last one, so that a search does not undo the
// searches before it. On a quadratic bowl of n weights it reaches the bottom in n epochs.
type fletcherReeves struct{ lineSearch }

func (m *fletcherReeves) Step(s *State) {
	g := s.Gradient()
	// β = g·g / g₀·g₀, and 0 every n epochs, since there are only n conjugate directions
	beta := 0.0
	if m.moved && s.Epoch%len(g) != 0 {
		beta = floats.Dot(g, g) / floats.Dot(m.g0, m.g0)
	}
	m.conjugate(g, beta, s.Sketch)
	m.descend(s, m.likeLastTime(g))
}

func (m *fletcherReeves) Clone() Method { return &fletcherReeves{m.clone()} }
