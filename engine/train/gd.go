package train

var gradientDescent = Algorithm{
	Name: "gd", Matlab: "traingd", Aliases: []string{"sgd"}, Formula: "Δw = −η∇E", Family: FirstOrder, Needs: Needs{Gradient: true},
	Params: batchParams(rateParam(0.01)),
	Traits: Traits{FixedRate: true, Plain: true}, Suggested: SuggestedRate{0.1, PerGradient},
	Stores: vectors(1),
	New:    func(int) Method { return &gd{} },
	asRule: "w = w - rate*g",
}

// gd is plain gradient descent: straight downhill, by a step as long as the slope is steep.
type gd struct {
	batches
	rate float64
}

func (m *gd) Tune(p, _ Params) {
	m.tune(p)
	m.rate = p.Number("rate")
}

func (m *gd) Step(s *State) { m.each(s, m.update) }

func (m *gd) update(w, g []float64, k *Sketch) {
	k.AddArrow("gradient", -m.rate, g)
	// w ← w - ηg
	for i := range w {
		w[i] -= m.rate * g[i]
	}
}

func (m *gd) Clone() Method { return &gd{m.clone(), m.rate} }
