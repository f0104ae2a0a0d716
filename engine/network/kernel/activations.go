package kernel

import (
	"math"

	"github.com/bplab/bplab/engine/network/kernel/internal/pade"
)

// reduce splits exp z into power·exp r. Like halves, it is small enough to be inlined.
func reduce(z float64) (power, r float64) {
	rounded := z*math.Log2E + pade.Rounder
	k := rounded - pade.Rounder
	return math.Float64frombits(math.Float64bits(rounded) << 52), z - k*pade.Ln2High - k*pade.Ln2Low
}

// halves gives exp r as (even + odd) / (even - odd).
func halves(r float64) (even, odd float64) {
	r2 := r * r
	return 1 + r2*(pade.E2+r2*(pade.E4+r2*pade.E6)), r * (pade.O1 + r2*(pade.O3+r2*pade.O5))
}

// atMost is min without its slow care for signed zeros. It keeps NaN.
func atMost(z, limit float64) float64 {
	if z > limit {
		return limit
	}
	return z
}

// tanhGo computes (exp z - 1) / (exp z + 1) with z = 2|x|, arranged so that nothing cancels
// near 0 and the result never passes 1.
func tanhGo(y, x []float64) {
	for i, value := range x[:len(y)] {
		power, r := reduce(atMost(2*math.Abs(value), pade.Saturated))
		even, odd := halves(r)
		above := (0.5*power-0.5)*(even+odd) + odd
		y[i] = math.Copysign(above/(above+(even-odd)), value)
	}
}

func logisticGo(y, x []float64) {
	for i, value := range x[:len(y)] {
		power, r := reduce(atMost(-atMost(value, pade.Saturated), pade.Overflow))
		even, odd := halves(r)
		y[i] = (even - odd) / (power*(even+odd) + (even - odd))
	}
}

func decayGo(y, x []float64) {
	for i, value := range x[:len(y)] {
		power, r := reduce(atMost(math.Abs(value), pade.Overflow))
		even, odd := halves(r)
		y[i] = (even - odd) / (power * (even + odd))
	}
}

// keptIfPositive is value, or 0 where y ≤ 0. Choosing between integers compiles without a
// branch, which the processor would mispredict half the time.
func keptIfPositive(value, y float64) float64 {
	bits := math.Float64bits(value)
	if y <= 0 {
		bits = 0
	}
	return math.Float64frombits(bits)
}

func reluGo(y, x []float64) {
	for i, value := range x[:len(y)] {
		y[i] = keptIfPositive(value, value)
	}
}

func tanhSlopeGo(d, y []float64) {
	for i, value := range y[:len(d)] {
		d[i] *= 1 - value*value
	}
}

func logisticSlopeGo(d, y []float64) {
	for i, value := range y[:len(d)] {
		d[i] *= value * (1 - value)
	}
}

func reluSlopeGo(d, y []float64) {
	for i, value := range y[:len(d)] {
		d[i] = keptIfPositive(d[i], value)
	}
}

func residualGo(d, y, t []float64, scale float64) float64 {
	y, t = y[:len(d)], t[:len(d)]
	sum := 0.0
	for i := range d {
		e := y[i] - t[i]
		d[i] = scale * e
		sum += e * e
	}
	return sum
}
