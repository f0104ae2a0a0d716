package room

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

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
	Removed       bool
	// Ballot is their latest vote.
	Ballot
	Best standing
}

// member is a student in a room.
type member struct {
	memberRecord
	draft   draft
	unsaved bool
	// job is the lab that they last worked in, while it is connected.
	job *live.Job
	// traced is the room's count of traces when theirs last changed.
	traced int
}

func (r *Room) enrol(saved memberRecord) *member {
	m := &member{memberRecord: saved}
	r.members = append(r.members, m)
	if r.byBrowser[m.Browser] = m; !m.Removed {
		r.byName[likeness(m.Name)] = m
	}
	return m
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
func (r *Room) update(m *member, next memberRecord, with map[string]any) error {
	with[r.numbered("member", m.Number)] = next
	if err := r.put(with); err != nil {
		return err
	}
	m.memberRecord = next
	r.stale.teachers = true
	return nil
}

// remove sends a student away for good. Their name is free again, and is erased with their draft.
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
	delete(r.byName, likeness(m.Name))
	m.memberRecord, m.draft, m.unsaved = next, draft{}, false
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
}

// Greet tells a browser whether it has joined, or why it cannot.
func (r *Room) Greet(browser *visitor.Visitor) (Welcome, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return Welcome{r.saved.Invitation, r.byBrowser[browser.ID] != nil}, r.admits(browser)
}

func (r *Room) admits(browser *visitor.Visitor) error {
	switch m := r.byBrowser[browser.ID]; {
	case browser.Anonymous:
		return words.New("room.noCookie")
	case m != nil:
		return r.barred(m)
	case r.saved.Ended:
		return words.New("room.ended")
	case r.saved.Locked:
		return words.New("room.locked")
	case len(r.members) >= maxMembers:
		return words.New("room.full", "limit", maxMembers)
	}
	return nil
}

// Join enrols a browser under a nickname, or under an alias in its language if that is empty.
// One that has joined before keeps its number and name.
func (r *Room) Join(browser *visitor.Visitor, nickname string, lang words.Language) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := r.admits(browser); err != nil || r.byBrowser[browser.ID] != nil {
		return err
	}
	next := memberRecord{Number: len(r.members) + 1, Browser: browser.ID, Name: tidy(nickname)}
	if utf8.RuneCountInString(next.Name) > maxName {
		return words.New("room.longName", "limit", maxName)
	}
	if likeness(next.Name) == "" {
		next.Name = r.alias(lang)
	} else if r.byName[likeness(next.Name)] != nil {
		return words.New("room.nameTaken", "name", next.Name)
	}
	if err := r.put(map[string]any{r.numbered("member", next.Number): next}); err != nil {
		return err
	}
	r.enrol(next)
	r.stale.teachers = true
	return nil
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
