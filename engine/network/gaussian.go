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
	delta, y := l.delta[unit*n:][:n], l.output[unit*n:][:n]
	perWidth := 1 / widths[unit]
	if input == Bias {
		for s, net := range l.net[unit*n:][:n] {
			terms[s] = delta[s] * y[s] * net * net * perWidth
		}
		return
	}
	centre := centres[unit*l.fanIn+input]
	for s, value := range x[input*n:][:n] {
		terms[s] = delta[s] * y[s] * (value - centre) * perWidth * perWidth
	}
}

// addGaussianGradient adds up the same terms as gaussianTerms, a unit at a time.
func (l *layerState) addGaussianGradient(w, g, x []float64, n int) {
	centres, widths := l.split(w)
	byCentre, byWidth := l.split(g)
	var space [blockSize]float64
	pull := space[:n] // ∂E/∂y · y, which every term of a sample has in common
	for u, width := range widths {
		delta, y, net := l.delta[u*n:][:n], l.output[u*n:][:n], l.net[u*n:][:n]
		sum := 0.0
		for s := range pull {
			pull[s] = delta[s] * y[s]
			sum += pull[s] * net[s] * net[s]
		}
		byWidth[u] += sum / width
		for i, centre := range centres[u*l.fanIn:][:l.fanIn] {
			sum = 0
			for s, value := range x[i*n:][:n] {
				sum += pull[s] * (value - centre)
			}
			byCentre[u*l.fanIn+i] += sum / (width * width)
		}
	}
}
