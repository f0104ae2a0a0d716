package network

import "github.com/bplab/bplab/engine/network/kernel"

// SamplesBytes is the memory of count samples.
func SamplesBytes(inputs, outputs, count int) int {
	return 160 + 8*(inputs+outputs)*(count+kernel.Lanes) + count
}

// ScratchBytes is the most that an Evaluator keeps for passes over count samples, apart from the Jacobian.
func (s Shape) ScratchBytes(count int) int {
	units := 0
	for _, layer := range s.Layers {
		units += layer.Units
	}
	rows := s.Inputs + s.Outputs() + 3*units // a batch's, and the layers'
	tiny := 0
	if count > 1 && s.WeightCount() <= kernel.TinyWeights {
		tiny = 64 + 32*len(s.Layers) + 9*2*kernel.Lanes*(s.Inputs+units)
	}
	return 512 + 192*len(s.Layers) + tiny + 9*rows*paddedWidth(min(count, blockSize))
}

// JacobianBytes is what Evaluator.NormalEquations adds to that.
func JacobianBytes(trained, count int) int {
	return (trained + 1) * (48 + 9*paddedWidth(min(count, blockSize)))
}
