package compact

import (
	"bytes"
	"strings"
)

// A text is a row of tokens, each a lead and a number: `,"error":` and `0.25`. Either may be empty.
// A cursor moves through the base, to the token that is likeliest to come next.

// numerals are what a number is written in, by nibble. The next nibble ends it.
const numerals, endOfNumber = "0123456789.-e", 13

// A number is that of another token, less its last 0 to 4 characters or else all of them, and then some of its own.
const dropAll = 5

// The operations, one to a nibble.
const (
	// fromBase, plus what is dropped, has the lead of the token at the cursor, and a number made from that token's.
	fromBase = 0
	// fromPrevious, plus what is dropped, has a comma for a lead, and a number made from the one before it.
	fromPrevious = fromBase + dropAll + 1
	copyBytes    = fromPrevious + dropAll + 1
	moveCursor   = copyBytes + 1
	newLead      = moveCursor + 1
	endOfText    = newLead + 1
)

// longestSearched is the text past which looking for each lead in the base would take too long.
const longestSearched = 64 << 10

// nibbleOf is one more than a numeral's nibble, and 0 for any other byte.
var nibbleOf = func() (table [256]byte) {
	for c := range table {
		table[c] = byte(strings.IndexByte(numerals, byte(c)) + 1)
	}
	return table
}()

// cut returns the first token. A number begins with a digit or a minus sign.
func cut(text []byte) (lead, number []byte) {
	start := 0
	for start < len(text) && text[start]-'0' > 9 && text[start] != '-' {
		start++
	}
	end := start
	for end < len(text) && nibbleOf[text[end]] != 0 {
		end++
	}
	return text[:start], text[start:end]
}

func isComma(lead []byte) bool { return len(lead) == 1 && lead[0] == ',' }

func commonPrefix(a, b []byte) (n int) {
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

// kept is how much of one number can begin another.
func kept(from, number []byte) int {
	if n := commonPrefix(from, number); len(from)-n < dropAll {
		return n
	}
	return 0
}

// find returns where a token with this lead begins, after the cursor if there is one there, or else -1.
func find(base []byte, cursor int, lead []byte) int {
	for _, from := range [...]int{cursor, 0} {
		if at := bytes.Index(base[from:], lead); at >= 0 {
			if found, _ := cut(base[from+at:]); len(found) == len(lead) {
				return from + at
			}
		}
	}
	return -1
}

func (w *writer) text(base, text []byte) {
	search := len(text) <= longestSearched
	var cursor int
	var baseLead, baseNumber, previous []byte
	move := func(to int) {
		cursor = to
		baseLead, baseNumber = cut(base[to:])
	}
	for move(0); len(text) > 0; {
		lead, number := cut(text)
		comma := isComma(lead)
		aligned := comma && isComma(baseLead) || !comma && bytes.Equal(lead, baseLead)
		if !aligned && search && len(lead) > 1 {
			if at := find(base, cursor, lead); at >= 0 {
				w.nibble(moveCursor)
				w.number(at)
				move(at)
				aligned = true
			}
		}
		size, ofBase, ofPrevious := len(lead)+len(number), -1, -1
		if aligned {
			ofBase = kept(baseNumber, number)
		}
		if ofBase == len(number) && ofBase == len(baseNumber) {
			if count := wholeTokens(base[cursor:], text); count > size {
				w.nibble(copyBytes)
				w.number(count)
				move(cursor + count)
				text, previous = text[count:], nil
				continue
			}
		}
		if comma {
			ofPrevious = kept(previous, number)
		}
		switch {
		case ofPrevious > ofBase:
			w.nibble(fromPrevious + byte(min(len(previous)-ofPrevious, dropAll)))
		case aligned:
			w.nibble(fromBase + byte(min(len(baseNumber)-ofBase, dropAll)))
		default:
			w.nibble(newLead)
			w.raw(lead)
		}
		for _, c := range number[max(ofBase, ofPrevious, 0):] {
			w.nibble(nibbleOf[c] - 1)
		}
		if w.nibble(endOfNumber); aligned {
			move(cursor + len(baseLead) + len(baseNumber))
		}
		text, previous = text[size:], number
	}
	w.nibble(endOfText)
}

// wholeTokens is the length of the tokens that both texts begin with.
func wholeTokens(a, b []byte) (count int) {
	for common := commonPrefix(a, b); ; {
		lead, number := cut(b[count:])
		end := count + len(lead) + len(number)
		if end == count || end > common || end == common && end < len(a) && nibbleOf[a[end]] != 0 {
			return count
		}
		count = end
	}
}

// text appends what [writer.text] wrote.
func (r *reader) text(text, base []byte) []byte {
	var previous []byte
	for cursor := 0; ; {
		var from []byte
		operation := int(r.nibble())
		switch operation {
		case endOfText:
			return text
		case moveCursor:
			cursor = r.number()
			continue
		case copyBytes:
			count := r.number()
			text, cursor, previous = append(text, base[cursor:cursor+count]...), cursor+count, nil
			continue
		case newLead:
			text = append(text, r.raw()...)
		default:
			var lead, number []byte
			if operation < fromPrevious || cursor < len(base) && base[cursor] == ',' {
				if lead, number = cut(base[cursor:]); operation < fromPrevious || isComma(lead) {
					cursor += len(lead) + len(number)
				}
			}
			if operation >= fromPrevious {
				lead, number, operation = []byte{','}, previous, operation-fromPrevious
			}
			if text = append(text, lead...); operation < dropAll {
				from = number[:len(number)-operation]
			}
		}
		start := len(text)
		text = append(text, from...)
		for n := r.nibble(); n != endOfNumber; n = r.nibble() {
			text = append(text, numerals[n])
		}
		previous = text[start:]
	}
}
