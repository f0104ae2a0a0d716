package train

var hebbRule = Algorithm{
	Name: "hebb", Formula: "Δw = η·t·x", Family: Other, Needs: Needs{Network: true, ThresholdOutput: true},
	Params: []Param{rateParam(0.01)},
	Traits: Traits{Blind: true},
	Stores: vectors(0),
	New: func(int) Method {
		// A link grows when its input and the target are active together, whatever the unit answered.
		return &sampleRule{signal: func(target, _ float64) float64 { return target }}
	},
}
