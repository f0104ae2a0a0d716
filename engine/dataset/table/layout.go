package table

import (
	"regexp"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/words"
)

const maxHeaderRows = 3

// ruling matches a code fence, or the line under a Markdown table's header.
var ruling = regexp.MustCompile("^(```.*|[-=:+| ]*[-=]{3}[-=:+| ]*)$")

// layout is where the table lies in a grid.
type layout struct {
	header, body []record // the header's likeliest row first
	width        int
	skipped      int
}

func findLayout(g grid, options Options) (layout, error) {
	records := slices.DeleteFunc(g.records, isRuling)
	if len(records) == 0 {
		return layout{}, words.New("table.empty")
	}
	g.width = min(g.width, MaxColumns+margin) // rows may end in any number of empty cells
	p := profileOf(records, g)
	for _, labels := range p.labels {
		if err := g.meter.use(100 * len(labels)); err != nil {
			return layout{}, err
		}
	}
	top, start := p.findHeader(records, options)
	l := layout{width: p.width}
	for _, r := range records[top:start] {
		l.header = append(l.header, p.alignHeader(r))
		l.width = max(l.width, l.header[len(l.header)-1].extent())
	}
	if p.strict {
		slices.Reverse(l.header) // a title may happen to have a word for each column
	}
	var err error
	if options.trained == nil {
		l.body, err = p.samples(records[start:], records[top:start], g.meter)
	} else if top < start {
		l.body = p.everyRow(records[start:], l.width, g.separator)
	} else {
		l.body = p.everyRow(records, l.width, g.separator)
	}
	if err != nil {
		return l, err
	}
	l.skipped = len(records) - len(l.body) - len(l.header)
	err = l.check(g)
	return l, err
}

// findHeader returns the range of the header rows. Above it are titles.
func (p profile) findHeader(records []record, options Options) (top, start int) {
	start = p.firstDataRow(records)
	for start > 0 && start < len(records)-1 && records[start].joined && p.tally(records[start-1]).numbers == 0 && !p.mayBeData(records[start-1]) {
		start++ // a name is merged down into this row
	}
	top = start
	for top > 0 && start-top < maxHeaderRows && p.canBeHeader(records[top-1]) &&
		(top == start || records[top].line == records[top-1].line+1) {
		top--
	}
	switch {
	case options.Header != nil:
		if *options.Header > 0 && top < start {
			top = max(top, start-*options.Header)
		}
		return top, min(top+*options.Header, len(records))
	case options.trained != nil:
		return headerFor(options.trained, records, top, start)
	}
	return top, start
}

func isRuling(r record) bool {
	if first := r.first(); !strings.ContainsAny(first[:1], "`-=:+|") || isDigit(first[len(first)-1]) {
		return false
	}
	return ruling.MatchString(strings.TrimSpace(strings.Join(r.cells, " ")))
}

func (l *layout) check(g grid) error {
	for _, r := range l.body {
		switch extent := r.extent(); {
		case g.separator == 0:
			l.width = max(l.width, extent)
		case extent > l.width, g.separator == ' ' && extent < l.width && !r.heading:
			return words.New("table.ragged", "row", r.line, "cells", extent, "expected", l.width)
		}
	}
	if len(l.header) > 0 && g.separator == ',' && len(l.body) > 0 {
		// Unquoted decimal commas give every row more cells than the header names.
		named := len(slices.MaxFunc(l.header, func(a, b record) int { return len(a.cells) - len(b.cells) }).cells)
		if r := l.body[0]; r.extent() > named {
			return words.New("table.ragged", "row", r.line, "cells", r.extent(), "expected", named)
		}
	}
	switch {
	case len(l.body) == 0:
		return words.New("table.noRows")
	case len(l.body) > MaxRows:
		return tooManyRows()
	case len(l.body)*l.width > MaxCells:
		return tooManyCells()
	}
	return nil
}

// firstDataRow finds a run of rows that are surely data, and goes up from there over those that
// may be, so that a stray word near the top is reported rather than taken for a header.
func (p profile) firstDataRow(records []record) int {
	if count(p.numeric) == 0 {
		return p.firstRowOfLabels(records)
	}
	start, longest, run := len(records)/2, 0, 0
	for i := 0; i < len(records) && longest < 3; i++ {
		r := records[i]
		if t := p.tally(r); t.numbers == 0 || t.words > 0 || p.strict && len(r.cells) != p.width {
			run = 0
		} else if run++; run > longest {
			start, longest = i+1-run, run
		}
	}
	above := start // the nearest row further up without numbers
	for start > 0 {
		above = min(above, start-1)
		for above > 0 && p.tally(records[above]).numbers > 0 {
			above--
		}
		switch {
		case above < start-1 && p.namesEveryColumn(records[above]) && (!p.strict || len(records[start-1].cells) == p.width): // all between is data
			start = above + 1
		case p.mayBeData(records[start-1]):
			start--
		case start > 1 && p.tally(records[start-2]).words == 0 && p.mayBeData(records[start-2]):
			start -= 2 // over one odd row
		default:
			return p.passOverTitles(records, start)
		}
	}
	return p.passOverTitles(records, start)
}

