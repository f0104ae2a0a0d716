package perceptron

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"
)

func corners(inputs int) [][]float64 {
	points := make([][]float64, 1<<inputs)
	for row := range points {
		for bit := range inputs {
			points[row] = append(points[row], float64(row>>bit&1))
		}
	}
	return points
}

// The counts of threshold functions are known: 14 of 16, 104 of 256 and 1,882 of 65,536 (Muroga).
func TestItCountsTheThresholdFunctions(t *testing.T) {
	for inputs, want := range map[int]int{2: 14, 3: 104, 4: 1882} {
		if inputs == 4 && testing.Short() {
			continue
		}
		points, separable := corners(inputs), 0
		// Swapping the classes changes nothing, so half of the truth tables are enough.
		for table := range 1 << (len(points) - 1) {
			high := make([]bool, len(points))
			for row := range high {
				high[row] = table>>row&1 == 1
			}
			s, _ := Separate(t.Context(), points, high)
			if s.Separable() == s.Inseparable() {
				t.Fatalf("table %b is undecided", table)
			}
			if s.Separable() {
				separable += 2
			}
		}
		if separable != want {
			t.Errorf("%d inputs: %d separable, want %d", inputs, separable, want)
		}
	}
}

func TestXORsDiagonalsMeetInTheMiddle(t *testing.T) {
	s, _ := Separate(t.Context(), corners(2), []bool{false, true, true, false})
	if len(s.Witnesses) != 4 || !floats.EqualApprox(s.Meeting, []float64{0.5, 0.5}, 1e-12) {
		t.Errorf("got %+v", s)
	}
}

func TestPointsLabelledByAPlaneAreSeparableUntilOneIsContradicted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(1, 5).Draw(t, "size")
		plane := rapid.SliceOfN(rapid.IntRange(-5, 5), size, size).Draw(t, "plane")
		unit := math.Pow10(rapid.IntRange(-4, 4).Draw(t, "unit"))
		var points [][]float64
		var high []bool
		for _, cells := range rapid.SliceOfN(rapid.SliceOfN(rapid.IntRange(-9, 9), size, size), 1, 60).Draw(t, "points") {
			net, point := 0, make([]float64, size)
			for i, x := range cells {
				net, point[i] = net+plane[i]*x, unit*float64(x+100)
			}
			points, high = append(points, point), append(high, net > 0)
		}
		if s, _ := Separate(t.Context(), points, high); !s.Separable() {
			t.Fatalf("no plane found: %+v", s)
		}
		if s, _ := Separate(t.Context(), append(points, points[0]), append(high, !high[0])); !s.Inseparable() {
			t.Fatalf("a point in both classes went unnoticed: %+v", s)
		}
	})
}
