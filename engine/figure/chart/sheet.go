package chart

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Sheet is a rectangle of a figure, with y running upwards. Lay things out in multiples of Em,
// and they fit both sizes.
type Sheet struct {
	draw.Canvas
	// Em is the size of ordinary text.
	Em     vg.Length
	Size   Size
	setter *typesetter
}

// Unit is the length in which pens are measured.
func (s *Sheet) Unit() vg.Length { return s.Em / 13 }

// Width returns the sheet's width.
func (s *Sheet) Width() vg.Length { return s.Max.X - s.Min.X }

// Height returns the sheet's height.
func (s *Sheet) Height() vg.Length { return s.Max.Y - s.Min.Y }

// Part returns the sheet of a rectangle.
func (s *Sheet) Part(rect vg.Rectangle) *Sheet {
	part := *s
	part.Rectangle = rect
	return &part
}

// Inset returns the sheet less a margin all round.
func (s *Sheet) Inset(margin vg.Length) *Sheet {
	by := vg.Point{X: min(margin, s.Width()/2), Y: min(margin, s.Height()/2)}
	return s.Part(vg.Rectangle{Min: s.Min.Add(by), Max: s.Max.Sub(by)})
}

// CutTop takes a strip off the sheet and returns it.
func (s *Sheet) CutTop(height vg.Length) *Sheet {
	strip := *s
	s.Max.Y -= min(height, s.Height())
	strip.Min.Y = s.Max.Y
	return &strip
}

// CutBottom takes a strip off the sheet and returns it.
func (s *Sheet) CutBottom(height vg.Length) *Sheet {
	strip := *s
	s.Min.Y += min(height, s.Height())
	strip.Max.Y = s.Min.Y
	return &strip
}

// CutLeft takes a strip off the sheet and returns it.
func (s *Sheet) CutLeft(width vg.Length) *Sheet {
	strip := *s
	s.Min.X += min(width, s.Width())
	strip.Max.X = s.Min.X
	return &strip
}

// CutRight takes a strip off the sheet and returns it.
func (s *Sheet) CutRight(width vg.Length) *Sheet {
	strip := *s
	s.Max.X -= min(width, s.Width())
	strip.Min.X = s.Max.X
	return &strip
}

// Tiles divides the sheet into small multiples, in reading order, each as large as it can be with
// its height aspect times its width. Their text shrinks when they are very small.
func (s *Sheet) Tiles(count int, aspect float64) []*Sheet {
	columns, width := 1, vg.Length(0)
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		if w := min(s.Width()/vg.Length(across), s.Height()/vg.Length(float64(down)*aspect)); w > width {
			columns, width = across, w
		}
	}
	rows := vg.Length((count + columns - 1) / columns)
	// A tile may stretch a little to use the space.
	const stretch = 1.25
	height := min(s.Height()/rows, stretch*width*vg.Length(aspect))
	width = min(s.Width()/vg.Length(columns), stretch*width)
	corner := s.Center().Add(vg.Point{X: -width * vg.Length(columns) / 2, Y: height * rows / 2})
	tiles := make([]*Sheet, count)
	for i := range tiles {
		low := corner.Add(vg.Point{X: width * vg.Length(i%columns), Y: -height * vg.Length(i/columns+1)})
		tiles[i] = s.Part(vg.Rectangle{Min: low, Max: low.Add(vg.Point{X: width, Y: height})})
		if count > 1 {
			tiles[i].Em = min(s.Em, width/14, height/10)
			tiles[i] = tiles[i].Inset(0.3 * tiles[i].Em)
		}
	}
	return tiles
}

// TilesAspect is the Drawing.Aspect that gives count tiles room in a paper's column.
func TilesAspect(count int, aspect float64) float64 {
	columns := min(max(count, 1), 2)
	if count > 8 {
		columns = 3
	}
	return aspect * math.Ceil(float64(count)/float64(columns)) / float64(columns)
}

// Write puts one line in the sheet, halfway up, shortened to fit.
func (s *Sheet) Write(line string, style Type) {
	style.Within = s.Width()
	s.Text(vg.Point{X: [...]vg.Length{Centre: s.Center().X, Left: s.Min.X, Right: s.Max.X}[style.Align], Y: s.Center().Y}, line, style)
}

