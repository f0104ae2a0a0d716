package room

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/visitor"
)

// Exercise names a lesson's step. Each page fetches the words in its own language.
type Exercise struct {
	Lesson string `json:"lesson"`
	Step   string `json:"step"`
}

// ExerciseTask hands out a step as its lesson sets it, whatever the teacher's own lab has become.
func ExerciseTask(page *lesson.Page) (Task, error) {
	if page.Exercise == nil {
		return Task{}, words.New("lesson.noExercise")
	}
	source, err := json.Marshal(page.Experiment)
	return Task{
		Experiment: source, Controls: page.Experiment.View.Controls, Settings: page.Settings,
		Speed: page.Speed, Still: !page.Playing, Epoch: page.Epoch, Exercise: &Exercise{page.Lesson, page.Step},
	}, err
}

// resumes reports whether a task is the exercise that the activity already is, whose passes are then kept.
func (a activity) resumes(task Task) bool {
	return a.Exercise != nil && task.Exercise != nil && *a.Exercise == *task.Exercise && bytes.Equal(a.Experiment, task.Experiment)
}

func (a activity) sets(exercise Exercise) bool {
	return a.Open && a.Exercise != nil && *a.Exercise == exercise
}

// progress is how a student has done on an exercise. A pass stays, whatever they try afterwards.
type progress struct {
	Passed   bool `json:"passed"`
	Attempts int  `json:"attempts"`
}

// ExerciseFor returns the exercise that an activity is, if the browser may attempt it now.
func (r *Room) ExerciseFor(browser *visitor.Visitor, activityID int) (Exercise, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.acceptsAttempt(r.byBrowser[browser.ID], activityID); err != nil {
		return Exercise{}, err
	}
	return *r.saved.Activity.Exercise, nil
}

func (r *Room) acceptsAttempt(m *member, activityID int) error {
	if err := r.barred(m); err != nil {
		return err
	}
	switch a := r.saved.Activity; {
	case a.ID != activityID || a.Exercise == nil || !a.Open:
		return words.New("room.noExercise")
	case a.Paused:
		return words.New("live.held")
	case m.Exercises[a.ID].Attempts >= maxEntries:
		return words.New("room.manyAttempts", "limit", maxEntries)
	}
	return nil
}

// NoteAttempt records how the server marked an attempt. It is on the disk when this returns.
func (r *Room) NoteAttempt(browser *visitor.Visitor, sent StudentRequest, mark lesson.Mark) error {
	sum := sha256.Sum256(encode([]any{sent.Activity, sent.Experiment, sent.Entry}))
	key := hex.EncodeToString(sum[:12])
	r.mu.Lock()
	defer r.mu.Unlock()
	m := r.byBrowser[browser.ID]
	if err := r.acceptsAttempt(m, sent.Activity); err != nil {
		return err
	}
	next, before := m.memberRecord, m.Exercises[sent.Activity]
	if before.Passed || key == m.LastAttempt && !mark.Passed {
		return nil
	}
	next.Exercises, next.LastAttempt = with(m.Exercises, sent.Activity, progress{mark.Passed, before.Attempts + 1}), key
	if err := r.update(m, next, map[string]any{}); err != nil {
		return err
	}
	r.tellMember(m)
	return nil
}

// exerciseCount says how the class stands on the latest exercise. Trying counts those who have only missed so far.
type exerciseCount struct {
	Passed   int `json:"passed"`
	Trying   int `json:"trying"`
	Students int `json:"students"`
}

func (r *Room) countExercise() *exerciseCount {
	if r.saved.Activity.Exercise == nil {
		return nil
	}
	count := &exerciseCount{}
	for _, m := range r.present() {
		count.Students++
		if own := m.Exercises[r.saved.Activity.ID]; own.Passed {
			count.Passed++
		} else if own.Attempts > 0 {
			count.Trying++
		}
	}
	return count
}

// IsSet reports whether a class is working on an exercise, whose answer then goes to nobody but a teacher.
// For those outside the room that lasts only while its teacher is there.
func (s *Rooms) IsSet(browser *visitor.Visitor, exercise Exercise) (set, member bool) {
	s.visit(func(r *Room) {
		if r.saved.Activity.sets(exercise) && !r.saved.Ended {
			member = member || r.barred(r.byBrowser[browser.ID]) == nil
			set = set || member || !r.teacherAway
		}
	})
	return set, member
}
