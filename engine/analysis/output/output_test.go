package output

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
)

func problem(t testing.TB, rows dataset.Rows, options dataset.Options) *dataset.Data {
	t.Helper()
	if options.Scale == "" {
		options.Scale = dataset.Unscaled
	}
	d, err := dataset.New(rows, options)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func gate(t testing.TB, classes ...string) *dataset.Data {
	last := float64(len(classes) - 1)
	return problem(t, dataset.Rows{Classes: classes, Inputs: dataset.Matrix{{0, 0}, {0, 1}, {1, 0}, {1, 1}}, Targets: dataset.Matrix{{0}, {0}, {1}, {last}}}, dataset.Options{})
}

func single(inputs, units int, activation network.Activation) network.Shape {
	return network.Shape{Inputs: inputs, Layers: []network.Layer{{Units: units, Activation: activation}}}
}

func TestTheBorderOfOneUnitIsItsLineHoweverSteep(t *testing.T) {
	d := gate(t, "no", "yes")
	for _, activation := range []network.Activation{network.Logistic, network.Tanh, network.Step, network.Sign} {
		f, err := NewModel(d, single(2, 1, activation), []float64{200, 100, -130}).Field(t.Context(), Window(d, 1), 16, surface.Invisible)
		if err != nil || len(f.Borders) != 1 {
			t.Fatalf("%s: borders %v, %v", activation, f.Borders, err)
		}
		for _, p := range f.Borders[0] {
			if off := 2*p[0] + p[1] - 1.3; math.Abs(off) > 1e-9 {
				t.Errorf("%s: %v is %g off the line", activation, p, off)
			}
		}
	}
}

func TestThePictureHasTheHighestYOnTop(t *testing.T) {
	d := gate(t, "low", "high")
	f, _ := NewModel(d, single(2, 1, network.Step), []float64{0, 1, -0.5}).Field(t.Context(), Window(d, 1), 8, surface.Invisible)
	picture := f.Image(4)
	if top, bottom := picture.ColorIndexAt(0, 0), picture.ColorIndexAt(0, 7); top != 7 || bottom != 3 {
		t.Errorf("top %d, bottom %d: want the deepest shade of class 1 over that of class 0", top, bottom)
	}
}

func TestTheFieldAgreesWithSingleAnswers(t *testing.T) {
	d := gate(t, "a", "b", "c")
	rapid.Check(t, func(r *rapid.T) {
		shape := network.Shape{Inputs: 2, Layers: []network.Layer{{Units: 3, Activation: network.Tanh}, {Units: 3, Activation: rapid.SampledFrom(
			[]network.Activation{network.Softmax, network.Logistic, network.Linear, network.Step}).Draw(r, "output")}}}
		m := NewModel(d, shape, network.Start(shape, network.Uniform, 3, rapid.Int64().Draw(r, "seed")))
		const size = 9
		f, _ := m.Field(t.Context(), Window(d, 2), size, surface.Invisible)
		column, row := rapid.IntRange(0, size-1).Draw(r, "column"), rapid.IntRange(0, size-1).Draw(r, "row")
		answer, _ := m.At(t.Context(), []float64{f.Window.X.At(float64(column) / (size - 1)), f.Window.Y.At(float64(row) / (size - 1))})
		if got := int(f.Class[row*size+column]); got != answer.Class {
			r.Fatalf("the field says %d, the network %d", got, answer.Class)
		}
		if several := slices.Min(f.Class) != slices.Max(f.Class); several != (len(f.Borders) > 0) {
			r.Fatalf("classes %v have %d borders", f.Class, len(f.Borders))
		}
	})
}

func TestAnswersComeInTheUsersUnits(t *testing.T) {
	// Both columns scale to [-1, 1], where the identity is the line through the data.
	d := problem(t, dataset.Rows{Inputs: dataset.Matrix{{10}, {20}, {30}}, Targets: dataset.Matrix{{500}, {700}, {900}}}, dataset.Options{Scale: dataset.MinMax})
	m := NewModel(d, single(1, 1, network.Linear), []float64{1, 0})
	curve, _ := m.Curve(t.Context(), surface.Range{0, 40}, 3)
	if !floats.EqualApprox(curve.X, []float64{0, 20, 40}, 1e-9) || !floats.EqualApprox(curve.Y[0], []float64{300, 700, 1100}, 1e-9) {
		t.Errorf("curve %+v", curve)
	}
	if _, predicted, _ := m.Pairs(t.Context(), []int{2, 0}, 0); !floats.EqualApprox(predicted, []float64{900, 500}, 1e-9) {
		t.Errorf("predicted %v", predicted)
	}
}

func TestHeatRunsFromTheLowestYUp(t *testing.T) {
	d := problem(t, dataset.Rows{Inputs: dataset.Matrix{{0, 0}, {1, 1}}, Targets: dataset.Matrix{{2}, {5}}}, dataset.Options{})
	grid, _ := NewModel(d, single(2, 1, network.Linear), []float64{1, 10, 0}).Heat(t.Context(), surface.Window{X: surface.Range{0, 1}, Y: surface.Range{0, 1}}, 2, 0)
	if !slices.Equal(grid.Values, []float64{0, 1, 10, 11}) {
		t.Errorf("values %v", grid.Values)
	}
	if got := HeatImage(grid, surface.Range{0, 11}, 3).Pix; !slices.Equal(got, []uint8{2, 2, 0, 0}) {
		t.Errorf("pixels %v", got)
	}
}

func TestConfusionCountsTrueClassesByRow(t *testing.T) {
	rows := gate(t, "no", "yes").Rows
	d := problem(t, rows, dataset.Options{Split: &dataset.Split{Test: 0.5, Shuffle: new(false)}})
	m := NewModel(d, single(2, 1, network.Step), []float64{1, 1, -1.5}) // AND, where the class is x₁
	for set, want := range map[Set][][]int{Training: {{2, 0}, {0, 0}}, Test: {{0, 0}, {1, 1}}, AllRows: {{2, 0}, {1, 1}}} {
		if got, _ := m.Confusion(t.Context(), set); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", set, got, want)
		}
	}
	if got := Judging(d, Validation); got != Test {
		t.Errorf("without validation rows, judged on %s", got)
	}
}

