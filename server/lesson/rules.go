package lesson

import "github.com/bplab/bplab/engine/experiment"

// Rules hold an experiment to what some controls can change of it, as an exercise is held.
type Rules struct {
	offered  controls
	original *experiment.Plan
	want     tree
}

// NewRules makes the rules for copies of original, in which the named controls are offered.
func NewRules(original *experiment.Plan, offered []string) Rules {
	r := Rules{offered: offered, original: original}
	r.want = r.fixed(original)
	return r
}

// Breach names a field that no offered control can have changed. It returns nil if there is none.
func (r Rules) Breach(plan *experiment.Plan) []string { return firstDifference(r.want, r.fixed(plan)) }

func (r Rules) fixed(plan *experiment.Plan) tree {
	t := r.offered.fixed(plan, r.original)
	for _, onlyShown := range []string{"title", "study", "view"} {
		delete(t, onlyShown)
	}
	return t
}
