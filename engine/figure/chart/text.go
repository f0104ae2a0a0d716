package chart

import (
	_ "embed"
	"fmt"
	"image/color"
	"slices"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

//go:embed font/microhei-subset.ttf
var fontFile []byte

var face = sync.OnceValue(func() *sfnt.Font {
	f, err := sfnt.Parse(fontFile)
	if err != nil {
		panic(err)
	}
	return f
})

// The parts of a line of text, in font sizes.
const (
	ascent, descent, lineHeight = 0.9, 0.2, 1.3
	scriptSize                  = 0.7
	raised, lowered             = 0.38, -0.16
	boldWidening                = 0.035
)

const (
	subscripts   = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣᵤᵥ"
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵏˡᵐᵗʲ"
	squaredUnits = "㎟㎠㎡㎢㎣㎤㎥㎦㎨" // their last character is a power
)

// typesetter draws text as outlines, which look the same in every format and need no font in the viewer.
// It is gonum/plot's text.Handler too, so that axes are set the same way.
type typesetter struct {
	buffer  sfnt.Buffer
	missing []rune
}

// glyph is a character placed on a line, in font sizes.
type glyph struct {
	index      sfnt.GlyphIndex
	x, y, size float64
}

// place lays out one line and returns its width, in font sizes.
func (t *typesetter) place(line string) (glyphs []glyph, width float64) {
	for _, r := range norm.NFC.String(line) {
		size, y, plain := 1.0, 0.0, string(r)
		switch {
		case strings.ContainsRune(subscripts, r):
			size, y, plain = scriptSize, lowered, norm.NFKC.String(plain)
		case strings.ContainsRune(superscripts, r):
			size, y, plain = scriptSize, raised, norm.NFKC.String(plain)
		case r == '（' || r == '）':
			plain = strings.Replace(norm.NFKC.String(plain), "(", " (", 1) // this font centres them in a wide gap
		case unicode.IsSpace(r) || unicode.IsControl(r):
			plain = " "
		case t.index(r) == 0 && t.spells(r): // units typed as one character, such as ㎡ and ㎏
			spelt, room := t.place(norm.NFKD.String(plain))
			for i, g := range spelt {
				if g.x += width; strings.ContainsRune(squaredUnits, r) && i == len(spelt)-1 {
					g.size, g.y = scriptSize, raised
				}
				glyphs = append(glyphs, g)
			}
			width, plain = width+room, ""
		case t.index(r) == 0:
			size, plain = scriptSize, fmt.Sprintf("[U+%04X]", r)
			if !slices.Contains(t.missing, r) {
				t.missing = append(t.missing, r)
			}
		}
		for _, c := range plain {
			index := t.index(c)
			advance, _ := face().GlyphAdvance(&t.buffer, index, fixed.Int26_6(face().UnitsPerEm()), xfont.HintingNone)
			glyphs = append(glyphs, glyph{index, width, y, size})
			width += size * float64(advance) / float64(face().UnitsPerEm())
		}
	}
	return glyphs, width
}

// spells reports whether a character stands for others, all of which the font has.
func (t *typesetter) spells(r rune) bool {
	return !strings.ContainsFunc(norm.NFKD.String(string(r)), func(c rune) bool { return t.index(c) == 0 })
}

func (t *typesetter) index(r rune) sfnt.GlyphIndex {
	index, _ := face().GlyphIndex(&t.buffer, r) // 0 on failure, as for a missing character
	return index
}

// outline returns a line's shapes with the baseline starting at origin.
func (t *typesetter) outline(line string, origin vg.Point, size vg.Length) vg.Path {
	var path vg.Path
	glyphs, _ := t.place(line)
	for _, g := range glyphs {
		segments, _ := face().LoadGlyph(&t.buffer, g.index, fixed.Int26_6(face().UnitsPerEm()), nil)
		scale := g.size / float64(face().UnitsPerEm())
		at := func(p fixed.Point26_6) vg.Point {
			return origin.Add(vg.Point{X: vg.Length(g.x + scale*float64(p.X)), Y: vg.Length(g.y - scale*float64(p.Y))}.Scale(size))
		}
		for _, s := range segments {
			switch s.Op {
			case sfnt.SegmentOpMoveTo:
				path.Move(at(s.Args[0]))
			case sfnt.SegmentOpLineTo:
				path.Line(at(s.Args[0]))
			case sfnt.SegmentOpQuadTo:
				path.QuadTo(at(s.Args[0]), at(s.Args[1]))
			case sfnt.SegmentOpCubeTo:
				path.CubeTo(at(s.Args[0]), at(s.Args[1]), at(s.Args[2]))
			}
		}
	}
	return path
}

func (t *typesetter) Cache() *font.Cache { return nil }

func (t *typesetter) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: ascent * f.Size, Descent: descent * f.Size, Height: (ascent + descent) * f.Size}
}

