package live

import (
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
)

// playerOn makes a player whose rounds the test runs itself.
func playerOn(memory *budget.Budget) *player {
	hub := NewHub(Config{Pool: pool.New(1), Budget: memory, Plans: plans.New(memory, nil), Log: slog.New(slog.DiscardHandler)})
	return newPlayer(&Job{hub: hub, commands: make(chan Command, 8), memory: labMemory{runs: memory.Open(false), rest: memory.Open(false)}})
}

func TestPlayMergedWithAnEditOfAnEndedRace(t *testing.T) {
	set := func(rate float64, epochs int) Command {
		return Command{Experiment: fmt.Appendf(nil, `{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2}]},
			"stop":{"epochs":%d},"runs":[{"algorithm":"gd","params":{"rate":%g}}]}`, epochs, rate)}
	}
	play := Message{Type: "play"}.command()
	for name, c := range map[string]struct {
		merged   []Command
		playhead int
	}{
		"starts again after a slider move":  {[]Command{set(0.2, 20), play}, 0},
		"starts again before a slider move": {[]Command{play, set(0.2, 20)}, 0},
		"goes on when given more epochs":    {[]Command{set(0.1, 50), play}, 20},
		"goes on from a seek":               {[]Command{set(0.2, 20), {Epoch: new(7)}, play}, 7},
	} {
		t.Run(name, func(t *testing.T) {
			p := playerOn(budget.New(1 << 30))
			apply := func(commands ...Command) {
				for _, command := range commands {
					p.job.commands <- command
				}
				p.apply(t.Context(), rules{})
			}
			apply(set(0.1, 20), Command{Epoch: new(20)})
			if err := p.race.catchUp(t.Context(), time.Minute); err != nil || !p.race.ended() {
				t.Fatalf("the race did not end: %v", err)
			}
			if apply(c.merged...); p.race.playhead != c.playhead || !p.playing {
				t.Errorf("at epoch %d, want %d; playing %v", p.race.playhead, c.playhead, p.playing)
			}
		})
	}
}
