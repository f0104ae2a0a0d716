package experiment

import (
	"fmt"

	"github.com/bplab/bplab/engine/words"
)

// Name is the run's label, or else its algorithm's name, after that of any search for its start.
func (r *RunPlan) Name() words.Message {
	algorithm := words.New("algorithm." + r.Algorithm.Name)
	switch {
	case r.Run.Label != "":
		return words.New("plain", "text", r.Run.Label)
	case r.Setup.Search != nil:
		return words.New("searched", "search", r.Setup.Search.Algorithm.Searches, "algorithm", algorithm)
	}
	return algorithm
}

// RunName is a run's Name in a language. Runs that would read alike are told apart by their networks, or else numbered.
func (p *Plan) RunName(run int, lang words.Language) string {
	name := p.Runs[run].Name().In(lang)
	namesakes, shapes := 0, map[string]bool{}
	for _, other := range p.Runs {
		if other.Name().In(lang) == name {
			namesakes, shapes[other.Shape.String()] = namesakes+1, true
		}
	}
	switch namesakes {
	case 1:
		return name
	case len(shapes):
		return fmt.Sprintf("%s (%s)", name, p.Runs[run].Shape)
	}
	return fmt.Sprintf("%s (%d)", name, p.Runs[run].Style+1)
}
