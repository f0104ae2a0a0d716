package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/store"
	"github.com/bplab/bplab/server/visitor"
)

const (
	maxMembers = 3000
	maxName    = 24
)

// memberRecord is a student as the store has them. Others know them only by Number.
type memberRecord struct {
	Number        int
	Browser, Name string
	// Student is their student number, in a room with a roster.
	Student string `json:",omitempty"`
	Removed bool
	// Joined is when they first came, and Days are those on which they were here.
	Joined time.Time `json:",omitzero"`
	Days   []string  `json:",omitempty"`
	// Ballot is their latest vote, and Votes their choice in each poll.
	Ballot
	Votes map[int]int `json:",omitempty"`
	// Exercises are by activity. LastAttempt tells an attempt that is sent again from a new one.
	Exercises   map[int]progress `json:",omitempty"`
	LastAttempt string           `json:",omitempty"`
	Best        standing
}

// member is a student in a room.
type member struct {
	memberRecord
	draft   draft
	unsaved bool
	// sockets are theirs among the room's connections.
	sockets []*live.Client
	// job is the lab that they last worked in, while it is connected.
	job *live.Job
	// traced is the room's count of traces when theirs last changed.
	traced int
}

func (r *Room) enrol(saved memberRecord) *member {
	if saved.Votes == nil && saved.Poll != 0 { // older stores have only the latest vote
		saved.Votes = map[int]int{saved.Poll: saved.Choice}
	}
	m := &member{}
	r.members = append(r.members, m)
	r.replace(m, saved)
	return m
}

// replace gives a member a record that is stored, and files them under its browser, name and student number.
func (r *Room) replace(m *member, next memberRecord) {
	refile := func(index map[string]*member, from, to string) {
		if index[from] == m {
			delete(index, from)
		}
		if to != "" {
			index[to] = m
		}
	}
	refile(r.byBrowser, m.Browser, next.Browser)
	refile(r.byName, likeness(m.Name), likeness(next.Name))
	refile(r.byStudent, roster.Key(m.Student), roster.Key(next.Student))
	if next.Best != m.Best || next.Name != m.Name || next.Removed != m.Removed {
		r.leaderboard = nil
	}
	m.memberRecord, r.stale.teachers = next, true
}

// add stores a new member.
func (r *Room) add(next memberRecord) error {
	if len(r.members) >= maxMembers {
		return words.New("room.full", "limit", maxMembers)
	}
	next.Number, next.Joined = len(r.members)+1, time.Now()
	next.Days = []string{dayOf(next.Joined)}
	if err := r.put(map[string]any{r.numbered("member", next.Number): next}); err != nil {
		return err
	}
	r.enrol(next)
	return nil
}

// present lists the members who have not been removed.
func (r *Room) present() []*member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return m.Removed })
}

func (r *Room) numberedMember(number int) *member {
	if number < 1 || number > len(r.members) || r.members[number-1].Removed {
		return nil
	}
	return r.members[number-1]
}

// update stores a member's next record, with any other records that belong to the same change.
func (r *Room) update(m *member, next memberRecord, others map[string]any) error {
	others[r.numbered("member", m.Number)] = next
	if err := r.put(others); err != nil {
		return err
	}
	r.replace(m, next)
	return nil
}

// remove sends a student away for good. Their name and student number are free again, and are erased with their draft.
func (r *Room) remove(number int) error {
	m := r.numberedMember(number)
	if m == nil || r.deleted {
		return words.New("room.noStudent", "number", number)
	}
	next, key := memberRecord{Number: number, Browser: m.Browser, Removed: true}, r.numbered("member", number)
	err := r.rooms.config.Store.UpdateRooms(func(records *store.Records) error {
		return errors.Join(records.Delete(r.numbered("draft", number)), records.Delete(key), records.Put(key, next))
	})
	if err != nil {
		return err
	}
	r.replace(m, next)
	m.draft, m.unsaved = draft{}, false
	return nil
}

// ErrNotMember is the answer to a browser that has not joined, whether or not there is such a room.
var ErrNotMember = words.New("room.notMember")

