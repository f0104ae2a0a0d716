package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of kernel.TinyLayer, and the values of kernel.Function.
const (
	unitsAt, fanInAt, functionAt, layerSize = 0, number, 2 * number, 3 * number

	tanhFunction = 1 // linear comes before it, and logistic after
)

// Each input and each unit has a slot of scratch space: its output, then ∂E by that output.
const (
	deltaAt = narrow
	slot    = 2 * narrow
)

// tiny writes a whole pass over one vector of samples. Its arithmetic is that of the separate
// routines, step for step, so it gives their very bits.
func tiny() {
	begin("tinyAVX2", "func(gradient, w, x, t, space *float64, layers *int, depth int, mask *[4]uint64, scale float64) float64")
	layer, w, in := load("layers"), load("w"), load("space")
	out, x := copyOf(in), load("x")
	repeat(field(layer, fanInAt), 1, func() {
		VMOVUPD(fetch(Mem{Base: x}), Mem{Base: out})
		VMOVUPD(zero(), Mem{Base: out, Disp: deltaAt})
		ADDQ(U8(vector), x)
		ADDQ(U8(slot), out)
	})
	repeat(load("depth"), 1, func() { tinyForward(layer, w, in, out) })
	tinyResidual(layer, in)

	g, done := load("gradient"), newLabel("done")
	TESTQ(g, g)
	JZ(LabelRef(done))
	SUBQ(address(Param("w")), g) // now the distance from any weight to its slope
	repeat(load("depth"), 1, func() { tinyBackward(layer, w, in, g) })
	Label(done)
	end()
}

func field(layer reg.Register, at int) reg.Register {
	r := GP64()
	MOVQ(Mem{Base: layer, Disp: at}, r)
	return r
}

// matrixBytes is the distance from a layer's first weight to its first bias.
func matrixBytes(layer reg.Register) reg.Register {
	size := field(layer, unitsAt)
	IMULQ(Mem{Base: layer, Disp: fanInAt}, size)
	SHLQ(U8(3), size)
	return size
}

// byFunction writes a branch for tanh and one for the logistic function. A linear layer takes neither.
func byFunction(layer reg.Register, ifTanh, ifLogistic func()) {
	other, done := newLabel("logistic"), newLabel("done")
	CMPQ(Mem{Base: layer, Disp: functionAt}, U8(tanhFunction))
	JL(LabelRef(done))
	JG(LabelRef(other))
	ifTanh()
	JMP(LabelRef(done))
	Label(other)
	ifLogistic()
	Label(done)
}

// tinyForward fills the slots from out on, and moves all its arguments on to the next layer.
func tinyForward(layer, w, in, out reg.Register) {
	bias, first := matrixBytes(layer), copyOf(out)
	ADDQ(w, bias)
	repeat(field(layer, unitsAt), 1, func() {
		y, x := YMM(), copyOf(in)
		VBROADCASTSD(Mem{Base: bias}, y)
		repeat(field(layer, fanInAt), 1, func() {
			VFMADD231PD(Mem{Base: x}, broadcast(Mem{Base: w}), y)
			ADDQ(U8(slot), x)
			ADDQ(U8(number), w)
		})
		byFunction(layer, func() { VMOVUPD(tanh.of(nil, group{y})[0], y) }, func() { VMOVUPD(logistic.of(nil, group{y})[0], y) })
		VMOVUPD(y, Mem{Base: out})
		VMOVUPD(zero(), Mem{Base: out, Disp: deltaAt})
		ADDQ(U8(slot), out)
		ADDQ(U8(number), bias)
	})
	MOVQ(bias, w)
	MOVQ(first, in)
	ADDQ(U8(layerSize), layer)
}

// tinyResidual gives the output layer's slots scale·(y - t), and returns Σ(y - t)².
func tinyResidual(pastLast, outputs reg.Register) {
	y, t, mask, scale, total := copyOf(outputs), load("t"), load("mask"), broadcast(address(Param("scale"))), zero()
	repeat(field(pastLast, unitsAt-layerSize), 1, func() {
		e := fetch(Mem{Base: y})
		VSUBPD(Mem{Base: t}, e, e)
		VANDPD(Mem{Base: mask}, e, e)
		VFMADD231PD(e, e, total)
		VMULPD(scale, e, e)
		VMOVUPD(e, Mem{Base: y, Disp: deltaAt})
		ADDQ(U8(slot), y)
		ADDQ(U8(vector), t)
	})
	VMOVSD(sumLanes(total, total), address(ReturnIndex(0)))
}

// tinyBackward moves its arguments back by one layer, and adds that layer's gradient.
func tinyBackward(layer, w, in, toGradient reg.Register) {
	SUBQ(U8(layerSize), layer)
	unit, back := copyOf(in), field(layer, fanInAt)
	IMUL3Q(U8(slot), back, back)
	SUBQ(back, in)
	units := field(layer, unitsAt)
	IMUL3Q(U8(number), units, back)
	SUBQ(back, w)
	bias := copyOf(w)
	SUBQ(matrixBytes(layer), w)
	weight := copyOf(w)
	repeat(units, 1, func() {
		d, y, x := fetch(Mem{Base: unit, Disp: deltaAt}), group{Mem{Base: unit}}, copyOf(in)
		byFunction(layer, func() { VMOVUPD(tanhSlope(group{d}, y)[0], d) }, func() { VMOVUPD(logisticSlope(group{d}, y)[0], d) })
		repeat(field(layer, fanInAt), 1, func() {
			sent, product := broadcast(Mem{Base: weight}), YMM()
			VFMADD213PD(Mem{Base: x, Disp: deltaAt}, d, sent)
			VMOVUPD(sent, Mem{Base: x, Disp: deltaAt})
			VMULPD(Mem{Base: x}, d, product)
			addLanes(Mem{Base: weight, Index: toGradient, Scale: 1}, []reg.VecVirtual{product})
			ADDQ(U8(slot), x)
			ADDQ(U8(number), weight)
		})
		addLanes(Mem{Base: bias, Index: toGradient, Scale: 1}, []reg.VecVirtual{d})
		ADDQ(U8(slot), unit)
		ADDQ(U8(number), bias)
	})
}
