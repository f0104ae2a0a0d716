package kernel

// The portable sums over samples. One sum at a time would wait on each addition, so they
// run four abreast.

func addProductsGo(sums []float64, stride int, a, b []float64, aRows, bRows, n int) {
	switch {
	case n == 1:
		b = b[:bRows]
		for u, factor := range a[:aRows] {
			row := sums[u*stride:][:bRows]
			for i := range row {
				row[i] += factor * b[i]
			}
		}
	case aRows > bRows: // the longer side makes more groups of four
		addDots(sums, 1, stride, b, a, bRows, aRows, n)
	default:
		addDots(sums, stride, 1, a, b, aRows, bRows, n)
	}
}

// addDots adds a[u]·b[i] to sums[u·aStep + i·bStep].
func addDots(sums []float64, aStep, bStep int, a, b []float64, aRows, bRows, n int) {
	for u := range aRows {
		row, i, at := a[u*n:][:n], 0, u*aStep
		for ; i+4 <= bRows; i, at = i+4, at+4*bStep {
			s0, s1, s2, s3 := dotFour(row, b[i*n:])
			sums[at] += s0
			sums[at+bStep] += s1
			sums[at+2*bStep] += s2
			sums[at+3*bStep] += s3
		}
		if i+2 <= bRows {
			s0, s1 := dotTwo(row, b[i*n:])
			sums[at] += s0
			sums[at+bStep] += s1
			i, at = i+2, at+2*bStep
		}
		if i < bRows {
			sums[at] += dot(row, b[i*n:])
		}
	}
}

// dotFour takes two samples a turn, but adds them one by one, so that it rounds as dotTwo and dot do.
func dotFour(a, b []float64) (s0, s1, s2, s3 float64) {
	b0, b1, b2, b3 := fourRows(b, len(a))
	for s := 1; s < len(a); s += 2 {
		x, y := a[s-1], a[s]
		s0 = s0 + x*b0[s-1] + y*b0[s]
		s1 = s1 + x*b1[s-1] + y*b1[s]
		s2 = s2 + x*b2[s-1] + y*b2[s]
		s3 = s3 + x*b3[s-1] + y*b3[s]
	}
	if s := len(a) - 1; s%2 == 0 {
		return s0 + a[s]*b0[s], s1 + a[s]*b1[s], s2 + a[s]*b2[s], s3 + a[s]*b3[s]
	}
	return s0, s1, s2, s3
}

func dotTwo(a, b []float64) (s0, s1 float64) {
	b0, b1 := b[:len(a)], b[len(a):][:len(a)]
	for s, value := range a {
		s0 += value * b0[s]
		s1 += value * b1[s]
	}
	return s0, s1
}

func dot(a, b []float64) (sum float64) {
	for s, value := range b[:len(a)] {
		sum += a[s] * value
	}
	return sum
}

func addRowsGo(sums, a []float64, rows, n int) {
	if n == 1 {
		for u, value := range a[:rows] {
			sums[u] += value
		}
		return
	}
	for u := range sums[:rows] {
		var s0, s1, s2, s3 float64
		row := a[u*n:][:n]
		for ; len(row) >= 4; row = row[4:] {
			s0, s1, s2, s3 = s0+row[0], s1+row[1], s2+row[2], s3+row[3]
		}
		for _, value := range row {
			s0 += value
		}
		sums[u] += (s0 + s1) + (s2 + s3)
	}
}