// barred says why a member, who may be nil, cannot take part.
func (r *Room) barred(m *member) error {
	switch {
	case m == nil:
		return ErrNotMember
	case m.Removed:
		return words.New("room.removed")
	case r.saved.Ended || r.deleted:
		return words.New("room.ended")
	}
	return nil
}

// Welcome is what a browser is told before it joins.
type Welcome struct {
	Invitation string `json:"invitation"`
	Joined     bool   `json:"joined"`
	// Roster says that students join by their number.
	Roster bool `json:"roster,omitempty"`
	// Waiting is the check code of a request that the teacher has yet to answer.
	Waiting string `json:"waiting,omitempty"`
}

// Greet tells a browser whether it has joined, or why it cannot.
func (r *Room) Greet(browser *visitor.Visitor) (Welcome, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.welcome(browser), r.admits(browser)
}

func (r *Room) welcome(browser *visitor.Visitor) Welcome {
	m := r.byBrowser[browser.ID]
	return Welcome{Invitation: r.saved.Invitation, Joined: m != nil && !r.lacksNumber(m), Roster: len(r.roster) > 0}
}

// lacksNumber holds for one who joined before the roster was loaded.
func (r *Room) lacksNumber(m *member) bool { return len(r.roster) > 0 && m.Student == "" }

func (r *Room) admits(browser *visitor.Visitor) error {
	switch m := r.byBrowser[browser.ID]; {
	case browser.Anonymous:
		return words.New("room.noCookie")
	case m != nil:
		return r.barred(m)
	case r.saved.Ended:
		return words.New("room.ended")
	case len(r.roster) > 0: // they may have a seat already, in another browser
		return nil
	case r.saved.Locked:
		return words.New("room.locked")
	case len(r.members) >= maxMembers:
		return words.New("room.full", "limit", maxMembers)
	}
	return nil
}

// Join enrols a browser: by its student number if there is a roster, and else under a nickname, or
// an alias in its language. One that has joined before keeps its number and name.
func (r *Room) Join(browser *visitor.Visitor, sent StudentRequest, lang words.Language) (Welcome, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	waiting, err := "", r.admits(browser)
	switch before := r.welcome(browser); {
	case err != nil || before.Joined:
	case before.Roster:
		waiting, err = r.takeSeat(browser, sent, lang)
	default:
		err = r.joinAs(browser, tidy(sent.Name), lang)
	}
	welcome := r.welcome(browser)
	welcome.Waiting = waiting
	return welcome, err
}

func (r *Room) joinAs(browser *visitor.Visitor, name string, lang words.Language) error {
	if utf8.RuneCountInString(name) > maxName {
		return words.New("room.longName", "limit", maxName)
	}
	if likeness(name) == "" {
		name = r.alias(lang)
	} else if r.byName[likeness(name)] != nil {
		return words.New("room.nameTaken", "name", name)
	}
	return r.add(memberRecord{Browser: browser.ID, Name: name})
}

// alias makes a name that nobody has, with a number only once the plain ones run short.
func (r *Room) alias(lang words.Language) string {
	pick := func(id string) string {
		choices := strings.Fields(lang.Say(id))
		return choices[random(len(choices))]
	}
	for tries := 0; ; tries++ {
		name := lang.Say("room.alias", "colour", pick("room.aliasColours"), "animal", pick("room.aliasAnimals"))
		if tries >= 20 {
			name = fmt.Sprint(name, " ", 2+random(tries))
		}
		if r.byName[likeness(name)] == nil {
			return name
		}
	}
}

// tidy drops what cannot be seen, or would turn the text around it, and evens out the spaces.
func tidy(name string) string {
	return strings.Join(strings.Fields(strings.Map(func(c rune) rune {
		if unicode.IsGraphic(c) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, c) || unicode.IsSpace(c) {
			return c
		}
		return -1
	}, norm.NFC.String(name))), " ")
}

// likeness is equal for names that differ only in case, width or spacing.
func likeness(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.In(c, unicode.White_Space, unicode.Variation_Selector) {
			return -1
		}
		return c
	}, cases.Fold().String(norm.NFKC.String(name)))
}
