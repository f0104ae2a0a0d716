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
	"github.com/bplab/bplab/engine/preset"
	"github.com/bplab/bplab/engine/words"
)

func TestRoomDoorAnswersAGuesserWhoDropsCookiesTwiceASecond(t *testing.T) {
	d, began := newDoor(), time.Now()
	answered := 0
	for now := began; now.Before(began.Add(time.Hour)); now = now.Add(10 * time.Millisecond) {
		if _, err := d.wait(false, now); err == nil {
			answered++
		}
	}
	if answered < 7200 || answered > 7200+wrongBurst+31 {
		t.Errorf("%d guesses were answered in an hour", answered)
	}
}

func TestRoomDoorMakesARightCodeWaitLikeAWrongOneOnlyDuringGuessing(t *testing.T) {
	d, now := newDoor(), time.Now()
	for range 3000 {
		if delay, err := d.wait(true, now); delay > 0 || err != nil {
			t.Fatalf("a class that types the code waits %v, %v", delay, err)
		}
	}
	for range wrongBurst {
		_, _ = d.wait(false, now)
	}
	wrong, _ := d.wait(false, now)
	right, err := d.wait(true, now)
	if wrong != time.Second/2 || right != time.Second || err != nil {
		t.Errorf("a wrong code waits %v, and a right one after it %v, %v", wrong, right, err)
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
		r := (&School{}).newRoom(record{})
		for range maxMembers {
			r.enrol(seat{Name: r.alias(lang)})
		}
		if len(r.byName) != maxMembers || strings.ContainsAny(r.members[0].Name, "{0123456789") {
			t.Errorf("%d names, the first %q", len(r.byName), r.members[0].Name)
		}
	}
}

func TestRoomThinsAPathButKeepsItsEnds(t *testing.T) {
	window := experiment.Window{XRange: [2]float64{-1, 1}, YRange: [2]float64{-1, 1}}
	rapid.Check(t, func(t *rapid.T) {
		xs := rapid.SliceOfN(rapid.Float64Range(-5, 5), 2, 1000).Draw(t, "xs")
		last := len(xs) - 1
		xs = append(xs, rapid.SampledFrom([][]float64{nil, {math.Inf(1), 0}, {math.NaN()}}).Draw(t, "escape")...)
		path := thin(xs, xs, window)
		if len(path) > 2*maxTracePoints || !slices.Equal([]float64{path[0], path[len(path)-1]}, []float64{xs[0], xs[last]}) {
			t.Errorf("%v", path)
		}
	})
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
	rules, err := (&School{}).rulesOf(activity{Task: Task{Experiment: encode(scene.Experiment), Controls: []string{"rate"}}})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if err := rules.check(rules.plan); err != nil {
			b.Fatal(err)
		}
	}
}
