package chart

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"gonum.org/v1/plot/vg"
)

// Fit makes a text go into a width and a height. It wraps; then it shrinks, as far as is easy to read;
// then it shortens the drawing's Names in it; and only then does it shrink further. Nothing else is ever cut.
func (s *Region) Fit(text string, style Type, width, height vg.Length) Block {
	t, size := s.setter, s.fontSize(style)
	room, least := vg.Point{X: max(width, s.Unit()), Y: max(height, s.Unit())}, min(size, t.least)
	b, ok := t.shrink(text, room, size, least)
	if !ok {
		short, size := t.shortening(text), min(least, room.Y)
		const mostKept = 500
		kept := sort.Search(mostKept, func(kept int) bool {
			_, ok := t.shrink(short.keeping(kept+1), room, size, size)
			return !ok
		})
		// Names that repeat a word can differ at one place and still shorten alike.
		for cmp.Or(t.shortened[short.keeping(kept)], text) != text && kept < mostKept {
			kept++
		}
		t.shortened[short.keeping(kept)] = text
		b, _ = t.shrink(short.keeping(kept), room, size, size/1000)
	}
	b.text, b.style = text, style
	return b
}

// FitAll is Fit for texts that stand together, and so get one size.
func (s *Region) FitAll(texts []string, style Type, width, height vg.Length) []Block {
	blocks, smallest := make([]Block, len(texts)), s.fontSize(style)
	for i, text := range texts {
		blocks[i] = s.Fit(text, style, width, height)
		smallest = min(smallest, max(blocks[i].size, 0.8*s.setter.least))
	}
	style.Size = float64(smallest / s.Em)
	for i, text := range texts {
		if blocks[i].size > smallest {
			blocks[i] = s.Fit(text, style, width, height)
		}
	}
	return blocks
}

// Holds reports whether each text goes into a width and a height, whole and easy to read.
func (s *Region) Holds(texts []string, style Type, width, height vg.Length) bool {
	size := min(s.fontSize(style), s.setter.least)
	return !slices.ContainsFunc(texts, func(text string) bool {
		_, ok := s.setter.shrink(text, vg.Point{X: width, Y: height}, size, size)
		return !ok
	})
}

// Largest returns the greatest width and the greatest height among blocks.
func Largest(blocks []Block) (width, height vg.Length) {
	for _, b := range blocks {
		width, height = max(width, b.Width), max(height, b.Height)
	}
	return width, height
}

// shrink wraps a text at the largest size, from size down to least, at which it fits.
func (t *typesetter) shrink(text string, room vg.Point, size, least vg.Length) (Block, bool) {
	const slack = 1e-6 // a room that was measured from the text holds it
	words := t.words(text)
	for ; ; size = max(0.94*size, least) {
		lines, width := t.wrap(words, float64(room.X/size)+slack, int(math.Floor(float64(room.Y/size-1)/linePitch+1+slack)))
		if width >= 0 {
			return Block{Width: vg.Length(width) * size, Height: heightOf(len(lines), size), shown: text, lines: lines, size: size}, true
		}
		if !(size > least) {
			return Block{}, false
		}
	}
}

// word is what stays on one line, with the space that follows it. Its widths are in font sizes.
type word struct {
	text         string
	width, space float64
}

