package room

import (
	"context"
	"encoding/json"
	"time"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/store"
	"github.com/bplab/bplab/server/visitor"
)

const maxEntries = 100

// Entry is a student's experiment with its score, which only [Room.Judge] can give it.
type Entry struct{ entry }

type entry struct {
	Score
	Number, Student, Activity, Challenge int
	Time                                 time.Time
	Error                                *float64
	Algorithm, RunKey                    string
	Params                               train.Params
	Experiment                           json.RawMessage
	// Settings holds the student's value for each of the task's settings.
	Settings map[string]any `json:",omitempty"`

	// rank is worked out for the results.
	rank int
}

// standing is a student's best entry in the challenge that is the activity Activity.
type standing struct {
	Score
	Activity, Entry, Entries int
	// LastKey tells an entry that is sent again, because its answer was lost, from a new one.
	LastKey string
}

// Judge checks a student's experiment against the rules of a challenge, and runs it from the start.
func (r *Room) Judge(ctx context.Context, browser *visitor.Visitor, activityID int, source json.RawMessage) (Entry, error) {
	var rules *rules
	var err error
	pool.Aside(ctx, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if err = r.acceptsEntry(r.byBrowser[browser.ID], activityID); err == nil {
			rules, err = r.currentRules()
		}
	})
	if err != nil {
		return Entry{}, err
	}
	if !rules.fits(source) {
		return Entry{}, words.New("room.longEntry")
	}
	plan, err := r.rooms.config.Plans.Prepare(ctx, source)
	if err == nil {
		err = rules.check(plan)
	}
	if err == nil {
		err = budget.Reserve(ctx, replay.SceneBytes(plan))
	}
	if err != nil {
		return Entry{}, err
	}
	scene, err := replay.SceneAt(ctx, plan, *plan.Runs[0].Stop.Epochs)
	if err != nil {
		return Entry{}, err
	}
	run := scene.Runs[0]
	return Entry{entry{
		Score: rules.task.Rank.score(run), Activity: activityID, Error: (*float64)(finite(run.Now.Error)),
		Algorithm: run.Plan.Run.Algorithm, Params: run.Plan.Run.Params, RunKey: run.Plan.Key, Experiment: source,
		Settings: lesson.Readings(rules.task.Settings, plan.Document),
	}}, nil
}

var errNoChallenge = words.New("room.noChallenge")

func (r *Room) acceptsEntry(m *member, activityID int) error {
	if err := r.barred(m); err != nil {
		return err
	}
	switch a := r.saved.Activity; {
	case a.ID != activityID || !a.Challenge || !a.Open:
		return errNoChallenge
	case a.Paused:
		return words.New("live.held")
	case m.Best.Activity == a.ID && m.Best.Entries >= maxEntries:
		return words.New("room.manyEntries", "limit", maxEntries)
	}
	return nil
}

// Enter records a judged entry. It is on the disk when this returns.
func (r *Room) Enter(browser *visitor.Visitor, judged Entry) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	m, e := r.byBrowser[browser.ID], judged.entry
	if err := r.acceptsEntry(m, e.Activity); err != nil {
		return err
	}
	next := m.memberRecord
	if next.Best.Activity != e.Activity {
		next.Best = standing{Activity: e.Activity}
	}
	best := &next.Best
	if best.LastKey == e.RunKey {
		return nil
	}
	e.Number, e.Student, e.Challenge, e.Time = r.entries+1, m.Number, r.saved.Activity.Challenges, time.Now()
	if best.Entries == 0 || e.compare(best.Score) < 0 {
		best.Score, best.Entry = e.Score, e.Number
	}
	best.Entries, best.LastKey = best.Entries+1, e.RunKey
	if err := r.update(m, next, map[string]any{r.numbered("entry", e.Number): e}); err != nil {
		return err
	}
	r.entries++
	r.stale.students = true
	return nil
}

// bestEntry reads a member's best entry in the present challenge.
func (r *Room) bestEntry(m *member) (e entry, found bool) {
	if m.Best.Activity != r.saved.Activity.ID {
		return e, false
	}
	e, err := r.readEntry(m.Best.Entry)
	return e, err == nil && e.Number != 0
}

// readEntry gives an entry numbered 0 if there is none. It needs no lock.
func (r *Room) readEntry(number int) (e entry, err error) {
	err = r.rooms.config.Store.ViewRooms(func(records *store.Records) error { return records.Get(r.numbered("entry", number), &e) })
	return e, err
}
