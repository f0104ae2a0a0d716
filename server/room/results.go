package room

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/bplab/bplab/engine/figure/csv"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/store"
)

// WriteResults writes every challenge's results as CSV: each student's best entry, or all entries.
// Students who were removed are left out.
func (r *Room) WriteResults(out io.Writer, lang words.Language, all bool) error {
	entries, names, err := r.readEntries()
	if err != nil {
		return err
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Or(a.Challenge-b.Challenge, a.compare(b.Score)) })
	type entrant struct{ challenge, student int }
	counts, listed := map[entrant]int{}, map[entrant]bool{}
	for _, e := range entries {
		counts[entrant{e.Challenge, e.Student}]++
	}

	w := csv.NewWriter(out)
	var header []string
	for column := range strings.FieldsSeq("challenge rank number name solved epochs error entries algorithm settings time network start") {
		header = append(header, lang.Say("room.column."+column))
	}
	w.Row(header)
	var above entry
	var placed, shared int
	for _, e := range entries {
		who := entrant{e.Challenge, e.Student}
		if e.Challenge != above.Challenge {
			placed = 0
		}
		var rank, finalError any
		if !listed[who] && e.Solved {
			if placed++; placed == 1 || e.Epochs != above.Epochs {
				shared = placed
			}
			rank, above = shared, e
		}
		if e.Error != nil {
			finalError = *e.Error
		}
		if all || !listed[who] {
			whole, err := r.readEntry(e.Number)
			if err != nil {
				return err
			}
			setup := whole.setup(lang)
			w.Row(e.Challenge, rank, e.Student, names[e.Student], lang.Say(fmt.Sprint("room.solved.", e.Solved)), e.Epochs,
				finalError, counts[who], e.Algorithm, setup.settings, e.Time.Local().Format(time.DateTime), setup.network, setup.start)
		}
		listed[who] = true
	}
	return w.Flush()
}

// readEntries leaves out the experiments, which together may be large.
func (r *Room) readEntries() (entries []entry, names map[int]string, err error) {
	names = map[int]string{}
	r.mu.Lock()
	for _, m := range r.present() {
		names[m.Number] = m.Name
	}
	r.mu.Unlock()
	err = r.rooms.config.Store.ViewRooms(func(records *store.Records) error {
		return each(records, r.key("entry/"), func(e entry) error {
			if e.Experiment = nil; names[e.Student] != "" {
				entries = append(entries, e)
			}
			return nil
		})
	})
	return entries, names, err
}
