package room

import (
	"cmp"

	"github.com/bplab/bplab/engine/words"
)

// Order is what a teacher tells a room. Members that are nil leave things as they are.
type Order struct {
	Locked *bool `json:"locked"`
	Ended  *bool `json:"ended"`
	// Names shows the students' names on the wall and the leaderboard.
	Names *bool `json:"names"`
	// Begin hands out an experiment. Working false calls everyone back from it, and true sends them to it again.
	Begin   *Task `json:"begin"`
	Working *bool `json:"working"`
	Paused  *bool `json:"paused"`
	// Ask puts a question. Reveal ends the vote and shows the tally; Asking false takes it away.
	Ask    *poll `json:"ask"`
	Reveal bool  `json:"reveal"`
	Asking *bool `json:"asking"`
	// Remove is the number of a student to send away for good.
	Remove *int `json:"remove"`
}

// Obey carries out a teacher's order.
func (r *Room) Obey(order Order) error {
	if order.Begin != nil {
		if _, err := r.school.rulesOf(activity{Task: *order.Begin}); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	next, err := order.applyTo(r.saved)
	if err == nil && order.Remove != nil {
		err = r.remove(*order.Remove)
	}
	if err != nil {
		return err
	}
	return r.decide(next)
}

func (o Order) applyTo(next record) (record, error) {
	if o.Begin != nil {
		next.Activity = activity{ID: next.Activity.ID + 1, Task: *o.Begin, Open: true, Challenges: next.Activity.Challenges}
		if o.Begin.Challenge {
			next.Activity.Challenges++
		}
		next.Poll.Open = false
	}
	if o.Ask != nil {
		if o.Ask.Choices < 1 || o.Ask.Choices > maxChoices || o.Ask.Lesson == "" {
			return next, words.New("room.noQuestion")
		}
		next.Poll = poll{ID: next.Poll.ID + 1, Lesson: o.Ask.Lesson, Step: o.Ask.Step, Choices: o.Ask.Choices, Open: true}
		next.Activity.Open = false // the question is beside the teacher's lab
	}
	if next.Activity.ID == 0 && cmp.Or(o.Working, o.Paused) != nil {
		return next, words.New("room.noActivity")
	}
	if next.Poll.ID == 0 && (o.Reveal || o.Asking != nil) {
		return next, words.New("room.noQuestion")
	}
	for field, wanted := range map[*bool]*bool{
		&next.Locked: o.Locked, &next.Ended: o.Ended, &next.Names: o.Names,
		&next.Activity.Open: o.Working, &next.Activity.Paused: o.Paused, &next.Poll.Open: o.Asking,
	} {
		if wanted != nil {
			*field = *wanted
		}
	}
	next.Poll.Revealed = next.Poll.Revealed || o.Reveal
	next.Activity.Paused = next.Activity.Paused && next.Activity.Open
	return next, nil
}

func (r *Room) remove(number int) error {
	m := r.numberedMember(number)
	if m == nil {
		return words.New("room.noStudent", "number", number)
	}
	next := m.seat
	next.Removed = true
	return r.update(m, next, map[string]any{})
}
