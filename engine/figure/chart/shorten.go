package chart

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
