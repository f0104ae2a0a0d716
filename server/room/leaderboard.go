package room

import (
	"cmp"
	"slices"
)

// placing is a row of the leaderboard. It says nothing of how the score was reached.
type placing struct {
	Rank   int    `json:"rank"`
	Number int    `json:"number"`
	Name   string `json:"name,omitempty"`
	Epochs int    `json:"epochs"`
	// Value is the cost or the test score, in a challenge that is ranked by one.
	Value float64 `json:"value,omitempty"`
}

// leaderboard lists those who have a score.
type leaderboard struct {
	board []placing
	ranks map[int]int // by a member's number
}

// rank lets equal scores share a rank, the earlier first.
func (r *Room) rank() *leaderboard {
	solvers := slices.DeleteFunc(r.present(), func(m *member) bool { return m.Best.Activity != r.saved.Activity.ID || !m.Best.Solved })
	slices.SortFunc(solvers, func(a, b *member) int { return cmp.Or(a.Best.compare(b.Best.Score), a.Best.Entry-b.Best.Entry) })
	board, ranks := make([]placing, len(solvers)), map[int]int{}
	for i, m := range solvers {
		board[i] = placing{i + 1, m.Number, r.shownName(m), m.Best.Epochs, m.Best.Value}
		if i > 0 && solvers[i-1].Best.compare(m.Best.Score) == 0 {
			board[i].Rank = board[i-1].Rank
		}
		ranks[m.Number] = board[i].Rank
	}
	return &leaderboard{board, ranks}
}
