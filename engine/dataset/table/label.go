package table

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// tidy is a label or a name as it is shown: on one line, composed, with single spaces.
func tidy(text string) string {
	parts := strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool { return isPadding(r) || unicode.IsControl(r) })
	text = strings.Join(parts, " ")
	if len(text) > 2 && (text[0] == '\'' || text[0] == '"') && text[len(text)-1] == text[0] {
		return text[1 : len(text)-1]
	}
	return text
}

// keyOf is the same for all ways of writing one label: case, width, padding, a full stop, 1.0 for 1.
func keyOf(text string) string {
	if len(text) > 1000 { // a note, and slow to fold
		return text
	}
	text = tidy(text)
	if n, ok := parseNumber(text); ok && n.unit == "" && !math.IsNaN(n.point) {
		return formatNumber(n.point)
	}
	key := cases.Fold().String(norm.NFKC.String(text))
	if len(key) > 3*len(text) { // one character can unfold to eighteen
		return text
	}
	if bare := strings.TrimRight(key, ".。"); bare != "" {
		return bare
	}
	return key
}

func formatNumber(value float64) string {
	if value == 0 {
		return "0" // and not -0
	}
	if value > 1e15 || value < -1e15 {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value, 'f', -1, 64)
}

// isMissing tells the marks that mean "no value" in any column.
func isMissing(cell string) bool {
	if len(cell) > 9 || cell != "" && isDigit(cell[0]) {
		return false
	}
	switch strings.ToLower(cell) {
	case "", "?", "？", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", `\n`,
		"#n/a", "#div/0!", "#value!", "#ref!", "#num!", "#name?", "#null!", "#spill!", "#calc!", uncalculated:
		return true
	}
	return false
}

// isGap adds the marks that mean so among numbers, but may be labels elsewhere ("-" beside "+").
func isGap(cell string) bool {
	if len(cell) > 9 || cell != "" && isDigit(cell[len(cell)-1]) {
		return false
	}
	return isMissing(cell) || strings.Trim(cell, "-–—－./?") == "" ||
		slices.Contains([]string{"none", "nil", "missing", "无", "空", "缺", "缺失", "缺测"}, strings.ToLower(cell))
}

// readLabels numbers the column's labels in sorted order, each shown as it is most often written.
func (c *Column) readLabels(body []record) {
	counts := map[string]int{}
	var spellings []string
	for _, r := range body {
		if cell := r.at(c.place); !isMissing(cell) {
			if counts[cell]++; counts[cell] == 1 {
				spellings = append(spellings, cell)
			}
		}
	}
	c.dates = len(spellings) > 0 && !slices.ContainsFunc(spellings, func(cell string) bool { return !writtenDate.MatchString(cell) })
	index := map[string]int{}
	// So many labels are names or notes, and not worth comparing.
	if c.distinct = len(spellings); c.distinct <= 20*MaxClasses {
		usual := map[string]string{}
		for _, cell := range spellings {
			if key := keyOf(cell); counts[cell] > counts[usual[key]] {
				usual[key] = cell
			}
		}
		keys := slices.SortedFunc(maps.Keys(usual), compareLabels)
		if c.distinct = len(keys); c.distinct <= MaxClasses {
			for _, key := range keys {
				c.Categories = append(c.Categories, cmp.Or(tidy(usual[key]), "□"))
			}
			for _, cell := range spellings {
				index[cell] = slices.Index(keys, keyOf(cell))
			}
		}
	}
	for i, r := range body {
		c.values[i] = float64(index[r.at(c.place)])
		if isMissing(r.at(c.place)) {
			c.values[i] = math.NaN()
			c.Missing++
		}
	}
}

// compareLabels puts numbers first, by size, and then words.
func compareLabels(a, b string) int {
	size := func(label string) float64 {
		if n, ok := parseNumber(label); ok {
			return n.point
		}
		return math.Inf(1)
	}
	return cmp.Or(cmp.Compare(size(a), size(b)), cmp.Compare(a, b))
}