func TestKindsFollowTheData(t *testing.T) {
	numbers, two := dataset.Matrix{{2}, {3}}, dataset.Matrix{{0, 1}, {1, 0}}
	for want, rows := range map[Kind]dataset.Rows{
		CurveKind:     {Inputs: numbers, Targets: numbers},
		HeatKind:      {Inputs: two, Targets: numbers},
		BoundaryKind:  {Inputs: two, Targets: dataset.Matrix{{0}, {1}}},
		ConfusionKind: {Inputs: dataset.Matrix{{1, 2, 3}, {4, 5, 6}}, Targets: two},
		ScatterKind:   {Inputs: two, Targets: numbers, Columns: []dataset.Column{{Name: "a"}, {Name: "b", Categories: []string{"p", "q"}}}},
	} {
		if got := Kinds(problem(t, rows, dataset.Options{}))[0]; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAUnitThatHardlyMovesLooksFlat(t *testing.T) {
	d := problem(t, dataset.Rows{Inputs: dataset.Matrix{{-1}, {1}}, Targets: dataset.Matrix{{2}, {3}}}, dataset.Options{})
	shape := network.Shape{Inputs: 1, Layers: []network.Layer{{Units: 2, Activation: network.Tanh}, {Units: 1, Activation: network.Linear}}}
	u, _ := NewModel(d, shape, []float64{1, 0.1, 0, 5, 1, 1, 0}).Units(t.Context(), surface.Window{X: surface.Range{-1, 1}}, 3, 8)
	lively, stuck := u.Columns[1][0], u.Columns[1][1]
	if !floats.EqualApprox(lively.Values, []float64{math.Tanh(-1), 0, math.Tanh(1)}, 1e-12) {
		t.Errorf("the first unit gives %v", lively.Values)
	}
	if stuck.Range != (surface.Range{-1, 1}) || stuck.Seen.Span() > 1e-3 {
		t.Errorf("the saturated unit is %+v", stuck)
	}
}

func TestManyInputsGiveHistograms(t *testing.T) {
	d := problem(t, dataset.Rows{Inputs: dataset.Matrix{{0, 0, 0}, {1, 0, 0}, {1, 1, 1}}, Targets: dataset.Matrix{{0}, {1}, {1}}}, dataset.Options{})
	u, _ := NewModel(d, single(3, 1, network.Step), []float64{1, 0, 0, -0.5}).Units(t.Context(), surface.Window{}, 4, 2)
	if got := u.Columns[1][0].Values; len(u.Columns[0]) != 2 || !slices.Equal(got, []float64{0.5, 0, 0, 1}) {
		t.Errorf("%d inputs pictured, bars %v", len(u.Columns[0]), got)
	}
}

func TestBrokenWeightsClaimNoClass(t *testing.T) {
	d := gate(t, "no", "yes")
	f, err := NewModel(d, single(2, 1, network.Linear), []float64{math.NaN(), 0, 0}).Field(t.Context(), Window(d, 1), 4, surface.Invisible)
	if _, _, _, opacity := f.Image(4).At(1, 1).RGBA(); err != nil || opacity != 0 || len(f.Borders) > 0 {
		t.Errorf("opacity %d, borders %v, %v", opacity, f.Borders, err)
	}
}

func TestCancellingEndsTheWork(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	d := gate(t, "no", "yes")
	if _, err := NewModel(d, single(2, 1, network.Linear), make([]float64, 3)).Field(ctx, Window(d, 1), 64, surface.Invisible); err == nil {
		t.Error("no error")
	}
}

func BenchmarkLiveField(b *testing.B) {
	d := gate(b, "no", "yes")
	shape := network.Shape{Inputs: 2, Layers: []network.Layer{{Units: 8, Activation: network.Tanh}, {Units: 8, Activation: network.Tanh}, {Units: 1, Activation: network.Logistic}}}
	m := NewModel(d, shape, network.Start(shape, network.Uniform, 3, 1))
	for b.Loop() {
		f, _ := m.Field(b.Context(), Window(d, 1), 48, surface.Invisible)
		f.Image(4)
	}
}

func TestATargetThatIsNotOfferedFallsBackToTheFirst(t *testing.T) {
	inputs := dataset.Matrix{{0}, {1}}
	numbers := problem(t, dataset.Rows{Inputs: inputs, Targets: dataset.Matrix{{2, 3}, {5, 7}}}, dataset.Options{})
	classes := problem(t, dataset.Rows{Inputs: inputs, Targets: dataset.Matrix{{1, 0}, {0, 1}}}, dataset.Options{})
	if n, c := ChoicesFor(numbers).Targets, ChoicesFor(classes).Targets; !slices.Equal(n, []int{0, 1}) || !slices.Equal(c, []int{0}) {
		t.Errorf("two numbers offer %v, and two classes %v", n, c)
	}
	if got := []int{Target(numbers, -1), Target(numbers, 1), Target(numbers, 2), Target(classes, 1)}; !slices.Equal(got, []int{0, 1, 0, 0}) {
		t.Errorf("got %v", got)
	}
}
