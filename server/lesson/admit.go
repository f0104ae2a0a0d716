package lesson

import (
	"context"
	"encoding/json"
	"reflect"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
)

// bytesPerByte is the memory that comparing experiments takes, for each byte of their JSON.
const bytesPerByte = 100

// admit returns the experiment to judge: the student's, with what is only shown put back as the step has it.
func (s *Step) admit(ctx context.Context, given *experiment.Document) (*experiment.Document, error) {
	content, _ := json.Marshal(given) // a document that was parsed can be written
	if err := budget.Reserve(ctx, bytesPerByte*len(content)); err != nil {
		return nil, err
	}
	theirs, ours := treeOf(given), treeOf(s.document)
	for _, setting := range s.settings {
		value := get(theirs, setting.Keys)
		if !setting.allows(s.untranslated(setting, value)) {
			return nil, notOffered(setting.Keys)
		}
		set(ours, setting.Keys, value)
	}
	offered := controls(s.document.View.Controls)
	theirs["study"], theirs["view"], theirs["title"] = ours["study"], ours["view"], ours["title"]
	if !offered.offers("network") && !offered.offers("problem") {
		theirs["surface"] = ours["surface"]
	}
	var both [2]*experiment.Plan
	var doc *experiment.Document
	for i, t := range []tree{ours, theirs} {
		var err error
		if doc, err = documentOf(t); err != nil {
			return nil, err
		}
		if both[i], err = experiment.Prepare(doc, plans.From(ctx)); err != nil {
			return nil, err
		}
	}
	want, got := offered.fixed(both[0], both[0]), offered.fixed(both[1], both[0])
	if keys := s.difference(want, got); keys != nil {
		return nil, notOffered(keys)
	}
	return doc, nil
}

func notOffered(keys []string) error {
	return words.New("lesson.notOffered", "field", strings.Join(keys, "."))
}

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
