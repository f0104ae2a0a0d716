package room

import (
	"encoding/json"
	"sync"
	"time"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/live"
)

// studentPlacings is how much of the leaderboard a student is sent.
const studentPlacings = 10

type object = map[string]any

func encode(value any) json.RawMessage {
	text, _ := json.Marshal(value) // nothing here holds a number that JSON lacks
	return text
}

func farewell(why error) []byte { return encode(object{"type": "room", "gone": words.Of(why)}) }

// refresh sends what has changed without an order from the teacher.
func (r *Room) refresh() {
	r.gather()
	r.lookForTeacher()
	stale := r.stale
	r.stale.teachers, r.stale.students = false, false
	r.tell(func(g *guest) bool { return g.member == nil && stale.teachers || stale.students })
	for c, g := range r.guests {
		switch g.role {
		case wall:
			r.sendTraces(c, g)
		case spotlight:
			r.aim(c, g)
		}
	}
}

func (r *Room) lookForTeacher() {
	for _, g := range r.guests {
		if g.member == nil {
			r.teacherSeen = time.Now()
			break
		}
	}
	if away := time.Since(r.teacherSeen) > awayTime; away != r.teacherAway {
		r.teacherAway, r.stale.students = away, true
	}
}

// bulletin is the room at one moment. Each part is worked out when first needed, once for all.
type bulletin struct {
	forStudents, forTeachers, roster func() json.RawMessage
	board                            func() []placing
	ranks                            func() map[int]int
}

func (r *Room) newBulletin() *bulletin {
	b := &bulletin{board: sync.OnceValue(r.leaderboard), roster: sync.OnceValue(r.roster)}
	b.forStudents = sync.OnceValue(func() json.RawMessage { return encode(r.describe(b.board(), false)) })
	b.forTeachers = sync.OnceValue(func() json.RawMessage { return encode(r.describe(b.board(), true)) })
	b.ranks = sync.OnceValue(func() map[int]int {
		ranks := map[int]int{}
		for _, row := range b.board() {
			ranks[row.Number] = row.Rank
		}
		return ranks
	})
	return b
}

func (r *Room) tell(whom func(*guest) bool) {
	b := r.newBulletin()
	for c, g := range r.guests {
		if whom(g) {
			r.send(c, g, b)
		}
	}
}

func (r *Room) send(c *live.Client, g *guest, b *bulletin) {
	switch g.role {
	case follower, worker:
		r.sendTask(c, g)
		c.Post("room", encode(object{"type": "room", "room": b.forStudents(), "seat": r.describeSeat(g.member, b)}))
	case desk:
		r.sendTask(c, g)
		c.Post("room", encode(object{"type": "room", "room": b.forTeachers(), "students": b.roster()}))
	case presenter:
		c.Post("room", encode(object{"type": "room", "room": b.forTeachers(), "presenting": r.stage.presenter == c}))
	}
}

// sendTask hands over the latest activity's experiment, once, with a student's own draft of it.
// It holds the rows of its table, so students get it only while it is open.
func (r *Room) sendTask(c *live.Client, g *guest) {
	a := r.saved.Activity
	if g.member != nil && !a.Open {
		g.task = 0
		return
	}
	if g.task == a.ID {
		return
	}
	g.task = a.ID
	task := object{"type": "task", "id": a.ID, "experiment": a.Experiment, "speed": a.Speed, "still": a.Still, "settings": a.Settings}
	if m := g.member; m != nil && m.draft.Activity == a.ID && m.draft.Experiment != nil {
		task["draft"] = object{"experiment": m.draft.Experiment, "epoch": m.draft.Epoch}
	}
	c.Post("task", encode(task))
}

func (r *Room) describe(board []placing, teacher bool) object {
	saved := r.saved
	room := object{"code": r.code, "place": r.studentsPlace(), "solvers": len(board), "board": board[:min(len(board), studentPlacings)]}
	if a := saved.Activity; a.ID != 0 {
		room["activity"] = object{"id": a.ID, "challenge": a.Challenge, "controls": append([]string{}, a.Controls...), "open": a.Open, "paused": a.Paused}
	}
	if !teacher && r.teacherAway {
		room["teacherAway"] = true
	}
	if teacher && saved.Poll.Parked && !saved.Poll.Revealed {
		room["parked"] = saved.Poll
		_, room["votes"] = r.tally()
	}
	if saved.Poll.Open {
		counts, votes := r.tally()
		room["poll"] = saved.Poll
		if teacher {
			room["votes"] = votes
		}
		if saved.Poll.Revealed { // the teacher's screen is the projector, so it waits too
			room["counts"] = counts
		}
	}
	if teacher {
		room["locked"], room["ended"], room["names"], room["reached"] = saved.Locked, saved.Ended, saved.Names, saved.Reached
		room["online"], room["entries"], room["board"] = len(r.online()), r.entries, board
	}
	return room
}

func (r *Room) describeSeat(m *member, b *bulletin) object {
	own := object{"number": m.Number, "name": m.Name}
	if r.saved.Poll.Open && m.Poll == r.saved.Poll.ID {
		own["choice"], own["order"] = m.Choice, m.Order
	}
	if rank := b.ranks()[m.Number]; rank != 0 {
		own["rank"], own["epochs"] = rank, m.Best.Epochs
	}
	return own
}

func (r *Room) online() map[*member]bool {
	online := map[*member]bool{}
	for _, g := range r.guests {
		if g.member != nil {
			online[g.member] = true
		}
	}
	return online
}

// shownName is empty until the teacher shows names, so that no page can show one by mistake.
func (r *Room) shownName(m *member) string {
	if r.saved.Names {
		return m.Name
	}
	return ""
}

func (r *Room) roster() json.RawMessage {
	type student struct {
		Number int    `json:"number"`
		Name   string `json:"name,omitempty"`
		Online bool   `json:"online"`
	}
	online, students := r.online(), []student{}
	for _, m := range r.present() {
		students = append(students, student{m.Number, r.shownName(m), online[m]})
	}
	return encode(students)
}

// sendTraces sends a wall the traces that have changed since it last heard.
func (r *Room) sendTraces(c *live.Client, g *guest) {
	if g.traces == r.traces {
		return
	}
	changed := map[int]trace{}
	for _, m := range r.members {
		if m.traced > g.traces && m.draft.Activity == r.saved.Activity.ID && m.draft.Activity != 0 {
			changed[m.Number] = m.draft.Trace
		}
	}
	g.traces = r.traces
	c.Send(encode(object{"type": "wall", "activity": r.saved.Activity.ID, "traces": changed}))
}
