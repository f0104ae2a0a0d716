package network

import "github.com/bplab/bplab/engine/network/kernel"

// blockSize is the most samples that pass through the network together. It keeps a small
// network's rows in the first-level cache, and scratch space independent of the data. Sets and batches
// tend to come in round numbers, which then leave no short block over.
const blockSize = 100

// block holds a few samples in the kernel's layout: one row for each input or target.
// Rows are padded to whole vectors with copies of the last sample, which count for nothing.
type block struct {
	count, width    int
	values          []float64 // the inputs, then the targets
	inputs, targets []float64
}

// paddedWidth is the row length for count samples. A lone sample takes the scalar path.
func paddedWidth(count int) int {
	if count == 1 {
		return 1
	}
	return (count + kernel.Lanes - 1) / kernel.Lanes * kernel.Lanes
}

// layOut sizes the block for count samples inside space, and returns the space left.
func (b *block) layOut(space []float64, inputs, outputs, count int) []float64 {
	b.count, b.width = count, paddedWidth(count)
	b.values = space[:(inputs+outputs)*b.width]
	b.inputs, b.targets = b.values[:inputs*b.width], b.values[inputs*b.width:]
	return space[len(b.values):]
}

// matchPadding makes the padding's outputs y equal its targets, so that it has no error.
func (b *block) matchPadding(y []float64) {
	for s := b.count; s < b.width; s++ {
		for k := s; k < len(y); k += b.width {
			y[k] = b.targets[k]
		}
	}
}

// copyColumn copies one sample between matrices whose rows may differ in length.
func copyColumn(to []float64, toColumn, toWidth int, from []float64, fromColumn, fromWidth int) {
	for ; toColumn < len(to) && fromColumn < len(from); toColumn, fromColumn = toColumn+toWidth, fromColumn+fromWidth {
		to[toColumn] = from[fromColumn]
	}
}

// Samples is a set of inputs with their targets. It never changes, so goroutines may share it.
type Samples struct {
	inputs, outputs, count int
	blocks                 []block
}

// NewSamples asks fill for the inputs x and targets t of each row in turn; both arrive
// zeroed. With no outputs, the samples serve only Evaluator.Outputs and Evaluator.Visit.
func NewSamples(inputs, outputs, count int, fill func(row int, x, t []float64)) *Samples {
	space := make([]float64, (inputs+outputs)*(count+kernel.Lanes))
	s := &Samples{inputs, outputs, count, make([]block, (count+blockSize-1)/blockSize)}
	x, t := make([]float64, inputs), make([]float64, outputs)
	for i := range s.blocks {
		b, first := &s.blocks[i], i*blockSize
		space = b.layOut(space, inputs, outputs, min(blockSize, count-first))
		for column := range b.width {
			if column < b.count {
				clear(x)
				clear(t)
				fill(first+column, x, t)
			}
			copyColumn(b.inputs, column, b.width, x, 0, 1)
			copyColumn(b.targets, column, b.width, t, 0, 1)
		}
	}
	return s
}

// Len is the number of samples. A nil set is empty.
func (s *Samples) Len() int {
	if s == nil {
		return 0
	}
	return s.count
}

// Row copies sample i into x and t. Either may be nil.
func (s *Samples) Row(i int, x, t []float64) {
	b := &s.blocks[i/blockSize]
	copyColumn(x, 0, 1, b.inputs, i%blockSize, b.width)
	copyColumn(t, 0, 1, b.targets, i%blockSize, b.width)
}

// gather returns the given rows, at most blockSize of them, as a block: one of the set's own
// if they are just that, or else b, laid out in space.
func (s *Samples) gather(b *block, space []float64, rows []int) *block {
	inOrder := consecutive(rows)
	if own := &s.blocks[rows[0]/blockSize]; inOrder && rows[0]%blockSize == 0 && len(rows) == own.count {
		return own
	}
	b.layOut(space, s.inputs, s.outputs, len(rows))
	if inOrder && len(rows) > 2*kernel.Lanes {
		s.copyRange(b, rows[0])
		return b
	}
	for column := range b.width {
		row := rows[min(column, len(rows)-1)]
		from := &s.blocks[row/blockSize]
		copyColumn(b.values, column, b.width, from.values, row%blockSize, from.width)
	}
	return b
}

// copyRange fills b with the samples from first on.
func (s *Samples) copyRange(b *block, first int) {
	for column := 0; column < b.width; {
		row := first + min(column, b.count-1)
		from, fromColumn := &s.blocks[row/blockSize], row%blockSize
		count := min(first+b.count-row, from.count-fromColumn)
		for i := range s.inputs + s.outputs {
			copy(b.values[i*b.width+column:][:count], from.values[i*from.width+fromColumn:])
		}
		column += count
	}
}

func consecutive(rows []int) bool {
	for i, row := range rows {
		if row != rows[0]+i {
			return false
		}
	}
	return true
}
