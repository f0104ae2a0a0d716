// Package csv writes tables as CSV that a spreadsheet opens rightly with a double click.
package csv

import (
	"encoding/csv"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bplab/bplab/engine/numeric"
)

// Writer writes one table. Errors are kept until Flush.
type Writer struct {
	csv   *csv.Writer
	cells []string
	err   error
}

// NewWriter starts a table with a byte-order mark, without which Excel garbles UTF-8.
func NewWriter(out io.Writer) *Writer {
	w := &Writer{csv: csv.NewWriter(out)}
	w.csv.UseCRLF = true
	_, w.err = io.WriteString(out, "\ufeff")
	return w
}

// Row writes a line. Numbers keep every digit; nil, NaN and infinities leave the cell empty;
// anything else is text, and stays so in a spreadsheet. A []string or []float64 fills one cell for each element.
func (w *Writer) Row(values ...any) {
	w.cells = w.cells[:0]
	for _, value := range values {
		switch v := value.(type) {
		case nil:
			w.cells = append(w.cells, "")
		case int, int64:
			w.cells = append(w.cells, fmt.Sprint(v))
		case float64:
			w.cells = append(w.cells, number(v))
		case []float64:
			for _, x := range v {
				w.cells = append(w.cells, number(x))
			}
		case []string:
			for _, s := range v {
				w.cells = append(w.cells, text(s))
			}
		default:
			w.cells = append(w.cells, text(fmt.Sprint(v)))
		}
	}
	if w.err == nil {
		w.err = w.csv.Write(w.cells)
	}
}

// Flush finishes the table and returns the first error met.
func (w *Writer) Flush() error {
	w.csv.Flush()
	if w.err != nil {
		return w.err
	}
	return w.csv.Error()
}

func number(x float64) string {
	switch size := math.Abs(x); {
	case !numeric.Finite(x):
		return ""
	case size >= 1 && size < 1e15:
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

var (
	// code matches what a spreadsheet would spoil by reading it as a number or a date: 007, a long ID, 12E3, 1-2.
	code = regexp.MustCompile(`^(0\d+|\+?\d{12,}|\d+E\d+|\d\d?[-/]\d\d?)$`)
	// signed matches what starts like a formula and is none: a class named -1, -5%, a dash for no value.
	signed = regexp.MustCompile(`^([-+][\d.,]*\d\.?([eE][-+]?\d+)?%?|-+|\+)$`)
)

// text writes a code as ="007", which a spreadsheet shows as 007, and puts an apostrophe before
// whatever it would take as a formula.
func text(s string) string {
	start := strings.TrimLeftFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	switch first, _ := utf8.DecodeRuneInString(start); {
	case len(s) <= 255 && !strings.Contains(s, ".") && code.MatchString(s): // a formula holds no longer text
		return `="` + s + `"`
	case strings.ContainsRune("=+-@＝＋－＠", first) && !signed.MatchString(s):
		return "'" + s
	}
	return s
}
