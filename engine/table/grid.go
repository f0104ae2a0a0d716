package table

import (
	"slices"
	"strings"
	"unicode"
)

// margin is the room past the limits for titles, headers and empty columns, which do not count.
const margin = 500

// record is a row of the file that holds something.
type record struct {
	line  int // from 1, as an editor or a spreadsheet numbers it
	cells []string
}

func (r record) at(place int) string {
	if place < len(r.cells) {
		return r.cells[place]
	}
	return ""
}

func (r record) filled() int {
	count := 0
	for _, cell := range r.cells {
		if cell != "" {
			count++
		}
	}
	return count
}

// extent is the number of cells up to the last filled one.
func (r record) extent() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

func (r record) first() string {
	return r.cells[slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })]
}

// grid is a file's cells, before it is known where the table lies.
type grid struct {
	records   []record
	cells     int
	separator rune // 0 in a workbook
	width     int  // the cells of a usual row of text
	sheet     string
	sheets    []string
	interrupt func() error // nil where only a few rows are read
}

// add tidies a row and keeps it unless it is empty.
func (g *grid) add(line int, cells []string) error {
	for i, cell := range cells {
		cells[i] = strings.TrimFunc(cell, isPadding)
	}
	r := record{line, cells}
	extent := r.extent()
	if extent == 0 {
		return nil
	}
	if len(cells) > MaxColumns+margin {
		r.cells = slices.Clone(cells[:extent])
	}
	g.records = append(g.records, r)
	g.cells += len(r.cells)
	switch {
	case extent > MaxColumns+margin:
		return tooManyColumns()
	case len(g.records) > MaxRows+margin:
		return tooManyRows()
	case g.cells > MaxCells:
		return tooManyCells()
	case g.interrupt != nil && g.cells%1000 < len(r.cells):
		return g.interrupt()
	}
	return nil
}

func isPadding(r rune) bool {
	return r <= ' ' || r > unicode.MaxASCII && (unicode.IsSpace(r) || r == '\uFEFF' || r == '\u200B' || r == '\u200E' || r == '\u200F')
}

// shorten cuts a user's text to what a message or a name can hold.
func shorten(text string) string {
	count := 0
	for i := range text {
		if count++; count > 60 {
			return text[:i] + "…"
		}
	}
	return text
}
