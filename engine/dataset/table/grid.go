package table

import (
	"slices"
	"strings"
	"unicode"

	"github.com/bplab/bplab/engine/words"
)

// margin is the room past the limits for titles, headers and empty columns, which do not count.
const margin = 500

// record is a row of the file that holds something.
type record struct {
	line  int // from 1, as an editor or a spreadsheet numbers it
	cells []string
	looks []look // in a workbook, as far as any is not plain
	// heading is set for a lone text that runs across the table, and joined where a merged range comes down from the row above.
	heading, joined bool
}

func (r record) at(place int) string {
	if place < len(r.cells) {
		return r.cells[place]
	}
	return ""
}

func (r record) lookAt(place int) look {
	if place < len(r.looks) {
		return r.looks[place]
	}
	return plain
}

func (r *record) set(place int, text string, how look) {
	r.cells = append(r.cells, make([]string, max(0, place+1-len(r.cells)))...)
	if r.cells[place] = text; how != plain {
		r.looks = append(r.looks, make([]look, max(0, place+1-len(r.looks)))...)
		r.looks[place] = how
	}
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
	text      int  // in a workbook, the bytes in all cells
	separator rune // 0 in a workbook
	width     int  // the cells of a usual row of text
	sheet     string
	sheets    []string
	meter     *meter
}

// add tidies a row and keeps it unless it is empty.
func (g *grid) add(r record) error {
	for i, cell := range r.cells {
		r.cells[i] = strings.TrimFunc(cell, isPadding)
	}
	extent := r.extent()
	if extent == 0 {
		return nil
	}
	if len(r.cells) > MaxColumns+margin {
		r.cells = slices.Clone(r.cells[:extent])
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
	}
	return g.meter.use(rowBytes + cellBytes*len(r.cells))
}

// countText bounds a workbook's text, which can show one stored note in every row.
func (g *grid) countText(text string) error {
	if g.text += len(text); g.text > MaxText {
		return words.New("table.tooMuchText", "limit", MaxText>>20)
	}
	return g.meter.use(2 * len(text))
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
