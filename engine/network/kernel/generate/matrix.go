package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// combine writes out[r][s] = bias[r] + Σₜ w[r][t]·in[t][s], where a nil bias stands for out itself,
// or with transposed the same with w[t][r] and no bias. It works in tiles of up to four rows by a few
// vectors, whose sums stay in registers while the terms go by. All rows use a few columns
// of in before it moves on, so that those stay in the first-level cache.
func combine(f form, name string, transposed bool) {
	var weightStride, ahead reg.Register // between the rows of w as it is stored; the inputs of the next call
	if transposed {
		begin(f.name(name), "func(out, in, w *float64, rows, terms, n int)")
		weightStride = loadBytes("rows")
	} else {
		begin(f.name(name), "func(out, in, w, bias *float64, rows, terms, fanIn, n int)")
		weightStride = loadBytes("fanIn")
	}
	stride := loadBytes("n")
	left := copyOf(stride)
	if !transposed {
		ahead = load("terms")
		IMULQ(stride, ahead)
		ADDQ(address(Param("in")), ahead)
	}
	// columnOf points at the first of an argument's columns that are left.
	columnOf := func(name string) reg.Register {
		at := load(name)
		ADDQ(stride, at)
		SUBQ(left, at)
		return at
	}

	columns := func(vectors int) {
		to, w, rowsLeft := columnOf("out"), load("w"), load("rows")
		var bias reg.Register
		if !transposed {
			bias = load("bias")
		}
		inTiles(rowsLeft, 1, []int{4, 2, 1}, func(rows int) {
			sums := newTile(rows, vectors)
			term, weight := columnOf("in"), copyOf(w)
			var weights []Mem
			if transposed {
				sums.clear()
				for r := range rows {
					weights = append(weights, Mem{Base: weight, Disp: r * number})
				}
			} else {
				sums.start(bias, to, stride)
				weights = rowsAt(weight, weightStride, rows)
			}
			repeat(load("terms"), 1, func() {
				sums.addTerm(term, weights)
				ADDQ(stride, term)
				if transposed {
					ADDQ(weightStride, weight)
				} else {
					ADDQ(U8(number), weight)
					prefetch(ahead)
				}
			})
			out := rowsAt(to, stride, rows)
			sums.each(func(r, v int, sum reg.VecVirtual) { VMOVUPD(sum, out[r].Offset(v*vector)) })
			skipRows(to, stride, rows)
			if transposed {
				ADDQ(U8(rows*number), w)
			} else {
				skipRows(w, weightStride, rows)
			}
		})
	}
	sizes := []int{3, 2, 1}
	f.inWideVectors(func() {
		inTiles(left, vector, []int{4, 3, 2, 1}, columns)
		sizes = []int{1}
	})
	inTiles(left, vector, sizes, columns)
	end()
}

// tile is a small matrix of sums in registers.
type tile [][]reg.VecVirtual

func newTile(rows, columns int) tile {
	t := make(tile, rows)
	for r := range t {
		for range columns {
			t[r] = append(t[r], newVector())
		}
	}
	return t
}

func (t tile) each(do func(row, column int, sum reg.VecVirtual)) {
	for r, row := range t {
		for c, sum := range row {
			do(r, c, sum)
		}
	}
}

func (t tile) clear() { t.each(func(_, _ int, sum reg.VecVirtual) { VXORPD(sum, sum, sum) }) }

// start sets each row to its bias and moves bias on, or if that is nil, to what out holds.
func (t tile) start(bias, out, stride reg.Register) {
	resume, done := newLabel("resume"), newLabel("done")
	TESTQ(bias, bias)
	JZ(LabelRef(resume))
	t.each(func(r, v int, sum reg.VecVirtual) {
		if v == 0 {
			VBROADCASTSD(Mem{Base: bias, Disp: r * number}, sum)
		} else {
			VMOVUPD(t[r][0], sum)
		}
	})
	ADDQ(U8(len(t)*number), bias)
	JMP(LabelRef(done))
	Label(resume)
	rows := rowsAt(out, stride, len(t))
	t.each(func(r, v int, sum reg.VecVirtual) { VMOVUPD(rows[r].Offset(v*vector), sum) })
	Label(done)
}

