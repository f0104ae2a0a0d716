// Package kernel holds the inner loops of a pass through a network.
//
// A matrix is a flat slice with one row of n samples for each unit. Every routine has three
// forms: a plain one that defines it (plain_test.go), a tuned one in portable Go, and AVX2
// assembly, used when the processor has it and the rows are whole vectors. The costly ones also
// come in AVX-512, which gives the very bits of AVX2.
//
// One call treats all its rows alike, so identical units stay identical to the last bit.
// NaN always passes through. Nothing here allocates, and no size may be zero.
package kernel

//go:generate go run -C generate . -out ../avx_amd64.s -stubs ../avx_amd64.go -pkg kernel

// Lanes is the number of samples in one vector. Rows are fastest at a multiple of it.
const Lanes = 4

// termsAtOnce is how many inputs of a wide layer are added in one go: with their weights,
// they must fit the first-level cache.
const termsAtOnce = 48

func vectorized(n int) bool { return hasAVX2 && n%Lanes == 0 }

// wide reports whether rows are long enough to gain by vectors of eight.
func wide(n int) bool { return hasAVX512 && n%Lanes == 0 && n >= 4*Lanes }

// first is the address of a slice for the assembly, once its size has been checked.
func first(s []float64, size int) *float64 {
	_ = s[size-1]
	return &s[0]
}

// Forward computes net[u][s] = bias[u] + Σᵢ w[u][i]·in[i][s].
func Forward(net, in, w, bias []float64, units, fanIn, n int) {
	if vectorized(n) {
		start := first(bias, units)
		for i := 0; i < fanIn; i, start = i+termsAtOnce, nil {
			terms := min(termsAtOnce, fanIn-i)
			to, from, weights := first(net, units*n), first(in[i*n:], terms*n), first(w[i:], units*fanIn-i)
			if wide(n) {
				forwardAVX512(to, from, weights, start, units, terms, fanIn, n)
			} else {
				forwardAVX2(to, from, weights, start, units, terms, fanIn, n)
			}
		}
		return
	}
	forwardGo(net, in, w, bias, units, fanIn, n)
}

// Backward computes back[i][s] = Σᵤ w[u][i]·delta[u][s].
func Backward(back, delta, w []float64, units, fanIn, n int) {
	switch {
	case wide(n):
		backwardAVX512(first(back, fanIn*n), first(delta, units*n), first(w, units*fanIn), fanIn, units, n)
	case vectorized(n):
		backwardAVX2(first(back, fanIn*n), first(delta, units*n), first(w, units*fanIn), fanIn, units, n)
	default:
		backwardGo(back, delta, w, units, fanIn, n)
	}
}

// AddProducts adds Σₛ a[u][s]·b[i][s] to sums[u·stride+i].
func AddProducts(sums []float64, stride int, a, b []float64, aRows, bRows, n int) {
	switch {
	case wide(n):
		addProductsAVX512(first(sums, (aRows-1)*stride+bRows), stride, first(a, aRows*n), first(b, bRows*n), aRows, bRows, n)
	case vectorized(n):
		addProductsAVX2(first(sums, (aRows-1)*stride+bRows), stride, first(a, aRows*n), first(b, bRows*n), aRows, bRows, n)
	default:
		addProductsGo(sums, stride, a, b, aRows, bRows, n)
	}
}

// AddRows adds Σₛ a[u][s] to sums[u].
func AddRows(sums, a []float64, rows, n int) {
	if vectorized(n) {
		addRowsAVX2(first(sums, rows), first(a, rows*n), rows, n)
		return
	}
	addRowsGo(sums, a, rows, n)
}

// Residual sets d = scale·(y - t) and returns Σ(y - t)².
func Residual(d, y, t []float64, scale float64) float64 {
	if n := len(d); vectorized(n) {
		return residualAVX2(&d[0], first(y, n), first(t, n), scale, n)
	}
	return residualGo(d, y, t, scale)
}

// Tanh sets y = tanh x. Here and in the other activations, y may be x itself.
func Tanh(y, x []float64) {
	switch n := len(y); {
	case wide(n):
		tanhAVX512(&y[0], first(x, n), n)
	case vectorized(n):
		tanhAVX2(&y[0], first(x, n), n)
	default:
		tanhGo(y, x)
	}
}

// Logistic sets y = 1 / (1 + exp(-x)). The tail near 0 keeps its relative accuracy.
func Logistic(y, x []float64) {
	switch n := len(y); {
	case wide(n):
		logisticAVX512(&y[0], first(x, n), n)
	case vectorized(n):
		logisticAVX2(&y[0], first(x, n), n)
	default:
		logisticGo(y, x)
	}
}

// Decay sets y = exp(-|x|). A result below 1e-308 may be 0.
func Decay(y, x []float64) {
	switch n := len(y); {
	case wide(n):
		decayAVX512(&y[0], first(x, n), n)
	case vectorized(n):
		decayAVX2(&y[0], first(x, n), n)
	default:
		decayGo(y, x)
	}
}

// ReLU sets y = max(x, 0).
func ReLU(y, x []float64) {
	if n := len(y); vectorized(n) {
		reluAVX2(&y[0], first(x, n), n)
		return
	}
	reluGo(y, x)
}

// TanhSlope multiplies d by 1 - y².
func TanhSlope(d, y []float64) {
	switch n := len(d); {
	case wide(n):
		tanhSlopeAVX512(&d[0], first(y, n), n)
	case vectorized(n):
		tanhSlopeAVX2(&d[0], first(y, n), n)
	default:
		tanhSlopeGo(d, y)
	}
}

// LogisticSlope multiplies d by y(1 - y).
func LogisticSlope(d, y []float64) {
	switch n := len(d); {
	case wide(n):
		logisticSlopeAVX512(&d[0], first(y, n), n)
	case vectorized(n):
		logisticSlopeAVX2(&d[0], first(y, n), n)
	default:
		logisticSlopeGo(d, y)
	}
}

// ReLUSlope clears d where y ≤ 0.
func ReLUSlope(d, y []float64) {
	if n := len(d); vectorized(n) {
		reluSlopeAVX2(&d[0], first(y, n), n)
		return
	}
	reluSlopeGo(d, y)
}
