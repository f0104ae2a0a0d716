package room

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"weak"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/live"
)

// role is what a socket is for. A page names it in the socket's address, as "as".
type role string

const (
	follower  role = "follower"  // a student who watches the broadcast
	worker    role = "worker"    // a student in their own copy
	presenter role = "presenter" // the teacher's ordinary lab
	desk      role = "desk"      // the teacher's Class page, which also watches the broadcast
	wall      role = "wall"      // is sent the traces
	spotlight role = "spotlight" // watches one student
)

// connection is a socket in a room.
type connection struct {
	role role
	// member is nil for a teacher.
	member *member
	// rules are set for a worker in the present activity. noted is the state last copied to their draft, and seq its number.
	rules *rules
	noted weak.Pointer[live.State]
	seq   int64
	// task is the activity that the connection has been sent, and traces how much of the wall.
	task, traces int
	// A spotlight shows the subject's best entry, or else their lab; loaded is what it runs itself.
	subject *member
	best    bool
	loaded  json.RawMessage
}

// ErrNotTeacher is the answer to anything that needs a pass and has none.
var ErrNotTeacher = words.New("room.notTeacher")

// Connected puts a socket in the room that its address names.
func (s *Rooms) Connected(c *live.Client) {
	if !c.Query.Has("room") {
		return
	}
	wanted := role(c.Query.Get("as"))
	student := wanted == follower || wanted == worker
	r, err := s.Room(c.Query.Get("room"))
	switch {
	case !student && c.Pass == "":
		err = ErrNotTeacher
	case student && (err != nil || c.Visitor.Anonymous):
		err = ErrNotMember
	case err == nil:
		s.place(c, r)
		err = r.connect(c, wanted)
	}
	if err != nil {
		sendAway(c, err)
	}
}

func (s *Rooms) place(c *live.Client, r *Room) {
	s.mu.Lock()
	left := s.placed[c]
	if s.placed[c] = r; r == nil {
		delete(s.placed, c)
	}
	s.mu.Unlock()
	if left != nil && left != r {
		left.mu.Lock()
		defer left.mu.Unlock()
		if r != nil {
			left.stopPresenting(c)
		}
		left.disconnect(c)
	}
}

// Disconnected takes a socket out of its room.
func (s *Rooms) Disconnected(c *live.Client) { s.place(c, nil) }

// Handle takes "present", by which a teacher's lab becomes a room's broadcast, and that lab's "ink".
func (s *Rooms) Handle(c *live.Client, messageType string, message []byte) (bool, error) {
	if messageType == "ink" {
		return true, s.draw(c, message)
	}
	if messageType != "present" {
		return false, nil
	}
	var sent Present
	if err := json.Unmarshal(message, &sent); err != nil {
		return true, words.New("room.badRequest")
	}
	r, err := s.Room(sent.Room)
	if c.Pass == "" {
		err = ErrNotTeacher
	}
	if err != nil {
		c.Post("room", farewell(err))
		return true, nil
	}
	s.place(c, r)
	r.mu.Lock()
	defer r.mu.Unlock()
	// The pass is checked under the lock, so that it cannot be revoked unnoticed.
	if !s.config.Key.IsPass(c.Pass) {
		c.Post("room", farewell(ErrNotTeacher))
		return true, nil
	}
	r.setConnection(c, &connection{role: presenter})
	r.presentFrom(c, sent.Place)
	return true, nil
}

func (r *Room) connect(c *live.Client, wanted role) (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	number := func(name string) int {
		n, _ := strconv.Atoi(c.Query.Get(name))
		return n
	}
	conn := &connection{role: wanted}
	if wanted != follower && wanted != worker && !r.rooms.config.Key.IsPass(c.Pass) {
		return ErrNotTeacher
	}
	switch wanted {
	case follower, worker:
		conn.member = r.byBrowser[c.Visitor.ID]
		err = r.barred(conn.member)
	case spotlight:
		conn.subject, conn.best = r.numberedMember(number("student")), c.Query.Has("best")
		if conn.subject == nil {
			err = words.New("room.noStudent", "number", number("student"))
		}
	case desk, wall:
	default:
		err = words.New("room.badRequest")
	}
	if id := r.saved.Activity.ID; err == nil && wanted == worker && id != 0 && id == number("activity") {
		if conn.rules, err = r.currentRules(); err == nil {
			c.Own().Vet(conn.rules.check)
		}
	}
	if err != nil {
		return err
	}
	if wanted == follower {
		c.Follow()
		r.showInk(c)
	}
	if conn.member != nil {
		r.noteAttendance(conn.member)
	}
	r.setConnection(c, conn)
	r.stale.teachers = true
	r.assignJob(c, conn)
	r.send(c, conn, r.snapshot())
	return nil
}