func (t *typesetter) Lines(s string) []string { return []string{s} }

func (t *typesetter) Box(s string, f font.Font) (width, height, depth vg.Length) {
	_, w := t.place(s)
	return vg.Length(w) * f.Size, ascent * f.Size, descent * f.Size
}

// Draw puts the baseline where gonum/plot's own handler would, which its axes count on.
func (t *typesetter) Draw(c vg.Canvas, s string, style text.Style, at vg.Point) {
	size := style.Font.Size
	origin := vg.Point{X: vg.Length(style.XAlign) * style.Width(s), Y: (vg.Length(style.YAlign)*(ascent+descent) + 1 - ascent) * size}
	c.SetColor(style.Color)
	c.Fill(moved(t.outline(s, origin, size), style.Rotation, at))
}

// Align says which part of a text lies on its point.
type Align int

// The alignments. Text is always centred up and down.
const (
	Centre Align = iota
	Left
	Right
)

// Type is how a text is set. The zero value is ordinary dark text, centred on its point.
type Type struct {
	// Size is a multiple of the sheet's font size.
	Size  float64
	Color color.Color
	Align Align
	Bold  bool
	// Halo keeps the text readable over a picture.
	Halo bool
	// Turn is an anticlockwise angle in radians.
	Turn float64
	// Within shortens the text with an ellipsis where it would be wider.
	Within vg.Length
}

// Text writes one line. Unicode subscripts and superscripts are set small, and a character that the font
// lacks is written as its code, [U+D55C].
func (s *Sheet) Text(at vg.Point, line string, style Type) {
	size := s.fontSize(style)
	if style.Within > 0 {
		line = s.Shorten(line, style, style.Within)
	}
	width := s.TextWidth(line, style)
	origin := vg.Point{X: [...]vg.Length{Centre: -width / 2, Left: 0, Right: -width}[style.Align], Y: -0.35 * size}
	path := moved(s.setter.outline(line, origin, size), style.Turn, at)
	if style.Halo {
		s.StrokePath(path, Pen{Color: Paper, Width: float64(0.2 * size / s.Unit())})
	}
	ink := style.Color
	if ink == nil {
		ink = Ink
	}
	s.FillPath(path, ink)
	if style.Bold {
		s.FillPath(moved(path, 0, vg.Point{X: boldWidening * size}), ink)
	}
}

func (s *Sheet) fontSize(style Type) vg.Length {
	if style.Size == 0 {
		return s.Em
	}
	return s.Em * vg.Length(style.Size)
}

// TextWidth measures one line.
func (s *Sheet) TextWidth(line string, style Type) vg.Length {
	_, width := s.setter.place(line)
	return vg.Length(width) * s.fontSize(style)
}

// fitting returns how many of the runes fit in a width.
func (s *Sheet) fitting(runes []rune, style Type, width vg.Length) int {
	for i, r := range runes {
		if width -= s.TextWidth(string(r), style); width < -1e-6 {
			return i
		}
	}
	return len(runes)
}

// Shorten ends a line with an ellipsis where it would be wider than width.
func (s *Sheet) Shorten(line string, style Type, width vg.Length) string {
	runes := []rune(line)
	if s.fitting(runes, style, width) == len(runes) {
		return line
	}
	return string(runes[:s.fitting(runes, style, width-s.TextWidth("…", style))]) + "…"
}

// Wrap breaks a text into lines no wider than width, at spaces or between Chinese characters.
func (s *Sheet) Wrap(paragraph string, style Type, width vg.Length) []string {
	var lines []string
	for rest := []rune(strings.TrimSpace(paragraph)); len(rest) > 0; {
		end := max(s.fitting(rest, style, width), 1)
		for i := end; i > 0 && end < len(rest); i-- {
			if rest[i] == ' ' || unicode.Is(unicode.Han, rest[i]) {
				end = i
				break
			}
		}
		lines = append(lines, string(rest[:end]))
		rest = []rune(strings.TrimSpace(string(rest[end:])))
	}
	return lines
}
