package table

import (
	"cmp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// maxMerges leaves room for ten in every row.
const maxMerges = 10 * MaxRows

// merge is a range of cells that show as one. Rows count from 1 and columns from 0, as in a record.
type merge struct{ top, bottom, left, right int }

func (s *sheetReader) addMerge(reference string) error {
	from, to, _ := strings.Cut(reference, ":")
	left, top, _ := excelize.CellNameToCoordinates(from)
	right, bottom, _ := excelize.CellNameToCoordinates(to)
	if left < 1 || right < left || bottom < top {
		return nil // a single cell, or no range
	}
	if s.merges = append(s.merges, merge{top, bottom, left - 1, right - 1}); len(s.merges) > maxMerges {
		return damaged()
	}
	return s.grid.meter.use(80)
}

// fill gives a merged range's value to all its cells. A range makes no row or column of its own:
// where each sample is two rows high, or a column two wide, it is still one.
func (g *grid) fill(merges []merge) error {
	if len(merges) == 0 {
		return nil
	}
	used := g.usedPlaces()
	covered := 0
	for _, m := range merges {
		first, found := slices.BinarySearchFunc(g.records, m.top, func(r record, line int) int { return cmp.Compare(r.line, line) })
		if !found || g.records[first].at(m.left) == "" {
			continue
		}
		from, _ := slices.BinarySearch(used, m.left)
		to, _ := slices.BinarySearch(used, m.right+1)
		source := g.records[first]
		text, look := source.at(m.left), source.lookAt(m.left)
		if to-from > 1 && source.extent() == m.left+1 && source.filled() == 1 && !isNumber(text) {
			g.records[first].heading = true
			continue
		}
		for i := first; i < len(g.records) && g.records[i].line <= m.bottom; i++ {
			if covered += to - from; covered > MaxCells { // by then ranges overlap, or the table is too large
				return tooManyCells()
			}
			r := &g.records[i]
			r.joined = r.joined || i > first
			if err := g.fillRow(r, used[from:to], text, look); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *grid) usedPlaces() (places []int) {
	var used [MaxColumns + margin]bool
	for _, r := range g.records {
		for place, cell := range r.cells {
			used[place] = used[place] || cell != ""
		}
	}
	for place := range used {
		if used[place] {
			places = append(places, place)
		}
	}
	return places
}

func (g *grid) fillRow(r *record, places []int, text string, look look) error {
	more := max(0, places[len(places)-1]+1-len(r.cells))
	if g.cells += more; g.cells > MaxCells {
		return tooManyCells()
	}
	if err := g.meter.use(more * cellBytes); err != nil {
		return err
	}
	if more > 0 {
		r.cells = slices.Concat(r.cells, make([]string, more))
	}
	for _, place := range places {
		if r.cells[place] == "" {
			if err := g.countText(text); err != nil {
				return err
			}
			r.set(place, text, look)
		}
	}
	return nil
}
