// Package dataset holds a problem's samples: the built-in ones, the split into training,
// validation and test rows, and the coding between the user's units and a network's.
package dataset

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"

	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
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
	count := bytes.Count(text, []byte(",")) + 1
	if count > MaxColumns {
		return words.New("dataset.tooManyColumns", "field", "data", "value", count, "limit", MaxColumns)
	}
	*r = make(row, 0, count)
	if !bytes.Contains(text, []byte("null")) {
		return json.Unmarshal(text, (*[]float64)(r))
	}
	cells := make([]cell, 0, count)
	if err := json.Unmarshal(text, &cells); err != nil {
		return err
	}
	for _, c := range cells {
		*r = append(*r, float64(c))
	}
	return nil
}

// UnmarshalJSON reads null cells as NaN. It refuses a table past the limits before it holds one.
func (m *Matrix) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	if token, _ := decoder.Token(); token != json.Delim('[') {
		return json.Unmarshal(text, new([]row)) // null, or else the error for a wrong type
	}
	for *m = (Matrix{}); decoder.More(); {
		if len(*m) == MaxRows {
			return words.New("experiment.tooManyRows", "limit", MaxRows)
		}
		var r row
		if err := decoder.Decode(&r); err != nil {
			return err
		}
		*m = append(*m, r)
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
