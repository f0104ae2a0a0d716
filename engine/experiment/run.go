package experiment

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
)

// RunPlan is one run, ready to train.
type RunPlan struct {
	*Model
	// Run is the document's entry, with its defaults written out.
	Run       Run
	Algorithm *train.Algorithm
	Setup     *train.Setup
	// Style numbers the run's colour, dash and marker.
	Style int
	// Stop is the run's own rules, or else the experiment's.
	Stop Stop
	// Key is equal for runs that give equal numbers.
	Key string
	// LogKey is equal for equal logs of a student's program, and empty without one.
	LogKey string
	// OnSurface is set when the run has the shape and loss of the experiment's own model.
	OnSurface bool
	// Exact is set when the run's path lies on the drawn surface. Otherwise it is a shadow there.
	Exact bool

	// origin is Key without the changes and the number of epochs.
	origin string
}

// Begin returns the run at epoch 0.
func (r *RunPlan) Begin(ctx context.Context) *train.Run { return train.Begin(ctx, r.Setup) }

// SharedEpochs is the last epoch up to which two runs are sure to be the same, or -1.
func (r *RunPlan) SharedEpochs(other *RunPlan) int {
	if r.origin != other.origin {
		return -1
	}
	a, b := r.Run.Changes, other.Run.Changes
	for len(a) > 0 && len(b) > 0 && a[0].Epoch == b[0].Epoch && a[0].Part == b[0].Part && maps.Equal(a[0].Params, b[0].Params) {
		a, b = a[1:], b[1:]
	}
	shared := min(r.Setup.Epochs, other.Setup.Epochs)
	for _, rest := range [][]Change{a, b} {
		if len(rest) > 0 {
			shared = min(shared, rest[0].Epoch)
		}
	}
	return shared
}

// Variant prepares a run that is not in the document, on the same data and under the same checks.
// A refusal places it under field.
func (p *Plan) Variant(field string, run Run) (*RunPlan, error) { return p.prepareRun(field, run) }

func (p *Plan) prepareRun(field string, run Run) (*RunPlan, error) {
	algorithm, err := run.algorithm(field)
	if err != nil {
		return nil, err
	}
	err = cmp.Or(checkText(field+".label", run.Label), check.Whole(field+".style", *orDefault(run.Style, 0), 0, MaxRuns-1),
		algorithm.Check(field+".params", run.Params))
	if err != nil {
		return nil, err
	}
	run.Algorithm, run.Params = algorithm.Name, algorithm.Defaults().With(run.Params)
	seed := *cmp.Or(run.Seed, p.Document.Seed)
	r := &RunPlan{Algorithm: algorithm, Stop: *p.Document.Stop}
	if r.Model, err = p.runModel(field, &run, seed); err != nil {
		return nil, err
	}
	if r.Model, err = r.fitTo(field, algorithm); err != nil {
		return nil, err
	}
	if run.Stop != nil {
		if run.Stop, err = p.resolveStop(field+".stop", run.Stop); err != nil {
			return nil, err
		}
		r.Stop = *run.Stop
	}
	r.Run = run
	r.Setup = &train.Setup{
		Algorithm: algorithm, Params: run.Params, Objective: r.Objective(context.Background()), Start: r.Start, Seed: seed,
		Goal: math.Inf(-1), Patience: r.Stop.Patience, Epochs: *r.Stop.Epochs,
	}
	if len(r.Trained) < len(r.Start) {
		r.Setup.Start = r.Reduce(r.Start)
	}
	if r.Stop.Goal != nil {
		r.Setup.Goal = r.Shown(*r.Stop.Goal)
	}
	if r.Coding != nil {
		r.Setup.Validation, r.Setup.Test = r.Coding.Validation, r.Coding.Test
	}
	if r.Setup.Part, err = r.part(field+".part", run.Part); err != nil {
		return nil, err
	}
	if err := cmp.Or(r.prepareChanges(field), r.prepareSearch(field+".search"), r.checkPopulation(field)); err != nil {
		return nil, err
	}
	r.OnSurface = r.Shape.Equal(p.Model.Shape) && r.Loss == p.Model.Loss && (r.ties == nil) == (p.Model.ties == nil)
	r.Exact = r.OnSurface && r.liesIn(p.Surface, p.Model)
	r.origin = KeyOf(r.ModelKey, run.Algorithm, run.Params, run.Part, r.Run.Search, seed, r.Stop.Goal, r.Stop.Patience)
	if algorithm.Written {
		r.origin = KeyOf(r.origin, run.Rule)
	}
	r.Key = KeyOf(r.origin, r.Run.Changes, r.Stop.Epochs)
	return r, nil
}

func findAlgorithm(field, name string) (*train.Algorithm, error) {
	if algorithm := train.Find(name); algorithm != nil {
		return algorithm, nil
	}
	var names []string
	for _, a := range train.Offered() {
		names = append(names, a.Name)
	}
	return nil, check.OneOf(field, name, names...)
}

