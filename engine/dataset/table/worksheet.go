package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// uncalculated stands in a cell whose formula was saved without a result.
const uncalculated = "=…"

// sheetReader turns the tags of a worksheet into a grid.
type sheetReader struct {
	book   *workbook
	grid   *grid
	merges []merge

	row  record
	cell struct {
		column, style     int
		kind              string
		formula, hasValue bool
	}
	complete   bool // the end of the cells was reached
	calculated bool // some formula has a result other than 0
}

func (s *sheetReader) visit(t tag) (err error) {
	switch {
	case t.opens("c"):
		s.cell.column++
		if name := t.get("r"); name != "" {
			if s.cell.column, err = excelize.ColumnNameToNumber(strings.TrimRight(name, "0123456789")); err != nil || s.cell.column < 1 {
				return damaged()
			}
		}
		if s.cell.column > excelize.MaxColumns {
			return tooManyColumns()
		}
		s.cell.style, s.cell.kind, s.cell.formula, s.cell.hasValue = t.number("s"), t.get("t"), false, false
	case t.opens("f"):
		s.cell.formula = true
	case t.opens("v"):
		s.cell.hasValue = true
	case t.closes("c"):
		return s.addCell(t.text)
	case t.opens("row"):
		if s.row.line, s.cell.column = max(s.row.line+1, t.number("r")), 0; s.row.line > excelize.TotalRows {
			return tooManyRows()
		}
	case t.closes("row"):
		r := record{line: s.row.line, cells: slices.Clone(s.row.cells), looks: s.row.looks}
		s.row.cells, s.row.looks = s.row.cells[:0], nil
		return s.grid.add(r)
	case t.closes("sheetData"):
		s.complete = true
	case t.opens("mergeCell"):
		return s.addMerge(t.get("ref"))
	}
	return nil
}

// addCell keeps every digit of a number, whatever its format shows.
func (s *sheetReader) addCell(text string) error {
	if s.cell.column < 1 {
		return damaged()
	}
	look := plain
	switch kind := s.cell.kind; {
	case s.cell.formula && text == "" && (kind != "str" || !s.cell.hasValue):
		text = uncalculated
	case s.cell.formula && text == "0":
		look = zeroResult
	case text == "":
	case kind == "s":
		index, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || index < 0 || index >= len(s.book.strings) {
			return damaged()
		}
		text = s.book.strings[index]
	case kind == "b":
		text = strings.ToUpper(strconv.FormatBool(text != "0" && text != "false"))
	case kind == "" || kind == "n":
		var f format
		if s.cell.style >= 0 && s.cell.style < len(s.book.formats) {
			f = s.book.formats[s.cell.style]
		}
		text, look = f.read(text, s.book.from1904)
	}
	s.calculated = s.calculated || s.cell.formula && look != zeroResult && text != uncalculated
	if err := s.grid.countText(text); err != nil {
		return err
	}
	if strings.TrimFunc(text, isPadding) == "" {
		return nil // such a cell may lie any distance to the right
	}
	if s.cell.column > MaxColumns+margin {
		return tooManyColumns()
	}
	s.row.set(s.cell.column-1, text, look)
	return nil
}

func (s *sheetReader) finish() error {
	if !s.complete {
		return damaged()
	}
	if s.book.recalculates && !s.calculated { // some programs write 0 for every result
		for _, r := range s.grid.records {
			for place, look := range r.looks {
				if look == zeroResult {
					r.cells[place] = uncalculated
				}
			}
		}
	}
	return s.grid.fill(s.merges)
}
