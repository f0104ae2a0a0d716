package live

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/server/wire"
)

// table is a run's history or path, read a cell at a time. Its zero value is none.
type table struct {
	snapshot *replay.Snapshot
	isPath   bool
	columns  []column
}

type column struct {
	name  string
	value func(s *replay.Snapshot, index, row int) float64
	// index tells apart the columns that share a value: parts of the data, or weights.
	index int
}

// history returns the run's table, with its columns in space.
func (r *runState) history(chosen extras, space []column) table {
	s := r.snapshot
	if s == nil {
		return table{}
	}
	add := func(name string, present bool, value func(s *replay.Snapshot, _, row int) float64) {
		if present {
			space = append(space, column{name: name, value: value})
		}
	}
	add("error", true, func(s *replay.Snapshot, _, row int) float64 { return s.Rows[row].Error })
	add("validation", s.Plan.Setup.Validation != nil, func(s *replay.Snapshot, _, row int) float64 { return s.Rows[row].Validation })
	add("test", s.Plan.Setup.Test != nil, func(s *replay.Snapshot, _, row int) float64 { return s.Rows[row].Test })
	add("mean", !math.IsNaN(s.Now.Mean), func(s *replay.Snapshot, _, row int) float64 { return s.Rows[row].Mean })
	add("cost", chosen.cost, func(s *replay.Snapshot, _, row int) float64 { return s.Rows[row].Cost })
	add("gauge", chosen.gauge, func(s *replay.Snapshot, _, row int) float64 { return s.Rows[row].Gauge })
	for part := range s.Now.Parts {
		space = append(space, column{"part" + strconv.Itoa(part), func(s *replay.Snapshot, part, row int) float64 { return s.PartsAt(row)[part] }, part})
	}
	return table{snapshot: s, columns: space}
}

func (r *runState) path(chosen extras, space []column) table {
	if r.axes == nil || r.shadow && !chosen.shadow {
		return table{}
	}
	for i, position := range r.axes {
		c := column{"xy"[i : i+1], func(s *replay.Snapshot, frozen, _ int) float64 { return s.Weights[frozen] }, position}
		if trained, ok := r.snapshot.Plan.Column(position); ok {
			c.value, c.index = func(s *replay.Snapshot, trained, row int) float64 { return float64(s.Path.Row(row)[trained]) }, trained
		}
		space = append(space, c)
	}
	return table{r.snapshot, true, space}
}

func (t table) rows() int {
	switch {
	case t.snapshot == nil:
		return 0
	case t.isPath:
		return t.snapshot.Path.Len()
	}
	return len(t.snapshot.Rows)
}

func (t table) epoch(row int) int {
	if t.isPath {
		return t.snapshot.Path.Epochs[row]
	}
	return t.snapshot.Rows[row].Epoch
}

func (t table) cell(column, row int) float64 {
	c := &t.columns[column]
	return c.value(t.snapshot, c.index, row)
}

// commonRows counts the rows that two tables of the same columns begin with, given the first known.
func commonRows(a, b table, known int) int {
	for row, rows := known, min(a.rows(), b.rows()); ; row++ {
		if row >= rows || a.epoch(row) != b.epoch(row) {
			return row
		}
		for i := range a.columns {
			if math.Float64bits(a.cell(i, row)) != math.Float64bits(b.cell(i, row)) {
				return row
			}
		}
	}
}

// splice writes the member that turns the table old into now, if they differ. extends says that
// the rows they both have are known to be equal.
func (o *object) splice(name string, old, now table, extends bool) {
	from, rows := 0, now.rows()
	if slices.EqualFunc(old.columns, now.columns, func(a, b column) bool { return a.name == b.name }) {
		if extends {
			from = min(old.rows(), rows)
		}
		if from = commonRows(old, now, from); from == old.rows() && from == rows {
			return
		}
	}
	if now.snapshot == nil {
		o.member(name, nil)
		return
	}
	b := strconv.AppendInt(append(o.key(name), `{"from":`...), int64(from), 10)
	b = strconv.AppendInt(append(b, `,"count":`...), int64(rows-from), 10)
	if from < rows {
		b = slices.Grow(b, (rows-from)*len(now.columns)*len("-0.0012345,"))
		if last := rows - 1; now.epoch(last) != last {
			b = appendColumn(b, "epoch", from, rows, func(b []byte, row int) []byte { return strconv.AppendInt(b, int64(now.epoch(row)), 10) })
		}
		for i, c := range now.columns {
			b = appendColumn(b, c.name, from, rows, func(b []byte, row int) []byte { return wire.AppendShort(b, now.cell(i, row)) })
		}
	}
	o.text = append(b, '}')
}

// appendColumn leaves off the cells that only repeat the one before, to the end: a run that has
// settled costs next to nothing to redraw.
func appendColumn(b []byte, name string, from, to int, cell func(b []byte, row int) []byte) []byte {
	b = append(append(append(b, `,"`...), name...), `":[`...)
	var start, end int // of the last cell that differed from the one before
	for row := from; row < to; row++ {
		at := len(b)
		b = cell(b, row)
		if !bytes.Equal(b[at:], b[start:end]) {
			start, end = at, len(b)
		}
		b = append(b, ',')
	}
	return append(b[:end], ']')
}