// passOverTitles moves down over the titles and headers that read as numbers.
func (p profile) passOverTitles(records []record, start int) int {
	for start < len(records)-1 && p.isTitle(records[start]) && p.isTitleBlock(records, start) {
		start++
	}
	if start < len(records)-1 && (start == 0 || !p.namesEveryColumn(records[start-1])) &&
		(p.hasNumbersForNames(records[start], records[start+1:]) || p.namesBands(records[start], records[start+1:])) {
		start++
	}
	return start
}

// isTitle tells a row with a lone cell in a table of several columns.
func (p profile) isTitle(r record) bool { return r.filled() == 1 && count(p.used) > 1 }

// isTitleBlock tells whether a title that reads as a number ("2024年数据") has no header above it.
func (p profile) isTitleBlock(records []record, at int) bool {
	return !isNumber(records[at].first()) && (at == 0 || !p.namesEveryColumn(records[at-1]))
}

func (p profile) mayBeData(r record) bool {
	t := p.tally(r)
	switch {
	case r.heading || isComment(r) || p.isTitle(r) && !isNumber(r.first()):
		return false
	case p.strict && len(r.cells) != p.width:
		return t.words == 0 && t.numbers > 1
	case t.numbers == 0:
		if t.known > 0 {
			return t.novel == 0 && t.words <= 1
		}
		return t.novel+t.words == 0 && isMissing(r.first()) // dashes alone are a row of units
	}
	return 2*r.filled() > count(p.used) && t.numbers >= t.words && (t.novel == 0 || t.words == 0) && r.extent() >= p.lastUsed()
}

func (p profile) lastUsed() int {
	n := p.width
	for n > 0 && !p.used[n-1] {
		n--
	}
	return n
}

// firstRowOfLabels serves a table without numbers, whose header is the row that does not recur.
func (p profile) firstRowOfLabels(records []record) int {
	first := max(0, slices.IndexFunc(records, func(r record) bool { return !isComment(r) && r.filled() >= count(p.used) }))
	if t := p.tally(records[first]); t.known > t.novel {
		return first
	}
	return first + 1
}

func isComment(r record) bool {
	first := r.cells[0]
	return first != "" && (first[0] == '#' || first[0] == '%' || strings.HasPrefix(first, "//")) && !isMissing(first)
}

// samples drops comments, headings, repeats of the header, totals, and the notes below the table.
func (p profile) samples(rows, header []record, m *meter) ([]record, error) {
	body := slices.DeleteFunc(slices.Clone(rows), func(r record) bool {
		return r.heading || p.isRemark(r) || slices.ContainsFunc(header, func(h record) bool { return slices.Equal(h.cells, r.cells) })
	})
	body, err := p.withoutTotals(p.withoutNotes(body), m)
	return p.withoutNotes(body), err
}

func (p profile) withoutNotes(rows []record) []record {
	for len(rows) > 1 && p.isNote(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// everyRow keeps even comments and notes, as one cell where their words do not fit the columns.
func (p profile) everyRow(rows []record, width int, separator rune) []record {
	for i, r := range rows {
		if separator != 0 && (r.extent() > width || p.strict && r.extent() < width) && (p.isRemark(r) || p.isNote(r) || p.tally(r).numbers == 0) {
			rows[i].cells, rows[i].heading = []string{strings.Join(r.cells, string(separator))}, true
		}
	}
	return rows
}

func (p profile) isRemark(r record) bool {
	return isComment(r) && (p.numeric[0] && !isMeasure(r.cells[0][1:]) || len(r.cells) != p.width)
}

func (p profile) isNote(r record) bool {
	t := p.tally(r)
	lone := p.isTitle(r) || len(r.cells) != p.width && (p.strict || 2*r.filled() <= count(p.used))
	return lone && t.known == 0 && !isMeasure(r.first()) && !isGap(r.first()) && (t.numbers == 0 || p.strict && t.words > 0)
}
