package live

import (
	"bytes"
	"math"
	"slices"
	"strconv"

	"github.com/bplab/bplab/server/wire"
)

// table is a run's history or path, read a cell at a time.
type table struct {
	rows    int
	epoch   func(row int) int
	columns []column
}

type column struct {
	name  string
	value func(row int) float64
}

func (t table) sameColumns(other table) bool {
	return slices.EqualFunc(t.columns, other.columns, func(a, b column) bool { return a.name == b.name })
}

// commonRows counts the rows that two tables of the same columns begin with, given the first known.
func commonRows(a, b table, known int) int {
	for row := known; ; row++ {
		if row >= a.rows || row >= b.rows || a.epoch(row) != b.epoch(row) {
			return row
		}
		for i, c := range a.columns {
			if math.Float64bits(c.value(row)) != math.Float64bits(b.columns[i].value(row)) {
				return row
			}
		}
	}
}

// splice writes the member that turns the table old into now, if they differ. extends says that
// the rows they both have are known to be equal.
func (o *object) splice(name string, old, now table, extends bool) {
	from := 0
	if old.sameColumns(now) {
		if extends {
			from = min(old.rows, now.rows)
		}
		if from = commonRows(old, now, from); from == old.rows && from == now.rows {
			return
		}
	}
	if now.columns == nil {
		o.member(name, nil)
		return
	}
	b := strconv.AppendInt(append(o.key(name), `{"from":`...), int64(from), 10)
	b = strconv.AppendInt(append(b, `,"count":`...), int64(now.rows-from), 10)
	if from < now.rows {
		if last := now.rows - 1; now.epoch(last) != last {
			b = appendColumn(b, "epoch", from, now.rows, func(b []byte, row int) []byte { return strconv.AppendInt(b, int64(now.epoch(row)), 10) })
		}
		for _, c := range now.columns {
			b = appendColumn(b, c.name, from, now.rows, func(b []byte, row int) []byte { return wire.AppendShort(b, c.value(row)) })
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

// object writes a JSON object, a member at a time.
type object struct{ text []byte }

func (o *object) key(name string) []byte {
	if o.text[len(o.text)-1] != '{' {
		o.text = append(o.text, ',')
	}
	return append(append(append(o.text, '"'), name...), `":`...)
}

// member writes a value that is already JSON; none is null.
func (o *object) member(name string, value []byte) {
	if len(value) == 0 {
		value = []byte("null")
	}
	o.text = append(o.key(name), value...)
}

// patch writes a member if it has changed.
func (o *object) patch(name string, old, now []byte) {
	if !bytes.Equal(old, now) {
		o.member(name, now)
	}
}
