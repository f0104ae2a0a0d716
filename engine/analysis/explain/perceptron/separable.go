package perceptron

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// Separation says whether a plane can part two classes of points, with the evidence either way.
type Separation struct {
	// Plane, its bias last, gives every high point a positive net input and every other a negative one.
	Plane []float64
	// Where there is no such plane, the two classes' convex hulls meet: Witnesses are points of
	// both classes, and Meeting is a weighted mean of the high ones and equally of the others.
	Witnesses []int
	Meeting   []float64
}

// Separable reports whether a plane was found.
func (s Separation) Separable() bool { return s.Plane != nil }

// Inseparable reports whether it is shown that there is none. On the very edge neither is true.
func (s Separation) Inseparable() bool { return s.Witnesses != nil }

// Separate decides the question. With z = ±(x, 1) for each point, a plane exists exactly when the
// origin is outside the hull of the z (Gordan), and the hull's nearest point is then such a plane.
func Separate(ctx context.Context, points [][]float64, high []bool) (Separation, error) {
	size := len(points[0])
	centre, spread := boundingBox(points)
	columns := make([][]float64, len(points))
	for row, point := range points {
		z := make([]float64, size+2)
		for i, x := range point {
			z[i] = (x - centre[i]) / spread[i]
		}
		z[size] = 1
		if !high[row] {
			floats.Scale(-1, z)
		}
		z[size+1] = 1 // asks the shares to sum to 1
		columns[row] = z
	}
	goal := make([]float64, size+2)
	goal[size+1] = 1
	used, shares, residual, err := nonNegativeFit(ctx, columns, goal)
	if err != nil {
		return Separation{}, err
	}

	if floats.Norm(residual, 2) < 1e-10 {
		meeting := make([]float64, size)
		for i, row := range used {
			floats.AddScaled(meeting, shares[i], points[row])
		}
		return Separation{Witnesses: slices.Sorted(slices.Values(used)), Meeting: meeting}, nil
	}
	plane := make([]float64, size+1)
	plane[size] = -residual[size]
	for i := range size {
		plane[i] = -residual[i] / spread[i]
		plane[size] -= plane[i] * centre[i]
	}
	for row, point := range points {
		if net := floats.Dot(plane[:size], point) + plane[size]; net == 0 || net > 0 != high[row] {
			return Separation{}, nil
		}
	}
	return Separation{Plane: plane}, nil
}

func boundingBox(points [][]float64) (centre, spread []float64) {
	for i := range points[0] {
		low, high := math.Inf(1), math.Inf(-1)
		for _, point := range points {
			low, high = min(low, point[i]), max(high, point[i])
		}
		if low == high {
			low, high = low-1, high+1
		}
		centre, spread = append(centre, (low+high)/2), append(spread, (high-low)/2)
	}
	return centre, spread
}

// nonNegativeFit is Lawson and Hanson's method: the mix of columns, with no negative share, that comes nearest to goal.
func nonNegativeFit(ctx context.Context, columns [][]float64, goal []float64) (used []int, shares, residual []float64, err error) {
	residual = slices.Clone(goal)
	for range 30 * len(goal) {
		if err := ctx.Err(); err != nil {
			return nil, nil, nil, err
		}
		best, gain := -1, 1e-13
		for j, column := range columns {
			if d := floats.Dot(column, residual); d > gain && !slices.Contains(used, j) {
				best, gain = j, d
			}
		}
		if best < 0 || len(used) == len(goal) {
			break
		}
		used, shares = append(used, best), append(shares, 0)
		for settled := false; !settled; {
			free, ok := leastSquares(columns, used, goal)
			if !ok {
				return used, shares, residual, nil
			}
			// Go towards the free solution, as far as no share turns negative, and drop the one that reaches 0.
			step, blocked := 1.0, -1
			for i, share := range free {
				if share <= 0 && shares[i] <= step*(shares[i]-share) {
					step, blocked = shares[i]/max(shares[i]-share, math.SmallestNonzeroFloat64), i
				}
			}
			for i := range shares {
				shares[i] += step * (free[i] - shares[i])
			}
			if settled = blocked < 0; !settled {
				used, shares = slices.Delete(used, blocked, blocked+1), slices.Delete(shares, blocked, blocked+1)
			}
		}
		copy(residual, goal)
		for i, j := range used {
			floats.AddScaled(residual, -shares[i], columns[j])
		}
	}
	return used, shares, residual, nil
}

func leastSquares(columns [][]float64, used []int, goal []float64) ([]float64, bool) {
	if len(used) == 0 {
		return nil, false
	}
	a := mat.NewDense(len(goal), len(used), nil)
	for i, j := range used {
		a.SetCol(i, columns[j])
	}
	var solution mat.VecDense
	err := solution.SolveVec(a, mat.NewVecDense(len(goal), goal))
	return solution.RawVector().Data, err == nil
}
