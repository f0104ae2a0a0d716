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
	var class roster.Roster
	for student := range students {
		number := fmt.Sprint(202600000 + student)
		files = append(files, number+".json", strings.Replace(handIn(number, strings.Join(answers[student%2], ",")), "week", id, 1))
		class = append(class, roster.Student{Number: number, Name: "张三"})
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
	scalingtest.Compare(b, "tally/students", 120, func(b *testing.B, n int) func() {
		l, marked := week(b), make([]Marked, n)
		var class roster.Roster
		for i := range marked {
			if marked[i].Student = fmt.Sprint(202600000 + i); i%2 == 0 {
				class = append(class, roster.Student{Number: marked[i].Student})
			}
		}
		return func() { Tally(l, marked, class, words.English) }
	})
}
