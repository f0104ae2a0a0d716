package room

import (
	"encoding/json"
	"slices"
	"weak"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/live"
)

// draft is a student's copy as they last had it.
type draft struct {
	Activity   int
	Experiment json.RawMessage
	Epoch      int
	Trace      trace
	Runs       runsSeen
}

// runsSeen is what tells, in a later state or on another connection, which run a student has changed.
type runsSeen struct {
	Keys []string
	// Chosen is the run whose card is chosen, and Shown the one that stands for the student on the wall.
	Chosen, Shown int
}

func runsOf(plan *experiment.Plan) (runs runsSeen) {
	for _, run := range plan.Runs {
		runs.Keys = append(runs.Keys, run.Key)
	}
	if view := plan.Document.View; view != nil {
		runs.Chosen = max(0, min(view.Run, len(runs.Keys)-1))
	}
	runs.Shown = runs.Chosen
	return runs
}

// after returns now, showing the run that the student last changed or chose. One that is still as
// the teacher handed it out is shown only if they all are.
func (before runsSeen) after(now, teacher runsSeen) runsSeen {
	if before.Keys == nil {
		before = teacher
	}
	var own, changed, likeliest []int
	for i, key := range now.Keys {
		if !slices.Contains(teacher.Keys, key) {
			own = append(own, i)
		}
		if !slices.Contains(before.Keys, key) {
			changed = append(changed, i)
		}
	}
	if len(changed) == 1 {
		likeliest = changed
	}
	if now.Chosen != before.Chosen && len(now.Keys) >= len(before.Keys) { // removing a run renumbers the chosen one
		likeliest = append(likeliest, now.Chosen)
	}
	likeliest = append(likeliest, slices.Index(now.Keys, before.Keys[before.Shown]), before.Shown, now.Chosen)
	for _, run := range append(likeliest, own...) {
		if run >= 0 && run < len(now.Keys) && (own == nil || slices.Contains(own, run)) {
			now.Shown = run
			break
		}
	}
	return now
}

// gather notes where the broadcast and each student's lab have got to.
func (r *Room) gather() {
	r.broadcast.note()
	for c, conn := range r.connections {
		r.gatherFrom(c, conn)
	}
}

func (r *Room) gatherFrom(c *live.Client, conn *connection) {
	if conn.rules == nil || conn.rules.activity != r.saved.Activity.ID || conn.member.Removed {
		return
	}
	state, m := c.Own().State(), conn.member
	if !settled(state) || state == conn.noted.Value() {
		return
	}
	if m.job != nil && m.job != c.Own() && conn.noted != (weak.Pointer[live.State]{}) && state.Seq == conn.seq {
		return // a tab that they have left, or a connection not yet known to be dead, playing on
	}
	conn.noted, conn.seq, m.job, m.unsaved = weak.Make(state), state.Seq, c.Own(), true
	if m.draft.Activity != conn.rules.activity {
		m.draft = draft{Activity: conn.rules.activity}
	}
	if conn.rules.fits(state.Experiment) {
		m.draft.Experiment, m.draft.Epoch = state.Experiment, state.Scene.Epoch
	}
	plan := state.Scene.Plan
	m.draft.Runs = m.draft.Runs.after(runsOf(plan), runsOf(conn.rules.plan))
	m.draft.Trace = traceOf(state.Scene, m.draft.Runs.Shown, conn.rules.plan)
	m.draft.Trace.Settings = lesson.Readings(conn.rules.task.Settings, plan.Document)
	r.traces++
	m.traced = r.traces
}
