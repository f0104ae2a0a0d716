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

func encode(value any) json.RawMessage {
	text, _ := json.Marshal(value) // nothing here holds a number that JSON lacks
	return text
}

func farewell(why error) []byte { return encode(news{"room", new(words.Of(why))}) }

// refresh sends what has changed without an order from the teacher.
func (r *Room) refresh() {
	r.gather()
	r.lookForTeacher()
	r.dropLapsedRequests()
	stale := r.stale
	r.stale.teachers, r.stale.students = false, false
	r.tell(func(conn *connection) bool { return conn.member == nil && stale.teachers || stale.students })
	for c, conn := range r.connections {
		switch conn.role {
		case wall:
			r.sendTraces(c, conn)
		case spotlight:
			r.assignSpotlight(c, conn)
		}
	}
}

// lookForTeacher notes whether a teacher has been in the room lately.
func (r *Room) lookForTeacher() {
	for _, conn := range r.connections {
		if conn.member == nil {
			r.teacherSeen = time.Now()
			break
		}
	}
	if away := time.Since(r.teacherSeen) > awayTime; away != r.teacherAway {
		r.teacherAway, r.stale.students = away, true
	}
}

// snapshot is the room at one moment, worked out once for all who are told of it.
type snapshot struct {
	forStudents state
	*leaderboard
}

func (r *Room) snapshot() *snapshot {
	if r.leaderboard == nil {
		r.leaderboard = r.rank()
	}
	return &snapshot{r.describe(r.leaderboard.board), r.leaderboard}
}

// tellMember is tell for one student, and takes no longer in a large class.
func (r *Room) tellMember(m *member) {
	for _, c := range m.sockets {
		r.send(c, r.connections[c], r.snapshot())
	}
}

func (r *Room) tell(whom func(*connection) bool) {
	snapshot := sync.OnceValue(r.snapshot) // most refreshes tell nobody
	for c, conn := range r.connections {
		if whom(conn) {
			r.send(c, conn, snapshot())
		}
	}
}

func (r *Room) send(c *live.Client, conn *connection, now *snapshot) {
	head := news{Type: "room"}
	switch conn.role {
	case follower, worker:
		r.sendTask(c, conn)
		c.Post("room", encode(StudentNews{head, &now.forStudents, r.describeSeat(conn.member, now)}))
	case desk:
		r.sendTask(c, conn)
		c.Post("room", encode(TeacherNews{news: head, Room: r.describeToTeacher(now), Students: r.describeStudents()}))
	case presenter:
		c.Post("room", encode(TeacherNews{news: head, Room: r.describeToTeacher(now), Presenting: r.broadcast.presenter == c}))
	}
}

// sendTask hands over the latest activity's experiment, once, with a student's own draft of it.
// It holds the rows of its table, so students get it only while it is open.
func (r *Room) sendTask(c *live.Client, conn *connection) {
	a := r.saved.Activity
	if conn.member != nil && !a.Open {
		conn.task = 0
		return
	}
	if conn.task == a.ID {
		return
	}
	conn.task = a.ID
	task := TaskNews{Type: "task", ID: a.ID, Experiment: a.Experiment, Speed: a.Speed, Still: a.Still, Epoch: a.Epoch, Settings: a.Settings}
	if m := conn.member; m != nil && m.draft.Activity == a.ID && m.draft.Experiment != nil {
		task.Draft = &sentDraft{m.draft.Experiment, m.draft.Epoch}
	}
	c.Post("task", encode(task))
}

func (r *Room) describe(board []placing) state {
	room := state{
		Code: r.code, Place: r.studentsPlace(), TeacherAway: r.teacherAway,
		Solvers: len(board), Board: board[:min(len(board), studentPlacings)],
	}
	if a := r.saved.Activity; a.ID != 0 {
		room.Activity = &activityState{a.ID, a.Challenge, append([]string{}, a.Controls...), a.Open, a.Paused, a.Measure, a.Exercise}
	}
	if asked := r.saved.Poll; asked.Open {
		if room.Poll = &asked; asked.Revealed {
			if room.Counts, _ = r.tally(); asked.Typed != nil {
				room.Answer = r.saved.event(voteEvent, asked.ID).Answer
			}
		}
	}
	return room
}

func (r *Room) describeToTeacher(now *snapshot) *teacherState {
	saved := r.saved
	room := &teacherState{
		state: now.forStudents, Locked: saved.Locked, Ended: saved.Ended, Names: saved.Names, Reached: saved.Reached,
		Online: len(r.online()), Entries: r.entries,
		Exercise: r.countExercise(), Roster: r.countRoster(), Requests: r.waiting(),
	}
	room.Board, room.TeacherAway = now.board, false
	if saved.Poll.Parked && !saved.Poll.Revealed {
		room.Parked = &saved.Poll
	}
	if room.Poll != nil || room.Parked != nil {
		_, votes := r.tally()
		room.Votes = &votes
	}
	return room
}

func (r *Room) describeSeat(m *member, now *snapshot) *seat {
	own := &seat{Number: m.Number, Name: m.Name, Rank: now.ranks[m.Number], Passed: m.Exercises[r.saved.Activity.ID].Passed, LacksNumber: r.lacksNumber(m)}
	if r.saved.Poll.Open && m.Poll == r.saved.Poll.ID {
		own.Choice, own.Order = &m.Choice, &m.Order
	}
	if own.Rank != 0 {
		own.Epochs, own.Value = &m.Best.Epochs, m.Best.Value
	}
	return own
}

func (r *Room) online() map[*member]bool {
	online := map[*member]bool{}
	for _, conn := range r.connections {
		if conn.member != nil {
			online[conn.member] = true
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

func (r *Room) describeStudents() []student {
	online, students := r.online(), []student{}
	for _, m := range r.present() {
		students = append(students, student{m.Number, r.shownName(m), online[m], m.Exercises[r.saved.Activity.ID]})
	}
	return students
}
