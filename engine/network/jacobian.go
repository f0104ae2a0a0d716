package network

import (
	"gonum.org/v1/gonum/mat"

	"github.com/bplab/bplab/engine/network/kernel"
)

// stripRows is how many rows of JᵀJ are summed between two chances to interrupt.
const stripRows = 6

// NormalEquations sets jtj to JᵀJ and jte to Jᵀe, where J = ∂output/∂w over the trained
// positions, with a row for each sample and output, and e = target - output. Both must
// have the size of trained. J is never held whole, so memory does not grow with the data.
func (e *Evaluator) NormalEquations(w []float64, s *Samples, trained []int, jtj *mat.SymDense, jte []float64) {
	jtj.Zero()
	clear(jte)
	e.places = e.places[:0]
	for _, position := range trained {
		e.places = append(e.places, e.shape.Locate(position))
	}
	for i := range s.blocks {
		b := &s.blocks[i]
		e.forward(w, b, false)
		for output := range e.last().Units {
			if !e.addEquations(w, b, output, jtj, jte) {
				abandon(jtj.RawSymmetric().Data)
				abandon(jte)
				return
			}
		}
	}
}

// addEquations adds the share of one output over one block, unless it is interrupted.
func (e *Evaluator) addEquations(w []float64, b *block, output int, jtj *mat.SymDense, jte []float64) bool {
	n, size, last := b.width, len(e.places), e.last()
	if e.interrupted(3 * e.passWork(b)) {
		return false
	}
	// Backpropagating a 1 from this output alone gives its derivatives in place of E's.
	e.jacobian = grown(e.jacobian, (size+1)*n)
	columns, errors := e.jacobian[:size*n], e.jacobian[size*n:]
	clear(last.delta)
	clear(errors)
	for s := range b.count {
		last.delta[output*n+s] = 1
		errors[s] = b.targets[output*n+s] - last.output[output*n+s]
	}
	e.backward(w, false)
	for i, place := range e.places {
		e.derivatives(columns[i*n:][:n], w, b, place)
	}

	kernel.AddProducts(jte, size, errors, columns, 1, size, n)
	upper := jtj.RawSymmetric()
	for row := 0; row < size; row += stripRows {
		rows, rest := min(stripRows, size-row), columns[row*n:]
		if e.interrupted(rows * (size - row) * n) {
			return false
		}
		kernel.AddProducts(upper.Data[row*upper.Stride+row:], upper.Stride, rest, rest, rows, size-row, n)
	}
	return true
}

// derivatives sets terms to each sample's derivative by one weight, after a backward pass.
func (e *Evaluator) derivatives(terms, w []float64, b *block, place Place) {
	n, l, x := len(terms), &e.layers[place.Layer], e.inputOf(place.Layer, b)
	delta := l.delta[place.Unit*n:][:n]
	switch {
	case l.Activation == Gaussian:
		l.gaussianTerms(terms, w, x, place.Unit, place.Input)
	case place.Input == Bias:
		copy(terms, delta)
	default:
		for s, input := range x[place.Input*n:][:n] {
			terms[s] = delta[s] * input
		}
	}
}
