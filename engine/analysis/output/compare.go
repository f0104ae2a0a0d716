package output

import (
	"context"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/network"
)

// Sets lists the sets that have rows.
func Sets(d *dataset.Data) []Set {
	return slices.DeleteFunc([]Set{Training, Validation, Test}, func(set Set) bool { return len(Rows(d, set)) == 0 })
}

// Judging is the set on which to judge a network: the one wanted if it has rows, or else the last that training never saw.
func Judging(d *dataset.Data, wanted Set) Set {
	sets := Sets(d)
	if slices.Contains(sets, wanted) || wanted == AllRows && len(sets) > 1 {
		return wanted
	}
	return sets[len(sets)-1]
}

// Rows indexes a set's rows.
func Rows(d *dataset.Data, set Set) []int {
	switch set {
	case Training:
		return d.Training
	case Validation:
		return d.Validation
	case Test:
		return d.Test
	default:
		return slices.Concat(d.Training, d.Validation, d.Test)
	}
}

// Thin keeps at most limit rows, evenly spread.
func Thin(rows []int, limit int) []int {
	if len(rows) <= limit {
		return rows
	}
	kept := make([]int, limit)
	for i := range kept {
		kept[i] = rows[i*len(rows)/limit]
	}
	return kept
}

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

// Predict gives one output for each of the rows, in the user's units.
func (m Model) Predict(ctx context.Context, rows []int, output int) ([]float64, error) {
	predicted := make([]float64, len(rows))
	if len(rows) == 0 {
		return predicted, nil
	}
	return predicted, m.answer(ctx, m.Coding.Samples(rows), func(i int, y, _ []float64) {
		m.Coding.Decode(y)
		predicted[i] = y[output]
	})
}
