package dataset

import (
	"fmt"
	"slices"

	"github.com/bplab/bplab/engine/words"
)

// AllParts names the whole training set where a part is expected.
const AllParts = "all"

// Part is a named share of the training rows, for training in stages.
// A row belongs to it when it meets every condition that is given.
type Part struct {
	Name string `json:"name"`
	// Range bounds the input numbered Input, both ends included.
	Input int       `json:"input,omitempty"`
	Range []float64 `json:"range,omitempty"`
	// Classes lists class indexes.
	Classes []int `json:"classes,omitempty"`
	// Rows holds the first and the last row, counted from 0.
	Rows []int `json:"rows,omitempty"`
	// Replay adds this share of the other training rows, evenly spaced.
	Replay float64 `json:"replay,omitempty"`
}

// PartIndex finds a part by name, or returns -1.
func (d *Data) PartIndex(name string) int {
	return slices.IndexFunc(d.Parts, func(p Part) bool { return p.Name == name })
}

func (d *Data) findParts() error {
	const maxParts = 8
	if len(d.Parts) > maxParts {
		return words.New("refuse.limit", "field", "data.parts", "value", len(d.Parts), "limit", maxParts)
	}
	for i, part := range d.Parts {
		field := fmt.Sprintf("data.parts[%d]", i)
		if part.Name == "" || part.Name == AllParts || d.PartIndex(part.Name) != i {
			return words.New("dataset.partName", "field", field, "name", part.Name)
		}
		if err := d.checkPart(field, part); err != nil {
			return err
		}
		var rows []int
		owed := 0.5
		for _, row := range d.Training {
			if d.belongs(row, part) {
				rows = append(rows, row)
			} else if owed += part.Replay; owed >= 1 {
				rows = append(rows, row)
				owed--
			}
		}
		if rows == nil {
			return words.New("dataset.partEmpty", "field", field, "name", part.Name)
		}
		d.PartRows = append(d.PartRows, rows)
	}
	return nil
}

func (d *Data) checkPart(field string, part Part) error {
	switch {
	case part.Input < 0 || part.Input >= len(d.Columns):
		return words.New("refuse.value", "field", field+".input", "value", part.Input, "allowed", words.New("allowed.whole", "min", 0, "max", len(d.Columns)-1))
	case part.Range != nil && len(part.Range) != 2:
		return words.New("refuse.count", "field", field+".range", "value", len(part.Range), "want", 2)
	case part.Rows != nil && len(part.Rows) != 2:
		return words.New("refuse.count", "field", field+".rows", "value", len(part.Rows), "want", 2)
	case !(part.Replay >= 0 && part.Replay <= 1):
		return words.New("refuse.value", "field", field+".replay", "value", part.Replay, "allowed", words.New("allowed.number", "min", 0, "max", 1))
	case part.Classes != nil && d.ClassNames() == nil:
		return words.New("dataset.partClasses", "field", field)
	}
	return nil
}

func (d *Data) belongs(row int, part Part) bool {
	x := d.Inputs[row][part.Input]
	return (part.Range == nil || x >= part.Range[0] && x <= part.Range[1]) &&
		(part.Rows == nil || row >= part.Rows[0] && row <= part.Rows[1]) &&
		(part.Classes == nil || slices.Contains(part.Classes, d.ClassOf(row)))
}
