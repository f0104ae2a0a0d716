// Package sheet writes tables as CSV that a spreadsheet opens rightly with a double click.
package sheet

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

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
// anything else is text. A []string or []float64 fills one cell for each element.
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
	if !numeric.Finite(x) {
		return ""
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

// text puts an apostrophe before whatever a spreadsheet would take as a formula.
// A class named "-1" is a plain number there, so it stays as it is.
func text(s string) string {
	start := strings.TrimLeftFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) })
	if strings.IndexAny(start, "=+-@＝＋－＠") != 0 {
		return s
	}
	if _, err := strconv.ParseFloat(s, 64); err == nil && strings.Trim(s, "+-.0123456789eE") == "" {
		return s
	}
	return "'" + s
}
