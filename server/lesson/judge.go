package lesson

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
)

// Verdict is how work that was done on another computer comes out on this one.
type Verdict struct {
	Passed bool
	// Retried is set where it passed only from a nudged start.
	Retried bool
}

const (
	// roundingNudge is the share of itself by which a weight is moved to stand in for another processor's rounding.
	roundingNudge = 1e-13
	// A miss is tried again fewRetries times, and up to manyRetries once a nudge has changed how a run ends.
	fewRetries, manyRetries = 2, 24
)

// HasExercise reports whether the step sets an exercise.
func (s *Step) HasExercise() bool { return s.exercise != nil }

// AsksChoice reports whether the step has a question with choices.
func (s *Step) AsksChoice() bool { return s.textIn(words.English).choices != nil }

// IsRight reports whether a choice, from 0, is the marked one.
func (s *Step) IsRight(choice int) bool { return s.textIn(words.English).answer == choice }

// Title is the step's heading.
func (s *Step) Title(lang words.Language) string { return s.textIn(lang).title }

// Judge reruns a student's attempt at homework. It refuses one that changes more than the controls
// offer of that student's own variant. Without an experiment, the attempt has the step's.
func (s *Step) Judge(ctx context.Context, student string, attempt Attempt, allowed Allowance) (Verdict, error) {
	v, doc, err := s.admitVariant(ctx, student, attempt.Experiment)
	if err != nil || s.exercise.asksNumber && attempt.Entry == nil {
		return Verdict{}, err
	}
	// Luck must not pass a student who has done nothing.
	untouched := !s.exercise.asksNumber && reflect.DeepEqual(treeOf(doc), treeOf(v.document))
	limited, err := newMeter(ctx, doc, allowed)
	if err != nil {
		return Verdict{}, err
	}
	return v.verdict(limited, doc, orNaN(attempt.Entry), !untouched)
}

// verdict tests the goal on an experiment. With retry, a miss is tried again from nudged starts.
func (s *Step) verdict(ctx context.Context, doc *experiment.Document, entry float64, retry bool) (Verdict, error) {
	plain, err := s.rerun(ctx, doc, entry, 0)
	if err != nil || plain.passed || !retry {
		return Verdict{Passed: err == nil && plain.passed}, err
	}
	for try, tries := 1, fewRetries; try <= tries; try++ {
		nudged, err := s.rerun(ctx, doc, entry, try)
		switch {
		case errors.Is(err, ErrTooMuchWork):
			return Verdict{}, nil // the miss stands
		case err != nil:
			return Verdict{}, err
		case nudged.passed:
			return Verdict{Passed: true, Retried: true}, nil
		case nudged.departsFrom(plain):
			tries = manyRetries
		}
	}
	return Verdict{}, nil
}

// admitVariant finds the student's variant that an experiment was made from.
func (s *Step) admitVariant(ctx context.Context, student string, given *experiment.Document) (*Step, *experiment.Document, error) {
	var refusal error
	for draw := 0; draw < maxDraws && (draw == 0 || s.Varies()); draw++ {
		v, err := s.variantFor(student, draw)
		var doc *experiment.Document
		if err == nil {
			doc, err = v.Completed(ctx, cmp.Or(given, v.document))
		}
		if err == nil {
			doc, err = v.admit(ctx, doc)
		}
		if err == nil && (draw == 0 || v.solvable(ctx)) {
			return v, doc, nil
		}
		refusal = cmp.Or(refusal, err)
	}
	return nil, nil, cmp.Or(ctx.Err(), refusal)
}

// Completed puts back the step's table and view, which a hand-in leaves out, and the last digits of a start
// that the student's processor drew from the seed.
func (s *Step) Completed(ctx context.Context, given *experiment.Document) (*experiment.Document, error) {
	doc := *given
	doc.View = s.document.View
	if ours, theirs := s.document.Data, doc.Data; ours != nil && theirs != nil && theirs.Inputs == nil && theirs.Targets == nil && theirs.Name+theirs.Formula == "" {
		doc.Data = new(*theirs)
		doc.Data.Inputs, doc.Data.Targets = ours.Inputs, ours.Targets
	}
	if doc.Network == nil || doc.Network.Weights == nil {
		return &doc, nil
	}
	plan, err := experiment.Prepare(s.document, plans.From(ctx))
	if err != nil {
		return nil, err
	}
	doc.Network = new(*doc.Network)
	doc.Network.Weights = slices.Clone(doc.Network.Weights)
	for i, weight := range plan.Model.Start {
		if i < len(doc.Network.Weights) && math.Abs(doc.Network.Weights[i]-weight) <= 1e-12*math.Abs(weight) {
			doc.Network.Weights[i] = weight
		}
	}
	return &doc, nil
}

