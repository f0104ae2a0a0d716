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

const (
	stagedGroup  = 3 // as many as the sixteen registers hold through all stages of the exponential
	longestGroup = 4
)

func (g group) fresh() group {
	fresh := make(group, len(g))
	for i := range fresh {
		fresh[i] = newVector()
	}
	return fresh
}

// all is a constant for every vector of a group. It stays in memory where registers are few.
func all(value float64) group {
	if vector == wide {
		return make(group, longestGroup).shared(value)
	}
	return slices.Repeat(group{constant(value)}, longestGroup)
}

// shared is a constant in one register, for every vector of g.
func (g group) shared(value float64) group {
	return slices.Repeat(group{broadcast(constant(value))}, len(g))
}

func (g group) copied() group {
	result := g.fresh()
	g.moveTo(result)
	return result
}

func (g group) moveTo(to group) {
	for i := range g {
		VMOVUPD(g[i], to[i])
	}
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
func (g group) filled(value float64) group {
	return all(value)[:len(g)].copied()
}

// limited applies VMINPD or VMAXPD. Given a NaN they return their second source, so g goes there.
func (g group) limited(instruction func(...Op), limit float64) group {
	return g.shared(limit).with(instruction, g)
}

var signBit = math.Copysign(0, -1)

func (g group) abs() group { return g.shared(signBit).with(VANDNPD, g) }

func (g group) shiftedToExponent() group {
	return g.with(VPSLLQ, slices.Repeat(group{U8(52)}, len(g)))
}

// halves gives exp(c·r) as (even + odd) / (even - odd); see package pade.
func halves(r group, c float64) (even, odd group) {
	r2, c2 := r.with(VMULPD, r), c*c
	odd = r.filled(pade.O5*c*c2*c2).timesPlus(r2, all(pade.O3*c*c2))
	even = r.filled(pade.E6*c2*c2*c2).timesPlus(r2, all(pade.E4*c2*c2)).timesPlus(r2, all(pade.E2*c2))
	odd.timesPlus(r2, all(pade.O1*c))
	return even.timesPlus(r2, all(1)), odd.with(VMULPD, r)
}

// reduce uses up z, and gives r and the power for which exp z = power·exp r.
func reduce(z group) []group {
	rounder := all(pade.Rounder)
	rounded := z.filled(math.Log2E).timesPlus(z, rounder)
	k := rounded.with(VSUBPD, rounder)
	return []group{z.plusProduct(k, all(-pade.Ln2High)).plusProduct(k, all(-pade.Ln2Low)), rounded.shiftedToExponent()}
}

// A formula gives out from out and in, in stages. Each stage takes what the one before left in
// registers, and the last leaves the result.
type formula []func(out, in group, left []group) []group

// of takes one group through all the stages.
func (f formula) of(out, in group) group {
	var left []group
	for _, stage := range f {
		left = stage(out, in, left)
	}
	return left[0]
}

// inOneStage is a formula that is too short to gain by stages.
func inOneStage(result func(out, in group) group) formula {
	return formula{func(out, in group, _ []group) []group { return []group{result(out, in)} }}
}

// tanh computes (exp z - 1) / (exp z + 1) with z = 2|x|, arranged so that nothing cancels near 0
// and the result never passes 1. It flattens as k grows, so ln 2 need not come in two parts.
var tanh = formula{
	func(_, x group, _ []group) []group {
		size := x.abs().limited(VMINPD, pade.Saturated/2)
		rounder := all(pade.Rounder - 1) // for half the power
		rounded := size.filled(2*math.Log2E).timesPlus(size, rounder)
		r := size.plusProduct(rounded.with(VSUBPD, rounder), all(-math.Ln2/2))
		return []group{r, rounded.shiftedToExponent().with(VSUBPD, all(0.5))}
	},
	func(_, _ group, left []group) []group {
		even, odd := halves(left[0], 2)
		sum, difference := even.with(VADDPD, odd), even.with(VSUBPD, odd)
		above := odd.plusProduct(left[1], sum)
		return []group{above, above.with(VADDPD, difference)}
	},
	func(_, x group, left []group) []group {
		return []group{left[0].with(VDIVPD, left[1]).with(VORPD, x.shared(signBit).with(VANDPD, x))}
	},
}

var logistic = formula{
	func(_, x group, _ []group) []group {
		return reduce(x.limited(VMINPD, pade.Saturated).with(VXORPD, all(signBit)).limited(VMINPD, pade.Overflow))
	},
	func(_, _ group, left []group) []group {
		even, odd := halves(left[0], 1)
		above := even.with(VSUBPD, odd)
		return []group{above, left[1].timesPlus(even.with(VADDPD, odd), above)}
	},
	divide,
}

var decay = formula{
	func(_, x group, _ []group) []group { return reduce(x.abs().limited(VMINPD, pade.Overflow)) },
	func(_, _ group, left []group) []group {
		even, odd := halves(left[0], 1)
		return []group{even.with(VSUBPD, odd), even.with(VADDPD, odd).with(VMULPD, left[1])}
	},
	divide,
}

func divide(_, _ group, left []group) []group { return []group{left[0].with(VDIVPD, left[1])} }

func tanhSlope(d, y group) group {
	y, one := y.copied(), all(1)
	for i, v := range y {
		VFNMADD213PD(one[i], v, v)
	}
	return y.with(VMULPD, d)
}

func logisticSlope(d, y group) group {
	y = y.copied()
	return y.shared(1).with(VSUBPD, y).with(VMULPD, y).with(VMULPD, d)
}

func reluSlope(d, y group) group {
	const notLessOrEqual = 6 // true for NaN too
	compare := func(operands ...Op) { VCMPPD(append([]Op{U8(notLessOrEqual)}, operands...)...) }
	return y.copied().with(compare, all(0)).with(VANDPD, d)
}

// activations writes the routines that work on each number alone.
func activations(in form) {
	elementwise(in, "tanh", tanh)
	elementwise(in, "logistic", logistic)
	elementwise(in, "decay", decay)
	elementwise(in, "tanhSlope", inOneStage(tanhSlope))
	elementwise(in, "logisticSlope", inOneStage(logisticSlope))
}

// relu writes those that have too little arithmetic to gain by wide vectors.
func relu() {
	elementwise(avx2, "relu", inOneStage(func(_, x group) group { return x.limited(VMAXPD, 0) }))
	elementwise(avx2, "reluSlope", inOneStage(reluSlope))
}

// elementwise writes out = f(out, in). The formula gets both in memory.
func elementwise(form form, name string, f formula) {
	begin(form.name(name), "func(out, in *float64, n int)")
	out, in, left := load("out"), load("in"), loadBytes("n")
	rest := func() { f.along(out, in, left) }
	form.inWideVectors(func() {
		f.along(out, in, left)
		rest = func() { f.inGroups(out, in, left, []int{1}) }
	})
	rest()
	end()
}

func vectorsAt(base reg.Register, offset, count int) (g group) {
	for v := range count {
		g = append(g, Mem{Base: base, Disp: offset + v*vector})
	}
	return g
}

// inGroups takes groups of each of the sizes in turn through all the stages.
func (f formula) inGroups(out, in, left reg.Register, sizes []int) {
	inTiles(left, vector, sizes, func(vectors int) {
		to := vectorsAt(out, 0, vectors)
		f.of(to, vectorsAt(in, 0, vectors)).moveTo(to)
		ADDQ(U32(vectors*vector), out)
		ADDQ(U32(vectors*vector), in)
	})
}

// along applies the formula to all the whole vectors that are left. A long formula outruns the
// processor's look-ahead, so each turn of the main loop works on a different group in each stage.
func (f formula) along(out, in, left reg.Register) {
	size := longestGroup
	if len(f) > 1 {
		size = stagedGroup
	}
	step := size * vector
	last := len(f) - 1
	waiting := make([][]group, len(f)) // for each stage
	// turn runs the stages from oldest down to newest, and moves on. Stage i works i groups behind the pointers.
	turn := func(newest, oldest int) {
		for i := oldest; i >= newest; i-- {
			to := vectorsAt(out, -i*step, size)
			results := f[i](to, vectorsAt(in, -i*step, size), waiting[i])
			if i == last {
				results[0].moveTo(to)
				continue
			}
			for r, result := range results {
				if r == len(waiting[i+1]) {
					waiting[i+1] = append(waiting[i+1], result.fresh())
				}
				result.moveTo(waiting[i+1][r])
			}
		}
		ADDQ(U32(step), out)
		ADDQ(U32(step), in)
	}

	if last > 0 {
		short := newLabel("short")
		CMPQ(left, U32(len(f)*step))
		JL(LabelRef(short))
		for i := range last { // the stages fill up
			turn(0, i)
		}
		SUBQ(U32(last*step), left)
		inTiles(left, step, []int{1}, func(int) { turn(0, last) })
		for i := range last { // and run empty
			turn(i+1, last)
		}
		SUBQ(U32(last*step), out)
		SUBQ(U32(last*step), in)
		Label(short)
	}
	f.inGroups(out, in, left, []int{size, 2, 1})
}
