package live

import (
	"fmt"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
)

func planOf(t testing.TB, units int, algorithm string) *experiment.Plan {
	t.Helper()
	document, err := experiment.Parse(fmt.Appendf(nil, `{"version":1,"data":{"name":"xor-cloud"},
		"network":{"hidden":[{"units":%d,"activation":"tanh"}],"output":"logistic"},"runs":[{"algorithm":%q}]}`, units, algorithm))
	if err != nil {
		t.Fatal(err)
	}
	return experimenttest.Plan(t, document)
}

// statesAt publishes one run at each of these epochs.
func statesAt(t testing.TB, epochs ...int) (states []*State) {
	t.Helper()
	plan, p := planOf(t, 4, "gd"), publisher{}
	if err := p.describe(plan, nil); err != nil {
		t.Fatal(err)
	}
	for _, epoch := range epochs {
		scene, err := replay.SceneAt(t.Context(), plan, epoch)
		if err != nil {
			t.Fatal(err)
		}
		states = append(states, p.next(scene, Status{}, 0, true, pace{}, nil))
	}
	return states
}

func TestClientsInStepShareOneEncoding(t *testing.T) {
	s := statesAt(t, 10, 14, 14)
	if first, second := s[1].frameSince(s[0], form{readOnly: true}), s[1].frameSince(s[0], form{readOnly: true}); first != second {
		t.Error("the frame was encoded twice")
	}
	if frame := s[2].frameSince(s[1], form{}); frame != nil {
		t.Errorf("nothing changed, yet sent %s", frame.Text)
	}
}

func BenchmarkFrame(b *testing.B) {
	s := statesAt(b, 0, 496, 500)
	for name, old := range map[string]*State{"redraw": s[0], "playing": s[1]} {
		b.Run(name, func(b *testing.B) {
			var frame []byte
			for b.Loop() {
				frame = s[2].encode(old, form{}).Text
			}
			b.ReportMetric(float64(len(frame)), "bytes")
		})
	}
}

func TestLateFramesDoNotSlowTheSchedule(t *testing.T) {
	var m schedule
	ticks := 0
	for frame := range 800 { // a minute of frames, 75 ms apart
		if m.tick(time.Unix(0, 0).Add(time.Duration(frame)*75*time.Millisecond), 200*time.Millisecond) {
			ticks++
		}
	}
	if ticks != 300 {
		t.Errorf("%d ticks, want 300", ticks)
	}
}
