package walkthrough

import (
	"strconv"

	"github.com/bplab/bplab/engine/network"
)

func (w *writer) forward() {
	for l, layer := range w.Shape.Layers {
		// A softmax unit's output needs every net input of its layer first.
		together := layer.Activation == network.Softmax
		for u := range layer.Units {
			w.addNet(l, u)
			if !together {
				w.addOutput(l, u)
			}
		}
		for u := 0; together && u < layer.Units; u++ {
			w.addOutput(l, u)
		}
	}
}

func (w *writer) addNet(l, u int) {
	fanIn, bias := w.Shape.FanIn(l), w.Shape.Position(l, u, network.Bias)
	step := Step{Box: Forward, Kind: "net", Symbol: w.net(l, u).symbols, Value: w.trace.Net[l][u], Units: [][2]int{{l, u}}, Uses: []int{bias}}
	for i := range fanIn {
		step.Uses = append(step.Uses, w.Shape.Position(l, u, i))
	}
	if w.Shape.Layers[l].Activation == network.Gaussian {
		squares := sum(fanIn, func(i int) expression { return put("(%s − %s)²", w.output(l-1, i), w.weight(l, u, i)) })
		w.add(step, put("√((%s) / %s²)", squares, w.weight(l, u, network.Bias)))
		return
	}
	step.Slips = map[string]float64{"noBias": step.Value - w.Weights[bias], "threshold": step.Value - 2*w.Weights[bias]}
	products := sum(fanIn, func(i int) expression { return put("%s·%s", w.weight(l, u, i), w.output(l-1, i)) })
	w.add(step, put("%s + %s", products, w.weight(l, u, network.Bias)))
}

func (w *writer) addOutput(l, u int) {
	step := Step{Box: Forward, Kind: "output", Symbol: w.output(l, u).symbols, Value: w.trace.Output[l][u], Units: [][2]int{{l, u}}}
	w.add(step, activate(w.Shape.Layers[l], u, func(unit int) expression { return w.net(l, unit) }))
}

// activate writes a unit's output in terms of its layer's net inputs.
func activate(layer network.Layer, unit int, net func(unit int) expression) expression {
	switch layer.Activation {
	case network.Logistic:
		return put("1 / (1 + exp(−%s))", net(unit))
	case network.Tanh:
		return put("tanh(%s)", net(unit))
	case network.ReLU:
		return put("max(0, %s)", net(unit))
	case network.Gaussian:
		return put("exp(−%s² / 2)", net(unit))
	case network.Softmax:
		return put("exp(%s) / (%s)", net(unit), sum(layer.Units, func(k int) expression { return put("exp(%s)", net(k)) }))
	default:
		return net(unit)
	}
}

func (w *writer) measure() {
	for k, target := range w.Target {
		step := Step{Box: Measure, Kind: "miss", Symbol: w.miss(k).symbols, Value: target - w.trace.Output[w.last][k], Units: [][2]int{{w.last, k}}}
		w.add(step, put("%s − %s", w.target(k), w.output(w.last, k)))
	}
	step := Step{Box: Measure, Kind: "loss", Symbol: w.sampleError(), Value: w.trace.Error, Units: w.outputUnits()}
	if w.Loss == network.HalfSSE {
		step.Slips = map[string]float64{"noHalf": 2 * step.Value}
	}
	w.add(step, w.loss(w.miss, func(k int) expression { return w.output(w.last, k) }))
}

// sampleError is the symbol of the one sample's error, which in a batch is not the whole of E.
func (w *writer) sampleError() string {
	if w.batched() {
		return "Eₚ"
	}
	return "E"
}

func (w *writer) outputUnits() [][2]int {
	units := make([][2]int, len(w.Target))
	for k := range units {
		units[k] = [2]int{w.last, k}
	}
	return units
}

func (w *writer) loss(miss, output func(unit int) expression) expression {
	count := len(w.Target)
	square := func(k int) expression { return put("%s²", miss(k)) }
	switch {
	case w.Loss == network.HalfSSE:
		return put("½·%s", bracketed(count, square))
	case w.Loss == network.MSE && count > 1:
		return put("%s / "+strconv.Itoa(count), bracketed(count, square))
	case w.Loss != network.CrossEntropy:
		return sum(count, square)
	case w.Shape.Layers[w.last].Activation == network.Softmax:
		return put("−(%s)", sum(count, func(k int) expression { return put("%s·ln(%s)", w.target(k), output(k)) }))
	default:
		return put("−(%s)", sum(count, func(k int) expression {
			return put("%[1]s·ln(%[2]s) + (1 − %[1]s)·ln(1 − %[2]s)", w.target(k), output(k))
		}))
	}
}

// check sends the sample through the new weights.
func (w *writer) check() {
	again := network.Backprop(w.Shape, w.Loss, w.after, w.Input, w.Target)
	output := func(k int) expression { return w.ofUnit("y′", again.Output, w.last, k) }
	for k := range w.Target {
		step := Step{Box: Check, Kind: "newOutput", Symbol: output(k).symbols, Value: again.Output[w.last][k], Units: [][2]int{{w.last, k}}}
		w.noteOld(&step, w.trace.Output[w.last][k])
		w.add(step, activate(w.Shape.Layers[w.last], k, func(unit int) expression { return w.ofUnit("net′", again.Net, w.last, unit) }))
	}
	step := Step{Box: Check, Kind: "newLoss", Symbol: primed(w.sampleError()), Value: again.Error, Units: w.outputUnits()}
	w.noteOld(&step, w.trace.Error)
	w.add(step, w.loss(func(k int) expression { return put("(%s − %s)", w.target(k), output(k)) }, output))
}
