package preset

import (
	"math"
	"testing"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// race is a scene at one epoch.
type race struct {
	*replay.Scene
	t *testing.T
}

func (r race) error(run int) float64 { return r.Runs[run].Now.Error }
func (r race) solved(run int) bool   { return r.Runs[run].Stop == train.StopGoal }

func (r race) are(kind diagnosis.Kind, runs ...int) bool {
	cases := diagnosis.CasesIn(r.t.Context(), r.Scene)
	for _, run := range runs {
		cases[run].NoRemedy = true
		if v, err := diagnosis.Of(r.t.Context(), cases[run]); err != nil || v.Kind != kind {
			r.t.Logf("run %d at epoch %d: %s, %v", run, r.Epoch, v.Kind, err)
			return false
		}
	}
	return true
}

// story runs a scene for its claims.
type story struct {
	Preset
	t *testing.T
}

// at is the race at an epoch, after any changes to a copy of the scene.
func (s story) at(epoch int, changes ...func(*experiment.Document)) race {
	fresh, _ := Find(s.Name)
	for _, change := range changes {
		change(fresh.Experiment)
	}
	return race{experimenttest.Scene(s.t, fresh.Experiment, epoch), s.t}
}

// try makes the change that the scene invites, to a run.
func (s story) try(run int) func(*experiment.Document) {
	return func(doc *experiment.Document) { doc.Runs[run].Params[s.Try.Param] = s.Try.Value }
}

// turn is the epoch of the telling moment. The error must then stay down, or the sentence would go back and forth.
func (s story) turn() int {
	track, turn := replay.NewTrack(experimenttest.Plan(s.t, s.Experiment).Runs[s.Turn.Run]), 0
	for epoch := 0; track.Seek(s.t.Context(), epoch, nil) && track.Epoch() == epoch; epoch++ {
		switch down := track.Snapshot().Now.Error <= s.Turn.Error; {
		case down && turn == 0:
			turn = epoch
		case !down && turn > 0:
			s.t.Fatalf("the turn of epoch %d is undone at %d", turn, epoch)
		}
	}
	return turn
}

const last = experiment.MaxEpochs

// claims holds what each scene's sentences say, at its turn and its end, and of what it invites.
var claims = map[string]func(s story, turn, end, tried race) map[string]bool{
	"local-minimum": func(s story, turn, end, tried race) map[string]bool {
		patient := s.at(last, func(doc *experiment.Document) { doc.Stop.Epochs = new(5000) })
		return map[string]bool{
			"turn": turn.solved(1) && turn.are(diagnosis.LocalMinimum, 0, 2),
			"end":  end.are(diagnosis.LocalMinimum, 0, 2) && patient.Epoch == 5000 && patient.are(diagnosis.LocalMinimum, 0, 2),
			"try":  tried.are(diagnosis.LocalMinimum, 1),
		}
	},
	"flat-region": func(s story, turn, end, tried race) map[string]bool {
		start := s.at(0)
		moved := func(run int) float64 {
			from, to := start.Runs[run].Weights, end.Runs[run].Weights
			return math.Hypot(to[2]-from[2], to[3]-from[3])
		}
		return map[string]bool{
			"start": s.at(5).are(diagnosis.FlatRegion, 0),
			"turn":  turn.solved(2) && max(moved(0), moved(1)) < moved(2)/100,
			"end":   end.are(diagnosis.FlatRegion, 0, 1) && end.Runs[0].Epoch == end.Runs[1].Epoch,
			"try":   tried.are(diagnosis.FlatRegion, 0) && s.at(last, s.try(1)).are(diagnosis.FlatRegion, 1),
		}
	},
	"zigzag": func(s story, turn, end, tried race) map[string]bool {
		// reversals counts the steps that go against the one before.
		reversals := func(run int) (count int) {
			var before [2]float64
			from := s.at(0).Runs[run].Weights
			for epoch := 1; epoch <= end.Runs[run].Epoch; epoch++ {
				to := s.at(epoch).Runs[run].Weights
				step := [2]float64{to[0] - from[0], to[1] - from[1]}
				if step[0]*before[0]+step[1]*before[1] < 0 {
					count++
				}
				from, before = to, step
			}
			return count
		}
		return map[string]bool{
			"start and turn": turn.solved(1) && reversals(0) == end.Runs[0].Epoch-1,
			"end":            end.solved(0) && reversals(1) < end.Runs[1].Epoch/2,
			"try":            tried.are(diagnosis.Diverged, 0),
		}
	},
	"xor-race": func(s story, turn, end, tried race) map[string]bool {
		finished := s.at(max(end.Runs[1].Epoch, end.Runs[2].Epoch))
		return map[string]bool{
			"turn": turn.solved(1) && turn.solved(2) && math.Abs(finished.error(0)-s.at(20).error(0)) < 0.005,
			"end":  end.solved(0) && end.Runs[0].Accuracy.Training == 1 && end.Runs[1].Accuracy.Training == 1 && end.Runs[2].Accuracy.Training == 1,
			"try":  tried.solved(0) && 4*tried.Runs[0].Epoch < end.Runs[0].Epoch,
		}
	},
	"spiral-race": func(s story, turn, end, tried race) map[string]bool {
		return map[string]bool{
			"turn": turn.solved(2) && turn.Runs[2].Accuracy.Training == 1 && !turn.solved(1),
			"end":  end.error(0) > 0.2, // a constant guess has 0.25
			"try":  tried.error(2) > 10*s.Turn.Error,
		}
	},
}

func TestScenesDoWhatTheirSentencesSay(t *testing.T) {
	catalogue := words.Catalogue(words.English)
	for _, p := range All() {
		if p.Kind != "scene" {
			continue
		}
		t.Run(p.Name, func(t *testing.T) {
			if claims[p.Name] == nil || p.Turn == nil || p.Try == nil || p.Lesson == "" {
				t.Fatal("a scene needs claims, a turn, something to try and a lesson")
			}
			for _, moment := range []string{"start", "turn", "end", "try"} {
				if catalogue["scene."+p.Name+"."+moment] == nil {
					t.Errorf("no sentence for %s", moment)
				}
			}
			if testing.Short() && p.Name == "spiral-race" {
				t.Skip("its race is long")
			}
			s := story{p, t}
			turn, end := s.at(s.turn()), s.at(last)
			if seconds := float64(turn.Epoch) / p.Speed; seconds < 1.5 || float64(end.Epoch)/p.Speed < seconds+1.5 {
				t.Errorf("no time to read: the turn is at epoch %d of %d", turn.Epoch, end.Epoch)
			}
			for moment, holds := range claims[p.Name](s, turn, end, s.at(last, s.try(p.Try.Run))) {
				if !holds {
					t.Errorf("the sentence for %s is false", moment)
				}
			}
		})
	}
}

// A phone shows one card, so it must be the one that the line speaks of.
func TestASceneOpensOnTheRunThatItInvitesToChange(t *testing.T) {
	for _, p := range All() {
		chosen := 0
		if view := p.Experiment.View; view != nil {
			chosen = view.Run
		}
		if p.Try != nil && p.Try.Run != chosen {
			t.Errorf("%s opens on run %d, and invites a change to run %d", p.Name, chosen, p.Try.Run)
		}
	}
}
