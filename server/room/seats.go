package room

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/visitor"
)

const (
	maxRequests = 1000
	// requestTime is how long a request waits for the teacher once its page has stopped asking.
	requestTime = 2 * time.Minute
)

var seatGuesses = visitor.Quota{Name: "seats", Amount: 10, Period: time.Minute}

// seatRequest is a browser that waits for the teacher: for a seat that another browser has, or
// with a number and a name that the roster lacks.
type seatRequest struct {
	ID int `json:"id"`
	roster.Student
	// Check is also on the student's screen, which tells the teacher whose request it is.
	Check string `json:"check"`
	// Listed is the roster's name for the number, where the student gave another. Unlisted says that it lacks the number.
	Listed   string `json:"listed,omitempty"`
	Unlisted bool   `json:"unlisted,omitempty"`
	// Moves is set if the seat is taken, and Online if its browser is connected now.
	Moves  bool `json:"moves,omitempty"`
	Online bool `json:"online,omitempty"`
	// Plain is a move that nothing speaks against: the name is right, the old browser is gone, and nobody else asks.
	Plain bool `json:"plain,omitempty"`

	browser string
	asked   time.Time
	refused bool
}

// takeSeat joins a browser by its student number. The name must be the roster's too, and a wrong
// one is answered like an unknown number, so that trying numbers tells nothing of the roster.
func (r *Room) takeSeat(browser *visitor.Visitor, sent StudentRequest, lang words.Language) (waiting string, err error) {
	typed := roster.Student{Number: roster.Key(tidy(sent.StudentNumber)), Name: tidy(sent.Name)}
	switch {
	case typed.Number == "" || len(typed.Number) > roster.MaxNumber:
		return "", words.New("room.needsNumber")
	case utf8.RuneCountInString(typed.Name) > roster.MaxName:
		return "", words.New("room.notListed")
	}
	wanted, at := seatRequest{Student: typed, Unlisted: true}, r.rosterIndex.Find(typed.Number)
	if at >= 0 {
		listed := r.roster[at]
		if wanted.Number, wanted.Unlisted = listed.Number, false; sameName(listed.Name, typed.Name) {
			wanted.Name = cmp.Or(listed.Name, typed.Name)
		} else {
			wanted.Listed = listed.Name
		}
	}
	if before := r.requests[browser.ID]; before != nil && before.Student == wanted.Student {
		if before.asked = time.Now(); before.refused {
			delete(r.requests, browser.ID)
			return "", words.New("room.seatRefused")
		}
		return before.Check, nil
	}
	if !browser.Spend(seatGuesses, 1) {
		return "", words.New("room.manyGuesses")
	}
	known := !wanted.Unlisted && wanted.Listed == ""
	switch {
	case !known && !sent.Ask:
		return "", words.New("room.notListed")
	case !known || r.byStudent[roster.Key(wanted.Number)] != nil:
		return r.request(browser.ID, wanted)
	case r.saved.Locked && r.byBrowser[browser.ID] == nil:
		return "", words.New("room.locked")
	}
	if likeness(wanted.Name) == "" {
		wanted.Name = r.alias(lang)
	}
	return "", r.seat(browser.ID, wanted.Student)
}

func (r *Room) request(browser string, wanted seatRequest) (check string, err error) {
	if len(r.requests) >= maxRequests && r.requests[browser] == nil {
		return "", words.New("room.manyGuesses")
	}
	r.requestCount++
	wanted.ID, wanted.Check, wanted.browser, wanted.asked = r.requestCount, fmt.Sprint(1000+random(9000)), browser, time.Now()
	r.requests[browser], r.stale.teachers = &wanted, true
	return wanted.Check, nil
}

// seat makes a browser the student with that number, with all that they have done so far.
func (r *Room) seat(browser string, student roster.Student) error {
	own, holder := r.byBrowser[browser], r.byStudent[roster.Key(student.Number)]
	delete(r.requests, browser)
	if holder == nil && own == nil {
		return r.add(memberRecord{Browser: browser, Student: student.Number, Name: student.Name})
	}
	if holder == nil { // they joined before the roster was loaded
		next := own.memberRecord
		next.seatAs(student)
		return r.update(own, next, map[string]any{})
	}
	next, others := holder.memberRecord, map[string]any{}
	next.Browser = browser
	if own == nil || own == holder {
		return r.update(holder, next, others)
	}
	left := own.memberRecord
	left.Browser = ""
	others[r.numbered("member", own.Number)] = left
	if err := r.update(holder, next, others); err != nil {
		return err
	}
	r.replace(own, left)
	return nil
}

// decide answers requests. One that has lapsed or been answered is passed over.
func (r *Room) decide(allowed, refused []int) error {
	for _, wanted := range r.waiting() {
		if slices.Contains(refused, wanted.ID) {
			r.requests[wanted.browser].refused = true
		} else if slices.Contains(allowed, wanted.ID) {
			student := roster.Student{Number: wanted.Number, Name: cmp.Or(wanted.Listed, wanted.Name, "?")}
			if err := r.seat(wanted.browser, student); err != nil {
				return err
			}
		}
	}
	return nil
}

// waiting lists the requests that the teacher has not answered, the oldest first.
func (r *Room) waiting() (list []seatRequest) {
	if len(r.requests) == 0 {
		return nil
	}
	online, rivals := r.online(), map[string]int{}
	for _, wanted := range r.requests {
		if own := r.byBrowser[wanted.browser]; !wanted.refused && (own == nil || !own.Removed) {
			list = append(list, *wanted)
			rivals[wanted.Number]++
		}
	}
	for i := range list {
		wanted, holder := &list[i], r.byStudent[roster.Key(list[i].Number)]
		wanted.Moves, wanted.Online = holder != nil, online[holder]
		wanted.Plain = wanted.Moves && !wanted.Online && !wanted.Unlisted && wanted.Listed == "" && rivals[wanted.Number] == 1
	}
	slices.SortFunc(list, func(a, b seatRequest) int { return a.ID - b.ID })
	return list
}

func (r *Room) dropLapsedRequests() {
	before := len(r.requests)
	maps.DeleteFunc(r.requests, func(_ string, wanted *seatRequest) bool { return time.Since(wanted.asked) > requestTime })
	r.stale.teachers = r.stale.teachers || len(r.requests) < before
}
