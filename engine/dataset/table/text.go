package table

import (
	"cmp"
	"encoding/csv"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/words"
)

// separators are tried in this order; the space stands for any run of spaces and tabs.
const separators = "\t;,|，； "

var (
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=([\t;,| ])"?\n`)
	matrixStart   = regexp.MustCompile(`^\s*\[[\s\[]*[-+.\d]+[\s,]`) // as Python and MATLAB print one
	quotedOrBare  = regexp.MustCompile(`"[^"]*"|\S+`)
	wideGap       = regexp.MustCompile(`\s{2,}|\t`)
)

// splitText cuts text into cells at the separator that makes the best table of it.
func splitText(text string, m *meter) (grid, error) {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if matrixStart.MatchString(text) {
		text = strings.NewReplacer("[", "", "],", "", "]", "").Replace(text)
	}
	sample := sampleOf(text)
	if start := strings.ToLower(strings.TrimSpace(sample)); strings.HasPrefix(start, "<") && strings.Contains(start, "</") {
		return grid{}, words.New("table.markup")
	}
	candidates := separators
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		candidates, text = match[1], text[len(match[0])-1:]
	}
	g := grid{meter: m}
	best := -1.0
	for _, separator := range candidates {
		if width, score := trySeparator(sample, separator, m); score > best+1e-9 {
			g.separator, g.width, best = separator, width, score
		}
	}
	err := eachRecord(text, g.separator, g.width, m, func(line int, cells []string) error {
		for _, cell := range cells {
			if strings.Contains(cell, "\n") && strings.Count(cell, string(g.separator)) >= max(1, g.width-1) {
				return words.New("table.openQuote", "row", line)
			}
		}
		return g.add(record{line: line, cells: cells})
	})
	return g, err
}

// sampleOf returns enough whole lines to judge a separator by.
func sampleOf(text string) string {
	text = strings.TrimLeft(text, "\n")
	size, lines := 0, 0
	for line := range strings.Lines(text) {
		size += len(line)
		if lines++; lines == 300 || size > 1<<17 {
			break
		}
	}
	return text[:min(size, 1<<18)]
}

// eachRecord visits the rows of text. A width, where known, helps with labels that hold spaces.
func eachRecord(text string, separator rune, width int, m *meter, visit func(line int, cells []string) error) error {
	if separator == ' ' {
		return eachSpacedRecord(text, width, m, visit)
	}
	source := &pieceReader{source: strings.NewReader(text), meter: m}
	reader := csv.NewReader(source)
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, errLongPiece) && len(cells) > 0 && strings.Contains(cells[len(cells)-1], "\n") {
			line, _ := reader.FieldPos(0)
			return words.New("table.openQuote", "row", line)
		} else if errors.Is(err, errLongPiece) {
			return tooManyColumns()
		} else if err != nil {
			return m.err // with lazy quotes and any number of fields, the only other error is the end
		}
		source.size = 0
		line, _ := reader.FieldPos(0)
		if err := visit(line, cells); err != nil {
			return err
		}
	}
}

func eachSpacedRecord(text string, width int, m *meter, visit func(line int, cells []string) error) error {
	number := 0
	for line := range strings.Lines(text) {
		if number++; number%1000 == 0 && m.check() != nil || m.parse(len(line)) != nil {
			return cmp.Or(m.err, tooManyColumns())
		}
		if err := visit(number, splitAtSpaces(line, width)); err != nil {
			return err
		}
	}
	return nil
}

func splitAtSpaces(line string, width int) []string {
	line = strings.TrimSuffix(strings.TrimSpace(line), ";") // as in a MATLAB matrix
	if strings.Contains(line, `"`) {
		cells := quotedOrBare.FindAllString(line, -1)
		for i, cell := range cells {
			cells[i] = strings.Trim(cell, `"`)
		}
		return cells
	}
	cells := strings.Fields(line)
	if width > 0 && len(cells) > width {
		if aligned := wideGap.Split(line, -1); len(aligned) == width {
			return aligned
		}
	}
	return cells
}

// trySeparator finds the usual number of cells in a row, and scores the separator by the rows
// that have that many and by how clean their cells are. Rows full of digits count most, so that
// a page of prose above a few rows of data does not decide.
func trySeparator(sample string, separator rune, m *meter) (width int, score float64) {
	weights, clean := map[int]float64{}, map[int]float64{}
	total := 0.0
	_ = eachRecord(sample, separator, 0, m, func(_ int, cells []string) error {
		digits, size, filled, sum := 0, 0, 0, 0.0
		for _, cell := range cells {
			if cell = strings.TrimFunc(cell, isPadding); cell != "" {
				filled, sum = filled+1, sum+cleanliness(cell)
				digits, size = digits+countDigits(cell), size+len(cell)-strings.Count(cell, " ")
			}
		}
		if filled > 0 {
			share := min(0.5, float64(digits)/float64(size))
			weight := 0.002 + share*share
			total += weight
			weights[len(cells)] += weight
			clean[len(cells)] += weight * sum / float64(filled)
			if filled == 1 {
				clean[len(cells)] -= 0.4 * weight * sum // one column is the last resort
			}
			if weights[len(cells)] >= weights[width] {
				width = len(cells)
			}
		}
		return nil
	})
	if total == 0 {
		return 1, 0
	}
	return width, clean[width] / total
}

// cleanliness is low for a cell that looks like several cells, cut at the wrong separator.
func cleanliness(cell string) float64 {
	switch {
	case isNumber(cell):
		return 1
	case strings.ContainsAny(cell, strings.TrimSuffix(separators, " ")):
		return 0
	case slices.ContainsFunc(strings.Fields(cell), isNumber):
		return 0.5
	}
	return 1
}

func countDigits(text string) int {
	count := 0
	for i := range len(text) {
		if isDigit(text[i]) {
			count++
		}
	}
	return count
}