// addTerm adds the vectors at term to each row, times that row's weight.
func (t tile) addTerm(term reg.Register, weights []Mem) {
	var x []reg.VecVirtual
	for v := range t[0] {
		x = append(x, fetch(Mem{Base: term, Disp: v * vector}))
	}
	for r, row := range t {
		factor := broadcast(weights[r])
		for v, sum := range row {
			VFMADD231PD(x[v], factor, sum)
		}
	}
}

// addProducts writes sums[u·stride+i] += Σₛ a[u][s]·b[i][s], in tiles of up to four vectors of b. It goes
// through b, which for a wide layer is by far the larger, only once. A wide vector holds four samples
// of two rows of b, since eight of one row would be added in another order.
func addProducts(f form) {
	begin(f.name("addProducts"), "func(sums *float64, stride int, a, b *float64, aRows, bRows, n int)")
	sums, sumStride, b, stride, left := load("sums"), loadBytes("stride"), load("b"), loadBytes("n"), load("bRows")
	products := func(bRows int) {
		to, a, ahead := copyOf(sums), load("a"), copyOf(b)
		skipRows(ahead, stride, bRows)
		vectors := min(bRows, 4)
		inTiles(load("aRows"), 1, []int{min(4, 12*(vector/narrow)/vectors), 2, 1}, func(aRows int) {
			totals := newTile(aRows, vectors)
			totals.clear()
			as, bs := newRows(a, stride, aRows), newRows(b, stride, bRows)
			repeat(copyOf(stride), narrow, func() {
				var factors []reg.VecVirtual
				for u := range aRows {
					factors = append(factors, fetchFour(as.at[u]))
				}
				for i := range vectors {
					x := bs.fetch(i)
					for u, factor := range factors {
						VFMADD231PD(x, factor, totals[u][i])
					}
				}
				as.next()
				bs.next()
				prefetch(ahead)
			})
			for u, row := range rowsAt(to, sumStride, aRows) {
				addLanes(row, totals[u])
			}
			skipRows(to, sumStride, aRows)
			skipRows(a, stride, aRows)
		})
		ADDQ(U8(bRows*number), sums)
		skipRows(b, stride, bRows)
	}
	f.inWideVectors(func() { inTiles(left, 1, []int{8}, products) })
	inTiles(left, 1, []int{4, 2, 1}, products)
	end()
}

// rows go along up to four rows of a matrix, or eight, by four samples at a time.
type rows struct {
	at    []Mem
	bases []reg.Register
}

func newRows(first, stride reg.Register, count int) rows {
	base := copyOf(first)
	r := rows{rowsAt(base, stride, min(count, 4)), []reg.Register{base}}
	if count == 8 {
		base = copyOf(first)
		skipRows(base, stride, 4)
		for _, row := range r.at[:4] {
			row.Base = base
			r.at = append(r.at, row)
		}
		r.bases = append(r.bases, base)
	}
	return r
}

func (r rows) next() {
	for _, base := range r.bases {
		ADDQ(U8(narrow), base)
	}
}

// fetch gives row i. Wide vectors have rows 0 and 2, 1 and 3, 4 and 6, 5 and 7, which addLanes leaves in order.
func (r rows) fetch(i int) reg.VecVirtual {
	if vector == narrow {
		return fetch(r.at[i])
	}
	low := i/2*4 + i%2
	v := fetchFour(r.at[low])
	VINSERTF64X4(U8(1), r.at[low+2], v, v)
	return v
}

// fetchFour gives four numbers, in both halves of a wide vector.
func fetchFour(from Mem) reg.VecVirtual {
	if vector == narrow {
		return fetch(from)
	}
	v := ZMM()
	VBROADCASTF64X4(from, v)
	return v
}

