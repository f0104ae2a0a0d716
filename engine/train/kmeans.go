package train

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// kMeans places count centres among the points, or on the points where there are enough centres.
// Each round over the points counts as one pass.
func kMeans(s *State, points [][]float64, count int) [][]float64 {
	if count >= len(points) {
		centres := make([][]float64, count)
		for i := range centres {
			centres[i] = points[i%len(points)]
		}
		return centres
	}
	const maxRounds = 50
	centres := spreadCentres(s, points, count)
	owner := slices.Repeat([]int{-1}, len(points))
	for round, moved := 0, true; moved && round < maxRounds; round++ {
		moved = false
		for i, point := range points {
			if i%256 == 0 && s.ctx.Err() != nil {
				return centres
			}
			if nearest := nearestCentre(point, centres); nearest != owner[i] {
				owner[i], moved = nearest, true
			}
		}
		members := make([]float64, count)
		for i, point := range points {
			centre := centres[owner[i]]
			members[owner[i]]++
			for j := range centre { // a running mean; a centre with no members stays
				centre[j] += (point[j] - centre[j]) / members[owner[i]]
			}
		}
		s.Evaluations.Errors++
	}
	return centres
}

// spreadCentres picks points, each with a chance that grows with its squared distance
// from those already picked (k-means++).
func spreadCentres(s *State, points [][]float64, count int) [][]float64 {
	random := s.Rand()
	centres := [][]float64{slices.Clone(points[random.IntN(len(points))])}
	squared := slices.Repeat([]float64{math.Inf(1)}, len(points))
	for len(centres) < count && s.ctx.Err() == nil {
		for i, point := range points {
			d := floats.Distance(point, centres[len(centres)-1], 2)
			squared[i] = min(squared[i], d*d)
		}
		centres = append(centres, slices.Clone(points[spinWheel(squared, random.Float64())]))
	}
	return centres
}

func nearestCentre(point []float64, centres [][]float64) (nearest int) {
	least := math.Inf(1)
	for i, centre := range centres {
		if d := floats.Distance(point, centre, 2); d < least {
			nearest, least = i, d
		}
	}
	return nearest
}

// spinWheel picks an index with a chance in proportion to its share, given a draw from [0, 1).
func spinWheel(shares []float64, draw float64) int {
	left := draw * floats.Sum(shares)
	for i, share := range shares {
		if left -= share; left < 0 {
			return i
		}
	}
	return len(shares) - 1
}
