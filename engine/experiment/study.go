package experiment

// Study repeats every run, from many starts or under many settings.
type Study struct {
	Kind  string     `json:"kind"`
	Seeds *int       `json:"seeds,omitempty"`
	Size  *int       `json:"size,omitempty"`
	X     *SweepAxis `json:"x,omitempty"`
	Y     *SweepAxis `json:"y,omitempty"`
}

// SweepAxis is one parameter and the values that a sweep gives it.
type SweepAxis struct {
	Param  string    `json:"param"`
	Values []float64 `json:"values"`
}

// Variant prepares a run that is not in the document, on the same data and under the same checks.
// A refusal places it under field.
func (p *Plan) Variant(field string, run Run) (*RunPlan, error) { return p.prepareRun(field, run) }
