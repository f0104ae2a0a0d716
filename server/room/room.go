package room

import (
	"cmp"
	"fmt"
	"sync"
	"time"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/store"
)

// record is what the teacher has decided about a room.
type record struct {
	Code, Invitation     string
	Opened               time.Time
	Locked, Ended, Names bool
	// Reached is set once another device has asked for the room.
	Reached bool
	// Activity and Poll are the latest of each, and have ID 0 before the first.
	Activity activity
	Poll     poll
	History  []event `json:",omitempty"`
}

// Room is one class. Its exported methods take its lock; the others expect it held.
type Room struct {
	rooms *Rooms
	code  string

	mu          sync.Mutex
	saved       record
	deleted     bool
	broadcast   broadcast
	members     []*member // by number, from 1
	byBrowser   map[string]*member
	byName      map[string]*member
	byStudent   map[string]*member // by [roster.Key]
	connections map[*live.Client]*connection
	roster      roster.Roster
	rosterIndex roster.Index
	// requests are by browser, and requestCount numbers them.
	requests     map[string]*seatRequest
	requestCount int
	drawing      drawing
	rules        *rules
	// leaderboard is nil from a change that may alter it until it is next wanted.
	leaderboard *leaderboard
	// entries counts those of every challenge, and traces the changes to the wall.
	entries, traces int
	// teacherSeen is when a teacher last had a socket in the room, and teacherAway that this is a while ago.
	teacherSeen time.Time
	teacherAway bool
	// stale says who must be sent news at the next refresh.
	stale struct{ teachers, students bool }
}

func (s *Rooms) newRoom(saved record) *Room {
	saved.recoverHistory()
	return &Room{
		rooms: s, code: saved.Code, saved: saved, teacherSeen: time.Now(),
		byBrowser: map[string]*member{}, byName: map[string]*member{}, byStudent: map[string]*member{},
		connections: map[*live.Client]*connection{}, requests: map[string]*seatRequest{},
	}
}

// The store holds "room/CODE", and under "in/CODE/" the room's broadcast, roster, members, drafts and entries.
func roomKey(code string) string { return "room/" + code }

func (r *Room) key(rest string) string { return "in/" + r.code + "/" + rest }

func (r *Room) numbered(kind string, number int) string {
	return r.key(fmt.Sprintf("%s/%07d", kind, number))
}

// each decodes the records under a prefix, in order.
func each[T any](records *store.Records, prefix string, use func(T) error) error {
	for _, key := range records.Keys(prefix) {
		var value T
		if err := records.Get(key, &value); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		if err := use(value); err != nil {
			return err
		}
	}
	return nil
}

func (r *Room) load(records *store.Records) error {
	if err := cmp.Or(records.Get(r.key(broadcastKey), &r.broadcast), records.Get(r.key(rosterKey), &r.roster)); err != nil {
		return err
	}
	r.rosterIndex = r.roster.Index()
	r.entries, r.traces = len(records.Keys(r.key("entry/"))), 1
	return each(records, r.key("member/"), func(saved memberRecord) error {
		m := r.enrol(saved)
		m.traced = r.traces
		return records.Get(r.numbered("draft", m.Number), &m.draft)
	})
}

// put writes records, all or none.
func (r *Room) put(values map[string]any) error {
	if r.deleted {
		return ErrNoRoom
	}
	return r.rooms.config.Store.UpdateRooms(func(records *store.Records) error {
		for key, value := range values {
			if err := records.Put(key, value); err != nil {
				return err
			}
		}
		return nil
	})
}

// save stores the room's next record, and then updates every connection.
func (r *Room) save(next record) error {
	if err := r.put(map[string]any{roomKey(r.code): next}); err != nil {
		return err
	}
	r.gather()
	if r.saved, r.leaderboard = next, nil; !next.Activity.Open {
		r.rules = nil // they hold its data in memory
	}
	r.updateConnections()
	return nil
}

// saveDrafts stores the broadcast and the students' work, where they have moved on.
func (r *Room) saveDrafts() {
	values := map[string]any{}
	if r.broadcast.unsaved {
		values[r.key(broadcastKey)], r.broadcast.unsaved = r.broadcast, false
	}
	for _, m := range r.members {
		if m.unsaved {
			values[r.numbered("draft", m.Number)], m.unsaved = m.draft, false
		}
	}
	if len(values) == 0 || r.deleted {
		return
	}
	if err := r.put(values); err != nil {
		r.rooms.config.Log.Warn("a room's drafts were not saved", "error", err)
	}
}

// Summary describes the room.
func (r *Room) Summary() Summary {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.summary()
}

func (r *Room) summary() Summary {
	return Summary{r.code, r.saved.Invitation, r.saved.Opened, r.saved.Ended, len(r.present()), r.entries, len(r.roster)}
}

// NoteReached records that another device has got through to the room.
func (r *Room) NoteReached() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if next := r.saved; !next.Reached {
		next.Reached = true
		_ = r.save(next) // a store that cannot be written is reported when they join
	}
}
