package experiment

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/words"
)

// Limits on an experiment.
const (
	MaxHiddenLayers = 10
	MaxUnits        = 256
	MaxWeights      = 20_000
	// MaxMatrixWeights bounds the trained weights of a method that keeps a matrix over them.
	MaxMatrixWeights = 1000
	MaxRuns          = 20
	MaxChanges       = 10_000
	MaxEpochs        = 1_000_000
	MaxSurfaceSize   = 512
	// MaxText bounds a title or a label, in characters.
	MaxText = 200
	// MaxFileBytes leaves room for the largest table, written out as JSON.
	MaxFileBytes = 256 << 20
)

func refuseValue(field string, value any, allowed words.Message) error {
	return words.New("refuse.value", "field", field, "value", value, "allowed", allowed)
}

func within(field string, err error) error {
	return words.New("refuse.within", "field", field, "why", words.Of(err))
}

func missing(field string) error { return words.New("refuse.missing", "field", field) }

func checkWhole(field string, value, lowest, highest int) error {
	if value < lowest || value > highest {
		return refuseValue(field, value, words.New("allowed.whole", "min", lowest, "max", highest))
	}
	return nil
}

func checkNumber(field string, value, lowest, highest float64) error {
	if !(value >= lowest && value <= highest) {
		return refuseValue(field, value, words.New("allowed.number", "min", lowest, "max", highest))
	}
	return nil
}

func checkCount(field string, count, limit int) error {
	if count > limit {
		return words.New("refuse.limit", "field", field, "value", count, "limit", limit)
	}
	return nil
}

func checkText(field, text string) error { return checkCount(field, len([]rune(text)), MaxText) }

func checkOneOf[T ~string](field string, value T, allowed ...T) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	names := make([]string, len(allowed))
	for i, name := range allowed {
		names[i] = string(name)
	}
	return refuseValue(field, fmt.Sprintf("“%.60s”", value), words.New("allowed.oneOf", "list", strings.Join(names, ", ")))
}

func readRange(field string, r []float64) ([2]float64, error) {
	if len(r) != 2 || !(r[0] < r[1]) || math.Abs(r[0]) > 1e12 || math.Abs(r[1]) > 1e12 {
		return [2]float64{}, refuseValue(field, fmt.Sprint(r[:min(len(r), 5)]), words.New("allowed.range"))
	}
	return [2]float64(r), nil
}

// firstError is the first of several independent checks to fail.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// orDefault returns p, or a pointer to the default.
func orDefault[T any](p *T, initial T) *T {
	if p == nil {
		return &initial
	}
	return p
}
