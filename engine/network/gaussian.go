package network

import "math"

// distances sets a gaussian layer's net inputs, |x - c| / σ, for rows of n samples.
func distances(net, x, centres, widths []float64, n int) {
	fanIn := len(centres) / len(widths)
	clear(net)
	for u, width := range widths {
		row := net[u*n:][:n]
		for i, centre := range centres[u*fanIn:][:fanIn] {
			for s, input := range x[i*n:][:n] {
				row[s] += (input - centre) * (input - centre)
			}
		}
		perWidth := 1 / math.Abs(width)
		for s := range row {
			row[s] = math.Sqrt(row[s]) * perWidth
		}
	}
}

// gaussianTerms sets terms to each sample's share of the derivative by one of a gaussian
// unit's weights: ∂y/∂cᵢ = y(xᵢ - cᵢ)/σ² for its centre, ∂y/∂σ = y·net²/σ for its width.
func (l *layerState) gaussianTerms(terms, w, x []float64, unit, input int) {
	n := len(terms)
	centres, widths := l.split(w)
	blame, y := l.blame[unit*n:][:n], l.output[unit*n:][:n]
	perWidth := 1 / widths[unit]
	if input == Bias {
		for s, net := range l.net[unit*n:][:n] {
			terms[s] = blame[s] * y[s] * net * net * perWidth
		}
		return
	}
	centre := centres[unit*l.fanIn+input]
	for s, value := range x[input*n:][:n] {
		terms[s] = blame[s] * y[s] * (value - centre) * perWidth * perWidth
	}
}

func (l *layerState) addGaussianGradient(w, g, x []float64, n int) {
	var space [blockSize]float64
	total := func(unit, input int) (sum float64) {
		l.gaussianTerms(space[:n], w, x, unit, input)
		for _, term := range space[:n] {
			sum += term
		}
		return sum
	}
	centres, widths := l.split(g)
	for u := range l.Units {
		for i := range l.fanIn {
			centres[u*l.fanIn+i] += total(u, i)
		}
		widths[u] += total(u, Bias)
	}
}
