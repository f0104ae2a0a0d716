// Package kernel holds the inner loops of a pass through a network.
package kernel

import "math"

// Lanes is the number of samples in one vector.
const Lanes = 4

// Forward computes net[u][s] = bias[u] + Σᵢ w[u][i]·in[i][s] for rows of n samples.
func Forward(net, in, w, bias []float64, units, fanIn, n int) {
	for u := range units {
		for s := range n {
			sum := bias[u]
			for i := range fanIn {
				sum += w[u*fanIn+i] * in[i*n+s]
			}
			net[u*n+s] = sum
		}
	}
}

// Backward computes back[i][s] = Σᵤ w[u][i]·delta[u][s].
func Backward(back, delta, w []float64, units, fanIn, n int) {
	for i := range fanIn {
		for s := range n {
			sum := 0.0
			for u := range units {
				sum += w[u*fanIn+i] * delta[u*n+s]
			}
			back[i*n+s] = sum
		}
	}
}

// AddProducts adds Σₛ a[u][s]·b[i][s] to sums[u·stride+i].
func AddProducts(sums []float64, stride int, a, b []float64, aRows, bRows, n int) {
	for u := range aRows {
		for i := range bRows {
			sum := 0.0
			for s := range n {
				sum += a[u*n+s] * b[i*n+s]
			}
			sums[u*stride+i] += sum
		}
	}
}

// AddRows adds Σₛ a[u][s] to sums[u].
func AddRows(sums, a []float64, rows, n int) {
	for u := range rows {
		for s := range n {
			sums[u] += a[u*n+s]
		}
	}
}

// Residual sets d = scale·(y - t) and returns Σ(y - t)².
func Residual(d, y, t []float64, scale float64) float64 {
	sum := 0.0
	for i := range d {
		e := y[i] - t[i]
		d[i] = scale * e
		sum += e * e
	}
	return sum
}

// Tanh sets y = tanh x.
func Tanh(y, x []float64) {
	for i := range y {
		y[i] = math.Tanh(x[i])
	}
}

// Logistic sets y = 1 / (1 + exp(-x)).
func Logistic(y, x []float64) {
	for i := range y {
		y[i] = 1 / (1 + math.Exp(-x[i]))
	}
}

// Decay sets y = exp(-|x|).
func Decay(y, x []float64) {
	for i := range y {
		y[i] = math.Exp(-math.Abs(x[i]))
	}
}

// ReLU sets y = max(x, 0).
func ReLU(y, x []float64) {
	for i := range y {
		y[i] = max(x[i], 0)
	}
}

// TanhSlope multiplies d by 1 - y².
func TanhSlope(d, y []float64) {
	for i := range d {
		d[i] *= 1 - y[i]*y[i]
	}
}

// LogisticSlope multiplies d by y(1 - y).
func LogisticSlope(d, y []float64) {
	for i := range d {
		d[i] *= y[i] * (1 - y[i])
	}
}

// ReLUSlope clears d where y ≤ 0.
func ReLUSlope(d, y []float64) {
	for i := range d {
		if y[i] <= 0 {
			d[i] = 0
		}
	}
}
