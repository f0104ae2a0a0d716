package train

import "gonum.org/v1/gonum/floats"

var oneStepSecant = Algorithm{
	Name: "oss", Matlab: "trainoss", Formula: "p = −g + As + By",
	Family: Curvature, Needs: Needs{Gradient: true}, Params: []Param{},
	Traits: Traits{NeverClimbs: true},
	Stores: vectors(5), // g, s, y, p and a trial point
	New:    func(n int) Method { return &secant{newLineSearch(n, looseSearch)} },
}

// secant is BFGS with no matrix: it takes the estimate before the last step to be the identity.
type secant struct{ lineSearch }

func (m *secant) Step(s *State) {
	g := s.Gradient()
	if m.moved {
		// B = s·g / s·y;  A = -(1 + y·y / s·y)B + y·g / s·y;  p = -g + As + By
		sy := floats.Dot(m.s, m.y)
		b := floats.Dot(m.s, g) / sy
		a := -(1+floats.Dot(m.y, m.y)/sy)*b + floats.Dot(m.y, g)/sy
		for i := range m.p {
			m.p[i] = -g[i] + a*m.s[i] + b*m.y[i]
		}
		s.Sketch.AddArrow("gradient", -1, g)
		s.Sketch.AddArrow("previous", a, m.s)
		s.Sketch.AddArrow("change", b, m.y)
		s.Sketch.AddNumber("A", a)
		s.Sketch.AddNumber("B", b)
	}
	m.descend(s, m.likeLastTime(g))
}

func (m *secant) Clone() Method { return &secant{m.clone()} }
