package lesson

import (
	"cmp"
	"context"
	"maps"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/result"
	"github.com/bplab/bplab/engine/words"
)

// solution is the variant that holds an exercise's known solution.
const solution = "solution"

type exercise struct {
	goal *expression
	// asksNumber is set where the student types a number; entry is then the right one.
	asksNumber bool
	entry      float64
}

var namesEntry = regexp.MustCompile(`\bentry\b`)

func (s *Step) readExercise(block labBlock, written *stepText, at place, wrong *mistakes) {
	has := []bool{written.parts[task] != nil, block.Goal.line > 0, block.Solution != nil}
	if !slices.Contains(has, true) && written.parts[hint] == nil && written.parts[feedback] == nil {
		return
	}
	if slices.Contains(has, false) {
		wrong.add(at, words.New("lesson.exerciseParts"))
		return
	}
	entry := numbers(asJSON(block.Solution["entry"].value))[0]
	delete(block.Solution, "entry")
	solved := cmp.Or(block.Solution.apply(s.document, at, wrong), s.document)
	s.variants[solution] = solved
	goal := s.compile(passage{place{at.file, block.Goal.line}, block.Goal.value}, true, wrong)
	s.exercise = &exercise{goal, namesEntry.MatchString(goal.source), entry}
	if _, err := s.admit(solved); err != nil {
		wrong.add(block.Solution.blame(err, at), err)
	}
}

// Attempt is a student's work on an exercise.
type Attempt struct {
	Experiment *experiment.Document
	// Entry is the number typed, where one is asked for.
	Entry *float64
}

// Mark says how an attempt did.
type Mark struct {
	Passed bool `json:"passed"`
	// Result is the step's Result part as HTML, with the figures of the student's own experiment.
	Result string `json:"result,omitempty"`
}

// Mark reruns an attempt. It refuses one that changes more than the step's controls offer.
func (s *Step) Mark(ctx context.Context, each result.Each, attempt Attempt, lang words.Language) (Mark, error) {
	if s.exercise == nil {
		return Mark{}, words.New("lesson.noExercise")
	}
	if s.exercise.asksNumber && attempt.Entry == nil {
		return Mark{}, words.New("lesson.noEntry")
	}
	doc, err := s.admit(attempt.Experiment)
	if err != nil {
		return Mark{}, err
	}
	in := newBench(ctx, each).scope(s, doc, orNaN(attempt.Entry), 0)
	passed, err := s.exercise.goal.evaluate(in)
	mark := Mark{Passed: passed == true}
	if part := s.textIn(lang).parts[feedback]; part != nil && err == nil {
		var filled string
		filled, err = fill(part.source, func(source string) (string, error) { return s.compute(source, in) })
		mark.Result = toHTML(filled)
	}
	return mark, cmp.Or(ctx.Err(), err)
}

// admit returns the experiment to judge: the student's, with what is only shown put back as the step has it.
func (s *Step) admit(given *experiment.Document) (*experiment.Document, error) {
	theirs, ours := treeOf(given), treeOf(s.document)
	for _, setting := range s.settings {
		value := get(theirs, setting.Keys)
		if !setting.allows(s.untranslated(setting, value)) {
			return nil, notOffered(setting.Keys)
		}
		set(ours, setting.Keys, value)
	}
	theirs["study"], theirs["view"], theirs["title"] = ours["study"], ours["view"], ours["title"]
	if !s.offers("network") && !s.offers("problem") {
		theirs["surface"] = ours["surface"]
	}
	var plans [2]*experiment.Plan
	var doc *experiment.Document
	for i, t := range []tree{ours, theirs} {
		var err error
		if doc, err = documentOf(t); err != nil {
			return nil, err
		}
		if plans[i], err = experiment.Prepare(doc, experiment.Sources{}); err != nil {
			return nil, err
		}
	}
	want, got := s.fixed(plans[0], plans[0]), s.fixed(plans[1], plans[0])
	if keys := s.difference(want, got); keys != nil {
		return nil, notOffered(keys)
	}
	return doc, nil
}

func notOffered(keys []string) error {
	return words.New("lesson.notOffered", "field", strings.Join(keys, "."))
}

func (s *Step) offers(control string) bool { return slices.Contains(s.document.View.Controls, control) }

