package homework

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"sync"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
)

// Marked is a hand-in with its marks.
type Marked struct {
	Student string    `json:"student"`
	Name    string    `json:"name"`
	Time    time.Time `json:"time,omitzero"`
	File    string    `json:"file"`
	// OtherLesson is set for a hand-in that has no marks, since it is not for this homework.
	OtherLesson bool `json:"otherLesson,omitempty"`
	// Passed lists the steps whose exercise is solved, and Chosen those whose choice is right.
	Passed []string `json:"passed"`
	Chosen []string `json:"chosen"`
	Notes  []string `json:"notes"`
}

// Marker marks hand-ins for one lesson. It is safe for concurrent use.
type Marker struct {
	lesson *lesson.Lesson
	// leastWork is what any answer may take.
	leastWork int64
	// stepWork holds each step's [lesson.Step.Work].
	stepWork sync.Map
}

// NewMarker returns a marker for a lesson that has its answers.
func NewMarker(l *lesson.Lesson) *Marker { return &Marker{lesson: l, leastWork: 2_500_000_000} }

// copyNumber is what a browser adds to the name of a file that is saved again.
var copyNumber = regexp.MustCompile(` ?\(\d+\)$`)

func sameLesson(a, b string) bool {
	return copyNumber.ReplaceAllString(a, "") == copyNumber.ReplaceAllString(b, "")
}

// Mark reruns every answer. What is wrong with one becomes a note, so it fails only if the work must end or wait.
func (m *Marker) Mark(ctx context.Context, h HandIn, lang words.Language) (Marked, error) {
	marked := Marked{Student: h.Student, Name: h.Name, Time: h.Time, File: h.File, Passed: []string{}, Chosen: []string{}, Notes: []string{}}
	if marked.OtherLesson = !sameLesson(h.Lesson, m.lesson.ID); marked.OtherLesson {
		marked.Notes = append(marked.Notes, lang.Say("homework.otherLesson", "file", h.File, "lesson", h.Lesson))
		return marked, nil
	}
	for _, step := range m.lesson.Steps {
		answer, err := m.answerTo(step, h)
		if answer.Choice != nil && step.AsksChoice() && step.IsRight(*answer.Choice) {
			marked.Chosen = append(marked.Chosen, step.ID)
		}
		var verdict lesson.Verdict
		if err == nil && step.HasExercise() && (answer.Experiment != nil || answer.Entry != "") {
			verdict, err = m.judge(ctx, step, h.Student, answer)
		}
		if budget.Short(err) {
			return marked, err
		}
		if verdict.Passed {
			marked.Passed = append(marked.Passed, step.ID)
		}
		if verdict.Retried {
			err = words.New("homework.retried")
		}
		if err != nil {
			marked.Notes = append(marked.Notes, lang.Say("homework.atStep", "step", step.ID, "why", noteOf(step, err).OnScreen()))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(h.Answers)) {
		if m.lesson.Step(name) == nil {
			marked.Notes = append(marked.Notes, lang.Say("homework.noStep", "step", tidy(name, 40)))
			break
		}
	}
	return marked, ctx.Err()
}

// answerTo reads the answer under a step's name, or else under its number.
func (m *Marker) answerTo(step *lesson.Step, h HandIn) (answer Answer, err error) {
	written := h.Answers[step.ID]
	for _, name := range slices.Sorted(maps.Keys(h.Answers)) {
		if written == nil && m.lesson.Step(name) == step {
			written = h.Answers[name]
		}
	}
	if written != nil && json.Unmarshal(written, &answer) != nil {
		return Answer{}, words.New("homework.badAnswer")
	}
	if string(answer.Experiment) == "null" {
		answer.Experiment = nil
	}
	return answer, nil
}

func (m *Marker) judge(ctx context.Context, step *lesson.Step, student string, answer Answer) (verdict lesson.Verdict, err error) {
	defer budget.Mark(ctx)()
	var attempt lesson.Attempt
	if entry, err := answer.Entry.Float64(); err == nil {
		attempt.Entry = &entry
	}
	err = pool.Guard(func() (err error) {
		if answer.Experiment != nil {
			if attempt.Experiment, err = plans.Parse(ctx, answer.Experiment); err != nil {
				return err
			}
		}
		verdict, err = step.Judge(ctx, studentKey(student), attempt, m.allowance(ctx, step))
		return err
	})
	return verdict, err
}

// Experiment is the one that a student handed in for a step, with its table, whether it is allowed or not.
func (m *Marker) Experiment(ctx context.Context, h HandIn, step *lesson.Step) (*experiment.Document, error) {
	answer, err := m.answerTo(step, h)
	if err != nil || answer.Experiment == nil {
		return nil, cmp.Or(err, error(words.New("homework.noExperiment")))
	}
	doc, err := plans.Parse(ctx, answer.Experiment)
	if err != nil {
		return nil, err
	}
	return step.Completed(ctx, doc)
}

// allowance covers whatever is as large as the teacher's own experiments, with all its retries.
func (m *Marker) allowance(ctx context.Context, step *lesson.Step) lesson.Allowance {
	return lesson.Allowance{Work: m.leastWork, More: func() (int64, error) {
		known, ok := m.stepWork.Load(step)
		if !ok {
			work, err := step.Work(ctx)
			if err != nil {
				return 0, err
			}
			known, _ = m.stepWork.LoadOrStore(step, work)
		}
		return 30 * known.(int64), nil
	}}
}

// noteOf says to the teacher what the lesson would say to the student.
func noteOf(step *lesson.Step, err error) words.Message {
	switch why := words.Of(err); {
	case errors.Is(err, lesson.ErrTooMuchWork):
		return words.New("homework.tooSlow")
	case why.ID == "lesson.notOffered":
		field, _ := why.Args["field"].(string)
		if step.Varies() {
			return words.New("homework.otherVariant", "field", tidy(field, 80))
		}
		return words.New("homework.changed", "field", tidy(field, 80))
	default:
		return why
	}
}
