package table

import "github.com/bplab/bplab/engine/dataset"

// Rows returns the rows that have a target, ready to train on.
func (t *Table) Rows() dataset.Rows {
	inputs, targets := t.with(Input), t.with(Target)
	rows := dataset.Rows{TargetNames: namesOf(targets), Classes: targets[0].Categories}
	if len(targets) == 1 && targets[0].unnamed {
		rows.TargetNames[0] = "y"
	}
	for _, c := range inputs {
		rows.Columns = append(rows.Columns, dataset.Column{Name: c.Name, Categories: c.Categories})
	}
	kept := make([]int, 0, t.Count-t.LeftOut)
	for row := range t.Count {
		if hasAll(targets, row) {
			kept = append(kept, row)
		}
	}
	rows.Inputs, rows.Targets = gather(inputs, kept), gather(targets, kept)
	return rows
}

func gather(columns []*Column, rows []int) dataset.Matrix {
	matrix := make(dataset.Matrix, len(rows))
	cells := make([]float64, 0, len(rows)*len(columns))
	for i, row := range rows {
		for _, c := range columns {
			cells = append(cells, c.values[row])
		}
		matrix[i] = cells[len(cells)-len(columns) : len(cells) : len(cells)]
	}
	return matrix
}
