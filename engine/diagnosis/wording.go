package diagnosis

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/objective"
	"github.com/bplab/bplab/engine/words"
)

// ownTitles names the causes for which the kind's own title would mislead, as "Still descending"
// would on a run that has stopped, or whose error has just gone up.
var ownTitles = map[string]string{
	"early-stop": "stoppedEarly", "overfitting": "overfitting", "uphill": "uphill", "start": "start",
	"stalled": "stalled", "kink": "stalled", "cycle": "cycling", "correcting": "learning", "hebb": "learning",
	"closing": "closing", "closing-exact": "closing", "convex-closing": "closing",
}

func (x *exam) note(id string, args ...any) {
	x.notes = append(x.notes, words.New("diagnosis.note."+id, args...))
}

func (x *exam) title(f *finding) words.Message {
	switch {
	case f.kind == Solved:
		return words.New("diagnosis.solvedIn", "count", x.Epoch)
	case f.kind == FlatRegion && !x.differentiable():
		return words.New("diagnosis.title.noProgress") // a staircase has no slope to be flat beside
	case f.cause == "evolving":
		return words.New("diagnosis.title.evolving")
	case f.cause == "peak":
		return words.New("diagnosis.peak" + x.direction())
	case x.network != nil && ownTitles[f.cause] != "" && (f.kind == Descending || f.kind == Minimum || f.cause == "cycle"):
		return words.New("diagnosis.title." + ownTitles[f.cause])
	case x.maximises() && (f.kind == LocalMinimum || f.kind == Minimum || f.kind == Descending):
		return words.New("diagnosis.kind." + string(f.kind) + x.direction())
	}
	return words.New("diagnosis.kind." + string(f.kind))
}

func (x *exam) sentence(f *finding) words.Message {
	id := "diagnosis." + string(f.kind) + "." + f.cause
	if f.kind == Minimum && strings.HasPrefix(f.cause, "convex") && len(x.network.Shape.Layers) > 1 {
		id = "diagnosis.minimum.outputsOnly" // the single bowl is that of the output weights alone
	}
	if x.network == nil {
		// A formula has a value, not an error, and it may be the highest that is sought.
		id = "diagnosis.formula." + string(f.kind) + "." + f.cause
		if f.kind == LocalMinimum || f.kind == Minimum || f.cause == "peak" {
			id += x.direction()
		}
	}
	return words.New(id, f.args...)
}

// maximises reports whether the objective is a formula negated.
func (x *exam) maximises() bool {
	f, ok := x.Objective.(*objective.Formula)
	return ok && f.Sign < 0
}

// direction is the suffix of the words that change when a maximum is sought.
func (x *exam) direction() string {
	if x.maximises() {
		return ".max"
	}
	return ""
}

// negate turns the evidence on a negated formula into evidence on the formula.
func (e *Evidence) negate() {
	e.Error = -e.Error
	for _, p := range []*Point{e.Stationary, e.Lower} {
		if p != nil {
			p.Error = -p.Error
		}
	}
	if c := e.Curvature; c != nil {
		c.Lowest, c.Highest, c.Positive, c.Negative = -c.Highest, -c.Lowest, c.Negative, c.Positive
		floats.Scale(-1, c.Values)
		slices.Reverse(c.Values)
	}
}
