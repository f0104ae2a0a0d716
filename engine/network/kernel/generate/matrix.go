package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// combine writes out[r][s] = bias[r] + Σₜ w[r][t]·in[t][s], or with transposed the same
// with w[t][r] and no bias. It works in tiles of up to four rows by three vectors, whose
// twelve sums stay in registers while the terms go by.
func combine(name string, transposed bool) {
	var bias reg.Register
	var weightStride reg.Register // between the rows of w as it is stored
	if transposed {
		begin(name, "func(out, in, w *float64, rows, terms, n int)")
		weightStride = loadBytes("rows")
	} else {
		begin(name, "func(out, in, w, bias *float64, rows, terms, n int)")
		weightStride, bias = loadBytes("terms"), load("bias")
	}
	out, w, rowsLeft, stride := load("out"), load("w"), load("rows"), loadBytes("n")

	tile := func(rows, vectors int, to, from reg.Register) {
		sums := make([][]reg.VecVirtual, rows)
		for r := range sums {
			for range vectors {
				if transposed {
					sums[r] = append(sums[r], zero())
					continue
				}
				sum := YMM()
				VBROADCASTSD(Mem{Base: bias, Disp: r * number}, sum)
				sums[r] = append(sums[r], sum)
			}
		}
		term, weight := copyOf(from), copyOf(w)
		var weights []Mem
		if transposed {
			for r := range rows {
				weights = append(weights, Mem{Base: weight, Disp: r * number})
			}
		} else {
			weights = rowsAt(weight, weightStride, rows)
		}
		repeat(load("terms"), 1, func() {
			var x []reg.VecVirtual
			for v := range vectors {
				x = append(x, fetch(Mem{Base: term, Disp: v * vector}))
			}
			for r := range rows {
				factor := YMM()
				VBROADCASTSD(weights[r], factor)
				for v := range vectors {
					VFMADD231PD(x[v], factor, sums[r][v])
				}
			}
			ADDQ(stride, term)
			if transposed {
				ADDQ(weightStride, weight)
			} else {
				ADDQ(U8(number), weight)
			}
		})
		for r, row := range rowsAt(to, stride, rows) {
			for v := range vectors {
				VMOVUPD(sums[r][v], row.Offset(v*vector))
			}
		}
		ADDQ(U8(vectors*vector), to)
		ADDQ(U8(vectors*vector), from)
	}

	for _, rows := range []int{4, 2, 1} {
		while(rowsLeft, rows, func() {
			to, from, left := copyOf(out), load("in"), copyOf(stride)
			for _, vectors := range []int{3, 1} {
				while(left, vectors*vector, func() { tile(rows, vectors, to, from) })
			}
			skipRows(out, stride, rows)
			if transposed {
				ADDQ(U8(rows*number), w)
			} else {
				skipRows(w, weightStride, rows)
				ADDQ(U8(rows*number), bias)
			}
		})
	}
	end()
}

// addProducts writes sums[u·stride+i] += Σₛ a[u][s]·b[i][s], in tiles of up to eight sums.
func addProducts() {
	begin("addProductsAVX2", "func(sums *float64, stride int, a, b *float64, aRows, bRows, n int)")
	sums, sumStride, a, aLeft, stride := load("sums"), loadBytes("stride"), load("a"), load("aRows"), loadBytes("n")

	tile := func(aRows, bRows int, to, b reg.Register) {
		totals := make([][]reg.VecVirtual, aRows)
		for u := range totals {
			for range bRows {
				totals[u] = append(totals[u], zero())
			}
		}
		aAt, bAt := copyOf(a), copyOf(b)
		as, bs := rowsAt(aAt, stride, aRows), rowsAt(bAt, stride, bRows)
		repeat(copyOf(stride), vector, func() {
			var x []reg.VecVirtual
			for _, row := range bs {
				x = append(x, fetch(row))
			}
			for u, row := range as {
				factor := fetch(row)
				for i := range x {
					VFMADD231PD(x[i], factor, totals[u][i])
				}
			}
			ADDQ(U8(vector), aAt)
			ADDQ(U8(vector), bAt)
		})
		for u, row := range rowsAt(to, sumStride, aRows) {
			addLanes(row, totals[u])
		}
		ADDQ(U8(bRows*number), to)
		skipRows(b, stride, bRows)
	}

	for _, aRows := range []int{4, 2, 1} {
		while(aLeft, aRows, func() {
			to, b, bLeft := copyOf(sums), load("b"), load("bRows")
			for bRows := min(4, 8/aRows); bRows > 0; bRows /= 2 {
				while(bLeft, bRows, func() { tile(aRows, bRows, to, b) })
			}
			skipRows(sums, sumStride, aRows)
			skipRows(a, stride, aRows)
		})
	}
	end()
}

// addRows writes sums[u] += Σₛ a[u][s].
func addRows() {
	begin("addRowsAVX2", "func(sums, a *float64, rows, n int)")
	sums, a, rowsLeft, stride := load("sums"), load("a"), load("rows"), loadBytes("n")
	for _, count := range []int{4, 2, 1} {
		while(rowsLeft, count, func() {
			var totals []reg.VecVirtual
			for range count {
				totals = append(totals, zero())
			}
			at := copyOf(a)
			rows := rowsAt(at, stride, count)
			repeat(copyOf(stride), vector, func() {
				for r, row := range rows {
					VADDPD(row, totals[r], totals[r])
				}
				ADDQ(U8(vector), at)
			})
			addLanes(Mem{Base: sums}, totals)
			ADDQ(U8(count*number), sums)
			skipRows(a, stride, count)
		})
	}
	end()
}

// residual writes d = scale·(y - t) and returns Σ(y - t)².
func residual() {
	begin("residualAVX2", "func(d, y, t *float64, scale float64, n int) float64")
	d, y, t, scale, total := load("d"), load("y"), load("t"), YMM(), zero()
	VBROADCASTSD(address(Param("scale")), scale)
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

// sumLanes gives the sums of two vectors' lanes side by side. Every sum over samples ends
// here, in one order of additions, whichever tile it fell in.
func sumLanes(a, b reg.VecVirtual) reg.Register {
	even, odd, high := YMM(), YMM(), XMM()
	VUNPCKLPD(b, a, even)
	VUNPCKHPD(b, a, odd)
	VADDPD(odd, even, even)
	VEXTRACTF128(U8(1), even, high)
	VADDPD(high, even.AsX(), high)
	return high
}

// addLanes adds the sum of each vector's lanes to the numbers from to on.
func addLanes(to Mem, totals []reg.VecVirtual) {
	if len(totals) == 1 {
		sum := sumLanes(totals[0], totals[0])
		VADDSD(to, sum, sum)
		VMOVSD(sum, to)
		return
	}
	for i := 0; i < len(totals); i += 2 {
		pair := sumLanes(totals[i], totals[i+1])
		VADDPD(to.Offset(i*number), pair, pair)
		VMOVUPD(pair, to.Offset(i*number))
	}
}
