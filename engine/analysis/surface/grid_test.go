package surface

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train/objective"
)

// function is an objective whose gradient comes from finite differences.
type function struct {
	size  int
	value func(w []float64) float64
}

func (f function) Size() int                                { return f.size }
func (f function) Error(w []float64) float64                { return f.value(w) }
func (f function) Fork(context.Context) objective.Objective { return f }
func (f function) Gradient(w, g []float64) float64 {
	fd.Gradient(g, f.value, w, &fd.Settings{Formula: fd.Central})
	return f.value(w)
}

func ofTwo(f func(x, y float64) float64) function {
	return function{2, func(w []float64) float64 { return f(w[0], w[1]) }}
}

func square(half float64) Window { return Window{Range{-half, half}, Range{-half, half}} }

func sample(t testing.TB, f objective.Objective, window Window, size int) *Grid {
	t.Helper()
	rows := size
	if f.Size() == 1 {
		rows = 1
	}
	g, err := Sample(t.Context(), f, window, size, rows)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRefiningComputesEachPointOnceAndGivesTheSameGrid(t *testing.T) {
	calls := 0
	f := ofTwo(func(x, y float64) float64 { calls++; return x*x - 3*y })
	fine := sample(t, f, square(2), 5).finer()
	if err := fine.fill(t.Context(), f); err != nil || calls != 81 {
		t.Fatalf("%d evaluations, error %v", calls, err)
	}
	if !slices.Equal(fine.Values, sample(t, f, square(2), 9).Values) || fine.At(8, 0) != 10 {
		t.Errorf("heights %v", fine.Values)
	}
}

func TestFillingStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	calls := 0
	_, err := Sample(ctx, ofTwo(func(_, _ float64) float64 { calls++; cancel(); return 0 }), square(1), 50, 50)
	if !errors.Is(err, context.Canceled) || calls != 1 {
		t.Errorf("%d evaluations, error %v", calls, err)
	}
}

func TestTheContourOfABowlIsOneClosedCircle(t *testing.T) {
	lines := sample(t, ofTwo(math.Hypot), square(2), 65).Contour(1.3)
	if len(lines) != 1 || lines[0][0] != lines[0][len(lines[0])-1] || len(lines[0]) < 30 {
		t.Fatalf("lines %v", lines)
	}
	for _, p := range lines[0] {
		if math.Abs(math.Hypot(p[0], p[1])-1.3) > 1e-3 {
			t.Errorf("%v is off the circle", p)
		}
	}
}

func TestContoursPassASaddleOnTheirOwnSides(t *testing.T) {
	g := sample(t, ofTwo(func(x, y float64) float64 { return x * y }), square(1), 4)
	for _, height := range []float64{-0.01, 0.01} {
		lines := g.Contour(height)
		for _, line := range lines {
			if first, last := line[0], line[len(line)-1]; len(lines) != 2 || first[0]*last[0] < 0 || first[1]*last[1] < 0 {
				t.Errorf("xy = %v leaves its quadrant: %v", height, lines)
			}
		}
	}
}

func TestSteepnessOfATiltedPlane(t *testing.T) {
	for _, slope := range sample(t, ofTwo(func(x, y float64) float64 { return 3*x - 4*y }), square(7), 9).Steepness().Values {
		if math.Abs(slope-5) > 1e-12 {
			t.Fatalf("slope %v, want 5", slope)
		}
	}
}

func TestAShallowMinimumGetsALineOfItsOwn(t *testing.T) {
	g := sample(t, ofTwo(func(x, y float64) float64 {
		return 1 - math.Exp(-(x+3)*(x+3)-y*y) - 0.004*math.Exp(-(x-3)*(x-3)-y*y)
	}), square(6), 65)
	ringed := func(levels []float64) bool {
		return slices.ContainsFunc(levels, func(height float64) bool {
			return slices.ContainsFunc(g.Contour(height), func(line []Point) bool { return math.Hypot(line[0][0]-3, line[0][1]) < 2 })
		})
	}
	if scale := heightScale(g); ringed(scale.even(16)) || !ringed(scale.Levels(g, 16)) {
		t.Errorf("levels %v", scale.Levels(g, 16))
	}
}

func TestAnyHeightsGiveAFinitePicture(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		odd := rapid.SampledFrom([]float64{0, 1, 1, -1, 1e-300, 5e-324, 1.7e308, -1.7e308, math.NaN(), math.Inf(1)})
		heights := rapid.SliceOfN(rapid.OneOf(odd, rapid.Float64Range(-5, 5)), 1, 25).Draw(r, "heights")
		f := ofTwo(func(x, y float64) float64 { return heights[int(math.Abs(x+2+5*(y+2)))%len(heights)] })
		g := sample(t, f, square(2), 5)
		var numbers []float64
		for grid, scale := range map[*Grid]Scale{g: heightScale(g), g.Steepness(): steepnessScale(g.Steepness())} {
			scale.Image(grid, palette.Surface())
			for _, tick := range scale.Ticks() {
				numbers = append(numbers, tick.Height, tick.Share)
			}
			for _, height := range scale.Levels(grid, 8) {
				for _, p := range slices.Concat(grid.Contour(height)...) {
					numbers = append(numbers, height, p[0], p[1])
				}
			}
		}
		features, err := Features(t.Context(), f, g)
		for _, feature := range features {
			numbers = append(numbers, feature.Height, feature.At[0], feature.At[1])
		}
		if err != nil || slices.ContainsFunc(numbers, func(x float64) bool { return !numeric.Finite(x) }) {
			r.Fatalf("error %v, numbers %v", err, numbers)
		}
	})
}

func TestARestrictedGradientMatchesFiniteDifferences(t *testing.T) {
	whole := function{3, func(w []float64) float64 { return w[0]*w[1] + math.Sin(w[2])*w[0] }}
	for _, plane := range []Plane{alongAxes([]float64{1, 2, 3}, 2, 0), alongAxes([]float64{1, 2, 3}, 1, -1), lineThrough([]float64{1, 2, 3}, []float64{0, 5, 1})} {
		surface := plane.Restrict(whole)
		at, got := []float64{0.3, -0.7}[:surface.Size()], make([]float64, surface.Size())
		surface.Gradient(at, got)
		if want := fd.Gradient(nil, surface.Error, at, nil); !floats.EqualApprox(got, want, 1e-6) {
			t.Errorf("gradient %v, want %v", got, want)
		}
	}
	if got := alongAxes([]float64{1, 2, 3}, 2, 0).Restrict(whole).Error([]float64{0, 4}); got != 8 {
		t.Errorf("the error at (4, 2, 0) is %v, want 8", got)
	}
}

func TestARoughContourHasFewerPointsAndStaysWithinItsTolerance(t *testing.T) {
	const radius, tolerance, side = 1.3, 0.002, 4
	g := sample(t, ofTwo(math.Hypot), square(2), 129)
	rough := g.ContourWithin(radius, tolerance)[0]
	if fine := g.Contour(radius)[0]; 2*len(rough) > len(fine) {
		t.Errorf("%d points, against %d", len(rough), len(fine))
	}
	for i, p := range rough[1:] {
		if off := radius - math.Hypot(p[0]+rough[i][0], p[1]+rough[i][1])/2; off > 1.05*tolerance*side {
			t.Errorf("the middle of piece %d is off by %v", i, off)
		}
	}
}
