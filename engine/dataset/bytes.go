package dataset

import "github.com/bplab/bplab/engine/network"

// sampleBytes covers a generated row of the widest built-in problem, and the lists' growth.
const sampleBytes = 320

// GeneratedBytes is the most that generating and checking that many samples takes. A fixed set has 0.
func GeneratedBytes(samples int) int { return 256<<10 + samples*(sampleBytes+IndexBytes) }

// IndexBytes is the most that New adds for each row: its place in the split, and in every part.
const IndexBytes = 8 + maxParts*10

// Bytes is the memory of the data, without its codings.
func (d *Data) Bytes() int {
	const list, formula = 34, 64 << 10
	bytes := 2048 + formula*len(d.Features) + d.NameBytes()
	bytes += len(d.Inputs) * (2*list + 8 + 9*(cap(d.Inputs[0])+cap(d.Targets[0])))
	for _, rows := range d.PartRows {
		bytes += 8 * cap(rows)
	}
	return bytes
}

// NameBytes is the memory of every name written out, as InputNames does: a column's once for each category.
func (d *Data) NameBytes() (bytes int) {
	const entry = 96 // with the range, mean and scale that go with a name
	for _, column := range d.Columns {
		bytes += (entry + len(column.Name)) * (1 + len(column.Categories))
		for _, category := range column.Categories {
			bytes += len(category)
		}
	}
	for _, names := range [][]string{d.TargetNames, d.Classes} {
		for _, name := range names {
			bytes += entry + len(name)
		}
	}
	for _, part := range d.Parts {
		bytes += entry + len(part.Name) + 9*len(part.Classes)
	}
	return bytes
}

// CodingBytes is the memory of the coding for an output activation: every row at its one-hot width,
// and again for each part that it is in.
func (d *Data) CodingBytes(output network.Activation) int {
	inputs, outputs := d.Sizes(output)
	bytes := 512 + 96*(inputs+outputs)
	for _, rows := range append([][]int{d.Training, d.Validation, d.Test}, d.PartRows...) {
		size := network.SamplesBytes(inputs, outputs, len(rows))
		bytes += size + min(size/8, 8<<10) // the allocator rounds up
	}
	return bytes
}
