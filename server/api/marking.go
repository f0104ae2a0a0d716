package api

import (
	"context"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/homework"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/pool"
)

// markingLimit lets the page send a whole class's files, and then their hand-ins, one by one.
var markingLimit = Limit{Quota{"marking", 12000}, uploads}

// maxHandInBytes leaves room for a hand-in's file name, and maxMarksBytes for the largest roster.
const maxHandInBytes, maxMarksBytes = 2 * homework.MaxHandInBytes, 4 << 20

// ReadHandIns finds the hand-ins in the body, which is the file ?name=.
func (*Lab) ReadHandIns(ctx context.Context, r Request) (*homework.Collection, error) {
	content, err := r.ReadBody(homework.MaxFileBytes)
	if err != nil {
		return nil, err
	}
	found := &homework.Collection{HandIns: []homework.HandIn{}, Unread: []homework.Unread{}}
	return found, r.Work(ctx, pool.Occasional, func(ctx context.Context) error { return found.Add(ctx, r.Query.Get("name"), content) })
}

// RosterReading is the students in a table, or why it cannot be read so.
type RosterReading struct {
	Students roster.Roster `json:"students,omitempty"`
	TableTrouble
}

// ReadRoster reads the table in the body as a class list, and keeps nothing.
func (*Lab) ReadRoster(ctx context.Context, r Request) (answer RosterReading, err error) {
	err = r.withTable(ctx, func(content []byte, options table.Options) (err error) {
		answer.Students, err = roster.Read(content, options)
		answer.TableTrouble, err = troubleWith(content, options, err)
		return err
	})
	return answer, err
}

func (*Lab) markHandIn(ctx context.Context, r Request, l *lesson.Lesson, h homework.HandIn) (homework.Marked, error) {
	return homework.NewMarker(l).Mark(ctx, h, r.Lang)
}

func (*Lab) handedExperiment(ctx context.Context, r Request, l *lesson.Lesson, h homework.HandIn) (*experiment.Document, error) {
	step := l.Step(r.Param("step"))
	if step == nil {
		return nil, Error{statusNotFound, words.New("lesson.noStep", "id", l.ID, "step", r.Param("step"))}
	}
	return homework.NewMarker(l).Experiment(ctx, h, step)
}

// Tallying asks for the marks of a class.
type Tallying struct {
	Marked []homework.Marked `json:"marked"`
	Roster roster.Roster     `json:"roster,omitempty"`
}

// tally answers the marks, as a file if there is a ?format=.
func (*Lab) tally(_ context.Context, r Request, l *lesson.Lesson, asked Tallying) (any, error) {
	marks, format := homework.Tally(l, asked.Marked, asked.Roster, r.Lang), r.Query.Get("format")
	if format == "" {
		return marks, nil
	}
	headings := homework.Names
	if format == "xlsx" {
		headings = homework.Titles
	}
	var file File
	var err error
	file.Content, file.Type, err = marks.File(format, headings, r.Lang)
	file.Name = SafeName(l.Title(r.Lang)+"-"+r.Lang.Say("homework.marks")) + "." + format
	return file, err
}
