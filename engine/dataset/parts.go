package dataset

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
)

// AllParts names the whole training set where a part is expected.
const AllParts = "all"

const maxParts = 8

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
	if err := check.AtMost("data.parts", len(d.Parts), maxParts); err != nil {
		return err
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
		due := 0.5
		for _, row := range d.Training {
			if d.belongs(row, part) {
				rows = append(rows, row)
			} else if due += part.Replay; due >= 1 {
				rows = append(rows, row)
				due--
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
	if err := cmp.Or(
		check.Whole(field+".input", part.Input, 0, len(d.Columns)-1),
		checkPair(field+".range", part.Range),
		checkPair(field+".rows", part.Rows),
		check.Number(field+".replay", part.Replay, 0, 1),
	); err != nil {
		return err
	}
	if part.Classes != nil && d.ClassNames() == nil {
		return words.New("dataset.partClasses", "field", field)
	}
	return nil
}

// checkPair passes a pair that is left out.
func checkPair[T any](field string, pair []T) error {
	if pair == nil {
		return nil
	}
	return check.Count(field, len(pair), 2)
}

func (d *Data) belongs(row int, part Part) bool {
	x := d.Inputs[row][part.Input]
	return (part.Range == nil || x >= part.Range[0] && x <= part.Range[1]) &&
		(part.Rows == nil || row >= part.Rows[0] && row <= part.Rows[1]) &&
		(part.Classes == nil || slices.Contains(part.Classes, d.ClassOf(row)))
}
