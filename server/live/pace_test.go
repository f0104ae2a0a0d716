package live

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

func TestThePaceGivesWayByDegreesAndComesBack(t *testing.T) {
	var s strain
	now := time.Now()
	during := func(d, wait time.Duration) (p pace) {
		for end := now.Add(d); now.Before(end); now = now.Add(10 * ms) {
			last := p
			if p = s.pace(now, func() time.Duration { return wait }); last.frame > 0 && (p.frame-last.frame).Abs() > last.frame/10 {
				t.Errorf("from %v to %v in one step", last.frame, p.frame)
			}
		}
		return p
	}
	if p := during(time.Second, 10*ms); p != classPaces[0] {
		t.Errorf("with time to spare: %+v", p)
	}
	if p := during(1500*ms, 130*ms); p.frame > time.Second/15 || p.picture > time.Second/5 || p.occasional < 2*classPaces[0].occasional {
		t.Errorf("verdicts did not give way first: %+v", p)
	}
	if p := during(3*time.Second, 2*time.Second); p.edits == 0 || p.frame > time.Second/6 {
		t.Errorf("when a whole hall joins: %+v", p)
	}
	if p := during(time.Minute, time.Second); p.frame < 4*classPaces[0].frame || p.picture > time.Second {
		t.Errorf("far past the limit: %+v", p)
	}
	if p := during(20*time.Second, 0); p != classPaces[0] {
		t.Errorf("afterwards: %+v", p)
	}
}

func TestThePaceHoldsWhileTheQueueShrinks(t *testing.T) {
	var s strain
	now := time.Now()
	first := s.pace(now, func() time.Duration { return 2 * time.Second })
	for wait := 1900 * ms; wait > 100*ms; wait -= 100 * ms {
		now = now.Add(100 * ms)
		if p := s.pace(now, func() time.Duration { return wait }); p != first || p == classPaces[0] {
			t.Fatalf("%+v, and at a wait of %v, %+v", first, wait, p)
		}
	}
}

// playerInACrowd has just been given a paused lab with a hidden layer of that many units.
func playerInACrowd(t *testing.T, teacher bool, units string) *player {
	t.Helper()
	p := playerOn(budget.New(1 << 30))
	p.job.teacher = teacher
	p.job.hub.sockets.Store(300)
	p.job.hub.labs.Store(300)
	p.order(t, Command{Experiment: []byte(`{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":` + units + `}]},"runs":[{"algorithm":"gd"}]}`)})
	return p
}

func (p *player) order(t *testing.T, commands ...Command) *State {
	t.Helper()
	for _, command := range commands {
		p.job.commands <- command
	}
	if err := p.round(t.Context()); err != nil {
		t.Fatal(err)
	}
	return p.job.State()
}

func TestALabInACrowdIsDrawnFinelyOnceItIsStillAndATeachersAlways(t *testing.T) {
	if playerInACrowd(t, true, "2").job.State().moments[pool.Picture].Crowded {
		t.Error("the teacher's lab is drawn roughly")
	}
	p := playerInACrowd(t, false, "2")
	if !p.job.State().moments[pool.Picture].Crowded || p.roughUntil.IsZero() {
		t.Fatal("a lab is drawn finely at once")
	}
	p.roughUntil = time.Now().Add(-ms)
	for class, m := range p.order(t).moments {
		if m.Crowded || !p.roughUntil.IsZero() {
			t.Errorf("class %d stays rough", class)
		}
	}
}

func TestInACrowdOtherRunsHurryTheSlowViewsAndASliderDoesNot(t *testing.T) {
	const first, second = `{"algorithm":"gd"}`, `{"algorithm":"adam"}`
	for name, c := range map[string]struct {
		runs    string
		hurried bool
	}{
		"a slider":           {first + `,{"algorithm":"adam","params":{"rate":0.2}}`, false},
		"another run":        {first + "," + second + "," + first, true},
		"another algorithm":  {first + `,{"algorithm":"pso"}`, true},
		"a search":           {first + `,{"algorithm":"adam","search":{"algorithm":"pso","generations":2}}`, true},
		"a run fewer":        {second, true},
		"a run's own layers": {first + `,{"algorithm":"adam","network":{"hidden":[{"units":8}]}}`, true},
	} {
		set := func(runs string) Command {
			return Command{Playing: new(true), Experiment: []byte(`{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2}]},"runs":[` + runs + `]}`)}
		}
		p := playerInACrowd(t, false, "3")
		p.job.clients = map[*Client]bool{{}: true}
		before := p.order(t, set(first+","+second)).moments[pool.Occasional]
		p.publisher.schedules[pool.Occasional].next = time.Now().Add(time.Hour)
		if hurried := p.order(t, set(c.runs)).moments[pool.Occasional] != before; hurried != c.hurried {
			t.Errorf("%s: hurried is %v", name, hurried)
		}
	}
}

func TestALargeNetworksWeightsAreThinnedForAClassAndWholeAtRest(t *testing.T) {
	p := playerInACrowd(t, false, "100")
	scene := p.job.State().Scene
	var old *runState
	sent := 0
	for epoch := 1; epoch <= 21; epoch++ {
		p.race.tracks[0].Seek(t.Context(), epoch, nil)
		resting := epoch == 21
		now := newRunState(old, p.race.tracks[0].Snapshot().Numbers(), scene.Plan, resting, classWeights)
		o := &object{text: []byte("{")}
		o.run(&runState{}, now, extras{})
		var run Run
		if err := json.Unmarshal(append(o.text, '}'), &run); err != nil {
			t.Fatal(err)
		}
		fresh := old == nil || string(old.weights) != string(now.weights)
		if fresh != (run.WeightsEpoch == nil) || resting && !fresh {
			t.Errorf("at epoch %d: %.80s", epoch, o.text)
		}
		if old = now; fresh && !resting {
			sent += len(now.snapshot.Weights)
		}
	}
	if sent > 20*classWeights || sent < 10*classWeights {
		t.Errorf("%d weights in 20 frames", sent)
	}
}
