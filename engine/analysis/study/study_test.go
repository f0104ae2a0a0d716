package study

import (
	"context"
	"encoding/json"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/numeric"
)

const (
	twoSteps = `"data": {"name": "two-steps"},
		"network": {"hidden": [{"units": 2, "activation": "tanh"}], "weights": [4, 4, -6, 7, 1, 0.5, 0], "train": [2, 3], "init": "uniform", "spread": 6},
		"stop": {"epochs": 300, "goal": 1e-5}, "surface": {"x": 2, "y": 3, "xRange": [-9.83, 8.5], "yRange": [-9.25, 8.53]}`
	xor = `"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", "init": "uniform", "spread": 1}`
)

func prepare(t testing.TB, members string) *experiment.Plan {
	t.Helper()
	doc := experimenttest.Parse(t, `{"version": 1, `+members+`}`)
	return experimenttest.Plan(t, doc)
}

func begin(t testing.TB, plan *experiment.Plan) *Study {
	t.Helper()
	s, err := New(plan, *plan.Document.Study)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func finish(s *Study) *Report {
	for piece := range s.Pieces() {
		s.Compute(context.Background(), piece)
	}
	return s.Report()
}

func asJSON(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestBasinsOfTwoSteps(t *testing.T) {
	r := finish(begin(t, prepare(t, twoSteps+`, "runs": [{"algorithm": "gd", "params": {"rate": 1}}], "study": {"kind": "basins", "size": 7}`)))
	if row := r.Runs[0].Measures(ByEpochs)[4*7:][:5]; r.Runs[0].Solved != 26 || !slices.Equal(row, []float64{80, 70, 70, 71, 98}) {
		t.Errorf("%d solved, with %v in the fifth row", r.Runs[0].Solved, row)
	}
	home, trap := r.Destinations[0], r.Destinations[1]
	if home.Kind != diagnosis.Solved || home.Counts[0] != 26 || math.Hypot(home.At[0]+3, home.At[1]-3) > 0.1 {
		t.Errorf("the first destination is %+v", home)
	}
	if trap.Kind != diagnosis.LocalMinimum || math.Hypot(trap.At[0]-0.1722, trap.At[1]+3.8067) > 1e-3 || trap.Counts[0] != 23 {
		t.Errorf("the others are %+v", r.Destinations[1:])
	}
	for destination, cell := range r.Hearts(r.Runs[0]) {
		if r.Runs[0].Leads[cell] != destination {
			t.Errorf("the letter %s stands outside its basin", Letter(destination))
		}
	}
}

func TestSweepOfRateAndMomentum(t *testing.T) {
	r := finish(begin(t, prepare(t, twoSteps+`, "runs": [{"algorithm": "heavy-ball", "params": {"rate": 1.5, "momentum": 0.4}}],
		"study": {"kind": "sweep", "x": {"param": "rate", "values": [0.3, 1, 2]}, "y": {"param": "momentum", "values": [0, 0.4, 0.6, 0.8]}}`)))
	for _, want := range []string{`"epochs":[[null,150,74],[299,87,41],[195,52,21],[80,37,45]]`, `"best":{"by":"epochs","column":2,"row":2}`} {
		if text := asJSON(t, r); !strings.Contains(text, want) {
			t.Errorf("%s lacks %s", text, want)
		}
	}
	if x, y := r.X.Present(r.Runs[0].Plan), r.Y.Present(r.Runs[0].Plan); x != 1.5 || y != 1 {
		t.Errorf("the present setting is at %g, %g", x, y)
	}
}

func TestSteeringDoesNotOverrideASweepsAxis(t *testing.T) {
	sweepWith := func(changes string) *Report {
		return finish(begin(t, prepare(t, twoSteps+`, "runs": [{"algorithm": "heavy-ball", "params": {"rate": 1, "momentum": 0.4}, "changes": [`+changes+`]}],
			"study": {"kind": "sweep", "x": {"param": "rate", "values": [0.3, 1, 2]}}`)))
	}
	steered := sweepWith(`{"epoch": 3, "params": {"rate": 90}}, {"epoch": 9, "params": {"rate": 0, "momentum": 0.6}}`)
	got, want := asJSON(t, steered), asJSON(t, sweepWith(`{"epoch": 9, "params": {"momentum": 0.6}}`))
	if got != want || got == asJSON(t, sweepWith("")) {
		t.Errorf("got %s, want %s", got, want)
	}
	if at := steered.X.Present(steered.Runs[0].Plan); !math.IsNaN(at) {
		t.Errorf("a steered rate is marked at %g", at)
	}
}

// everyKind has studies that between them use every way in which a cell differs from its run.
var everyKind = []string{
	twoSteps + `, "runs": [{"algorithm": "gd", "params": {"rate": 5}}, {"algorithm": "lm", "seed": 9}, {"algorithm": "genetic"},
		{"algorithm": "gd", "params": {"rate": 1, "batch": 8, "shuffle": true}}, {"algorithm": "rprop", "search": {"generations": 2}},
		{"algorithm": "scg", "network": {"hidden": [{"units": 3}]}}], "study": {"kind": "trials", "seeds": 4}`,
	twoSteps + `, "runs": [{"algorithm": "momentum", "params": {"rate": 5}, "changes": [{"epoch": 9, "params": {"rate": 2}}]},
		{"algorithm": "bfgs", "loss": "sse"}], "study": {"kind": "basins", "size": 3}`,
	`"data": {"name": "xor"}, "network": {"hidden": [{"units": 2}], "sharedBias": true, "train": [0, 1, 4, 6, 7]}, "stop": {"epochs": 40},
		"surface": {"x": 2, "y": 5}, "runs": [{"algorithm": "rprop"}], "study": {"kind": "basins", "size": 3}`,
	`"data": {"name": "xor"}, "network": {"hidden": [{"units": 3}], "output": "step"}, "stop": {"epochs": 20},
		"runs": [{"algorithm": "perceptron"}], "study": {"kind": "trials", "seeds": 4}`,
	`"function": {"formula": "x*sin(10*pi*x) + 2", "ranges": [[-1, 2]], "seek": "max"}, "stop": {"epochs": 30},
		"runs": [{"algorithm": "gd", "params": {"rate": 1e-3}, "start": [1]}], "study": {"kind": "basins", "size": 5}`,
	`"data": {"name": "sine", "split": {"validation": 0.3}}, "network": {"hidden": [{"units": 2}]}, "stop": {"epochs": 30},
		"runs": [{"algorithm": "gd", "changes": [{"epoch": 5, "params": {"rate": 2, "l2": 0.1}}]}, {"algorithm": "adam", "seed": 4}],
		"study": {"kind": "sweep", "x": {"param": "hidden", "values": [1, 5]}, "y": {"param": "rate", "values": [0.1, 1e6]}}`,
}

func TestACellOpenedInTheLabGivesThatCellsNumbers(t *testing.T) {
	for _, members := range everyKind {
		s := begin(t, prepare(t, members))
		r := finish(s)
		for cell := range s.Size() {
			doc, err := s.Open(cell)
			if err != nil {
				t.Fatal(err)
			}
			text := asJSON(t, doc)
			opened := prepare(t, text[strings.Index(text, ",")+1:len(text)-1])
			again := begin(t, opened)
			for i, plan := range opened.Runs {
				run, want := plan.Begin(context.Background()), r.Runs[i].Outcomes[cell]
				if run.Finish(nil); run.Epoch != want.Epochs || plan.Shown(run.Error) != want.Error {
					t.Errorf("%s, run %d, cell %d: %g after %d epochs, but the study has %+v", s.Kind, i, cell, run.Error, run.Epoch, want)
				}
				if again.Series[i].Key != s.Series[i].Key {
					t.Errorf("%s, run %d: opening cell %d would start the study again", s.Kind, i, cell)
				}
			}
		}
	}
}

func TestACellEndsAsTheSameRunDoesAlone(t *testing.T) {
	studies := []string{
		twoSteps + `, "runs": [{"algorithm": "gd", "params": {"rate": 1}}], "study": {"kind": "basins", "size": 7}`,
		twoSteps + `, "runs": [{"algorithm": "gd"}], "study": {"kind": "sweep", "x": {"param": "rate", "values": [1e-9, 0.01, 0.29, 3, 30, 300]}}`,
		`"data": {"name": "sine", "noise": 0.3, "split": {"validation": 0.3}}, "network": {"hidden": [{"units": 4}]}, "stop": {"epochs": 200, "patience": 20},
			"runs": [{"algorithm": "lm"}, {"algorithm": "gd", "params": {"rate": 0.45}}], "study": {"kind": "trials", "seeds": 6}`,
	}
	if !testing.Short() {
		studies = append(studies, everyKind...)
		studies = append(studies, `"data": {"name": "xor"}, "network": {"hidden": [{"units": 64, "activation": "logistic"}], "output": "logistic"},
			"stop": {"epochs": 2000, "goal": 0.001}, "runs": [{"algorithm": "heavy-ball", "params": {"rate": 2}}], "study": {"kind": "trials", "seeds": 8}`)
	}
	for _, members := range studies {
		r := finish(begin(t, prepare(t, members)))
		for cell := range r.Size() {
			opened, _ := r.Open(cell)
			for i, summary := range r.Runs {
				alone := *opened
				alone.Runs = opened.Runs[i : i+1]
				verdicts, _ := diagnosis.OfScene(context.Background(), experimenttest.Scene(t, &alone, math.MaxInt))
				want := verdicts[0].Kind
				if verdicts[0].Title.Error() == "Stopped early" {
					want = StoppedEarly
				}
				if got := summary.Outcomes[cell].Ending; got != want {
					t.Errorf("%s, run %d, cell %d: %s, but alone %s", r.Kind, i, cell, got, want)
				}
			}
		}
	}
}

func TestKeysTellStudiesApart(t *testing.T) {
	base := twoSteps + `, "runs": [{"algorithm": "gd", "params": {"rate": 1, "l2": 0}}], "study": `
	for _, spec := range []string{`{"kind": "trials"}`, `{"kind": "basins"}`, `{"kind": "sweep", "x": {"param": "rate", "values": [1, 2]}}`} {
		key := begin(t, prepare(t, base+spec)).Series[0].Key
		for from, to := range map[string]string{
			`"l2": 0`: `"l2": 1`, `1, 0.5, 0]`: `1, 0.6, 0]`, "1e-5": "1e-4", `"tanh"`: `"relu"`, `"train": [2, 3]`: `"train": [2, 3, 6]`,
			`"two-steps"`: `"sine"`, `"stop"`: `"seed": 2, "stop"`, `"surface"`: `"loss": "sse", "surface"`,
		} {
			if begin(t, prepare(t, strings.Replace(base, from, to, 1)+spec)).Series[0].Key == key {
				t.Errorf("%s has the same key with %s", spec, to)
			}
		}
	}
}

func TestTheResultDoesNotDependOnHowThePiecesAreRun(t *testing.T) {
	for _, members := range everyKind {
		plan := prepare(t, members)
		s := begin(t, plan)
		cancelled, cancel := context.WithCancel(context.Background())
		cancel()
		s.Compute(cancelled, 0)
		if early := s.Report(); early.Done != 0 || !strings.Contains(asJSON(t, early), `"stop":"time"`) {
			t.Errorf("a cancelled piece left %s", asJSON(t, early))
		}
		var group sync.WaitGroup
		for piece := range 2 * s.Pieces() {
			group.Go(func() { s.Compute(context.Background(), s.Pieces()-1-piece/2) })
		}
		group.Wait()
		if got, want := asJSON(t, s.Report()), asJSON(t, finish(begin(t, plan))); got != want {
			t.Errorf("side by side:\n%s\nin turn:\n%s", got, want)
		}
	}
}

func TestTheFirstPiecesCoverTheWholeMap(t *testing.T) {
	s := begin(t, prepare(t, twoSteps+`, "runs": [{"algorithm": "gd"}], "study": {"kind": "basins", "size": 64}`))
	for piece := 0; s.Report().Done < 64; piece++ {
		s.Compute(context.Background(), piece)
	}
	r := s.Report()
	for cell := range s.Size() {
		if near := r.StandIn(r.Runs[0], cell); near < 0 || cell%64-near%64 >= 8 || cell/64-near/64 >= 8 {
			t.Fatalf("cell %d is drawn from %d", cell, near)
		}
	}
}

func TestFailuresStayInTheStatistics(t *testing.T) {
	s := Summary{Done: 8, Solved: 5}
	for _, epochs := range []int{50, 10, 0, 40, 0, 20, 30, 0} {
		s.Outcomes = append(s.Outcomes, &Outcome{Ending: map[bool]diagnosis.Kind{true: diagnosis.Solved}[epochs > 0], Epochs: epochs})
	}
	if q := s.Epochs(); q != (Quartiles{20, 40, math.Inf(1)}) {
		t.Errorf("the quartiles are %v", q)
	}
	// Wilson's interval, computed from its formula by hand.
	for solved, want := range map[int][2]float64{0: {0, 0.0370}, 50: {0.4038, 0.5962}, 81: {0.7222, 0.8749}, 100: {0.9630, 1}} {
		if got := (Summary{Done: 100, Solved: solved}).Interval(); math.Abs(got[0]-want[0])+math.Abs(got[1]-want[1]) > 2e-4 {
			t.Errorf("%d of 100 gives %v", solved, got)
		}
	}
}

func TestDivergedTrialsKeepTheirPlaceInTheBand(t *testing.T) {
	s := finish(begin(t, prepare(t, `"data": {"name": "sine"}, "network": {"hidden": []}, "runs": [{"algorithm": "gd", "params": {"rate": 50}}],
		"study": {"kind": "trials", "seeds": 5}`))).Runs[0]
	if band := s.Band(); s.Failures[diagnosis.Diverged] != 5 || !numeric.Finite(band.Upper[0]) || numeric.Finite(band.Lower[len(band.Lower)-1]) {
		t.Errorf("%v, with the band %v", s.Failures, band.Lower)
	}
}

func TestRefusals(t *testing.T) {
	for spec, want := range map[string]string{
		`{"kind": "races"}`:                                                            "study.kind is “races”; it must be one of trials, basins, sweep",
		`{"kind": "trials", "seeds": 0}`:                                               "study.seeds is 0",
		`{"kind": "trials", "seeds": 1000000}`:                                         "from 1 to 10000",
		`{"kind": "trials", "size": 8}`:                                                "study.size belongs to a basins study",
		`{"kind": "basins", "size": 1}`:                                                "study.size is 1",
		`{"kind": "basins", "size": 512}`:                                              "262144 runs of up to 1000000 epochs",
		`{"kind": "sweep"}`:                                                            "study.x is missing",
		`{"kind": "sweep", "x": {"param": "mu"}}`:                                      "“mu”, which runs[0] (gd) does not have; it must be one of rate,",
		`{"kind": "sweep", "x": {"param": "rate", "values": []}}`:                      "study.x.values has 0 entries",
		`{"kind": "sweep", "x": {"param": "rate", "values": [1, -2]}}`:                 "study.x.values[1]: runs[0].params.rate is -2",
		`{"kind": "sweep", "x": {"param": "hidden", "values": [2.5]}}`:                 "study.x.values[0] is 2.5",
		`{"kind": "sweep", "x": {"param": "l1", "values": [1]}, "y": {"param": "l1"}}`: "both vary “l1”",
	} {
		plan := prepare(t, xor+`, "stop": {"epochs": 1000000}, "runs": [{"algorithm": "gd"}], "study": `+spec)
		if _, err := New(plan, *plan.Document.Study); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", spec, err)
		}
	}
}

func TestEveryChoiceThePageOffersIsAStudy(t *testing.T) {
	plan := prepare(t, twoSteps+`, "runs": [{"algorithm": "gd"}, {"algorithm": "momentum", "params": {"rate": 5}}, {"algorithm": "rprop"},
		{"algorithm": "lm"}, {"algorithm": "bfgs"}, {"algorithm": "newton"}, {"algorithm": "genetic"}, {"algorithm": "adam"}, {"algorithm": "scg"}]`)
	s, err := Choice{Kind: Sweep}.Study(plan)
	if err != nil || s.Series[0].Run != 1 || s.X.Param != "rate" || s.Y.Param != "momentum" || s.Y.Values[18] != 0.9 {
		t.Fatalf("the default sweep is %+v, %v", s, err)
	}
	rapid.Check(t, func(t *rapid.T) {
		// A parameter may be left over from another run.
		params := rapid.SampledFrom(append(Sweepable(rapid.SampledFrom(plan.Runs).Draw(t, "run")), "", NoParam))
		c := Choice{
			Kind: rapid.SampledFrom([]string{"", Trials, Basins, Sweep}).Draw(t, "kind"), Runs: rapid.SliceOfN(rapid.IntRange(-1, 10), 0, 2).Draw(t, "runs"),
			X: Span{Param: params.Draw(t, "x")}, Y: Span{Param: params.Draw(t, "y")},
		}
		if s, err := c.Study(plan); err != nil || s.Size() < 2 {
			t.Fatal(err)
		}
	})
}

// benchmarkStudy uses one core. The server and `bplab run` spread the pieces over all.
func benchmarkStudy(b *testing.B, members string) {
	plan := prepare(b, members)
	for b.Loop() {
		finish(begin(b, plan))
	}
}

func BenchmarkBasins(b *testing.B) {
	benchmarkStudy(b, twoSteps+`, "runs": [{"algorithm": "gd", "params": {"rate": 1}}], "study": {"kind": "basins", "size": 64}`)
}

func BenchmarkTrials(b *testing.B) {
	benchmarkStudy(b, xor+`, "stop": {"epochs": 5000, "goal": 1e-3}, "study": {"kind": "trials", "seeds": 100}, "runs": [
		{"algorithm": "gd", "params": {"rate": 2}}, {"algorithm": "momentum", "params": {"rate": 2}}, {"algorithm": "heavy-ball", "params": {"rate": 2}},
		{"algorithm": "adaptive", "params": {"rate": 2}}, {"algorithm": "rprop"}]`)
}

func BenchmarkSweep(b *testing.B) {
	plan := prepare(b, twoSteps+`, "runs": [{"algorithm": "heavy-ball", "params": {"rate": 1}}]`)
	for b.Loop() {
		s, err := Choice{Kind: Sweep}.Study(plan)
		if err != nil {
			b.Fatal(err)
		}
		finish(s)
	}
}