// untranslated finds the choice of a setting that a value stands for, in whichever language.
func (s *Step) untranslated(setting Setting, value any) any {
	for _, choice := range setting.Choices {
		for _, t := range s.lesson.translations {
			if reflect.DeepEqual(setting.translate(choice, t), value) {
				return choice
			}
		}
	}
	return value
}

func (s Setting) translate(choice any, t *text) any {
	return rename(choice, "", s.Keys[len(s.Keys)-1], t.translate)
}

// fixed is what the step's controls cannot change of an experiment, with its defaults written out.
func (s *Step) fixed(plan, original *experiment.Plan) tree {
	t := treeOf(plan.Document)
	drop := func(from any, paths ...string) {
		for _, path := range paths {
			set(from, strings.Split(path, "."), nil)
		}
	}
	runs, _ := t["runs"].([]any)
	drop(t, "surface")
	if plan.Data != nil {
		// The page may write out a start that was drawn from the seed.
		start := slices.Clone(plan.Model.Start)
		for _, position := range plan.Model.Trained {
			if s.offers("start") {
				start[position] = 0
			}
		}
		set(t, []string{"network", "weights"}, start)
	}
	if s.offers("start") {
		drop(t, "seed", "function.start", "network.init", "network.spread")
	}
	if s.offers("network") {
		drop(t, "network")
	}
	if s.offers("stop") {
		drop(t, "stop", "loss")
	}
	if s.offers("problem") {
		drop(t, "data", "function", "network", "stop", "loss")
	}
	for i, run := range runs {
		drop(run, "label")
		swapped := s.offers("algorithm") && (i >= len(original.Runs) || plan.Runs[i].Algorithm != original.Runs[i].Algorithm)
		if s.offers("algorithm") {
			drop(run, "algorithm")
		}
		if swapped { // another algorithm comes with parameters of its own
			set(run, []string{"params"}, get(treeOf(original.Document), []string{"runs", format(i, 0), "params"}))
		}
		if s.offers("params") {
			drop(run, "params", "search")
		}
		if s.offers("start") {
			drop(run, "seed", "start")
		}
		for _, name := range s.document.View.Controls {
			drop(run, "params."+name)
		}
		if s.offers("mode") {
			s.dropSteering(run)
		}
		if s.offers("runs") {
			drop(run, "algorithm", "params", "search")
		}
	}
	if s.offers("runs") { // any number of runs, but none on terms of its own
		t["runs"] = slices.CompactFunc(runs, func(a, b any) bool { return reflect.DeepEqual(a, b) })
	}
	return t
}

// dropSteering removes the changes that offered sliders can make.
func (s *Step) dropSteering(run any) {
	changes, _ := get(run, []string{"changes"}).([]any)
	kept := []any{}
	for _, change := range changes {
		params, _ := get(change, []string{"params"}).(tree)
		maps.DeleteFunc(params, func(name string, _ any) bool { return s.offers("params") || s.offers(name) })
		if len(params) == 0 {
			set(change, []string{"params"}, nil)
		}
		if len(params) > 0 || get(change, []string{"part"}) != nil {
			kept = append(kept, change)
		}
	}
	set(run, []string{"changes"}, kept)
}

// difference finds a field at which got is neither want nor a translation of it. It returns nil if there is none.
func (s *Step) difference(want, got tree) []string {
	for _, t := range s.lesson.translations {
		if firstDifference(rename(want, "", "", t.translate), got) == nil {
			return nil
		}
	}
	if firstDifference(rename(want, "", "", s.lesson.main.translate), got) == nil {
		return nil
	}
	return firstDifference(want, got)
}

func firstDifference(a, b any) []string {
	if reflect.DeepEqual(a, b) {
		return nil
	}
	members := func(value any) tree {
		t, _ := value.(tree)
		if list, ok := value.([]any); ok {
			t = tree{}
			for i, item := range list {
				t[format(i, 0)] = item
			}
		}
		return t
	}
	ours, theirs := members(a), members(b)
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(ours)), slices.Sorted(maps.Keys(theirs))) {
		if inner := firstDifference(ours[key], theirs[key]); inner != nil {
			return append([]string{key}, inner...)
		}
	}
	return []string{}
}

// Solution is the attempt that the lesson's author knows to pass. It is empty for a step with no exercise.
func (s *Step) Solution() Attempt {
	attempt := Attempt{Experiment: s.variants[solution]}
	if s.exercise != nil && !math.IsNaN(s.exercise.entry) {
		attempt.Entry = &s.exercise.entry
	}
	return attempt
}
