package output

import (
	"context"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
)

// Confusion counts a set's rows by true class, then by the class that the network chose.
func (m Model) Confusion(ctx context.Context, set Set) ([][]int, error) {
	d := m.Coding.Data
	counts := make([][]int, len(d.ClassNames()))
	for class := range counts {
		counts[class] = make([]int, len(counts))
	}
	for each, samples := range map[Set]*network.Samples{Training: m.Coding.Training, Validation: m.Coding.Validation, Test: m.Coding.Test} {
		if samples == nil || each != set && set != AllRows {
			continue
		}
		rows := Rows(d, each)
		if err := m.answer(ctx, samples, func(i int, y, _ []float64) { counts[d.ClassOf(rows[i])][m.Coding.Class(y)]++ }); err != nil {
			return nil, err
		}
	}
	return counts, nil
}

// ConfusionDepths says how deeply each cell of a confusion matrix is tinted, in percent. A cell
// is measured against its own row, so that a small class's mistakes show as plainly as a large one's.
func ConfusionDepths(counts [][]int) [][]int {
	depths := make([][]int, len(counts))
	for class, row := range counts {
		total := 0
		for _, count := range row {
			total += count
		}
		depths[class] = make([]int, len(row))
		for chosen, count := range row {
			if count > 0 {
				depths[class][chosen] = 14 + 40*count/total
			}
		}
	}
	return depths
}

// Pairs gives one target's true and predicted values for some rows of the data, in the user's units.
func (m Model) Pairs(ctx context.Context, rows []int, target int) (truth, predicted []float64, err error) {
	d, inputs := m.Coding.Data, make(dataset.Matrix, len(rows))
	for i, row := range rows {
		inputs[i] = d.Inputs[row]
	}
	predictions, err := m.predict(ctx, inputs)
	for i, p := range predictions {
		truth, predicted = append(truth, d.Targets[rows[i]][target]), append(predicted, p.Values[target])
	}
	return truth, predicted, err
}
