package lesson

import (
	"maps"
	"slices"

	"github.com/bplab/bplab/engine/words"
)

// Labels gives, for each name that the lessons' experiments have in any language, the one in lang.
// Where lessons differ, that with the ID first decides.
func (library *Library) Labels(lang words.Language, first string) map[string]string {
	labels := map[string]string{}
	add := func(l *Lesson) {
		texts := append(slices.Collect(maps.Values(l.translations)), l.main)
		for _, t := range texts {
			for name := range t.front.Labels {
				for _, other := range texts {
					labels[other.translate(name)] = l.textIn(lang).translate(name)
				}
			}
		}
	}
	for _, l := range library.Lessons {
		add(l)
	}
	if i := slices.IndexFunc(library.Lessons, func(l *Lesson) bool { return l.ID == first }); i >= 0 {
		add(library.Lessons[i])
	}
	maps.DeleteFunc(labels, func(from, to string) bool { return from == to })
	return labels
}
