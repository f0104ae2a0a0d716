package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/bplab/bplab/engine/numeric"
)

// written is a number that has already been put into text.
type written string

const usualDigits = 3

// noNumber stands for a figure that has no value, as on the lab's cards.
const noNumber = "–"

// format writes a figure with signs that read well both in prose and in a formula.
func format(value any, digits int) string {
	switch v := value.(type) {
	case int:
		return strings.Replace(strconv.Itoa(v), "-", "−", 1)
	case nil:
		return noNumber
	case float64:
		return numeric.Prose.Format(v, min(max(digits, 1), 17))
	case []float64:
		return formatList(v, digits)
	case []any:
		return formatList(v, digits)
	case []int:
		return formatList(v, digits)
	case [][]float64:
		return formatList(v, digits)
	}
	return fmt.Sprintf("%+v", value)
}

func formatList[T any](list []T, digits int) string {
	items := make([]string, len(list))
	for i, item := range list {
		items[i] = format(item, digits)
	}
	return "(" + strings.Join(items, ", ") + ")"
}

// readable reports whether a figure's value is a number, a word or a list of them.
func readable(value any) bool {
	switch v := value.(type) {
	case string, bool:
		return true
	case []any:
		return !slices.ContainsFunc(v, func(item any) bool { return !readable(item) })
	case int, float64, written, []int, []float64, [][]float64:
		return !strings.Contains(format(v, usualDigits), noNumber)
	}
	return false
}