// words divides a text wherever a line may end: at a space, after a hyphen, and beside a Chinese
// character, but not inside a unit's brackets, nor so as to leave one character alone.
func (t *typesetter) words(text string) (words []word) {
	runes := []rune(norm.NFC.String(strings.TrimSpace(text)))
	joined, start := inUnit(runes), 0
	for i := 1; i <= len(runes); i++ {
		if i == len(runes) || breaksBetween(runes[i-1], runes[i]) && (!joined[i-1] || !joined[i]) && !leavesOne(runes, i) {
			text := string(runes[start:i])
			width := t.width(strings.TrimSpace(text))
			words, start = append(words, word{text, width, t.width(text) - width}), i
		}
	}
	return words
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// leavesOne reports whether a break before a place would part the first or the last Chinese character from its word.
func leavesOne(runes []rune, at int) bool {
	return isHan(runes[at]) && (at == 1 && isHan(runes[0]) || !slices.ContainsFunc(runes[at+1:], func(r rune) bool { return !unicode.IsPunct(r) }))
}

func breaksBetween(a, b rune) bool {
	switch {
	case unicode.IsSpace(b) || unicode.In(a, unicode.Ps, unicode.Pi) || unicode.In(b, unicode.Pe, unicode.Pf) || strings.ContainsRune("，。、；：！？,.;:!?%…", b):
		return false
	case strings.ContainsRune("-_/", a):
		return unicode.IsLetter(b)
	}
	return unicode.IsSpace(a) || isHan(a) || isHan(b) || strings.ContainsRune("，。、；：！？…", a)
}

// wrap fills at most count lines. It returns the width of the widest, or -1 if the words do not go in.
func (t *typesetter) wrap(words []word, width float64, count int) (lines []string, widest float64) {
	const longestWhole = 11 // a wider word may be broken anywhere; a number never is that wide
	line, used := "", 0.0
	end := func() { lines, line, used = append(lines, strings.TrimSpace(line)), "", 0 }
	add := func(w word) {
		if used+w.width > width && line != "" {
			end()
		}
		line, widest, used = line+w.text, max(widest, used+w.width), used+w.width+w.space
	}
	for _, w := range words {
		if w.width <= max(width, longestWhole) {
			add(w)
		} else {
			for _, r := range w.text {
				add(word{text: string(r), width: t.spell(r).width})
			}
		}
		if widest > width || len(lines) >= count {
			return nil, -1
		}
	}
	if line != "" {
		end()
	}
	return lines, widest
}

// shortening ranks the characters of a text by how readily each is left out. Rank 0 is never left out.
type shortening struct {
	runes []rune
	ranks []int
}

// shortening lets only the names in a text be cut.
func (t *typesetter) shortening(text string) shortening {
	s := shortening{runes: []rune(text)}
	s.ranks = make([]int, len(s.runes))
	for _, name := range t.names {
		for from := 0; strings.Contains(text[from:], name); {
			at, ranks := from+strings.Index(text[from:], name), nameRanks(name, t.names)
			copy(s.ranks[utf8.RuneCountInString(text[:at]):], ranks)
			// A shorter name may be a part of this one, and must not be found there.
			text, from = text[:at]+strings.Repeat("\x00", len(ranks))+text[at+len(name):], at+len(ranks)
		}
	}
	return s
}

// nameRanks gives a name up from its middle outwards. It keeps its ends, its units, and each word at
// which it first differs from another name.
func nameRanks(name string, others []string) []int {
	const keptAtStart = 3
	runes := []rune(name)
	ranks := make([]int, len(runes))
	for i, unit := range inUnit(runes) {
		if !unit && i >= keptAtStart {
			ranks[i] = min(i, 2*(len(runes)-i))
		}
	}
	keepWord := func(at int) {
		from, to := wordAround(runes, min(at, len(runes)-1))
		clear(ranks[from:to])
	}
	keepWord(len(runes))
	for _, other := range others {
		shared := 0
		for _, r := range other {
			if shared == len(runes) || runes[shared] != r {
				break
			}
			shared++
		}
		keepWord(shared)
	}
	return ranks
}

// wordAround is the word, number or unit that holds a character, or its nearest part if it is long.
// For a Chinese character it is that and the next.
func wordAround(runes []rune, at int) (from, to int) {
	const reach = 8
	if isHan(runes[at]) {
		return max(min(at, len(runes)-2), 0), min(at+2, len(runes))
	}
	inWord := func(r rune) bool {
		return !isHan(r) && !unicode.IsSpace(r) && !strings.ContainsRune("_-,;，、()（）", r)
	}
	for from = at; from > max(at-reach, 0) && inWord(runes[from-1]); {
		from--
	}
	for to = at + 1; to < min(at+reach, len(runes)) && inWord(runes[to]); {
		to++
	}
	return from, to
}

// inUnit marks what stands in brackets, with the brackets, where that is short enough to be a unit.
func inUnit(runes []rune) []bool {
	const longest = 16
	marked := make([]bool, len(runes))
	var open []int
	for i, r := range runes {
		if unicode.Is(unicode.Ps, r) {
			open = append(open, i)
		} else if last := len(open) - 1; last >= 0 && unicode.Is(unicode.Pe, r) {
			from := open[last]
			if open = open[:last]; i-from < longest && !slices.Contains(runes[from:i], '，') {
				copy(marked[from:], slices.Repeat([]bool{true}, i-from+1))
			}
		}
	}
	return marked
}

// keeping writes the characters up to a rank, with an ellipsis for each stretch of the others.
func (s shortening) keeping(rank int) string {
	var text strings.Builder
	cut := func(i int) bool { return i >= 0 && i < len(s.ranks) && s.ranks[i] > rank }
	for i, r := range s.runes {
		switch {
		case !cut(i) || !cut(i-1) && !cut(i+1):
			text.WriteRune(r)
		case !cut(i - 1):
			text.WriteRune('…')
		}
	}
	return text.String()
}
