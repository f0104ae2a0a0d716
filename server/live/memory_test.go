package live

import (
	"context"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/server/budget"
)

// roundsTo gives a command, and runs rounds until the runs are at the playhead. It returns the most that was reserved.
func (p *player) roundsTo(ctx context.Context, t *testing.T, command Command) (reserved int) {
	t.Helper()
	p.job.commands <- command
	for first := true; first || p.race.behind() && p.noMemory == nil; first = false {
		if err := p.round(ctx); err != nil || p.race.plan == nil {
			t.Fatalf("no race: %v", err)
		}
		reserved = max(reserved, p.job.hub.config.Budget.Used())
	}
	return reserved
}

func TestALabTakesAboutWhatItReserves(t *testing.T) {
	for name, text := range experimenttest.Demanding() {
		t.Run(name, func(t *testing.T) {
			experimenttest.Plan(t, experimenttest.Parse(t, text)) // for what encoding/json keeps of each type
			p, meter := playerOn(budget.New(budget.Default)), experimenttest.NewMeter(t.Context())
			reserved := p.roundsTo(meter, t, Command{Experiment: []byte(text), Epoch: new(maxEpoch)})
			// The old runs stay on screen while an edit recomputes them.
			shown := p.job.State()
			reserved = max(reserved, p.roundsTo(meter, t, Command{Experiment: []byte(strings.Replace(text, "{", `{"seed":5,`, 1))}))
			meter.Within(t, reserved, 6, 4<<20, p, shown)

			state := p.job.State()
			frame := state.frameSince(nil, form{extras: extras{true, true, true}, readOnly: true}).Text
			if estimate := state.frameBytes(nil); len(frame) > estimate {
				t.Errorf("a frame of %d bytes, but the estimate is %d", len(frame), estimate)
			}
		})
	}
}

func TestALabWaitsForMemoryForItsHistoryAndThenGoesOn(t *testing.T) {
	memory, meter := budget.New(budget.Default), experimenttest.NewMeter(t.Context())
	p, others := playerOn(memory), memory.Open(false)
	p.roundsTo(meter, t, Command{Experiment: []byte(experimenttest.Demanding()["ordinary"])})
	others.Record(budget.Default)
	p.roundsTo(meter, t, Command{Seq: 2, Epoch: new(100)})
	if s := p.job.State(); s.Seq != 2 || s.Scene.Runs[0].Epoch != 0 || !strings.Contains(string(s.failure), "memory.short") {
		t.Errorf("at epoch %d, told %s", s.Scene.Runs[0].Epoch, s.failure)
	}
	others.Release()
	for p.race.behind() {
		p.roundsTo(meter, t, Command{})
	}
	if s := p.job.State(); s.Scene.Runs[0].Epoch != 100 || s.failure != nil {
		t.Errorf("afterwards at epoch %d, told %s", s.Scene.Runs[0].Epoch, s.failure)
	}
}

func TestWhatAClientRemembersHoldsNoCopyOfARun(t *testing.T) {
	plan, p := planOf(t, 200, "bfgs"), publisher{} // 5 MB a copy
	if err := p.describe(plan, nil); err != nil {
		t.Fatal(err)
	}
	meter := experimenttest.NewMeter(t.Context())
	told := p.next(experimenttest.Scene(t, plan.Document, 1), Status{}, 0, true, pace{}, nil).summary
	p.last = nil
	meter.Within(t, 1<<20, 0, 1<<20, told)
}
