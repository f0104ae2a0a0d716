package dataset

import (
	"fmt"
	"math"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
)

// maxMagnitude keeps squares, and sums of them, finite.
const maxMagnitude = 1e100

// Check refuses rows that are ragged, past a limit, or at odds with their names.
func (r Rows) Check() error {
	if err := checkMatrix("data.inputs", r.Inputs, true); err != nil {
		return err
	}
	if err := checkMatrix("data.targets", r.Targets, false); err != nil {
		return err
	}
	inputs, targets := len(r.Inputs[0]), len(r.Targets[0])
	switch {
	case len(r.Targets) != len(r.Inputs):
		return words.New("dataset.rowCounts", "inputs", len(r.Inputs), "targets", len(r.Targets))
	case r.Columns != nil && len(r.Columns) != inputs:
		return check.Count("data.columns", len(r.Columns), inputs)
	case r.TargetNames != nil && len(r.TargetNames) != targets:
		return check.Count("data.targetNames", len(r.TargetNames), targets)
	case r.Classes != nil && (len(r.Classes) < 2 || targets != 1):
		return words.New("dataset.classes")
	}
	for j, column := range r.Columns {
		if err := checkIndexes("data.inputs", r.Inputs, j, len(column.Categories)); err != nil {
			return err
		}
	}
	return checkIndexes("data.targets", r.Targets, 0, len(r.Classes))
}

func checkMatrix(field string, m Matrix, mayBeMissing bool) error {
	switch {
	case len(m) == 0 || len(m[0]) == 0:
		return words.New("dataset.empty", "field", field)
	case len(m) > MaxRows:
		return words.New("dataset.tooManyRows", "field", field, "value", len(m), "limit", MaxRows)
	case len(m[0]) > MaxColumns:
		return words.New("dataset.tooManyColumns", "field", field, "value", len(m[0]), "limit", MaxColumns)
	}
	for i, cells := range m {
		if len(cells) != len(m[0]) {
			return words.New("dataset.ragged", "field", fmt.Sprintf("%s[%d]", field, i), "value", len(cells), "want", len(m[0]))
		}
		for j, x := range cells {
			if math.Abs(x) > maxMagnitude || math.IsNaN(x) && !mayBeMissing {
				return refuseCell(field, i, j, x, words.New("allowed.number", "min", -maxMagnitude, "max", maxMagnitude))
			}
		}
	}
	return nil
}

func checkIndexes(field string, m Matrix, column, count int) error {
	if count == 0 {
		return nil
	}
	for i, cells := range m {
		if x := cells[column]; !math.IsNaN(x) && (x < 0 || x >= float64(count) || x != math.Trunc(x)) {
			return refuseCell(field, i, column, x, words.New("allowed.whole", "min", 0, "max", count-1))
		}
	}
	return nil
}

func refuseCell(field string, row, column int, x float64, allowed words.Message) error {
	var value any = x
	if math.IsNaN(x) {
		value = "null"
	}
	return check.Refuse(fmt.Sprintf("%s[%d][%d]", field, row, column), value, allowed)
}
