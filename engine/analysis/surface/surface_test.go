package surface

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
)

const (
	twoStepsRace = `"data": {"name": "two-steps"}, "surface": {"x": 2, "y": 3, "xRange": [-14, 14], "yRange": [-14, 14]},
		"network": {"hidden": [{"units": 2, "activation": "tanh"}], "weights": [4, 4, 7, -7, 1, 0.5, 0], "train": [2, 3]}`
	xor  = `"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic"}`
	bowl = `"function": {"formula": "x^2 + 10*y^2", "ranges": [[-5, 5], [-5, 5]], "start": [4, 1]}`
	race = `{"algorithm": "gd", "params": {"rate": 5}}, {"algorithm": "momentum", "params": {"rate": 5}}`
)

func sceneOf(t *testing.T, problem, runs string, epoch int) *replay.Scene {
	t.Helper()
	doc := experimenttest.Parse(t, fmt.Appendf(nil, `{"version": 1, %s, "runs": [%s]}`, problem, runs))
	return experimenttest.Scene(t, doc, epoch)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func near(a, b Point, within float64) bool {
	return math.Hypot(a[0]-b[0], a[1]-b[1]) <= within
}

func marksOf(t *testing.T, s *Surface) []Mark {
	t.Helper()
	p, err := s.Picture(t.Context(), parallel.EachInTurn, Thorough, nil)
	check(t, err)
	return p.Marks
}

func TestAnExactPathLiesOnTheSurfaceAndAShadowSaysThatItDoesNot(t *testing.T) {
	for problem, shadow := range map[string]bool{twoStepsRace: false, xor: true} {
		scene := sceneOf(t, problem, race+`, {"algorithm": "gd", "loss": "sse"}`, 40)
		s, trails := OverAxes(scene.Plan), Trails(scene)
		if len(trails) != 2 || len(trails[1].Points) != 41 || trails[1].Shadow != shadow || s.Slice != shadow {
			t.Fatalf("trails %v, slice %v", trails, s.Slice)
		}
		if height, _ := s.Probe(t.Context(), trails[1].Points[40]); (height != scene.Runs[1].Now.Error) != shadow {
			t.Errorf("height %v under an error of %v", height, scene.Runs[1].Now.Error)
		}
		if d := scene.Plan.DescribeSurface(); d.Shadows != shadow || !slices.Equal(d.LeftOff, []int{2}) {
			t.Errorf("described as %+v", d)
		}
		for _, mark := range marksOf(t, s) {
			if strings.Contains(words.English.Say(mark.Label), "slice") != shadow {
				t.Errorf("label %s", mark.Label)
			}
		}
	}
}

func TestAMaximumKeepsItsSign(t *testing.T) {
	scene := sceneOf(t, `"function": {"formula": "x*sin(10*pi*x) + 2", "ranges": [[-1, 2]], "seek": "max"}`, race, 0)
	best := marksOf(t, OverAxes(scene.Plan))[0]
	if words.English.Say(best.Label) != "highest point" || !near(Point{best.At[0], best.Height}, Point{1.850547, 3.850274}, 1e-6) {
		t.Errorf("best mark %+v", best)
	}
}

func TestTheKeyFollowsTheSurfaceAndNotTheStartOnIt(t *testing.T) {
	key := func(from, to string) string {
		return fmt.Sprint(AxesKey(sceneOf(t, strings.Replace(twoStepsRace, from, to, 1), race, 0).Plan))
	}
	if key("", "") != key("7, -7", "1, 2") {
		t.Error("moving the start changed the key")
	}
	for from, to := range map[string]string{"4, 4": "4, 5", "tanh": "logistic", `"y": 3`: `"y": 4`, "[2, 3]": "[2, 4]", `"data"`: `"loss": "sse", "data"`} {
		if key("", "") == key(from, to) {
			t.Errorf("%s left the key as it was", to)
		}
	}
}

func TestADearSurfaceComesFromCoarseToFineWithinItsBudget(t *testing.T) {
	s := OverAxes(sceneOf(t, bowl, race, 0).Plan)
	s.work = 1e6
	var sizes []int
	p, err := s.Picture(t.Context(), parallel.EachInTurn, 2e9, func(p *Picture) { sizes = append(sizes, p.Grid.Columns) })
	check(t, err)
	if g := p.Grid; !slices.Equal(sizes, []int{5, 9, 17, 33}) || g.Columns != 33 || g.At(32, 0) != 275 {
		t.Errorf("previews %v, then %d points a side", sizes, g.Columns)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := s.Picture(ctx, parallel.EachInTurn, Thorough, func(*Picture) { cancel() }); err == nil {
		t.Error("a cancelled grid was finished")
	}
	cancel()
}

func TestAxisNames(t *testing.T) {
	m := sceneOf(t, `"data": {"name": "xor"}, "network": {"hidden": [{"units": 10, "activation": "gaussian"}, {"units": 2}]}`, race, 0).Plan.Model
	for position, want := range map[int]string{
		19: "centre c₁₀,₂ of unit 10, hidden layer 1", 20: "width σ₁ of unit 1, hidden layer 1",
		41: "weight w₂₂⁽²⁾ of unit 2, hidden layer 2", 54: "bias b₁⁽³⁾ of output unit 1",
	} {
		if got := AxisName(m, position).In(words.English); got != want {
			t.Errorf("position %d is %q, want %q", position, got, want)
		}
	}
}

func TestThePlaneOfTwoWeightsIsExactAndThatOfNineIsNot(t *testing.T) {
	for problem, exact := range map[string]bool{twoStepsRace: true, xor: false} {
		p, err := OverPaths(t.Context(), sceneOf(t, problem, race+`, {"algorithm": "adam", "params": {"rate": 0.1}}`, 200), nil)
		check(t, err)
		if (p.Percent() == 100) != exact || (math.Abs(p.True[0]-p.Under[0]) < 1e-9) != exact || p.Share < 0.5 {
			t.Errorf("share %v, true errors %v, on the plane %v", p.Share, p.True, p.Under)
		}
	}
}

func TestARunLeftOutDoesNotShapeThePlane(t *testing.T) {
	alone, err := OverPaths(t.Context(), sceneOf(t, xor, race, 60), nil)
	check(t, err)
	beside, err := OverPaths(t.Context(), sceneOf(t, xor, race+`, {"algorithm": "rprop"}`, 60), []int{2})
	check(t, err)
	if alone.Window != beside.Window || len(beside.Trails) != 2 {
		t.Errorf("windows %v and %v", alone.Window, beside.Window)
	}
}

func TestAPathThatDwarfsTheRestIsLeftOutUnlessAskedFor(t *testing.T) {
	start := `"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic",
		"weights": [0.02, 0.9, -0.71, 0.9, -0.38, -0.15, 0.66, -0.18, 0.1]}`
	scene := sceneOf(t, start, race+`, {"algorithm": "rprop"}`, 600)
	unasked, err := OverPaths(t.Context(), scene, nil)
	check(t, err)
	all, err := OverPaths(t.Context(), scene, []int{})
	check(t, err)
	if len(unasked.Trails) != 2 || unasked.Without[0] != 2 || len(all.Trails) != 3 {
		t.Errorf("%v left out unasked, and %v when all were asked for", unasked.Without, all.Without)
	}
}

func TestADivergedRunDoesNotStretchThePlane(t *testing.T) {
	p, err := OverPaths(t.Context(), sceneOf(t, `"data": {"name": "xor"}, "network": {"hidden": [{"units": 2}]}`,
		`{"algorithm": "gd", "params": {"rate": 0.05}}, {"algorithm": "gd", "params": {"rate": 50}}`, 30), nil)
	check(t, err)
	if p.Window.X.Span() > 10 || p.True[1] < 1e20 {
		t.Errorf("window %v, errors %v", p.Window, p.True)
	}
}

func TestARidgeLiesBetweenTwoMinimaAndNoneInABowl(t *testing.T) {
	for _, c := range []struct{ problem, runs, want string }{
		{twoStepsRace, race, "A ridge"}, {bowl, `{"algorithm": "gd"}`, "No ridge"},
	} {
		scene := sceneOf(t, c.problem, c.runs, 200)
		line, err := Between(t.Context(), scene, []int{7, 0})
		check(t, err)
		p, err := line.Picture(t.Context(), parallel.EachInTurn, Thorough, nil)
		check(t, err)
		if said := line.Verdict(p.Grid, numeric.Typed).Error(); !strings.HasPrefix(said, c.want) || line.Heights[1] != scene.Runs[line.Ends[1]].Now.Error {
			t.Errorf("ends %v at %v: %s", line.Ends, line.Heights, said)
		}
	}
}

func TestNewtonsModelOfABowlIsTheBowl(t *testing.T) {
	step, err := LastStep(t.Context(), sceneOf(t, bowl, `{"algorithm": "newton", "params": {"rate": 0.5}}`, 1), 0)
	check(t, err)
	q, ok := step.Model()
	if !ok || !q.Bowl() || !near(q.Centre(), Point{-4, -1}, 1e-6) || math.Abs(q.At(Point{1, 1})-(65-26)) > 1e-6 {
		t.Errorf("model %+v", q)
	}
	if !near(step.At(step.Sketch.To), Point{-2, -0.5}, 1e-6) || !step.Window.X.Holds(-4-math.Sqrt(26)) {
		t.Errorf("the step ends at %v, in %v", step.At(step.Sketch.To), step.Window)
	}
}

func TestAStepAmongManyWeightsIsDrawnAtItsTrueShape(t *testing.T) {
	for _, algorithm := range []string{"gd", "momentum", "nesterov", "cg-polak-ribiere", "bfgs", "scg", "adam"} {
		step, err := LastStep(t.Context(), sceneOf(t, xor, `{"algorithm": "`+algorithm+`"}`, 4), 0)
		check(t, err)
		k := step.Sketch
		end := step.At(k.To)
		if height, _ := step.Probe(t.Context(), end); math.Abs(height-k.ToError) > 1e-12 || !step.Window.X.Holds(end[0]) {
			t.Errorf("%s: height %v at the end of a step to %v", algorithm, height, k.ToError)
		}
		var sum Point
		for _, arrow := range k.Arrows {
			sum = Point{sum[0] + step.Vector(arrow.Vector)[0], sum[1] + step.Vector(arrow.Vector)[1]}
		}
		if len(k.Arrows) > 0 && !near(sum, end, 1e-9) {
			t.Errorf("%s: the arrows lead to %v, the step to %v", algorithm, sum, end)
		}
	}
}

func TestTheSearchLineFollowsTheError(t *testing.T) {
	step, err := LastStep(t.Context(), sceneOf(t, bowl, `{"algorithm": "cg-fletcher-reeves"}`, 1), 0)
	check(t, err)
	along, err := step.Search(t.Context())
	check(t, err)
	for _, p := range append(along.Curve, along.Trials[along.Accepted]) {
		x, y := 4-8*p[0], 1-20*p[0]
		if math.Abs(26+p[1]-x*x-10*y*y) > 1e-9 || along.Window.X[1] < step.Sketch.Numbers["length"] {
			t.Fatalf("a change of %v at length %v of %v", p[1], p[0], along.Window.X)
		}
	}
}

func TestATrailIsMarkedWhereItLeftTheWindow(t *testing.T) {
	for want, points := range map[Point][]Point{
		{0.5, 0}: {{3, 3}, {0.5, 0}}, {1, 0.5}: {{0, 0}, {4, 2}, {-9, -9}}, {1, -1}: {{5, -5}}, {0, 0.5}: {{0, 0.5}, {math.NaN(), 0}},
	} {
		if at := (Trail{Points: points}).LastSeen(square(1)); !near(at, want, 1e-12) {
			t.Errorf("%v is marked at %v", points, at)
		}
	}
}

func TestThePageHasTheCasesOfLastSeen(t *testing.T) {
	type trail struct {
		Points []Point `json:"points"`
		At     Point   `json:"at"`
	}
	random, cases := rand.New(rand.NewPCG(1, 2)), make([]trail, 16)
	for i := range cases {
		for range 1 + i%4 {
			cases[i].Points = append(cases[i].Points, Point{float64(random.IntN(17)-8) / 4, float64(random.IntN(13)-6) / 4})
		}
		at := Trail{Points: cases[i].Points}.LastSeen(square(1))
		cases[i].At = Point{numeric.Round(at[0]+2, 7) - 2, numeric.Round(at[1]+2, 7) - 2}
	}
	figuretest.SharedCases(t, "last-seen", cases)
}

func TestATableKeepsHugeHeightsAndLeavesOutUndefinedOnes(t *testing.T) {
	plan := sceneOf(t, `"function": {"formula": "1e305*x + sqrt(y)", "ranges": [[0, 2], [-4, 4]], "start": [0, 1], "seek": "max"}, "surface": {"size": 3}`, race, 0).Plan
	if got := fmt.Sprint(Table(t.Context(), plan, parallel.EveryInTurn)); got != "[[NaN NaN NaN] [0 1e+305 2e+305] [2 1e+305 2e+305]]" {
		t.Errorf("table %s", got)
	}
}
