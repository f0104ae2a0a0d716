package main

import (
	"math"
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/bplab/bplab/engine/network/kernel/internal/pade"
)

// group is a few vectors that go through the same steps. One vector alone would spend most
// of its time waiting for the step before, so each step is written out for all in turn.
type group []Op

// groupSize is as many as the sixteen registers hold through the exponential.
const groupSize = 3

func (g group) fresh() group {
	fresh := make(group, len(g))
	for i := range fresh {
		fresh[i] = YMM()
	}
	return fresh
}

// all is a constant for every vector of a group. They share one register, to spare loads.
func all(value float64) group { return slices.Repeat(group{fetch(constant(value))}, groupSize) }

func (g group) copied() group {
	result := g.fresh()
	for i := range g {
		VMOVUPD(g[i], result[i])
	}
	return result
}

// with is g ∘ other in new registers. Only other may be in memory.
func (g group) with(instruction func(...Op), other group) group {
	result := g.fresh()
	for i := range g {
		instruction(other[i], g[i], result[i])
	}
	return result
}

// timesPlus overwrites g with g·factor + term. Only term may be in memory.
func (g group) timesPlus(factor, term group) group {
	for i := range g {
		VFMADD213PD(term[i], factor[i], g[i])
	}
	return g
}

// plusProduct overwrites g with g + a·b. Only b may be in memory.
func (g group) plusProduct(a, b group) group {
	for i := range g {
		VFMADD231PD(b[i], a[i], g[i])
	}
	return g
}

// filled is a constant in registers that may be overwritten, one for each vector of g.
func (g group) filled(value float64) group { return all(value)[:len(g)].copied() }

// limited applies VMINPD or VMAXPD. Given a NaN they return their second source, so g goes there.
func (g group) limited(instruction func(...Op), limit float64) group {
	return all(limit)[:len(g)].with(instruction, g)
}

func signBit() group { return all(math.Copysign(0, -1)) }

func (g group) abs() group { return signBit()[:len(g)].with(VANDNPD, g) }

func (g group) shiftedToExponent() group {
	return g.with(VPSLLQ, slices.Repeat(group{U8(52)}, groupSize))
}

// halves gives exp(c·r) as (even + odd) / (even - odd); see package pade.
func halves(r group, c float64) (even, odd group) {
	r2, c2 := r.with(VMULPD, r), c*c
	odd = r.filled(pade.O5*c*c2*c2).timesPlus(r2, all(pade.O3*c*c2))
	even = r.filled(pade.E4*c2*c2).timesPlus(r2, all(pade.E2*c2))
	odd.timesPlus(r2, all(pade.O1*c))
	return even.timesPlus(r2, all(1)), odd.with(VMULPD, r)
}

// exp uses up z, and gives exp z as power·(even + odd) / (even - odd).
func exp(z group) (power, even, odd group) {
	rounder := all(pade.Rounder)
	rounded := z.filled(math.Log2E).timesPlus(z, rounder)
	k := rounded.with(VSUBPD, rounder)
	r := z.plusProduct(k, all(-pade.Ln2High)).plusProduct(k, all(-pade.Ln2Low))
	power = rounded.shiftedToExponent()
	even, odd = halves(r, 1)
	return power, even, odd
}

// tanh computes (exp z - 1) / (exp z + 1) with z = 2|x|, arranged so that nothing cancels near 0
// and the result never passes 1. It flattens as k grows, so ln 2 need not come in two parts.
func tanh(_, x group) group {
	size := x.abs().limited(VMINPD, pade.Saturated/2)
	rounder := all(pade.Rounder - 1) // for half the power
	rounded := size.filled(2*math.Log2E).timesPlus(size, rounder)
	r := size.plusProduct(rounded.with(VSUBPD, rounder), all(-math.Ln2/2))
	half := rounded.shiftedToExponent().with(VSUBPD, all(0.5))
	even, odd := halves(r, 2)
	above := half.timesPlus(even.with(VADDPD, odd), odd)
	below := even.with(VSUBPD, odd).with(VADDPD, above)
	return above.with(VDIVPD, below).with(VORPD, signBit()[:len(x)].with(VANDPD, x))
}

// activations writes the routines that work on each number alone.
func activations() {
	elementwise("tanhAVX2", tanh)
	elementwise("logisticAVX2", func(_, x group) group {
		power, even, odd := exp(x.limited(VMINPD, pade.Saturated).with(VXORPD, signBit()).limited(VMINPD, pade.Overflow))
		above := even.with(VSUBPD, odd)
		return above.with(VDIVPD, power.timesPlus(even.with(VADDPD, odd), above))
	})
	elementwise("decayAVX2", func(_, x group) group {
		power, even, odd := exp(x.abs().limited(VMINPD, pade.Overflow))
		return even.with(VSUBPD, odd).with(VDIVPD, even.with(VADDPD, odd).with(VMULPD, power))
	})
	elementwise("reluAVX2", func(_, x group) group { return x.limited(VMAXPD, 0) })

	elementwise("tanhSlopeAVX2", func(d, y group) group {
		y = y.copied()
		return all(1)[:len(y)].with(VSUBPD, y.with(VMULPD, y)).with(VMULPD, d)
	})
	elementwise("logisticSlopeAVX2", func(d, y group) group {
		y = y.copied()
		return all(1)[:len(y)].with(VSUBPD, y).with(VMULPD, y).with(VMULPD, d)
	})
	elementwise("reluSlopeAVX2", func(d, y group) group {
		const notLessOrEqual = 6 // true for NaN too
		compare := func(operands ...Op) { VCMPPD(append([]Op{U8(notLessOrEqual)}, operands...)...) }
		return y.copied().with(compare, all(0)).with(VANDPD, d)
	})
}

// elementwise writes out = formula(out, in). The formula gets both in memory.
func elementwise(name string, formula func(out, in group) group) {
	begin(name, "func(out, in *float64, n int)")
	out, in, left := load("out"), load("in"), loadBytes("n")
	at := func(base reg.Register, vectors int) (g group) {
		for v := range vectors {
			g = append(g, Mem{Base: base, Disp: v * vector})
		}
		return g
	}
	for vectors := groupSize; vectors > 0; vectors-- {
		while(left, vectors*vector, func() {
			to := at(out, vectors)
			for i, result := range formula(to, at(in, vectors)) {
				VMOVUPD(result, to[i])
			}
			ADDQ(U8(vectors*vector), out)
			ADDQ(U8(vectors*vector), in)
		})
	}
	end()
}
