package table

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// number is a cell read both ways: with a decimal point, and with a decimal comma.
// A reading that the cell does not allow is NaN.
type number struct {
	point, comma float64
	unit         string // what stood beside the digits: kg, %, $
}

// ambiguous tells a number like 1,234 or 1.234.
func (n number) ambiguous() bool {
	return !math.IsNaN(n.point) && !math.IsNaN(n.comma) && n.point != n.comma
}

func isNumber(cell string) bool {
	n, ok := parseNumber(cell)
	return ok && n.unit == ""
}

func isMeasure(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

var typography = strings.NewReplacer("−", "-", "–", "-", "—", "-", "\u00A0", " ", "\u202F", " ", "\u2009", " ", "’", "'", "｡", ".")

// parseNumber reads a number as people and programs write it.
func parseNumber(cell string) (number, bool) {
	if n, ok := parseBare(cell); ok {
		return n, true
	}
	if len(cell) > 60 || strings.IndexFunc(cell, unicode.IsDigit) < 0 {
		return number{}, false
	}
	// Spreadsheets keep digits as text by '12 and ="12".
	cell = strings.Trim(strings.TrimPrefix(typography.Replace(width.Narrow.String(cell)), "="), `'"`)
	sign := 1.0
	if inner, ok := strings.CutPrefix(cell, "("); ok && strings.HasSuffix(inner, ")") {
		cell, sign = inner[:len(inner)-1], -1
	} else if rest, ok := strings.CutSuffix(cell, "-"); ok {
		cell, sign = rest, -1
	} else if rest, ok := strings.CutPrefix(cell, "-"); ok {
		cell, sign = rest, -1
	}
	unit := ""
	if r, size := utf8.DecodeRuneInString(cell); unicode.Is(unicode.Sc, r) {
		unit, cell = cell[:size], strings.TrimSpace(cell[size:])
	}
	end := len(cell)
	if n := strings.IndexFunc(cell, func(r rune) bool { return !strings.ContainsRune("0123456789+-.,' eE", r) }); n >= 0 {
		end = len(strings.TrimRight(cell[:n], " eE"))
	}
	digits, suffix := cell[:end], strings.TrimSpace(cell[end:])
	if len(suffix) > 1 && (suffix[0] == 'D' || suffix[0] == 'd') && strings.Trim(suffix[1:], "+-0123456789") == "" {
		digits, suffix = digits+"e"+suffix[1:], "" // Fortran's exponent
	}
	n, ok := parseBare(digits)
	if !ok || !isUnit(suffix) || sign < 0 && digits[0] == '-' {
		return number{}, false
	}
	return number{sign * n.point, sign * n.comma, unit + suffix}, true
}

func isUnit(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text == "" || utf8.RuneCountInString(text) <= 8 && countDigits(text[:len(text)-1]) == 0 &&
		(unicode.IsLetter(first) || unicode.IsSymbol(first) || first == '%' || first == '‰')
}

// parseBare reads a sign, digits with their marks, and an exponent.
func parseBare(text string) (number, bool) {
	if strings.HasSuffix(text, ",") { // a cell cut at the wrong separator
		return number{}, false
	}
	marks := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '.' || c == ',' || c == ' ' || c == '\'':
			marks++
		case !isDigit(c) && c != '-' && c != '+' && c != 'e' && c != 'E':
			return number{}, false
		}
	}
	n := number{point: readWith(text, '.')}
	if n.comma = n.point; marks > 0 {
		n.comma = readWith(text, ',')
	}
	return n, !math.IsNaN(n.point) || !math.IsNaN(n.comma)
}

// readWith reads text with the given decimal mark. Any other mark must group thousands.
func readWith(text string, decimal byte) float64 {
	whole, fraction, hasFraction := strings.Cut(text, string(rune(decimal)))
	if at := strings.IndexAny(whole, "., '"); at >= 0 {
		if !groupsThousands(strings.TrimLeft(whole, "+-"), whole[at]) {
			return math.NaN()
		}
		text = strings.ReplaceAll(whole, whole[at:at+1], "") + "." + fraction
	} else if hasFraction && decimal != '.' {
		text = whole + "." + fraction
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return math.NaN()
	}
	return value
}

func groupsThousands(digits string, mark byte) bool {
	if len(digits) < 5 || len(digits)%4 == 0 || digits[0] == '0' {
		return false
	}
	for i := range len(digits) {
		if atMark := (len(digits)-i)%4 == 0; atMark && digits[i] != mark || !atMark && !isDigit(digits[i]) {
			return false
		}
	}
	return true
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
