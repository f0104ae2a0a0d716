package lesson

import (
	"reflect"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
)

// WithSettings returns original with each setting where another document has it, if the setting can put it there.
func WithSettings(original *experiment.Document, settings []Setting, other *experiment.Document) (*experiment.Document, error) {
	ours, theirs := treeOf(original), treeOf(other)
	for _, setting := range settings {
		if value, _, ok := setting.read(theirs); ok {
			set(ours, setting.Keys, asJSON(value))
		}
	}
	return documentOf(ours)
}

// Readings says where each setting stands in a document, by its dotted path: a slider's number, or the name of a choice.
func Readings(settings []Setting, doc *experiment.Document) map[string]any {
	if len(settings) == 0 {
		return nil
	}
	t, readings := treeOf(doc), map[string]any{}
	for _, setting := range settings {
		if _, shown, ok := setting.read(t); ok {
			readings[strings.Join(setting.Keys, ".")] = shown
		}
	}
	return readings
}

// read finds the setting's value in a document whose defaults may be written out, and what its control shows for it.
func (s Setting) read(t tree) (value, shown any, ok bool) {
	value = get(t, s.Keys)
	if s.Choices == nil {
		number, _ := value.(float64)
		return number, number, s.allows(value)
	}
	i := slices.IndexFunc(s.Choices, func(choice any) bool { return isPartOf(choice, value) })
	if i < 0 {
		return nil, nil, false
	}
	return s.Choices[i], s.Names[i], true
}

// isPartOf reports whether a JSON value is another, but for members that it leaves out.
func isPartOf(part, whole any) bool {
	switch part := part.(type) {
	case tree:
		for key, member := range part {
			if !isPartOf(member, get(whole, []string{key})) {
				return false
			}
		}
		return true
	case []any:
		list, _ := whole.([]any)
		return slices.EqualFunc(part, list, isPartOf)
	}
	// A document leaves out a field that stands at 0 or false.
	return reflect.DeepEqual(part, whole) || whole == nil && (part == 0.0 || part == false)
}
