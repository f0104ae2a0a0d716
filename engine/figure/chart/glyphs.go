package chart

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"
	"unicode"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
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

// Subscripts and superscripts, in font sizes.
const scriptSize, raised, lowered = 0.7, 0.38, -0.16

const (
	subscripts   = "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₒₓₕₖₗₘₙₚₛₜᵢⱼᵣᵤᵥ"
	superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵏˡᵐᵗʲ"
	squaredUnits = "㎟㎠㎡㎢㎣㎤㎥㎦㎨" // their last character is a power
)

// speller turns characters into the font's glyphs.
type speller struct {
	buffer sfnt.Buffer
	known  map[rune]spelling
	// missing holds the characters that the font lacks.
	missing []rune
}

// spelling is the glyphs that stand for a character, and their width in font sizes.
type spelling struct {
	glyphs []glyph
	width  float64
}

// glyph is placed in font sizes.
type glyph struct {
	index      sfnt.GlyphIndex
	x, y, size float64
}

func (p *speller) spell(r rune) spelling {
	if known, ok := p.known[r]; ok {
		return known
	}
	var s spelling
	add := func(text string, size, y float64) {
		for _, c := range text {
			index := p.index(c)
			advance, _ := face().GlyphAdvance(&p.buffer, index, fixed.Int26_6(face().UnitsPerEm()), xfont.HintingNone)
			s.glyphs = append(s.glyphs, glyph{index, s.width, y, size})
			s.width += size * float64(advance) / float64(face().UnitsPerEm())
		}
	}
	switch plain := norm.NFKD.String(string(r)); {
	case strings.ContainsRune(subscripts, r):
		add(plain, scriptSize, lowered)
	case strings.ContainsRune(superscripts, r):
		add(plain, scriptSize, raised)
	case r == '（' || r == '）':
		add(strings.Replace(plain, "(", " (", 1), 1, 0) // this font centres them in a wide gap
	case unicode.IsSpace(r) || unicode.IsControl(r):
		add(" ", 1, 0)
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector): // these have no shape
	case p.index(r) != 0:
		add(string(r), 1, 0)
	case strings.ContainsRune(squaredUnits, r):
		add(plain[:len(plain)-1], 1, 0)
		add(plain[len(plain)-1:], scriptSize, raised)
	case !strings.ContainsFunc(plain, func(c rune) bool { return p.index(c) == 0 }): // such as ℃ and ㎏
		add(plain, 1, 0)
	default:
		add(fmt.Sprintf("[U+%04X]", r), scriptSize, 0)
		p.missing = append(p.missing, r)
	}
	if p.known == nil {
		p.known = map[rune]spelling{}
	}
	p.known[r] = s
	return s
}

func (p *speller) index(r rune) sfnt.GlyphIndex {
	index, _ := face().GlyphIndex(&p.buffer, r) // 0 on failure, as for a missing character
	return index
}

// width measures a line in font sizes.
func (p *speller) width(line string) (width float64) {
	for _, r := range norm.NFC.String(line) {
		width += p.spell(r).width
	}
	return width
}

// outline returns a line's shapes with the baseline starting at origin.
func (p *speller) outline(line string, origin vg.Point, size vg.Length) (path vg.Path) {
	for _, r := range norm.NFC.String(line) {
		s := p.spell(r)
		for _, g := range s.glyphs {
			path = p.appendGlyph(path, g, origin, size)
		}
		origin.X += vg.Length(s.width) * size
	}
	return path
}

func (p *speller) appendGlyph(path vg.Path, g glyph, origin vg.Point, size vg.Length) vg.Path {
	segments, _ := face().LoadGlyph(&p.buffer, g.index, fixed.Int26_6(face().UnitsPerEm()), nil)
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
	return path
}
