package room

import (
	"time"
	"unicode/utf8"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/visitor"
)

const (
	maxChoices = 26
	// maxTyped is the characters in a typed question, or in one of its choices.
	maxTyped = 300
	// longestVote is when a vote that was left unfinished belongs to an earlier class.
	longestVote = time.Hour
)

// question is what the teacher puts to the room. Each page fetches a lesson's words in its own language.
type question struct {
	Lesson  string `json:"lesson"`
	Step    string `json:"step"`
	Choices int    `json:"choices"`
	// Typed stands in for the lesson and the step.
	Typed *typedQuestion `json:"typed,omitempty"`
}

// typedQuestion is one that the teacher has just made up. Its words are plain text.
type typedQuestion struct {
	Prompt  string   `json:"prompt"`
	Choices []string `json:"choices"`
}

// Asked is a question with what the students are not told of it.
type Asked struct {
	question
	// Answer is the right choice, if there is one. Title is the question's name in the results.
	Answer *int   `json:"answer,omitempty"`
	Title  string `json:"-"`
}

func (a Asked) checked() (Asked, error) {
	if typed := a.Typed; typed != nil {
		a.question, a.Title = question{Choices: len(typed.Choices), Typed: typed}, tidy(typed.Prompt)
		for _, text := range append([]string{typed.Prompt}, typed.Choices...) {
			if length := utf8.RuneCountInString(text); tidy(text) == "" || length > maxTyped || a.Choices < 2 {
				return a, words.New("room.badQuestion", "limit", maxTyped)
			}
		}
	}
	if a.Choices < 1 || a.Choices > maxChoices || a.Lesson == "" && a.Typed == nil {
		return a, words.New("room.noQuestion")
	}
	if a.Answer != nil && (*a.Answer < 0 || *a.Answer >= a.Choices) {
		return a, words.New("room.noChoice")
	}
	return a, nil
}

// poll is a question with the state of its vote.
type poll struct {
	ID int `json:"id"`
	question
	// Open is true while it is on the students' screens. Voting ends when it is Revealed.
	Open     bool `json:"open"`
	Revealed bool `json:"revealed"`
	// Parked is set, in place of Open, while the teacher presents something else. It opens again on their return.
	Parked bool      `json:"parked,omitempty"`
	Asked  time.Time `json:"asked,omitzero"`
}

func (p poll) isOn(place Place) bool {
	return p.Typed == nil && p.Lesson == place.Lesson && p.Step == place.Step
}

func (p poll) isOld() bool { return time.Since(p.Asked) > longestVote }

// acceptsVotes holds for a parked poll too, since a vote may arrive late.
func (p poll) acceptsVotes() bool { return (p.Open || p.Parked) && !p.Revealed }

// ask opens a poll. A question whose tally was never revealed goes on with the votes that it has.
func (p poll) ask(q question) poll {
	if p.question != q || p.Revealed || p.isOld() {
		p = poll{ID: p.ID + 1, question: q}
	}
	p.Open, p.Parked, p.Asked = true, false, time.Now()
	return p
}

// at is the poll once the teacher presents a place. A tally already shown does not call students from their copies.
func (p poll) at(place Place, working bool) poll {
	if p.Typed != nil { // it belongs to no place
		p.Open = p.Open && !p.isOld()
	} else if p.Open || p.Parked {
		reopens := !p.isOld() && (!p.Revealed || !working)
		p.Open = p.isOn(place) && (p.Open || reopens)
		p.Parked = !p.Open && !p.isOld()
	}
	return p
}

// Ballot is a student's tap on a choice.
type Ballot struct {
	Poll, Choice int
	// Order rises with each tap, so that a request that was held up cannot undo a later one. 0 always counts.
	Order int64
}

// Vote records a student's prediction, in place of any earlier one in that poll.
func (r *Room) Vote(browser *visitor.Visitor, ballot Ballot) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, asked := r.byBrowser[browser.ID], r.saved.Poll
	if err := r.barred(m); err != nil {
		return err
	}
	if m.Poll == ballot.Poll && ballot.Order != 0 && (ballot.Order < m.Order || ballot == m.Ballot) {
		return nil
	}
	if ballot.Poll != asked.ID || !asked.acceptsVotes() {
		return words.New("room.votingOver")
	}
	if ballot.Choice < 0 || ballot.Choice >= asked.Choices {
		return words.New("room.noChoice")
	}
	next := m.memberRecord
	next.Ballot, next.Votes = ballot, with(m.Votes, ballot.Poll, ballot.Choice)
	if err := r.update(m, next, map[string]any{}); err != nil {
		return err
	}
	r.tellMember(m)
	return nil
}

func (r *Room) tally() (counts []int, votes int) {
	counts = make([]int, r.saved.Poll.Choices)
	for _, m := range r.present() {
		if m.Poll == r.saved.Poll.ID {
			counts[m.Choice]++
			votes++
		}
	}
	return counts, votes
}

// studentsPlace is the teacher's, but held at the question for as long as the vote on it lasts.
func (r *Room) studentsPlace() Place {
	place := r.broadcast.Place
	if asked := r.saved.Poll; asked.acceptsVotes() && asked.isOn(place) {
		place.Phase = lesson.PhasePredict
	}
	return place
}

// IsShown reports whether a browser is in a room whose teacher is at a step, or has handed it out.
func (s *Rooms) IsShown(browser *visitor.Visitor, code, lessonID, step string) bool {
	r, err := s.Room(code)
	if err != nil {
		return false
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	place, exercise := r.broadcast.Place, r.saved.Activity.Exercise
	shown := place.Lesson == lessonID && place.Step == step || exercise != nil && *exercise == Exercise{lessonID, step}
	return shown && r.barred(r.byBrowser[browser.ID]) == nil
}

// PhaseShown is how far a room has been taken through a step. For a stranger that is no further than its question.
func (s *Rooms) PhaseShown(browser *visitor.Visitor, code, lessonID, step string) int {
	r, err := s.Room(code)
	if err != nil {
		return lesson.PhasePredict
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if place := r.studentsPlace(); r.barred(r.byBrowser[browser.ID]) == nil && place.Lesson == lessonID && place.Step == step {
		return place.Phase
	}
	return lesson.PhasePredict
}

// AwaitsAnswer reports whether a browser is in a class that is on a step, and has not been shown its explanation.
func (s *Rooms) AwaitsAnswer(browser *visitor.Visitor, lessonID, step string) (awaits bool) {
	s.visit(func(r *Room) {
		asked, place := r.saved.Poll, r.broadcast.Place
		voting := asked.acceptsVotes() && asked.isOn(Place{Lesson: lessonID, Step: step}) && !asked.isOld()
		presented := !r.teacherAway && place.Lesson == lessonID && place.Step == step && place.Phase < lesson.PhaseExplain
		set := r.saved.Activity.sets(Exercise{lessonID, step})
		awaits = awaits || (voting || presented || set) && r.barred(r.byBrowser[browser.ID]) == nil
	})
	return awaits
}
