package network

import "github.com/bplab/bplab/engine/network/kernel"

var tinyFunctions = map[Activation]kernel.Function{
	Linear: kernel.LinearFunction, Tanh: kernel.TanhFunction, Logistic: kernel.LogisticFunction,
}

// isTiny reports whether the kernel can take the block through the network in one call.
func (e *Evaluator) isTiny(b *block) bool {
	if b.width != kernel.Lanes {
		return false
	}
	if !e.triedTiny {
		e.tiny, e.triedTiny = e.newTiny(), true
	}
	return e.tiny != nil
}

func (e *Evaluator) newTiny() *kernel.Tiny {
	if e.loss == CrossEntropy || e.weights > kernel.TinyWeights {
		return nil
	}
	layers := make([]kernel.TinyLayer, len(e.layers))
	for i, l := range e.layers {
		function, ok := tinyFunctions[l.Activation]
		if !ok {
			return nil
		}
		layers[i] = kernel.TinyLayer{Units: l.Units, FanIn: l.fanIn, Function: function}
	}
	return kernel.NewTiny(layers)
}
