package live

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/compact"
)

const (
	// socketBytes is a socket's goroutines and buffers, a message of up to [budget.SmallText], and the last ones sent.
	socketBytes = 56<<10 + compact.MaxHeld
	// watchBytes is a watch without its options, which take optionBytes for each of their bytes.
	watchBytes, optionBytes = 2 << 10, 16
	// jobBytes is a job's waiting commands, and its states apart from their runs.
	jobBytes = 48 << 10
)

// labMemory is what a job has reserved. It is in two parts, so that a large lab that has been let in
// is judged as small when a slider or another epoch adds a little.
type labMemory struct {
	// runs is the copies of the runs, which depends only on their sizes. rest is the histories and the texts.
	runs, rest *budget.Reservation
	// runsBytes and textBytes are what the present plan needs.
	runsBytes, textBytes int
}

// runsBytes is the most that a job's runs take, apart from their histories.
func runsBytes(plan *experiment.Plan, cores int) (bytes int) {
	// Besides the head there is a snapshot in the making, the last one, and those on offer to the views.
	// After an edit the old checkpoints, and any scratch space that they share, last until the new runs are published.
	const otherCopies = 5
	// A weight is in the snapshots, and as text in the states, twice over once a run has stopped early.
	const weightBytes = 256
	var steps []int
	for _, run := range plan.Runs {
		memory := run.Setup.Memory()
		bytes += (2*replay.NewTrack(run).MostCheckpoints()+otherCopies)*memory.Copy + 2*memory.Scratch + weightBytes*len(run.Start)
		steps = append(steps, memory.Step)
	}
	slices.Sort(steps)
	for _, step := range steps[max(0, len(steps)-cores):] {
		bytes += step
	}
	return bytes
}

// textBytes is a job's plan, its source and its description, each old and new.
func textBytes(plan *experiment.Plan, source int) int {
	return jobBytes + 2*plan.Bytes() + 4*source + 3*plan.DescriptionBytes()
}

// admit reserves for a new plan, before the race takes it up.
func (m *labMemory) admit(ctx context.Context, plan *experiment.Plan, source, history, cores int) error {
	runs, text, before := runsBytes(plan, cores), textBytes(plan, source), m.runs.Size()
	if err := m.runs.Resize(ctx, max(runs, before)); err != nil {
		return err
	}
	if err := m.rest.Resize(ctx, max(text+history, m.rest.Size())); err != nil {
		m.runs.Record(before)
		return err
	}
	m.runsBytes, m.textBytes = runs, text
	return nil
}

// grow reserves for the histories, before they are trained to that size.
func (m *labMemory) grow(ctx context.Context, history int) error {
	return m.rest.Resize(ctx, max(m.textBytes+history, m.rest.Size()))
}

// settle gives back what a replaced plan held, and what the histories have turned out not to need.
func (m *labMemory) settle(history int) {
	m.runs.Record(m.runsBytes)
	m.rest.Record(m.textBytes + history)
}

func (m *labMemory) release() {
	m.runs.Release()
	m.rest.Release()
}

// Capacity is how many students can each have the plan open in a lab of their own, beside what the
// server holds now. The labs of the clients given are counted as free, since the plan would replace them.
func (h *Hub) Capacity(plan *experiment.Plan, replacing []*Client) int {
	// The worst history of this many epochs is as long as the usual one of a million.
	const epochs = 16_384
	source, _ := json.Marshal(plan.Document) // about what each student's page sends
	each := runsBytes(plan, h.config.Pool.Cores()) + textBytes(plan, len(source)) + (&race{}).historyBytesOf(plan, epochs)
	labs, freed := h.config.MaxJobs-int(h.labs.Load()), 0
	for _, c := range replacing {
		if own := c.Own(); own != nil && own.State() != nil {
			labs, freed = labs+1, freed+own.memory.runs.Size()+own.memory.rest.Size()
		}
	}
	return max(0, min(labs, h.config.Budget.Holds(each, freed)))
}

// frameBytes is the most that encoding the frame from old, which may be nil, takes.
func (s *State) frameBytes(old *State) (bytes int) {
	const columns, cell = 10, 12 // of history and path, and a number at five digits
	if old == nil {
		old = blank
	}
	if s.plan != old.plan {
		bytes += len(s.Experiment)
		for _, member := range s.plan.members {
			bytes += len(member)
		}
	}
	for i, run := range s.runs {
		rows := len(run.snapshot.Rows)
		if i < len(old.runs) && old.runs[i] == run {
			continue
		} else if i < len(old.runs) && old.runs[i].snapshot.Lineage == run.snapshot.Lineage && slices.Equal(old.runs[i].axes, run.axes) {
			rows -= min(rows, len(old.runs[i].snapshot.Rows))
		}
		bytes += rows*cell*(columns+len(run.snapshot.Now.Parts)) + len(run.text) + len(run.weights)
	}
	return 2 * bytes // as it grows
}
