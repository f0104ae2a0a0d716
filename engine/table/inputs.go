package table

import (
	"math"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/words"
)

// Inputs are new rows to predict for.
type Inputs struct {
	// Values has the columns that the network was trained on, in their order.
	Values dataset.Matrix
	// Names and Cells are the whole file, to put the predictions beside.
	Names []string
	Cells [][]any
}

// ReadInputs reads a table of inputs for a network trained on the given columns. They are found
// by name, or else in order, where the file has just as many (after any row numbers).
func ReadInputs(content []byte, options Options, trained []dataset.Column) (*Inputs, error) {
	options.Categories = nil // the trained columns decide that: a label's index must never pass for a number
	t := &Table{}
	body, err := t.load(content, options)
	if err != nil {
		return nil, err
	}
	matched, err := t.match(trained)
	if err != nil {
		return nil, err
	}
	for i, c := range matched {
		if err := c.conform(trained[i], body); err != nil {
			return nil, err
		}
	}
	in := &Inputs{Names: namesOf(t.Columns)}
	rows := make([]int, len(body))
	for i, r := range body {
		cells := make([]any, len(t.Columns))
		for j, c := range t.Columns {
			if cells[j] = r.at(c.place); c.Kind == Number && slices.Contains(matched, c) {
				cells[j] = c.values[i]
			} else if n, ok := parseBare(r.at(c.place)); ok && formatNumber(n.point) == r.at(c.place) {
				cells[j] = n.point
			}
		}
		rows[i], in.Cells = i, append(in.Cells, cells)
	}
	in.Values = gather(matched, rows)
	return in, nil
}

func (t *Table) match(trained []dataset.Column) ([]*Column, error) {
	var matched []*Column
	var names []string
	byName := map[string]*Column{}
	for _, c := range slices.Backward(t.Columns) {
		byName[keyOf(c.Name)], byName[c.Name] = c, c
	}
	for _, column := range trained {
		names = append(names, column.Name)
		c := byName[column.Name]
		if c == nil {
			c = byName[keyOf(column.Name)]
		}
		if c != nil && !c.unnamed && !slices.Contains(matched, c) {
			matched = append(matched, c)
		}
	}
	switch {
	case len(matched) == len(trained):
		return matched, nil
	case len(matched) > 0: // half the names fit, so the order cannot be trusted
	case len(t.Columns) == len(trained):
		return t.Columns, nil
	case len(t.Columns) == len(trained)+1 && t.reasonToIgnore(0) == RowNumber:
		return t.Columns[1:], nil
	}
	return nil, words.New("table.otherInputs", "wanted", list(names), "found", list(namesOf(t.Columns)))
}

// conform reads the column as the trained one was read: as numbers, or as its categories.
func (c *Column) conform(trained dataset.Column, body []record) error {
	if trained.Categories == nil && c.Kind == Number {
		return c.trouble
	}
	index := map[string]int{}
	for i, category := range trained.Categories {
		index[keyOf(category)] = i
	}
	c.Kind = Category
	for i, r := range body {
		cell := r.at(c.place)
		category, known := index[keyOf(cell)]
		switch {
		case known:
			c.values[i] = float64(category)
		case isGap(cell):
			c.values[i] = math.NaN()
		case trained.Categories != nil:
			return words.New("table.newCategory", "row", r.line, "name", trained.Name, "value", shorten(cell), "known", list(trained.Categories))
		case !isNumber(cell):
			return words.New("table.notANumber", "row", r.line, "name", trained.Name, "value", shorten(cell))
		}
	}
	return nil
}
