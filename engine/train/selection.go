package train

import (
	"math"
	"slices"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/numeric"
)

// chances is the probability that one selection picks each individual.
func (m *genetic) chances() []float64 {
	errors := make([]float64, len(m.population))
	for i, individual := range m.population {
		errors[i] = individual.Error
	}
	if m.roulette {
		return rouletteChances(errors)
	}
	return tournamentChances(errors, m.tournament)
}

// tournamentChances is for the best of size individuals drawn with replacement. One wins when
// nobody better is drawn, yet not all who are drawn are worse; equals share that chance.
func tournamentChances(errors []float64, size int) []float64 {
	sorted := slices.Sorted(slices.Values(errors))
	n, chances := len(errors), make([]float64, len(errors))
	allFrom := func(rank int) float64 { return math.Pow(float64(n-rank)/float64(n), float64(size)) }
	for i, e := range errors {
		better := sort.SearchFloat64s(sorted, e)
		noWorse := sort.Search(n, func(j int) bool { return sorted[j] > e })
		chances[i] = (allFrom(better) - allFrom(noWorse)) / float64(noWorse-better)
	}
	return chances
}

// rouletteChances is in proportion to fitness, which must not be negative. Fitness is the value itself
// where a positive function is maximised (every error is negative), 1/E where every error is
// positive, and otherwise the lead over the worst.
func rouletteChances(errors []float64) []float64 {
	best, worst := math.Inf(1), math.Inf(-1)
	for _, e := range errors {
		if numeric.Finite(e) {
			best, worst = min(best, e), max(worst, e)
		}
	}
	fitness := make([]float64, len(errors))
	for i, e := range errors {
		switch {
		case !numeric.Finite(e):
		case worst < 0:
			fitness[i] = -e
		case best > 0:
			fitness[i] = 1 / e
		default:
			fitness[i] = worst - e
		}
	}
	total := floats.Sum(fitness)
	if !numeric.Finite(1/total) || !numeric.Finite(total) {
		return slices.Repeat([]float64{1 / float64(len(errors))}, len(errors))
	}
	floats.Scale(1/total, fitness)
	return fitness
}
