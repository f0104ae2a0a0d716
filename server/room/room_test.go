package room

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/visitor"
)

func TestRoomJoinLimiterAnswersAGuesserWhoDropsCookiesTwiceASecond(t *testing.T) {
	limiter, began := newJoinLimiter(), time.Now()
	answered := 0
	for now := began; now.Before(began.Add(time.Hour)); now = now.Add(10 * time.Millisecond) {
		if _, err := limiter.wait(false, now); err == nil {
			answered++
		}
	}
	if answered < 7200 || answered > 7200+wrongBurst+31 {
		t.Errorf("%d guesses were answered in an hour", answered)
	}
}

func TestRoomJoinLimiterMakesARightCodeWaitLikeAWrongOneOnlyDuringGuessing(t *testing.T) {
	limiter, now := newJoinLimiter(), time.Now()
	for range 3000 {
		if delay, err := limiter.wait(true, now); delay > 0 || err != nil {
			t.Fatalf("a class that types the code waits %v, %v", delay, err)
		}
	}
	for range wrongBurst {
		_, _ = limiter.wait(false, now)
	}
	wrong, _ := limiter.wait(false, now)
	right, err := limiter.wait(true, now)
	if wrong != time.Second/2 || right != time.Second || err != nil {
		t.Errorf("a wrong code waits %v, and a right one after it %v, %v", wrong, right, err)
	}
}

func TestRoomKeepsAVoteThatIsLeftForAnHourOnly(t *testing.T) {
	step, elsewhere := Place{Lesson: "momentum", Step: "escape"}, Place{}
	asked := poll{}.ask(question{Lesson: step.Lesson, Step: step.Step, Choices: 3})
	parked := asked.at(elsewhere, false)
	if !parked.Parked || parked.Open || parked.at(step, false) != asked {
		t.Errorf("a fresh vote is left as %+v", parked)
	}
	asked.Asked = time.Now().Add(-2 * longestVote)
	parked.Asked = asked.Asked
	for _, old := range []poll{asked.at(elsewhere, false), parked.at(elsewhere, false), parked.at(step, false)} {
		if old.Open || old.Parked {
			t.Errorf("an earlier class's vote is still offered: %+v", old)
		}
	}
}

func TestRoomWithholdsAnAnswerFromTheMomentThatATeacherIsBack(t *testing.T) {
	exercise, outsider := Exercise{"momentum", "escape"}, &visitor.Visitor{}
	for _, back := range []role{presenter, desk, wall, spotlight} {
		rooms := &Rooms{} // which nothing refreshes but this test
		r := rooms.newRoom(record{})
		r.saved.Activity.Open, r.saved.Activity.Exercise = true, &exercise
		rooms.rooms = map[string]*Room{r.code: r}
		r.teacherSeen = time.Now().Add(-2 * awayTime)
		r.refresh()
		r.setConnection(&live.Client{}, &connection{role: follower, member: &member{}})
		if set, _ := rooms.IsSet(outsider, exercise); set {
			t.Fatal("withheld by a room that has only a student in it")
		}
		r.setConnection(&live.Client{}, &connection{role: back})
		if set, _ := rooms.IsSet(outsider, exercise); !set {
			t.Errorf("given away, though the teacher's %s is back", back)
		}
	}
}

func TestRoomNamesHoldNothingUnseen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := tidy(rapid.String().Draw(t, "name"))
		if strings.ContainsFunc(name, func(c rune) bool { return unicode.In(c, unicode.Cc, unicode.Cf, unicode.Zl) }) || name != strings.TrimSpace(name) {
			t.Errorf("%q", name)
		}
	})
}

func TestRoomAliasesNeverRunOut(t *testing.T) {
	for _, lang := range words.Languages() {
		r := (&Rooms{}).newRoom(record{})
		for range maxMembers {
			r.enrol(memberRecord{Name: r.alias(lang)})
		}
		if len(r.byName) != maxMembers || strings.ContainsAny(r.members[0].Name, "{0123456789") {
			t.Errorf("%d names, the first %q", len(r.byName), r.members[0].Name)
		}
	}
}

var unitWindow = experiment.Window{XRange: [2]float64{0, 1}, YRange: [2]float64{0, 1}}

func TestRoomThinsAPathWithoutInventingAStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// y counts the epochs, too finely to matter to the thinning.
		xs := make([]float64, rapid.IntRange(1, 1000).Draw(t, "epochs"))
		ys, stride := slices.Clone(xs), rapid.Float64Range(0, 1).Draw(t, "stride")
		for i := 1; i < len(xs); i++ {
			xs[i], ys[i] = xs[i-1]+stride*math.Sin(float64(i*i)), float64(i)*1e-9
		}
		path := thin(xs, ys, unitWindow)
		epochOf := func(point int) int { return int(math.Round(path[2*point+1] * 1e9)) }
		points := len(path) / 2
		if points > maxTracePoints || epochOf(0) != 0 || points < maxTracePoints && epochOf(points-1) != len(xs)-1 {
			t.Fatalf("%d points, the last at epoch %d", points, epochOf(points-1))
		}
		for point := 1; point < points; point++ {
			for dropped := epochOf(point-1) + 1; dropped < epochOf(point); dropped++ {
				if math.Abs(xs[dropped]-path[2*point-2]) > 0.02 {
					t.Fatalf("epoch %d was dropped, far from any point", dropped)
				}
			}
		}
	})
}

func TestRoomGivesUpAPathOnItsWayToInfinity(t *testing.T) {
	for want, xs := range [][]float64{{0, math.NaN()}, {0, 1, math.Inf(1)}, {0, -5, 50, -500}, {0, 1, 2, 3}} {
		if got := lastNear(xs, make([]float64, len(xs)), unitWindow); got != want {
			t.Errorf("%v ends at %d, want %d", xs, got, want)
		}
	}
}

func TestRoomRefusesADamagedSecret(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, KeyFile), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := LoadKey(dir); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("an empty secret gives %v", err)
	}
}

// BenchmarkRoomCheck is what the rules add to each move of a student's slider.
func BenchmarkRoomCheck(b *testing.B) {
	scene, _ := preset.Find("local-minimum")
	rules, err := (&Rooms{config: Config{Plans: plans.New(nil, nil)}}).rulesOf(b.Context(), activity{Task: Task{Experiment: encode(scene.Experiment), Controls: []string{"rate"}}})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := rules.check(rules.plan); err != nil {
			b.Fatal(err)
		}
	}
}
