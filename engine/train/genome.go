package train

import (
	"math/rand/v2"
	"slices"
)

// genome is how a genetic search writes a point: each variable as bits binary digits,
// or with bits 0 as the number itself.
type genome struct {
	bits   int
	ranges [][2]float64
}

func (g genome) draw(random *rand.Rand) []float64 {
	genes := make([]float64, len(g.ranges))
	for i, r := range g.ranges {
		if g.bits == 0 {
			genes[i] = r[0] + (r[1]-r[0])*random.Float64()
		} else {
			genes[i] = float64(random.Uint64N(1 << g.bits))
		}
	}
	return genes
}

// decode maps each code k to lo + (hi - lo)k / (2^bits - 1).
func (g genome) decode(genes []float64) []float64 {
	if g.bits == 0 {
		return genes
	}
	point := make([]float64, len(genes))
	for i, r := range g.ranges {
		point[i] = r[0] + (r[1]-r[0])*genes[i]/float64(uint64(1)<<g.bits-1)
	}
	return point
}

// splice takes the first cut bits of the joined string from a, and the rest from b.
func (g genome) splice(a, b []float64, cut int) []float64 {
	variable := cut / g.bits
	genes := slices.Concat(a[:variable], b[variable:])
	tail := uint64(1)<<(g.bits-cut%g.bits) - 1
	genes[variable] = float64(uint64(a[variable])&^tail | uint64(b[variable])&tail)
	return genes
}

// blend is the crossover of real coding, where a cut could never make a new number.
func blend(a, b []float64, share float64) []float64 {
	genes := make([]float64, len(a))
	for i := range genes {
		genes[i] = share*a[i] + (1-share)*b[i]
	}
	return genes
}

// mutate flips each bit with the given chance. A real gene instead moves by a normal draw
// with a tenth of its range as deviation, and stays within the range.
func (g genome) mutate(random *rand.Rand, crossed []float64, chance float64) (genes []float64, loci []int) {
	genes = slices.Clone(crossed)
	for locus := range len(genes) * max(g.bits, 1) {
		if random.Float64() >= chance {
			continue
		}
		loci = append(loci, locus)
		if g.bits == 0 {
			lo, hi := g.ranges[locus][0], g.ranges[locus][1]
			genes[locus] = min(max(genes[locus]+random.NormFloat64()*(hi-lo)/10, lo), hi)
		} else {
			variable := locus / g.bits
			genes[variable] = float64(uint64(genes[variable]) ^ 1<<(g.bits-1-locus%g.bits))
		}
	}
	return genes, loci
}
