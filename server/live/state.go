package live

import (
	"encoding/json"
	"sync"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/view"
)

// Status is how a job is playing. The members are those of a frame.
type Status struct {
	Seq                        int64
	Speed                      float64
	Playing, Ended, Busy, Held bool
}

// State is a job at one instant. It is immutable.
type State struct {
	Status
	Scene *replay.Scene
	// Experiment is the JSON that the scene's plan was made from.
	Experiment json.RawMessage

	serial  int
	plan    *description
	runs    []*runState
	failure []byte
	moments view.Moments

	// summary is the state without its scene's runs: all that a client needs to remember of it.
	summary *State

	mu          sync.Mutex
	frames      map[frameKey]*compact.Message
	framesBytes int
}

func (s *State) withSummary() *State {
	s.summary = &State{Status: s.Status, Scene: &replay.Scene{Epoch: s.Scene.Epoch}, Experiment: s.Experiment, serial: s.serial, plan: s.plan, runs: s.runs, failure: s.failure}
	return s
}

// blank is what a client holds before its first frame.
var blank = &State{Scene: &replay.Scene{}}

// description is a plan as frames carry it.
type description struct {
	members map[string]json.RawMessage
	last    int
	dataKey string
	// forFollowers is worked out when the first of them needs it.
	forFollowers func() (*description, []byte)
}
