// Package check tests a field of an experiment or a request. Every refusal names the field, its
// value and what is allowed, in the same words.
package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/words"
)

// Refuse is the error for a value that is not what is allowed.
func Refuse(field string, value any, allowed words.Message) error {
	return words.New("refuse.value", "field", field, "value", value, "allowed", allowed)
}

// Within says in which field an error arose.
func Within(field string, err error) error {
	return words.New("refuse.within", "field", field, "why", words.Of(err))
}

// Missing is the error for a required field that is absent.
func Missing(field string) error { return words.New("refuse.missing", "field", field) }

// Whole refuses a whole number outside a range, ends included.
func Whole(field string, value, lowest, highest int) error {
	if value < lowest || value > highest {
		return Refuse(field, value, words.New("allowed.whole", "min", lowest, "max", highest))
	}
	return nil
}

// Number refuses NaN, and a number outside a range, ends included.
func Number(field string, value, lowest, highest float64) error {
	if !(value >= lowest && value <= highest) {
		return Refuse(field, value, words.New("allowed.number", "min", lowest, "max", highest))
	}
	return nil
}

// Count refuses a list of any length but the one wanted.
func Count(field string, count, want int) error {
	if count != want {
		return words.New("refuse.count", "field", field, "value", count, "want", want)
	}
	return nil
}

// AtMost refuses a list that is longer than its limit.
func AtMost(field string, count, limit int) error {
	if count > limit {
		return words.New("refuse.limit", "field", field, "value", count, "limit", limit)
	}
	return nil
}

// OneOf refuses a name that is not listed. It quotes only the beginning of a long one.
func OneOf[T ~string](field string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return Refuse(field, fmt.Sprintf("“%.60s”", value), words.New("allowed.oneOf", "list", strings.Join(names, ", ")))
}
