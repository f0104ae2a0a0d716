package lesson

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/result"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
)

// nudge is how far each trained weight is moved to see whether a claim rests on luck.
const nudge = 1e-9

// runCache trains what expressions ask for, each thing once. It serves one goroutine.
type runCache struct {
	ctx     context.Context
	each    parallel.Every
	runs    map[runKey]*Run
	studies map[string]study.Cells
}

type runKey struct {
	plan          *experiment.RunPlan
	throughEpochs int
}

func newRunCache(ctx context.Context, each parallel.Every) *runCache {
	return &runCache{ctx, each, map[runKey]*Run{}, map[string]study.Cells{}}
}

// scope lets expressions read doc as the step's experiment. Direction is 0, or ±1 for a nudged start.
func (cache *runCache) scope(step *Step, doc *experiment.Document, entry, direction float64) scope {
	plans := map[string]*experiment.Plan{}
	return newScope(func(variant string, number int) (*Run, error) {
		if plans[variant] == nil {
			plan, err := prepareNudged(cache.ctx, cmp.Or(step.variants[variant], doc), direction*nudge)
			if err != nil {
				return nil, err
			}
			plans[variant] = plan
		}
		plan := plans[variant]
		if number < 1 || number > len(plan.Runs) {
			return nil, words.New("lesson.noRun", "name", "run"+format(number, 0), "count", len(plan.Runs))
		}
		return cache.run(plan, number-1, experiment.MaxEpochs)
	}, entry)
}

// prepareNudged moves every trained weight up or down by the given amount, the same way in every run.
func prepareNudged(ctx context.Context, given *experiment.Document, by float64) (*experiment.Plan, error) {
	plan, err := experiment.Prepare(given, plans.From(ctx))
	if err != nil || by == 0 {
		return plan, err
	}
	moved := func(m *experiment.Model) []float64 {
		start, signs := slices.Clone(m.Start), rand.New(rand.NewPCG(1, 1))
		for _, position := range m.Trained {
			start[position] += by * float64(2*signs.IntN(2)-1)
		}
		return start
	}
	withStart := func(m *experiment.Model, network *experiment.Network) *experiment.Network {
		network = new(*network)
		network.Weights = moved(m)
		return network
	}
	doc := *given
	doc.Runs = slices.Clone(doc.Runs)
	if doc.Function == nil {
		doc.Network = withStart(plan.Model, doc.Network)
	}
	for i, r := range plan.Runs {
		switch run := &doc.Runs[i]; {
		case doc.Function != nil:
			run.Start = moved(r.Model)
			for axis, bounds := range doc.Function.Ranges {
				run.Start[axis] = min(max(run.Start[axis], bounds[0]), bounds[1])
			}
		case run.Network != nil || run.Seed != nil:
			run.Network = withStart(r.Model, cmp.Or(run.Network, given.Network))
		}
	}
	return experiment.Prepare(&doc, plans.From(ctx))
}

// run trains a run to its end, or to an epoch if that comes first.
func (cache *runCache) run(plan *experiment.Plan, index, epoch int) (*Run, error) {
	full := plan.Runs[index]
	key := runKey{full, min(max(epoch, 0), full.Setup.Epochs)}
	if cache.runs[key] == nil {
		cut := *full
		cut.Setup = new(*full.Setup)
		cut.Setup.Epochs = key.throughEpochs
		if err := budget.Reserve(cache.ctx, result.RunBytes(&cut)); err != nil {
			return nil, err
		}
		record, trained := result.Train(cache.ctx, &cut)
		if err := cache.ctx.Err(); err != nil {
			return nil, err
		}
		cache.runs[key] = measure(&subject{cache, plan, index, &cut, trained}, record)
	}
	return cache.runs[key], nil
}
