package surface

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"
	"pgregory.net/rapid"
)

func TestThePrincipalPlaneAgreesWithGonum(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 1))
		size := rapid.IntRange(2, 30).Draw(r, "weights")
		points := mat.NewDense(20, size, nil)
		points.Apply(func(_, j int, _ float64) float64 { return 3 + random.NormFloat64()*float64(j+1) }, points)
		paths := make([][][]float64, 2)
		for i := range 20 {
			paths[i/10] = append(paths[i/10], points.RawRowView(i))
		}
		got, err := fitPlane(t.Context(), paths)
		var want stat.PC
		if err != nil || !want.PrincipalComponents(points, nil) {
			r.Fatal(err)
		}
		var vectors mat.Dense
		want.VectorsTo(&vectors)
		variances := want.VarsTo(nil)
		for axis, direction := range got.directions() {
			along := math.Abs(floats.Dot(direction, mat.Col(nil, axis, &vectors)))
			if share := variances[axis] / floats.Sum(variances); math.Abs(along-1) > 1e-6 || math.Abs(got.Shares[axis]-share) > 1e-9 {
				r.Fatalf("component %d: alignment %v, share %v, want %v", axis, along, got.Shares[axis], share)
			}
		}
		if start := got.Project(paths[0][0]); start[0] > 0 || start[1] > 0 {
			r.Fatalf("the start is at %v, not at the lower left", start)
		}
	})
}

func TestAStraightPathStillGivesAPlane(t *testing.T) {
	p, err := fitPlane(t.Context(), [][][]float64{{{0, 0, 0}, {1, 2, 2}}})
	if err != nil || math.Abs(floats.Dot(p.U, p.V)) > 1e-12 || math.Abs(p.Project([]float64{1, 2, 2})[0]-1.5) > 1e-12 {
		t.Errorf("plane %v, error %v", p, err)
	}
}

func TestPathsThatSpanNothingAreRefused(t *testing.T) {
	for _, paths := range [][][][]float64{nil, {{{1, 2}}}, {{{0.1, 2}}, {{0.1, 2}}, {{0.1, 2}}}, {{{0, 0}, {1e300, 1}}}} {
		if _, err := fitPlane(t.Context(), paths); err == nil {
			t.Errorf("%v gave a plane", paths)
		}
	}
}
