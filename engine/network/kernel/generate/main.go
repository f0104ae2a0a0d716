// Command generate writes the kernel's AVX2 and AVX-512 assembly. Run `go generate ./engine/network/kernel`.
//
// Operands are in Go's order, with the destination last. Every routine needs n to be a
// positive multiple of four, and all its other sizes to be positive.
package main

import (
	"fmt"
	"log"
	"math"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// Sizes in bytes.
const (
	number = 8
	narrow = 4 * number
	wide   = 8 * number
)

// vector is the size of the vectors in the code that is being written.
var vector = narrow

// form is a set of instructions, named as its routines end. Both forms do the same
// arithmetic in the same order, so they give the same bits.
type form string

const (
	avx2   form = "AVX2"
	avx512 form = "AVX512"
)

func (f form) name(routine string) string { return routine + string(f) }

// inWideVectors writes code for wide vectors, if the form has them. Code for narrow ones must follow, for what is left.
func (f form) inWideVectors(write func()) {
	if f == avx512 {
		vector = wide
		write()
		vector = narrow
	}
}

func main() {
	ConstraintExpr("!purego")
	for _, f := range []form{avx2, avx512} {
		combine(f, "forward", false)
		combine(f, "backward", true)
		addProducts(f)
		activations(f)
	}
	relu()
	addRows()
	residual()
	tiny()
	Generate()
}

// begin starts a routine that keeps none of its pointers.
func begin(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
}

func end() {
	VZEROUPPER()
	RET()
}

func load(name string) reg.Register { return Load(Param(name), GP64()) }

// loadBytes loads a count of numbers as a count of bytes.
func loadBytes(name string) reg.Register {
	r := load(name)
	SHLQ(U8(3), r)
	return r
}

// address is where an argument or a result lies. Load and Store would use SSE moves, which
// some processors run slowly between AVX instructions.
func address(c gotypes.Component) Mem {
	basic, err := c.Resolve()
	if err != nil {
		log.Fatal(err)
	}
	return basic.Addr
}

func copyOf(r reg.Register) reg.Register {
	c := GP64()
	MOVQ(r, c)
	return c
}

var labels int

func newLabel(name string) string {
	labels++
	return fmt.Sprint(name, labels)
}

// inTiles uses up left, in tiles of each of the sizes in turn. A size counts units. Four units go
// as two and two sooner than three and one, since a tile of one leaves the processor mostly idle.
func inTiles(left reg.Register, unit int, sizes []int, tile func(size int)) {
	for _, size := range sizes {
		loop, done := newLabel("loop"), newLabel("done")
		Label(loop)
		CMPQ(left, U32(size*unit))
		JL(LabelRef(done))
		if size == 3 {
			CMPQ(left, U32(4*unit))
			JE(LabelRef(done))
		}
		tile(size)
		SUBQ(U32(size*unit), left)
		JG(LabelRef(loop))
		Label(done)
	}
}

// prefetch asks for the memory at ahead, and moves on by a part of a cache line.
func prefetch(ahead reg.Register) {
	PREFETCHT1(Mem{Base: ahead})
	ADDQ(U8(vector/2), ahead)
}

// repeat runs body and takes step off left, which must be a positive multiple of it, until none is left.
func repeat(left reg.Register, step int, body func()) {
	loop := newLabel("loop")
	Label(loop)
	body()
	SUBQ(U32(step), left)
	JG(LabelRef(loop))
}

// rowsAt addresses count rows, at most four, that lie stride bytes apart from base on.
func rowsAt(base, stride reg.Register, count int) []Mem {
	rows := []Mem{{Base: base}, {Base: base, Index: stride, Scale: 1}, {Base: base, Index: stride, Scale: 2}}
	if count == 4 {
		triple := GP64()
		LEAQ(Mem{Base: stride, Index: stride, Scale: 2}, triple)
		rows = append(rows, Mem{Base: base, Index: triple, Scale: 1})
	}
	return rows[:count]
}

// skipRows moves base on by up to four rows, or by eight.
func skipRows(base, stride reg.Register, count int) {
	if count == 3 {
		ADDQ(stride, base)
		count--
	}
	LEAQ(Mem{Base: base, Index: stride, Scale: uint8(count)}, base)
}

func newVector() reg.VecVirtual {
	if vector == wide {
		return ZMM()
	}
	return YMM()
}

func fetch(from Op) reg.VecVirtual {
	v := newVector()
	VMOVUPD(from, v)
	return v
}

func broadcast(from Mem) reg.VecVirtual {
	v := newVector()
	VBROADCASTSD(from, v)
	return v
}

func zero() reg.VecVirtual {
	v := newVector()
	VXORPD(v, v, v)
	return v
}

var constants = map[uint64]Mem{}

// constant is a narrow vector in memory with the value in every lane.
func constant(value float64) Mem {
	bits := math.Float64bits(value)
	if _, ok := constants[bits]; !ok {
		constants[bits] = GLOBL(fmt.Sprintf("x%016x", bits), RODATA|NOPTR)
		for offset := 0; offset < narrow; offset += number {
			DATA(offset, U64(bits))
		}
	}
	return constants[bits]
}
