package chart

import (
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// Table is a grid of text.
type Table struct {
	Head []string
	Rows [][]string
	// Align holds each column's alignment; columns beyond it are aligned right.
	Align []Align
	// Keys, if any, holds the pen shown before each row.
	Keys []Pen
}

// rowHeight is in font sizes.
const rowHeight = 1.9

// tableHeight is the room for a table's heading, its rows and a gap below.
func tableHeight(rows int, em vg.Length) vg.Length { return rowHeight * em * vg.Length(rows+2) }

// Table takes a strip off the top of the sheet and sets a table in it, with text as small as it must be to fit.
func (s *Sheet) Table(t Table) {
	const gap, longest = 1.0, 18
	widths := make([]vg.Length, len(t.Head))
	for c := range widths {
		// A heading may take two lines, so it needs only a little over half its width.
		widths[c] = 0.6 * s.TextWidth(t.Head[c], Type{})
		for _, word := range strings.Fields(t.Head[c]) {
			widths[c] = max(widths[c], s.TextWidth(word, Type{}))
		}
		for _, row := range t.Rows {
			widths[c] = max(widths[c], min(s.TextWidth(row[c], Type{}), longest*s.Em))
		}
	}
	var keyWidth vg.Length
	if len(t.Keys) > 0 {
		keyWidth = Entry{Pen: t.Keys[0]}.keyWidth()
	}
	total := (keyWidth + gap*vg.Length(len(widths))) * s.Em
	for _, w := range widths {
		total += w
	}
	scale := min(1, s.Width()/total, s.Height()/tableHeight(len(t.Rows), s.Em))
	em, spare := scale*s.Em, (s.Width()-scale*total)/vg.Length(len(widths))

	for r, row := range slices.Concat([][]string{t.Head}, t.Rows) {
		height, rule := rowHeight*em, Pen{Color: Rule, Width: 0.8}
		if r == 0 {
			height, rule = 1.6*height, Pen{Color: Muted, Width: 1}
		}
		line := s.CutTop(height)
		line.Em = em
		line.StrokePath(Through(line.Min, vg.Point{X: line.Max.X, Y: line.Min.Y}), rule)
		if key := line.CutLeft(keyWidth * em); r > 0 && len(t.Keys) > 0 {
			key.Key(Entry{Pen: t.Keys[r-1]})
		}
		for c, content := range row {
			style := Type{Align: Right}
			if c < len(t.Align) {
				style.Align = t.Align[c]
			}
			cell := line.CutLeft(scale*widths[c] + spare + gap*em)
			cell.CutLeft(gap * em / 2)
			cell.CutRight(gap*em/2 - 1e-3)
			if r > 0 {
				cell.Write(content, style)
				continue
			}
			style.Color, style.Size = Muted, 0.92
			cell.CutBottom(0.3 * em)
			for _, part := range slices.Backward(cell.Wrap(content, style, cell.Width())) {
				cell.CutBottom(1.15*em).Write(part, style)
			}
		}
	}
}
