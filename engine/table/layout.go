package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bplab/bplab/engine/words"
)

const maxHeaderRows = 3

var (
	// ruling matches a code fence, or the line under a Markdown table's header.
	ruling   = regexp.MustCompile("^(```.*|[-=:+| ]*[-=]{3}[-=:+| ]*)$")
	totalRow = regexp.MustCompile(`(?i)^((grand |sub)?totals?|sum|summe|gesamt|mean|average|avg|std|min|max|median|count|合计|总计|小计|总和|平均值?|均值|最[大小]值|标准差)\s*[:：]?$`)
)

// layout is where the table lies in a grid.
type layout struct {
	header, body []record // the header's likeliest row first
	width        int
	skipped      int
}

// profile is what a file's data rows look like, judged from its later rows.
type profile struct {
	width  int
	strict bool // cut at spaces, where a row of another width cannot be lined up
	// countsRows is set where the first column differs in every row, as row numbers and names do.
	countsRows bool
	numeric    []bool
	used       []bool
	bare       []bool           // numbers without a unit, among which "400nm" is a name
	labels     []map[string]int // in the other columns, how often each label occurs
}

func findLayout(g grid, options Options) (layout, error) {
	records := slices.DeleteFunc(g.records, isRuling)
	if len(records) == 0 {
		return layout{}, words.New("table.empty")
	}
	p := profileOf(records, g)
	start := p.firstDataRow(records)
	top := start
	for top > 0 && start-top < maxHeaderRows && p.canBeHeader(records[top-1]) &&
		(top == start || records[top].line == records[top-1].line+1) {
		top--
	}
	if options.Header != nil {
		if *options.Header > 0 && top < start {
			top = max(top, start-*options.Header) // rows further up are titles
		}
		start = min(top+*options.Header, len(records))
	}
	l := layout{width: p.width}
	for _, r := range records[top:start] {
		l.header = append(l.header, p.alignHeader(r))
		l.width = max(l.width, l.header[len(l.header)-1].extent())
	}
	if p.strict {
		slices.Reverse(l.header) // a title may happen to have a word for each column
	}
	l.body = p.dataRows(records[start:], records[top:start])
	l.skipped = len(records) - len(l.body) - len(l.header)
	return l, l.check(g)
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
		case extent > l.width, g.separator == ' ' && extent < l.width:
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

func profileOf(records []record, g grid) profile {
	p := profile{width: g.width, strict: g.separator == ' '}
	later := records[len(records)/2:]
	if p.strict {
		later = slices.DeleteFunc(slices.Clone(later), func(r record) bool { return len(r.cells) != p.width })
	}
	stride := len(later)/200 + 1
	for i := 0; i < len(later) && g.separator == 0; i += stride {
		p.width = max(p.width, later[i].extent())
	}
	p.numeric, p.used, p.labels = make([]bool, p.width), make([]bool, p.width), make([]map[string]int, p.width)
	p.bare = make([]bool, p.width)
	for place := range p.width {
		present, numbers := 0, 0
		for i := 0; i < len(later); i += stride {
			if cell := later[i].at(place); !isGap(cell) {
				present++
				if n, ok := parseNumber(cell); ok {
					numbers++
					p.bare[place] = p.bare[place] || n.unit == ""
				}
			}
		}
		p.used[place], p.numeric[place] = present > 0, numbers > 0 && 2*numbers >= present
		if p.used[place] && !p.numeric[place] {
			p.labels[place] = map[string]int{}
			for _, r := range records[:min(len(records), 2000, 100_000/p.width)] {
				p.labels[place][keyOf(r.at(place))]++
			}
		}
	}
	firsts := map[string]bool{}
	for _, r := range later[:min(len(later), 200)] {
		if first := r.at(0); !strings.ContainsAny(first, ".,") {
			firsts[first] = true
		}
	}
	p.countsRows = len(firsts) == min(len(later), 200) && (!p.numeric[0] || g.separator != ',' || firsts[strconv.Itoa(len(records)/2+1)])
	return p
}

// tally counts a row's cells by how they compare with their columns.
type tally struct {
	numbers, words, gaps int // in columns of numbers; a gap is a written mark such as ?
	known, novel         int // in other columns: labels that other rows have too, or do not
}

func (p profile) tally(r record) tally {
	var t tally
	for place := range p.width {
		switch cell := r.at(place); {
		case cell == "" || !p.used[place]:
		case p.numeric[place] && (isNumber(cell) || !p.bare[place] && isMeasure(cell)):
			t.numbers++
		case p.numeric[place] && isGap(cell):
			t.gaps++
		case p.numeric[place]:
			t.words++
		case p.labels[place][keyOf(cell)] > 1:
			t.known++
		default:
			t.novel++
		}
	}
	return t
}

func count(flags []bool) int {
	n := 0
	for _, flag := range flags {
		if flag {
			n++
		}
	}
	return n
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
	if start < len(records)-1 && p.hasNumbersForNames(records[start], records[start+1:]) && (start == 0 || !p.namesEveryColumn(records[start-1])) {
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
	case isComment(r) || p.isTitle(r) && !isNumber(r.first()):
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

// dataRows drops comments, repeats of the header, and the totals and notes below the table.
func (p profile) dataRows(rows, header []record) []record {
	body := make([]record, 0, len(rows))
	for _, r := range rows {
		remark := isComment(r) && (p.numeric[0] && !isMeasure(r.cells[0][1:]) || len(r.cells) != p.width)
		if !remark && !slices.ContainsFunc(header, func(h record) bool { return slices.Equal(h.cells, r.cells) }) {
			body = append(body, r)
		}
	}
	for len(body) > 1 && p.isFooter(body[len(body)-1]) {
		body = body[:len(body)-1]
	}
	return body
}

func (p profile) isFooter(r record) bool {
	t := p.tally(r)
	if totalRow.MatchString(r.first()) {
		return t.words > 0 || t.novel > 0 && t.known == 0 || r.at(0) != "" && !p.used[0]
	}
	lone := p.isTitle(r) || len(r.cells) != p.width && (p.strict || 2*r.filled() <= count(p.used))
	return lone && t.known == 0 && !isMeasure(r.first()) && !isGap(r.first()) && (t.numbers == 0 || p.strict && t.words > 0)
}
