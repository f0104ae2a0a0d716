package experiment

import (
	"fmt"

	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// Name is the run's label, or else its algorithm's name, after that of any search for its start.
func (r Run) Name() words.Message {
	if r.Label != "" {
		return words.New("plain", "text", r.Label)
	}
	name := words.New("algorithm." + r.Algorithm)
	if algorithm := train.Find(r.Algorithm); algorithm != nil {
		name = words.New("algorithm." + algorithm.Name) // a file may use MATLAB's name
	}
	if r.Search != nil {
		if searcher, err := r.Search.algorithm(""); err == nil {
			return words.New("searched", "search", searcher.Searches, "algorithm", name)
		}
	}
	return name
}

// RunName is a run's Name in a language. Runs that would read alike are told apart by their networks, or else numbered.
func (p *Plan) RunName(run int, lang words.Language) string {
	name := p.Runs[run].Run.Name().In(lang)
	namesakes, shapes := 0, map[string]bool{}
	for _, other := range p.Runs {
		if other.Run.Name().In(lang) == name {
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