// outcome is a goal's value, and the runs that it rests on by their number.
type outcome struct {
	passed bool
	runs   map[int]*Run
}

// rerun tests the goal on an experiment: as it is for try 0, and from another nudged start for each later try.
func (s *Step) rerun(ctx context.Context, doc *experiment.Document, entry float64, try int) (outcome, error) {
	defer budget.Mark(ctx)()
	plan, err := experiment.Prepare(doc, plans.From(ctx))
	if err != nil {
		return outcome{}, err
	}
	for i := 0; try > 0 && i < len(plan.Runs); i++ {
		plan.Runs[i] = nudged(plan.Runs[i], try)
	}
	cache, o := newRunCache(ctx, parallel.EveryInTurn), outcome{runs: map[int]*Run{}}
	in := cache.scope(s, doc, entry, 0)
	others := in.Run
	in.Run = func(variant string, number int) (run *Run, err error) {
		if variant != "" || number < 1 || number > len(plan.Runs) {
			return others(variant, number)
		}
		if run, err = cache.run(plan, number-1, experiment.MaxEpochs); err == nil {
			o.runs[number] = run
		}
		return run, err
	}
	passed, err := s.exercise.goal.evaluate(in)
	if o.passed = passed == true; !budget.Refused(err) {
		err = nil // a goal may ask about an epoch that a diverged run never reached
	}
	return o, cmp.Or(ctx.Err(), err)
}

// nudged moves a start as rounding might. Zeros stay zero and equal weights equal, and a unit that
// jumps at a threshold is left alone: there the least nudge would turn a wrong answer into a right one.
func nudged(run *experiment.RunPlan, try int) *experiment.RunPlan {
	jumps := func(layer network.Layer) bool {
		return layer.Activation == network.Step || layer.Activation == network.Sign
	}
	if slices.ContainsFunc(run.Shape.Layers, jumps) {
		return run
	}
	run = new(*run)
	run.Setup = new(*run.Setup)
	run.Setup.Start = slices.Clone(run.Setup.Start)
	for i, weight := range run.Setup.Start {
		random := rand.New(rand.NewPCG(math.Float64bits(math.Abs(weight)), uint64(try)))
		run.Setup.Start[i] *= 1 + roundingNudge*(2*random.Float64()-1)
	}
	return run
}

// departsFrom reports whether a nudge has grown into a difference that a student would see.
func (o outcome) departsFrom(plain outcome) bool {
	for number, a := range plain.runs {
		b := o.runs[number]
		if b == nil || a.Stop != b.Stop || !a.Solved && math.Abs(a.Error-b.Error) > 1e-3*math.Abs(a.Error)+1e-12 || a.Solved && a.Epochs != b.Epochs {
			return true
		}
	}
	return o.passed != plain.passed
}

// Chaotic reports whether rounding alone changes how the teacher's solution ends.
func (s *Step) Chaotic(ctx context.Context) (bool, error) {
	const tries = 4
	if s.exercise == nil {
		return false, nil
	}
	plain, err := s.rerun(ctx, s.variants[solution], s.exercise.entry, 0)
	for try := 1; err == nil && try <= tries; try++ {
		var nudged outcome
		if nudged, err = s.rerun(ctx, s.variants[solution], s.exercise.entry, try); err == nil && nudged.departsFrom(plain) {
			return true, nil
		}
	}
	return false, err
}

// Solve runs the teacher's solution, and refuses one that misses the goal.
func (s *Step) Solve(ctx context.Context) error {
	verdict, err := s.verdict(ctx, s.variants[solution], s.exercise.entry, true)
	if err == nil && !verdict.Passed {
		return words.New("homework.unsolved")
	}
	return err
}

// HasAnswer reports whether the step asks a question or sets an exercise.
func (s *Step) HasAnswer() bool { return s.exercise != nil || s.textIn(words.English).choices != nil }
