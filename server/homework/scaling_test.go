package homework

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/pool"
)

func classOf(students int) (class roster.Roster) {
	for i := range students {
		class = append(class, roster.Student{Number: fmt.Sprint(202600000 + i), Name: "张三"})
	}
	return class
}

// marking marks a zip of a class's hand-ins, of which half are right.
func marking(b *testing.B, id string, students int) func() {
	l := lesson.Builtin().Find(id)
	var answers [2][]string
	for _, step := range l.Steps {
		if step.HasExercise() {
			page := must(step.Page(b.Context(), pool.Every, words.English))
			answers[0] = append(answers[0], answer(step.ID, string(must(json.Marshal(page.Shown)))))
			answers[1] = append(answers[1], answer(step.ID, string(must(json.Marshal(page.Experiment)))))
		}
	}
	var files []string
	class := classOf(students)
	for i, student := range class {
		files = append(files, student.Number+".json", strings.Replace(handIn(student.Number, strings.Join(answers[i%2], ",")), "week", id, 1))
	}
	archive := zipped(files...)
	return func() {
		m, handIns := NewMarker(l), collected("all.zip", archive).HandIns
		marked := make([]Marked, len(handIns))
		pool.Every(b.Context(), len(marked), func(ctx context.Context, i int) { marked[i] = must(m.Mark(ctx, handIns[i], words.English)) })
		if marks := Tally(l, marked, class, words.English); marks.Exercises[0].Right != students/2 {
			b.Fatal(marks.Exercises)
		}
	}
}

func BenchmarkMark120(b *testing.B) {
	for _, id := range []string{"momentum", "generalisation", "applications"} {
		b.Run(id, func(b *testing.B) {
			mark := marking(b, id, 120)
			for b.Loop() {
				mark()
			}
		})
	}
}

func BenchmarkScaling(b *testing.B) {
	scalingtest.Compare(b, "mark/students", 120, func(b *testing.B, n int) func() { return marking(b, "momentum", n) })
	scalingtest.Compare(b, "give/students", 120, func(b *testing.B, n int) func() {
		l, class := week(b), classOf(n)
		return func() {
			if _, _, err := Give(b.Context(), l, class); err != nil {
				b.Fatal(err)
			}
		}
	})
	scalingtest.Compare(b, "tally/students", 120, func(b *testing.B, n int) func() {
		l, class, marked := week(b), classOf(n), make([]Marked, n)
		for i := range marked {
			marked[i].Student = class[i].Number
		}
		return func() { Tally(l, marked, class[:n/2], words.English) }
	})
}
