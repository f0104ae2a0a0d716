package lesson

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
)

// Check reruns a lesson. Every claim must hold, every figure must be a number, and an exercise must
// be failed by the untouched step and passed by its solution; all of it from nudged starts as well.
// The text must show as it was meant, and its links lead to steps of the course.
func (l *Lesson) Check(ctx context.Context, each parallel.Every, course *Library) []Mistake {
	wrong := slices.Clone(l.flaws)
	l.proofread(course, &wrong)
	cache := newRunCache(ctx, each)
	for _, step := range l.Steps {
		clear(cache.runs)
		step.check(cache, &wrong)
	}
	return wrong.inFolder(l.folder)
}

func (s *Step) check(cache *runCache, wrong *mistakes) {
	var asWritten, asSolved []scope
	for _, direction := range []float64{0, 1, -1} {
		asWritten = append(asWritten, cache.scope(s, s.document, math.NaN(), direction))
		if s.exercise != nil {
			asSolved = append(asSolved, cache.scope(s, s.variants[solution], s.exercise.entry, direction))
		}
	}
	for _, claim := range s.claims {
		s.expect(claim, true, asWritten, "lesson.false", wrong)
	}
	shown := asWritten[0]
	if s.exercise != nil {
		s.expect(s.exercise.goal, false, asWritten, "lesson.tooEasy", wrong)
		s.expect(s.exercise.goal, true, asSolved, "lesson.unsolved", wrong)
		s.checkSliderEnds(cache, wrong)
		shown.Entry = s.exercise.entry
	}
	for _, source := range slices.Sorted(maps.Keys(s.figures)) {
		value, err := s.figures[source].evaluate(shown)
		if err == nil && !readable(value) {
			err = s.figures[source].explain(words.New("lesson.notFinite"))
		}
		wrong.add(s.figures[source].place, err)
	}
}

// expect reports the first scope, plain or nudged, in which a claim does not come out as wanted.
func (s *Step) expect(claim *expression, want bool, scopes []scope, complaint string, wrong *mistakes) {
	for i, in := range scopes {
		value, err := claim.evaluate(in)
		if err == nil && value != want {
			message := words.New(complaint, "source", claim.source, "evidence", s.evidence(claim, in))
			if err = message; i > 0 {
				err = words.New("lesson.luck", "why", message)
			}
		}
		if wrong.add(claim.place, err) {
			return
		}
	}
}

// Evaluate works out expressions on the step's experiment, for an author who is looking for what to claim.
func (s *Step) Evaluate(ctx context.Context, each parallel.Every, sources ...string) ([]string, error) {
	in := newRunCache(ctx, each).scope(s, s.document, math.NaN(), 0)
	var answers []string
	for _, source := range sources {
		var wrong mistakes
		e := s.compile(passage{source: source}, false, &wrong)
		if wrong != nil {
			return answers, wrong[0].Message
		}
		value, err := e.evaluate(in)
		if err != nil {
			return answers, err
		}
		answers = append(answers, format(value, 6))
	}
	return answers, nil
}