// setConnection replaces what a socket is to the room. With nil it is nothing.
func (r *Room) setConnection(c *live.Client, conn *connection) {
	if old := r.connections[c]; old != nil && old.member != nil {
		old.member.sockets = slices.DeleteFunc(old.member.sockets, func(own *live.Client) bool { return own == c })
	}
	if conn == nil {
		delete(r.connections, c)
	} else if r.connections[c] = conn; conn.member != nil {
		conn.member.sockets = append(conn.member.sockets, c)
	} else {
		r.lookForTeacher() // at once, since answers are withheld only while a teacher is there
	}
}

func (r *Room) disconnect(c *live.Client) {
	conn := r.connections[c]
	if conn == nil {
		return
	}
	if r.gatherFrom(c, conn); conn.member != nil && conn.member.job == c.Own() {
		conn.member.job = nil
	}
	r.setConnection(c, nil)
	r.stale.teachers = true
	if r.broadcast.presenter == c {
		r.drawing.keep(len(r.drawing.strokes))
	}
	if r.broadcast.leftBy(c); len(r.connections) == 0 {
		r.broadcast.clear()
		r.rules = nil
	}
}

// dismiss takes a socket whose pass was revoked out of the room. A lab goes on as anyone's.
func (r *Room) dismiss(c *live.Client, conn *connection) {
	r.stopPresenting(c)
	if r.disconnect(c); conn.role == presenter {
		c.Post("room", farewell(ErrNotTeacher))
	} else {
		sendAway(c, ErrNotTeacher)
	}
}

// updateConnections gives every socket the job that it should now see and the news, or sends it away.
func (r *Room) updateConnections() {
	for c, conn := range r.connections {
		switch {
		case conn.member != nil && r.barred(conn.member) != nil:
			r.disconnect(c)
			sendAway(c, r.barred(conn.member))
		case conn.member != nil && conn.member.Browser != c.Visitor.ID:
			r.disconnect(c)
			sendAway(c, words.New("room.moved"))
		case r.deleted:
			r.disconnect(c)
			c.Post("room", farewell(ErrNoRoom))
		default:
			r.assignJob(c, conn)
		}
	}
	r.tell(func(*connection) bool { return true })
}

// assignJob shows a socket the job that it should see, or holds its own.
func (r *Room) assignJob(c *live.Client, conn *connection) {
	switch a := r.saved.Activity; conn.role {
	case follower, desk:
		watch(c, r.broadcastJob())
	case worker:
		c.Own().Hold(conn.rules == nil || conn.rules.activity != a.ID || !a.Open || a.Paused)
	case spotlight:
		r.assignSpotlight(c, conn)
	}
}

func watch(c *live.Client, job *live.Job) {
	if c.Job() != job {
		c.Attach(job, false)
	}
}

// assignSpotlight shows a spotlight its student's lab. Where there is none to watch, it replays what was kept.
func (r *Room) assignSpotlight(c *live.Client, conn *connection) {
	m := conn.subject
	if m.job != nil && !conn.best {
		watch(c, m.job)
		conn.loaded = nil
		return
	}
	if conn.loaded != nil {
		return
	}
	command := live.Command{Experiment: m.draft.Experiment, Epoch: new(m.draft.Epoch)}
	if e, found := r.bestEntry(m); found && conn.best {
		command = live.Command{Experiment: e.Experiment, Epoch: new(0), Playing: new(true), Speed: new(r.saved.Activity.Speed)}
	} else if m.draft.Activity != r.saved.Activity.ID || m.draft.Experiment == nil {
		command = live.Command{Experiment: r.saved.Activity.Experiment}
	}
	conn.loaded = command.Experiment
	c.Own().Order(context.Background(), command)
	c.Attach(c.Own(), false)
}

// sendAway leaves a socket with nothing of the room, and says why.
func sendAway(c *live.Client, why error) {
	c.Own().Hold(true)
	c.Attach(c.Own(), false)
	c.Post("room", farewell(why))
}
