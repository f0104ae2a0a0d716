package kernel

import "math"

// The plain versions: each routine as its definition reads. The tuned ones are tested
// against these.

func plainForward(net, in, w, bias []float64, units, fanIn, n int) {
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

func plainBackward(back, delta, w []float64, units, fanIn, n int) {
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

func plainAddProducts(sums []float64, stride int, a, b []float64, aRows, bRows, n int) {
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

func plainAddRows(sums, a []float64, rows, n int) {
	for u := range rows {
		for s := range n {
			sums[u] += a[u*n+s]
		}
	}
}

func plainResidual(d, y, t []float64, scale float64) float64 {
	sum := 0.0
	for i := range d {
		e := y[i] - t[i]
		d[i] = scale * e
		sum += e * e
	}
	return sum
}

func plainTanh(y, x []float64) {
	for i := range y {
		y[i] = math.Tanh(x[i])
	}
}

func plainLogistic(y, x []float64) {
	for i := range y {
		y[i] = 1 / (1 + math.Exp(-x[i]))
	}
}

func plainDecay(y, x []float64) {
	for i := range y {
		y[i] = math.Exp(-math.Abs(x[i]))
	}
}

func plainReLU(y, x []float64) {
	for i := range y {
		y[i] = max(x[i], 0)
	}
}

func plainTanhSlope(d, y []float64) {
	for i := range d {
		d[i] *= 1 - y[i]*y[i]
	}
}

func plainLogisticSlope(d, y []float64) {
	for i := range d {
		d[i] *= y[i] * (1 - y[i])
	}
}

func plainReLUSlope(d, y []float64) {
	for i := range d {
		if y[i] <= 0 {
			d[i] = 0
		}
	}
}
