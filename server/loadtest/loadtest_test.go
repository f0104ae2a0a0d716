package loadtest

import (
	"context"
	"math"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/server/loadtest/link"
)

// TestMain lets the test binary stand in for the server under test.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] != "as-server" {
		os.Exit(m.Run())
	}
	if err := Serve(context.Background(), os.Stdin, os.Stdout, ""); err != nil {
		panic(err)
	}
}

func TestASmallClassIsServedAndLeavesNothingBehind(t *testing.T) {
	for name, class := range map[string]Class{
		"own races": {Students: 2, Seconds: 4, Stalled: 1, Churn: 2},
		"following": {Students: 3, Seconds: 4, Follow: true, Link: link.Settings{Megabits: 20, RoundTrip: 50 * time.Millisecond, LossPercent: 1}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := exec.Command(os.Args[0], "as-server")
			server.Stderr = os.Stderr
			r, err := Run(t.Context(), class, server)
			if err != nil || r.Students != class.Students || r.Dropped > 0 || r.GoroutinesAfter > r.GoroutinesBefore || (r.LinkMegabits > 0) != (class.Link.Megabits > 0) ||
				min(r.FramesPerSecond, r.PicturesPerSecond, r.TweakMillisP95, r.ViewBytesPerSecond, r.ServerMegabytes) <= 0 {
				t.Errorf("%+v, %v", r, err)
			}
		})
	}
}

func TestHeavyClientsAreWithinTheLimits(t *testing.T) {
	for i, want := range []int{experiment.MaxWeights, experiment.MaxMatrixWeights} {
		document := experimenttest.Parse(t, heavyScript(script{}, i).experiment)
		plan := experimenttest.Plan(t, document)
		if got := len(plan.Model.Trained); got < want*9/10 {
			t.Errorf("%d weights, of a limit of %d", got, want)
		}
	}
}

func TestAClassOutOfBoundsIsRefused(t *testing.T) {
	for flag, class := range map[string]Class{"--students": {Seconds: 1}, "--seconds": {Students: 1, Seconds: math.NaN()}, "--heavy": {Students: 1, Seconds: 1, Heavy: -1},
		"--link": {Students: 1, Seconds: 1, Link: link.Settings{Megabits: -1}}, "--loss": {Students: 1, Seconds: 1, Link: link.Settings{LossPercent: 100}}} {
		if _, err := Run(t.Context(), class, nil); err == nil || !strings.Contains(err.Error(), flag) {
			t.Errorf("%s: %v", flag, err)
		}
	}
}

func TestPercentilesGoByNearestRank(t *testing.T) {
	values := []float64{40, 15, 50, 20, 35}
	for p, want := range map[int]float64{5: 15, 30: 20, 40: 20, 50: 35, 95: 50} {
		if got := percentile(values, p); got != want {
			t.Errorf("percentile %d is %v, want %v", p, got, want)
		}
	}
}
