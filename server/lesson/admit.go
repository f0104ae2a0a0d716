package lesson

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

// admit returns the experiment to judge: the student's, with what is only shown put back as the step has it.
func (s *Step) admit(given *experiment.Document) (*experiment.Document, error) {
	theirs, ours := treeOf(given), treeOf(s.document)
	for _, setting := range s.settings {
		value := get(theirs, setting.Keys)
		// A document leaves out a field that stands at 0 or false.
		leftOut := value == nil && (setting.allows(0.0) || setting.allows(false))
		if !leftOut && !setting.allows(s.untranslated(setting, value)) {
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
		start := make([]any, len(plan.Model.Start))
		for position, weight := range plan.Model.Start {
			if _, trains := plan.Model.Column(position); !trains || !s.offers("start") {
				start[position] = weight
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
			drop(run, "params", "search.params") // but no search may be added: its generations are not counted as epochs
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
			drop(run, "algorithm", "params")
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