// addRows writes sums[u] += Σₛ a[u][s].
func addRows() {
	begin("addRowsAVX2", "func(sums, a *float64, rows, n int)")
	sums, a, rowsLeft, stride := load("sums"), load("a"), load("rows"), loadBytes("n")
	inTiles(rowsLeft, 1, []int{4, 2, 1}, func(count int) {
		totals, at := newTile(1, count), copyOf(a)
		totals.clear()
		rows := rowsAt(at, stride, count)
		// Adding a few vectors to each other first shortens the wait for each total.
		inTiles(copyOf(stride), vector, []int{4, 1}, func(vectors int) {
			for r, row := range rows {
				sum := fetch(row)
				for v := 1; v < vectors; v++ {
					VADDPD(row.Offset(v*vector), sum, sum)
				}
				VADDPD(sum, totals[0][r], totals[0][r])
			}
			ADDQ(U32(vectors*vector), at)
		})
		addLanes(Mem{Base: sums}, totals[0])
		ADDQ(U8(count*number), sums)
		skipRows(a, stride, count)
	})
	end()
}

// residual writes d = scale·(y - t) and returns Σ(y - t)².
func residual() {
	begin("residualAVX2", "func(d, y, t *float64, scale float64, n int) float64")
	d, y, t, scale, total := load("d"), load("y"), load("t"), broadcast(address(Param("scale"))), zero()
	repeat(loadBytes("n"), vector, func() {
		e := fetch(Mem{Base: y})
		VSUBPD(Mem{Base: t}, e, e)
		VFMADD231PD(e, e, total)
		VMULPD(scale, e, e)
		VMOVUPD(e, Mem{Base: d})
		for _, pointer := range []reg.Register{d, y, t} {
			ADDQ(U8(vector), pointer)
		}
	})
	VMOVSD(sumLanes(total, total), address(ReturnIndex(0)))
	end()
}

// sumPairs gives a₀+a₁, b₀+b₁, a₂+a₃ and b₂+b₃. Every sum over samples ends by adding such pairs,
// so its order of additions is the same whichever tile it fell in.
func sumPairs(a, b reg.VecVirtual) reg.VecVirtual {
	even, odd := newVector(), newVector()
	VUNPCKLPD(b, a, even)
	VUNPCKHPD(b, a, odd)
	VADDPD(odd, even, even)
	return even
}

// sumLanes gives the sums of two vectors' lanes side by side.
func sumLanes(a, b reg.VecVirtual) reg.Register {
	pairs, high := sumPairs(a, b), XMM()
	VEXTRACTF128(U8(1), pairs, high)
	VADDPD(high, pairs.AsX(), high)
	return high
}

// addLanes adds the sum of each vector's lanes to the one, two or four numbers from to on.
// Four wide vectors give eight sums, one for each half.
func addLanes(to Mem, totals []reg.VecVirtual) {
	var sums reg.Register
	switch {
	case vector == wide:
		first, second, even := sumPairs(totals[0], totals[1]), sumPairs(totals[2], totals[3]), ZMM()
		VSHUFF64X2(U8(0b10_00_10_00), second, first, even) // quarters 0 and 2 of each
		VSHUFF64X2(U8(0b11_01_11_01), second, first, first)
		VADDPD(even, first, first)
		sums = first
	case len(totals) == 1:
		sums = sumLanes(totals[0], totals[0])
		VADDSD(to, sums, sums)
		VMOVSD(sums, to)
		return
	case len(totals) == 2:
		sums = sumLanes(totals[0], totals[1])
	default:
		first, second, crossed := sumPairs(totals[0], totals[1]), sumPairs(totals[2], totals[3]), YMM()
		VPERM2F128(U8(0x21), second, first, crossed) // the upper half of first, the lower of second
		VBLENDPD(U8(0b1100), second, first, first)
		VADDPD(crossed, first, first)
		sums = first
	}
	VADDPD(to, sums, sums)
	VMOVUPD(sums, to)
}
