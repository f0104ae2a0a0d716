package room

import (
	"context"
	"encoding/json"
	"weak"

	"github.com/bplab/bplab/server/live"
)

// Place is where the teacher is, beyond what the experiment says.
type Place struct {
	Lesson   string   `json:"lesson,omitempty"`
	Step     string   `json:"step,omitempty"`
	Stage    int      `json:"stage"`
	Panels   []string `json:"panels,omitempty"`
	Enlarged string   `json:"enlarged,omitempty"`
}

// stage is what followers see: the job of the teacher's own lab, trained and encoded once for all.
type stage struct {
	Experiment json.RawMessage
	Epoch      int
	Place      Place

	// job is nil while nobody is in the room. It outlives its presenter's socket, until release.
	job       *live.Job
	release   func()
	presenter *live.Client
	noted     weak.Pointer[live.State]
	unsaved   bool
}

// presentFrom puts a teacher's lab on the stage.
func (r *Room) presentFrom(c *live.Client, place Place) {
	if r.stage.presenter != c {
		r.stage.clear()
		r.stage.presenter, r.stage.job, r.stage.release = c, c.Own(), c.Own().Keep()
	}
	r.stage.Place, r.stage.unsaved = place, true
	next := r.saved
	if next.Poll = next.Poll.at(place, next.Activity.Open); next.Poll != r.saved.Poll {
		_ = r.put(map[string]any{roomKey(r.code): next}) // after a restart, the teacher's lab presents again
		r.saved = next
	}
	r.arrange()
}

// stageJob returns the job to follow. With no teacher yet, as after a restart, it replays the saved one.
func (r *Room) stageJob() *live.Job {
	if r.stage.job == nil {
		job := r.rooms.config.Hub.NewTeacherJob(r.rooms.config.Pool.NewAccount())
		job.Order(context.Background(), live.Command{Experiment: r.stage.Experiment, Epoch: new(r.stage.Epoch)})
		r.stage.job, r.stage.release = job, job.Close
	}
	return r.stage.job
}

// note remembers where the job has got to.
func (s *stage) note() {
	if s.job == nil {
		return
	}
	if state := s.job.State(); settled(state) && state != s.noted.Value() {
		s.noted, s.Experiment, s.Epoch, s.unsaved = weak.Make(state), state.Experiment, state.Scene.Epoch, true
	}
}

// settled reports whether a state has an experiment, with every run at the playhead.
func settled(state *live.State) bool { return state != nil && state.Scene.Plan != nil && !state.Busy }

// leftBy pauses the stage if that client was presenting.
func (s *stage) leftBy(c *live.Client) {
	if s.presenter == c {
		s.presenter = nil
		s.job.Order(context.Background(), live.Command{Playing: new(false)})
	}
}

// takeOffStage parts the room from a lab that goes on without it. Followers keep what it last showed.
func (r *Room) takeOffStage(c *live.Client) {
	if r.stage.presenter == c {
		r.stage.clear()
		r.arrange()
	}
}

func (s *stage) clear() {
	if s.note(); s.job != nil {
		s.release()
	}
	s.job, s.presenter, s.noted = nil, nil, weak.Pointer[live.State]{}
}
