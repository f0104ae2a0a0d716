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

// Without vectors, tanh and the logistic function are fastest from a table. Each splits its argument
// into the nearest step a and a rest r, so small that tanh r = r(15 + r²) / (15 + 6r²) to 2e-16.
//
// The tables end where a unit saturates. From there on its slope hangs on the output's last bits, and
// Rprop follows the sign of the faintest slope, so those bits must come out as in the assembly.
const (
	stepsPerUnit = 64
	lastStep     = stepsPerUnit * 8
)

// tanhAt holds tanh a and decayAt exp(-2a), for the steps from -lastStep to lastStep.
var tanhAt, decayAt [2*lastStep + 1]float64

func init() {
	for i := range tanhAt {
		a := float64(i-lastStep) / stepsPerUnit
		tanhAt[i], decayAt[i] = math.Tanh(a), math.Exp(-2*a)
	}
}

// nearestStep gives a's place in the tables, and tanh r as odd / even. The place lies past
// their end if x is too large for them, or NaN.
func nearestStep(x float64) (place uint64, even, odd float64) {
	const (
		rounder     = 0x1.8p52 / stepsPerUnit // its last bit is worth one step
		rounderBits = 0x42d8 << 48
	)
	rounded := x + rounder
	r := x - (rounded - rounder)
	r2 := r * r
	return math.Float64bits(rounded) - (rounderBits - lastStep), 15 + 6*r2, r * (15 + r2)
}

// tanhGo computes (tanh a + tanh r) / (1 + tanh a·tanh r).
func tanhGo(y, x []float64) {
	for i, value := range x[:len(y)] {
		if place, even, odd := nearestStep(value); place < uint64(len(tanhAt)) {
			y[i] = (tanhAt[place]*even + odd) / (even + tanhAt[place]*odd)
		} else {
			y[i] = saturatedTanh(value)
		}
	}
}

// saturatedTanh computes (exp z - 1) / (exp z + 1) with z = 2|x|, arranged so that the result never passes 1.
// Written into the loop, its constants would be loaded for every sample.
func saturatedTanh(x float64) float64 {
	power, r := reduce(atMost(2*math.Abs(x), pade.Saturated))
	even, odd := halves(r)
	above := (0.5*power-0.5)*(even+odd) + odd
	return math.Copysign(above/(above+(even-odd)), x)
}

// logisticGo computes 1 / (1 + exp(-2a)·exp(-2r)), where x/2 = a + r.
func logisticGo(y, x []float64) {
	for i, value := range x[:len(y)] {
		if place, even, odd := nearestStep(value / 2); place < uint64(len(decayAt)) {
			y[i] = (even + odd) / ((even + odd) + decayAt[place]*(even-odd))
		} else {
			y[i] = saturatedLogistic(value)
		}
	}
}

func saturatedLogistic(x float64) float64 {
	power, r := reduce(atMost(-atMost(x, pade.Saturated), pade.Overflow))
	even, odd := halves(r)
	return (even - odd) / (power*(even+odd) + (even - odd))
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
