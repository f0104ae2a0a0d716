package network

import "github.com/bplab/bplab/engine/network/kernel"

// SamplesBytes is the memory of count samples.
func SamplesBytes(inputs, outputs, count int) int {
	return 128 + 8*(inputs+outputs)*(count+kernel.Lanes) + count
}

// ScratchBytes is the most that an Evaluator keeps for passes over count samples, apart from the Jacobian.
func (s Shape) ScratchBytes(count int) int {
	rows := s.Inputs + s.Outputs() // of a batch
	for _, layer := range s.Layers {
		rows += 3 * layer.Units
	}
	return 512 + 192*len(s.Layers) + 9*rows*paddedWidth(min(count, blockSize))
}

// JacobianBytes is what Evaluator.NormalEquations adds to that.
func JacobianBytes(trained, count int) int {
	return (trained + 1) * (48 + 9*paddedWidth(min(count, blockSize)))
}
