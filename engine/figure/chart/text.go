package chart

import (
	"image/color"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
)

// The parts of a line of text, in font sizes. A line is one font size high, and its baseline lies below its middle.
const (
	linePitch    = 1.22
	baselineDrop = 0.35
	boldWidening = 0.035
)

// typesetter draws text as outlines, which look the same in every format and need no font in the viewer.
type typesetter struct {
	speller
	page vg.Rectangle
	// least is the smallest size that text shrinks to before names are shortened.
	least vg.Length
	// names are the only texts that may be shortened, the longest first.
	names []string
	// shortened holds the text that each short form stands for.
	shortened map[string]string
	written   []Written
	// unseen is set where only the layout is wanted.
	unseen bool
}

// Written is a text on the page.
type Written struct {
	// Text is what was to be written. Shown differs from it where a name was shortened.
	Text, Shown string
	// Size is that of the font.
	Size    vg.Length
	Corners [4]vg.Point
}

// Overlaps reports whether two texts share some of the page.
func (w Written) Overlaps(other Written) bool {
	for _, c := range [][4]vg.Point{w.Corners, other.Corners} {
		for _, side := range []vg.Point{c[1].Sub(c[0]), c[3].Sub(c[0])} {
			lowA, highA := w.along(side)
			lowB, highB := other.along(side)
			if min(highA, highB)-max(lowA, lowB) <= 1e-6 {
				return false
			}
		}
	}
	return true
}

func (w Written) along(direction vg.Point) (low, high vg.Length) {
	c := w.Corners
	a, b, d, e := c[0].Dot(direction), c[1].Dot(direction), c[2].Dot(direction), c[3].Dot(direction)
	return min(a, b, d, e), max(a, b, d, e)
}

// Within reports whether all of a text lies in a rectangle.
func (w Written) Within(r vg.Rectangle) bool {
	left, right := w.along(vg.Point{X: 1})
	bottom, top := w.along(vg.Point{Y: 1})
	return left >= r.Min.X && right <= r.Max.X && bottom >= r.Min.Y && top <= r.Max.Y
}

// Align says which part of a text lies on its point.
type Align int

// The alignments. Text is always centred up and down.
const (
	Centre Align = iota
	Left
	Right
)

// start is where a text of some width begins, from its point.
func (a Align) start(width vg.Length) vg.Length {
	return [...]vg.Length{Centre: -width / 2, Left: 0, Right: -width}[a]
}

// Type is how a text is set. The zero value is ordinary dark text, centred on its point.
type Type struct {
	// Size is a multiple of the region's font size.
	Size  float64
	Color color.Color
	Align Align
	Bold  bool
	// Halo keeps the text readable over a picture.
	Halo bool
	// Turn is an anticlockwise angle in radians.
	Turn float64
}

// Block is a text in lines, ready to be set. Its width and height are those before it is turned.
type Block struct {
	Width, Height vg.Length
	text, shown   string
	lines         []string
	size          vg.Length
	style         Type
}

func (b Block) at(p vg.Point) Written {
	w := Written{Text: b.text, Shown: b.shown, Size: b.size}
	left, top := b.style.Align.start(b.Width), b.Height/2
	for i, corner := range []vg.Point{{X: left, Y: -top}, {X: left + b.Width, Y: -top}, {X: left + b.Width, Y: top}, {X: left, Y: top}} {
		w.Corners[i] = p.Add(turned(corner, b.style.Turn))
	}
	return w
}

// OneLine makes a block of one line, however wide.
func (s *Region) OneLine(line string, style Type) Block {
	size := s.fontSize(style)
	return Block{Width: s.TextWidth(line, style), Height: size, text: line, shown: line, lines: []string{line}, size: size, style: style}
}

// Text writes one line. Unicode subscripts and superscripts are set small, and a character that the font
// lacks is written as its code, [U+D55C].
func (s *Region) Text(at vg.Point, line string, style Type) { s.Set(at, s.OneLine(line, style)) }

// Set writes a block.
func (s *Region) Set(at vg.Point, b Block) {
	t := s.setter
	if strings.TrimSpace(b.shown) == "" {
		return
	}
	if t.written = append(t.written, b.at(at)); t.unseen {
		return
	}
	var path vg.Path
	for i, line := range b.lines {
		if rest, ok := strings.CutPrefix(line, "（"); ok { // its gap would indent the line
			line = "(" + rest
		}
		origin := vg.Point{X: b.style.Align.start(vg.Length(t.width(line)) * b.size), Y: b.Height/2 - (0.5+baselineDrop+linePitch*vg.Length(i))*b.size}
		path = append(path, t.outline(line, origin, b.size)...)
	}
	path = moved(path, b.style.Turn, at)
	if b.style.Halo {
		s.StrokePath(path, Pen{Color: Paper, Width: float64(0.2 * b.size / s.Unit())})
	}
	s.FillPath(path, b.style.Color)
	if b.style.Bold {
		s.FillPath(moved(path, 0, vg.Point{X: boldWidening * b.size}), b.style.Color)
	}
}

// Clear reports whether a block at a point would be on the page and off all the text so far.
func (s *Region) Clear(at vg.Point, b Block) bool {
	at.X -= 0.1 * b.size * [...]vg.Length{Centre: 0, Left: 1, Right: -1}[b.style.Align]
	b.Width += 0.2 * b.size // two numbers that touch read as one
	w := b.at(at)
	return w.Within(s.setter.page) && !slices.ContainsFunc(s.setter.written, w.Overlaps)
}

// SetClear writes a block at the first of some places that is Clear, or nowhere: two texts on each
// other say less than one.
func (s *Region) SetClear(b Block, places ...vg.Point) {
	if i := slices.IndexFunc(places, func(p vg.Point) bool { return s.Clear(p, b) }); i >= 0 {
		s.Set(places[i], b)
	}
}

func (s *Region) fontSize(style Type) vg.Length {
	if style.Size == 0 {
		return s.Em
	}
	return s.Em * vg.Length(style.Size)
}

// TextWidth measures one line.
func (s *Region) TextWidth(line string, style Type) vg.Length {
	return vg.Length(s.setter.width(line)) * s.fontSize(style)
}

// TextHeight measures so many lines.
func (s *Region) TextHeight(lines int, style Type) vg.Length {
	return heightOf(lines, s.fontSize(style))
}

func heightOf(lines int, size vg.Length) vg.Length {
	return max(1+linePitch*vg.Length(lines-1), 0) * size
}

// Legible reports whether a sign or a short number could still be made out.
func (s *Region) Legible(style Type) bool { return s.fontSize(style) >= 0.6*s.setter.least }