func (p *Plan) runModel(field string, run *Run, seed int64) (*Model, error) {
	doc := p.Document
	switch {
	case run.Start != nil && doc.Function == nil:
		return nil, words.New("refuse.together", "field", field+".start", "other", "network")
	case run.Network == nil && run.Loss == "" && run.Seed == nil && run.Start == nil:
		return p.Model, nil
	case doc.Function != nil:
		if err := checkNoNetwork(field+".", run.Network, string(run.Loss)); err != nil {
			return nil, err
		}
		if run.Start != nil {
			return p.functionModel(field+".start", run.Start, seed)
		}
		return p.functionModel("function.start", doc.Function.Start, seed)
	}
	m, err := p.networkModel(field+".network", *cmp.Or(run.Network, doc.Network), field+".loss", cmp.Or(run.Loss, doc.Loss), seed)
	if err == nil && run.Network != nil {
		run.Network = m.Network
	}
	return m, err
}

func (r *RunPlan) part(field, name string) (*network.Samples, error) {
	switch {
	case name == "":
		return nil, nil
	case r.Coding == nil:
		return nil, words.New("refuse.together", "field", field, "other", "function")
	case name == dataset.AllParts:
		return r.Coding.Training, nil
	}
	if i := r.Coding.Data.PartIndex(name); i >= 0 {
		return r.Coding.Parts[i], nil
	}
	names := []string{dataset.AllParts}
	for _, part := range r.Coding.Data.Parts {
		names = append(names, part.Name)
	}
	return nil, check.OneOf(field, name, names...)
}

func (r *RunPlan) prepareChanges(field string) error {
	for i, change := range r.Run.Changes {
		at := fmt.Sprintf("%s.changes[%d]", field, i)
		part, err := r.part(at+".part", change.Part)
		if err = cmp.Or(check.Whole(at+".epoch", change.Epoch, 0, MaxEpochs), r.Algorithm.Check(at+".params", change.Params), err); err != nil {
			return err
		}
		for _, param := range r.Algorithm.Params {
			if value, ok := change.Params[param.Name]; ok && param.Fixed && value != r.Run.Params[param.Name] {
				return words.New("experiment.fixedParam", "field", at+".params."+param.Name)
			}
		}
		// A setting for the start, restated as it was, must not start anything again.
		params := maps.Clone(change.Params)
		maps.DeleteFunc(params, func(name string, _ any) bool { param, _ := r.Algorithm.Param(name); return param.Fixed })
		r.Setup.Changes = append(r.Setup.Changes, train.Change{Epoch: change.Epoch, Params: params, Part: part})
	}
	slices.SortStableFunc(r.Setup.Changes, func(a, b train.Change) int { return a.Epoch - b.Epoch })
	r.Run.Changes = slices.SortedStableFunc(slices.Values(r.Run.Changes), func(a, b Change) int { return a.Epoch - b.Epoch })
	return nil
}

func (r *RunPlan) prepareSearch(field string) error {
	if r.Run.Search == nil {
		return nil
	}
	if !r.Algorithm.Needs.Gradient {
		return words.New("experiment.searchNeedsGradient", "field", field, "algorithm", r.Algorithm.Name)
	}
	const maxGenerations = 10_000
	searcher, err := r.Run.Search.algorithm(field + ".algorithm")
	if err != nil {
		return err
	}
	search := Search{Algorithm: searcher.Name, Generations: orDefault(r.Run.Search.Generations, 20), Params: searcher.Defaults().With(r.Run.Search.Params)}
	r.Run.Search, r.Setup.Search = &search, &train.Search{Algorithm: searcher, Generations: *search.Generations, Params: search.Params}
	return cmp.Or(check.Whole(field+".generations", *search.Generations, 0, maxGenerations), searcher.Check(field+".params", search.Params))
}

// algorithm is the one that searches.
func (s *Search) algorithm(field string) (*train.Algorithm, error) {
	var names []string
	for _, a := range train.Searches() {
		if s.Algorithm == "" || train.Find(s.Algorithm) == a {
			return a, nil
		}
		names = append(names, a.Name)
	}
	return nil, check.OneOf(field, s.Algorithm, names...)
}

// checkPopulation bounds the memory of a search.
func (r *RunPlan) checkPopulation(field string) error {
	const maxGenes = 1_000_000
	population := r.Run.Params.Whole("population")
	for _, change := range r.Run.Changes {
		population = max(population, change.Params.Whole("population"))
	}
	if r.Run.Search != nil {
		population = r.Run.Search.Params.Whole("population")
	}
	if (r.Algorithm.Population || r.Run.Search != nil) && population*len(r.Trained) > maxGenes {
		return words.New("experiment.tooManyGenes", "field", field, "population", population, "weights", len(r.Trained), "limit", maxGenes)
	}
	return nil
}