func (s *Sheet) heading(title, subtitle string) {
	if title == "" {
		return
	}
	large, small := Type{Size: 1.2, Bold: true, Align: Left}, Type{Size: 0.92, Color: Muted, Align: Left}
	line := s.CutTop(1.5 * s.Em)
	if s.Size == Slide {
		title = s.Shorten(title, large, s.Width()-min(s.TextWidth(subtitle, small)+s.Em, s.Width()/2))
	}
	line.Write(title, large)
	line.CutLeft(s.TextWidth(title, large) + 0.8*s.Em)
	if subtitle != "" && s.Size == Column {
		line = s.CutTop(lineHeight * s.Em)
	}
	line.Write(subtitle, small)
	s.CutTop(0.5 * s.Em)
}

func (s *Sheet) notes(notes []string) {
	style := Type{Size: 0.85, Color: Muted, Align: Left}
	for _, note := range slices.Backward(notes) {
		for _, line := range slices.Backward(s.Wrap(note, style, s.Width())) {
			s.CutBottom(lineHeight*s.fontSize(style)).Write(line, style)
		}
	}
	if len(notes) > 0 {
		s.CutBottom(0.3 * s.Em)
	}
}

// Entry is one line of a legend: a pen's line and marker, or a patch of colour.
type Entry struct {
	Label string
	Pen   Pen
	Patch color.Color
}

func legendType() Type { return Type{Size: 0.92, Align: Left} }

// keyWidth is the room for an entry's line or patch, in Em.
func (e Entry) keyWidth() vg.Length {
	if e.Pen.Width > 0 {
		return 3.2
	}
	return 1.4
}

func (s *Sheet) entryWidth(e Entry) vg.Length {
	return e.keyWidth()*s.Em + s.TextWidth(e.Label, legendType())
}

// Key takes a strip off the left of the sheet and draws an entry's line, marker or patch in it.
func (s *Sheet) Key(e Entry) {
	key := s.CutLeft(e.keyWidth() * s.Em)
	key.CutRight(0.4 * s.Em)
	middle := key.Center()
	if e.Patch != nil {
		half := vg.Point{X: s.Em / 2, Y: 0.4 * s.Em}
		patch := vg.Rectangle{Min: middle.Sub(half), Max: middle.Add(half)}.Path()
		s.FillPath(patch, e.Patch)
		s.StrokePath(patch, Pen{Color: Faint, Width: 0.5})
	}
	s.StrokePath(Through(vg.Point{X: key.Min.X, Y: middle.Y}, vg.Point{X: key.Max.X, Y: middle.Y}), e.Pen)
	if e.Pen.Marker != "" {
		s.Mark(middle, e.Pen)
	}
}

func (s *Sheet) legendBelow(entries []Entry) {
	gap := 1.2 * s.Em
	var rows [][]Entry
	free := vg.Length(0)
	for _, e := range entries {
		if s.entryWidth(e) > free {
			rows, free = append(rows, nil), s.Width()
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], e)
		free -= s.entryWidth(e) + gap
	}
	for _, row := range slices.Backward(rows) {
		line := s.CutBottom(1.35 * s.Em)
		for _, e := range row {
			cell := line.CutLeft(s.entryWidth(e) + gap)
			cell.Key(e)
			cell.Write(e.Label, legendType())
		}
	}
	if len(rows) > 0 {
		s.CutBottom(0.4 * s.Em)
	}
}

func (s *Sheet) legendBeside(entries []Entry) {
	if len(entries) == 0 {
		return
	}
	width := vg.Length(0)
	for _, e := range entries {
		width = max(width, s.entryWidth(e))
	}
	column := s.CutRight(min(width, 0.32*s.Width()))
	s.CutRight(s.Em)
	column.Em = min(s.Em, column.Height()/vg.Length(1.6*float64(len(entries))))
	roomy := len(entries) <= 8
	for _, e := range entries {
		line := column.CutTop(1.6 * column.Em)
		line.Key(e)
		if lines := line.Wrap(e.Label, legendType(), line.Width()); roomy && len(lines) > 1 {
			line.Write(lines[0], legendType())
			_, e.Label, _ = strings.Cut(e.Label, lines[0])
			line = column.CutTop(0.9 * column.Em)
			line.CutLeft(e.keyWidth() * column.Em)
			e.Label = strings.TrimSpace(e.Label)
		}
		line.Write(e.Label, legendType())
	}
}
