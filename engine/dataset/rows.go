// Package dataset holds a problem's samples: the built-in ones, the split into training,
// validation and test rows, and the coding between the user's units and a network's.
package dataset

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"

	"github.com/bplab/bplab/engine/numeric"
)

// Rows are samples in the user's own units, a row each.
type Rows struct {
	Columns     []Column `json:"columns,omitempty"`
	TargetNames []string `json:"targetNames,omitempty"`
	// Classes, when given, make each target row one index into this list.
	Classes []string `json:"classes,omitempty"`
	Inputs  Matrix   `json:"inputs,omitempty"`
	Targets Matrix   `json:"targets,omitempty"`
}

// Column describes an input. With Categories, its cells are indexes into that list.
type Column struct {
	Name       string   `json:"name"`
	Categories []string `json:"categories,omitempty"`
}

// Matrix is a list of rows in which NaN marks a missing cell, written in JSON as null.
type Matrix [][]float64

type cell float64

func (c *cell) UnmarshalJSON(text []byte) error {
	if bytes.Equal(text, []byte("null")) {
		*c = cell(math.NaN())
		return nil
	}
	return json.Unmarshal(text, (*float64)(c))
}

type row []float64

func (r *row) UnmarshalJSON(text []byte) error {
	if !bytes.Contains(text, []byte("null")) {
		return json.Unmarshal(text, (*[]float64)(r))
	}
	var cells []cell
	if err := json.Unmarshal(text, &cells); err != nil {
		return err
	}
	for _, c := range cells {
		*r = append(*r, float64(c))
	}
	return nil
}

// UnmarshalJSON reads null cells as NaN.
func (m *Matrix) UnmarshalJSON(text []byte) error {
	var rows []row
	if err := json.Unmarshal(text, &rows); err != nil || rows == nil {
		return err
	}
	*m = make(Matrix, len(rows))
	for i, r := range rows {
		(*m)[i] = r
	}
	return nil
}

// MarshalJSON writes whatever is not a finite number as null.
func (m Matrix) MarshalJSON() ([]byte, error) {
	text := []byte{'['}
	for i, cells := range m {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, '[')
		for j, x := range cells {
			if j > 0 {
				text = append(text, ',')
			}
			if numeric.Finite(x) {
				text = strconv.AppendFloat(text, x, 'g', -1, 64)
			} else {
				text = append(text, "null"...)
			}
		}
		text = append(text, ']')
	}
	return append(text, ']'), nil
}
