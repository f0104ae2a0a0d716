package walkthrough

import (
	"fmt"
	"math"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"github.com/bplab/bplab/engine/network"
)

// backward writes δ = -∂E/∂net for each unit, from the outputs back.
func (w *writer) backward() {
	for k := range w.Target {
		step := w.deltaStep(OutputDelta, w.last, k)
		w.add(step, w.outputDelta(k))
	}
	for l := w.last - 1; l >= 0; l-- {
		for u := range w.Shape.Layers[l].Units {
			step := w.deltaStep(HiddenDelta, l, u)
			early := 0.0
			for k, delta := range w.trace.Delta[l+1] {
				position := w.Shape.Position(l+1, k, u)
				step.Uses = append(step.Uses, position)
				early += w.after[position] * delta
			}
			step.Slips["newWeights"] = early * w.Shape.Layers[l].Activation.Slope(w.trace.Net[l][u])
			w.add(step, w.timesSlope(w.sentBack(l, u), l, u))
		}
	}
}

func (w *writer) deltaStep(box Box, l, u int) Step {
	step := Step{Box: box, Kind: "delta", Symbol: w.delta(l, u).symbols, Value: w.trace.Delta[l][u], Units: [][2]int{{l, u}}}
	step.Slips = map[string]float64{}
	if activation := w.Shape.Layers[l].Activation; activation != network.Softmax && (l < w.last || w.Loss != network.CrossEntropy) {
		step.Slips["noSlope"] = step.Value / activation.Slope(w.trace.Net[l][u])
	}
	return step
}

func (w *writer) outputDelta(k int) expression {
	softmax, count := w.Shape.Layers[w.last].Activation == network.Softmax, len(w.Target)
	if w.Loss == network.CrossEntropy {
		if softmax && math.Abs(floats.Sum(w.Target)-1) > 1e-12 {
			return put("%s − %s·%s", w.target(k), w.output(w.last, k), bracketed(count, w.target))
		}
		return w.miss(k) // the slope of the activation cancels
	}
	var delta expression
	if softmax {
		mean := bracketed(count, func(j int) expression { return put("%s·%s", w.output(w.last, j), w.miss(j)) })
		delta = put("%s·(%s − %s)", w.output(w.last, k), w.miss(k), mean)
	} else {
		delta = w.timesSlope(w.miss(k), w.last, k)
	}
	switch {
	case w.Loss == network.HalfSSE:
		return delta
	case w.Loss == network.MSE && count > 1:
		return put("(2/"+strconv.Itoa(count)+")·%s", delta)
	default:
		return put("2·%s", delta)
	}
}

// sentBack is what the layer above sends back to a hidden unit: -∂E/∂y.
func (w *writer) sentBack(l, u int) expression {
	return bracketed(w.Shape.Layers[l+1].Units, func(k int) expression { return put("%s·%s", w.weight(l+1, k, u), w.delta(l+1, k)) })
}

// timesSlope multiplies by the derivative of a unit's activation.
func (w *writer) timesSlope(factor expression, l, u int) expression {
	switch activation := w.Shape.Layers[l].Activation; activation {
	case network.Logistic:
		return put("%s·%[2]s·(1 − %[2]s)", factor, w.output(l, u))
	case network.Tanh:
		return put("%s·(1 − %s²)", factor, w.output(l, u))
	case network.Gaussian:
		return put("%s·(−%s)·%s", factor, w.net(l, u), w.output(l, u))
	case network.ReLU:
		return put("%s·%s", factor, w.named("f′("+w.net(l, u).symbols+")", activation.Slope(w.trace.Net[l][u])))
	default:
		return factor
	}
}

// weightStep starts a step about a trained weight.
func (w *writer) weightStep(box Box, kind, symbol string, position int, value float64) Step {
	return Step{Box: box, Kind: kind, Symbol: symbol, Value: value, Links: w.sharing(position)}
}

func (w *writer) derivative(of string, gradient []float64, position int) expression {
	return w.named("∂"+of+"/∂"+w.symbol(position), w.slope(gradient, position))
}

func (w *writer) gradients() {
	for _, position := range w.backToFront() {
		symbol := w.derivative(w.sampleError(), w.trace.Gradient, position).symbols
		step := w.weightStep(Gradient, "gradient", symbol, position, w.slope(w.trace.Gradient, position))
		w.add(step, w.gradient(position))
	}
}

func (w *writer) gradient(position int) expression {
	place := w.Shape.Locate(position)
	l, u := place.Layer, place.Unit
	gaussian, width := w.Shape.Layers[l].Activation == network.Gaussian, w.weight(l, u, network.Bias)
	switch {
	case gaussian && place.Input == network.Bias:
		return put("%s·%s / %s", w.delta(l, u), w.net(l, u), width)
	case gaussian:
		// Not by way of δ, which would divide by a distance that can be 0.
		return put("−%s·%s·(%s − %s) / %s²", w.sentBack(l, u), w.output(l, u), w.output(l-1, place.Input), w.weight(l, u, place.Input), width)
	case place.Input == network.Bias:
		tied := w.sharing(position)
		return put("−%s", bracketed(len(tied), func(i int) expression { return w.delta(l, w.Shape.Locate(tied[i]).Unit) }))
	default:
		return put("−%s·%s", w.delta(l, u), w.output(l-1, place.Input))
	}
}

// gather adds the other samples' gradients to this one's, where the weights move once for the whole set.
func (w *writer) gather() {
	if !w.batched() {
		return
	}
	pattern, divisor := "%s + %s", 1
	if w.Loss == network.MSE || w.Loss == network.CrossEntropy {
		divisor = w.Batch.Len()
		pattern = fmt.Sprintf("(%%s + %%s) / %d", divisor)
	}
	for _, position := range w.backToFront() {
		total := w.slope(w.total, position)
		others := w.named("Σ ∂Eₖ/∂"+w.symbol(position), total*float64(divisor)-w.slope(w.trace.Gradient, position))
		step := w.weightStep(Gather, "total", w.derivative("E", w.total, position).symbols, position, total)
		w.add(step, put(pattern, w.derivative(w.sampleError(), w.trace.Gradient, position), others))
	}
}

func (w *writer) update() {
	for _, position := range w.backToFront() {
		name, old := w.symbol(position), w.Weights[position]
		step := w.weightStep(Update, "weight", primed(name), position, w.after[position])
		step.Slips = map[string]float64{"uphill": 2*old - step.Value, "noRate": old - w.slope(w.total, position)}
		w.noteOld(&step, old)
		w.add(step, put("%s − %s·%s", w.named(name, old), w.named("η", w.Rate), w.derivative("E", w.total, position)))
	}
}
