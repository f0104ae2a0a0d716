package room

import (
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/visitor"
)

const maxChoices = 26

// poll is a lesson's question, put to the room. Each page fetches the words in its own language.
type poll struct {
	ID      int    `json:"id"`
	Lesson  string `json:"lesson"`
	Step    string `json:"step"`
	Choices int    `json:"choices"`
	// Open is true while it is on the students' screens. Voting ends when it is Revealed.
	Open     bool `json:"open"`
	Revealed bool `json:"revealed"`
}

// Vote records a student's prediction, in place of any earlier one in that poll.
func (r *Room) Vote(browser *visitor.Visitor, pollID, choice int) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, asked := r.byBrowser[browser.ID], r.saved.Poll
	if err := r.barred(m); err != nil {
		return err
	}
	if pollID != asked.ID || !asked.Open || asked.Revealed {
		return words.New("room.votingOver")
	}
	if choice < 0 || choice >= asked.Choices {
		return words.New("room.noChoice")
	}
	next := m.seat
	next.Poll, next.Choice = pollID, choice
	if err := r.update(m, next, map[string]any{}); err != nil {
		return err
	}
	r.tell(func(g *guest) bool { return g.member == m })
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
