package room

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/server/store"
)

const rosterKey = "roster"

// SetRoster replaces the room's roster; an empty one lets students join by nickname again.
// Members keep their seats, and take the new roster's spelling of their number and name.
func (r *Room) SetRoster(list roster.Roster) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.deleted {
		return ErrNoRoom
	}
	index, respelt, taken := list.Index(), map[*member]memberRecord{}, map[int]bool{}
	for _, m := range r.present() {
		at := index.Find(m.Student)
		if at < 0 || taken[at] {
			continue
		}
		if other := r.byStudent[roster.Key(list[at].Number)]; other == nil || other == m {
			next := m.memberRecord
			next.seatAs(list[at])
			respelt[m], taken[at] = next, true
		}
	}
	err := r.rooms.config.Store.UpdateRooms(func(records *store.Records) error {
		err := records.Put(r.key(rosterKey), list)
		for m, next := range respelt {
			err = errors.Join(err, records.Put(r.numbered("member", m.Number), next))
		}
		return err
	})
	if err != nil {
		return err
	}
	for m, next := range respelt {
		r.replace(m, next)
	}
	r.roster, r.rosterIndex = list, index
	clear(r.requests)
	r.updateConnections()
	return nil
}

// seatAs gives a member a roster's number, and its name if it has one.
func (m *memberRecord) seatAs(student roster.Student) {
	if m.Student = student.Number; student.Name != "" {
		m.Name = student.Name
	}
}

// Listed is a line of the roster, as the teacher sees it.
type Listed struct {
	roster.Student
	// Seat is their number in the room, or 0 while they are absent.
	Seat int `json:"seat"`
}

// Roster lists the roster, for the teacher alone.
func (r *Room) Roster() []Listed {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.listed()
}

func (r *Room) listed() []Listed {
	list := make([]Listed, len(r.roster))
	for i, student := range r.roster {
		if list[i].Student = student; r.byStudent[roster.Key(student.Number)] != nil {
			list[i].Seat = r.byStudent[roster.Key(student.Number)].Number
		}
	}
	return list
}

type rosterCount struct {
	Listed int `json:"listed"`
	Absent int `json:"absent"`
}

func (r *Room) countRoster() *rosterCount {
	if len(r.roster) == 0 {
		return nil
	}
	count := &rosterCount{Listed: len(r.roster)}
	for _, student := range r.roster {
		if r.byStudent[roster.Key(student.Number)] == nil {
			count.Absent++
		}
	}
	return count
}

// sameName reports whether a student has typed the name that a roster has for them. The order of
// its words is free, and of more than two, any two will do.
func sameName(listed, typed string) bool {
	parts := func(name string) []string {
		found := strings.FieldsFunc(name, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsMark(c) })
		for i := range found {
			found[i] = likeness(found[i])
		}
		return found
	}
	want, got := parts(listed), parts(typed)
	if strings.Join(want, "") == strings.Join(got, "") || len(want) == 0 {
		return true
	}
	slices.Sort(got)
	got = slices.Compact(got)
	return len(got) >= 2 && !slices.ContainsFunc(got, func(part string) bool { return !slices.Contains(want, part) })
}
