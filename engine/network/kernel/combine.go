package kernel

// The portable forward and backward products. Both make each row of out a weighted sum of
// the rows of in; they differ in how they walk the weights. Rows are cut to one length
// before a loop, which lets the compiler drop the bounds checks inside it.

// weights is a matrix, or its transpose, by the distances between its entries.
type weights struct {
	values            []float64
	rowStep, termStep int
}

func forwardGo(net, in, w, bias []float64, units, fanIn, n int) {
	if n == 1 {
		in = in[:fanIn]
		for u, sum := range bias[:units] {
			for i, weight := range w[u*fanIn:][:fanIn] {
				sum += weight * in[i]
			}
			net[u] = sum
		}
		return
	}
	combine(net, in, &weights{w, fanIn, 1}, bias, units, fanIn, n)
}

func backwardGo(back, delta, w []float64, units, fanIn, n int) {
	if n == 1 {
		for i := range back[:fanIn] {
			sum := 0.0
			for u, d := range delta[:units] {
				sum += w[u*fanIn+i] * d
			}
			back[i] = sum
		}
		return
	}
	combine(back, delta, &weights{w, 1, fanIn}, nil, fanIn, units, n)
}

// combine sets out[r][s] = bias[r] + Σₜ w[r][t]·in[t][s], with no bias if it is nil.
func combine(out, in []float64, w *weights, bias []float64, rows, terms, n int) {
	// Rows too short to repay a loop's set-up, and the first terms of long ones, are
	// summed in registers. That leaves the terms in groups of four.
	head := terms
	if n > 2*Lanes {
		head = (terms-1)%4 + 1
	}
	for r := range rows {
		start := 0.0
		if bias != nil {
			start = bias[r]
		}
		startRow(out[r*n:][:n], in, start, w.values[r*w.rowStep:], w.termStep, head)
	}
	for t := head; t < terms; t += 4 {
		r := 0
		for ; r+2 <= rows; r += 2 {
			addFourToTwo(out[r*n:], in[t*n:], w, r*w.rowStep+t*w.termStep, n)
		}
		if r < rows {
			addFourToOne(out[r*n:], in[t*n:], w, r*w.rowStep+t*w.termStep, n)
		}
	}
}

func startRow(out, in []float64, start float64, w []float64, step, terms int) {
	n := len(out)
	switch terms {
	case 1:
		w0 := w[0]
		for s, x := range in[:n] {
			out[s] = start + w0*x
		}
	case 2:
		w0, w1, x1 := w[0], w[step], in[n:][:n]
		for s, x := range in[:n] {
			out[s] = start + w0*x + w1*x1[s]
		}
	case 3:
		w0, w1, w2, x1, x2 := w[0], w[step], w[2*step], in[n:][:n], in[2*n:][:n]
		for s, x := range in[:n] {
			out[s] = start + w0*x + w1*x1[s] + w2*x2[s]
		}
	case 4:
		w0, w1, w2, w3 := w[0], w[step], w[2*step], w[3*step]
		x0, x1, x2, x3 := fourRows(in, n)
		for s := range out {
			out[s] = start + w0*x0[s] + w1*x1[s] + w2*x2[s] + w3*x3[s]
		}
	default:
		for s := range out {
			sum := start
			for t := range terms {
				sum += w[t*step] * in[t*n+s]
			}
			out[s] = sum
		}
	}
}

func (w *weights) four(at int) (w0, w1, w2, w3 float64) {
	return w.values[at], w.values[at+w.termStep], w.values[at+2*w.termStep], w.values[at+3*w.termStep]
}

func fourRows(m []float64, n int) (r0, r1, r2, r3 []float64) {
	return m[:n], m[n:][:n], m[2*n:][:n], m[3*n:][:n]
}

func addFourToTwo(out, in []float64, w *weights, at, n int) {
	a0, a1, a2, a3 := w.four(at)
	b0, b1, b2, b3 := w.four(at + w.rowStep)
	x0, x1, x2, x3 := fourRows(in, n)
	a, b := out[:n], out[n:][:n]
	for s := range a {
		v0, v1, v2, v3 := x0[s], x1[s], x2[s], x3[s]
		a[s] = a[s] + a0*v0 + a1*v1 + a2*v2 + a3*v3
		b[s] = b[s] + b0*v0 + b1*v1 + b2*v2 + b3*v3
	}
}

func addFourToOne(out, in []float64, w *weights, at, n int) {
	a0, a1, a2, a3 := w.four(at)
	x0, x1, x2, x3 := fourRows(in, n)
	a := out[:n]
	for s := range a {
		a[s] = a[s] + a0*x0[s] + a1*x1[s] + a2*x2[s] + a3*x3[s]
	}
}
