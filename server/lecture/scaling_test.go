package lecture

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
)

func BenchmarkScaling(b *testing.B) {
	draftOf := func(b *testing.B, steps int) *lesson.Draft {
		d := &lesson.Draft{ID: "mine", Language: words.English}
		doc := experimenttest.Parse(b, `{"version": 1, "data": {"name": "xor"}, "network": {"hidden": [{"units": 2}]}, "runs": [{"algorithm": "gd"}]}`)
		for i := range steps {
			d.Steps = append(d.Steps, lesson.DraftStep{Key: fmt.Sprint(i), Name: fmt.Sprint("s", i), Title: "A step", Text: "What to *see*.", Experiment: doc})
		}
		return d
	}
	scalingtest.Compare(b, "save-and-open/steps", maxSteps/10, func(b *testing.B, n int) func() {
		d := draftOf(b, n)
		return func() {
			l, mistakes := lesson.Read("mine.md", d.Markdown())
			if l == nil || len(l.Steps) != n {
				b.Fatal(mistakes)
			}
			scalingtest.Must((&Collection{}).Add(l.Draft(words.English), lesson.Builtin()))
		}
	})
	scalingtest.Compare(b, "edit/steps", maxSteps/10, func(b *testing.B, n int) func() {
		lectures, change := &Collection{}, Change{Tab: "a", Kind: "set", Step: "0", Fields: map[string]json.RawMessage{"text": []byte(`"New."`)}}
		scalingtest.Must(lectures.Add(draftOf(b, n), lesson.Builtin()))
		return func() {
			change.Number++
			kept, notices, err := lectures.Change("mine", []Change{change})
			if err != nil || notices != nil {
				b.Fatal(notices, err)
			}
			kept.Lesson()
		}
	})
}
