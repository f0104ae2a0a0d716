package experiment

import (
	"fmt"
	"math"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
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

func checkText(field, text string) error { return check.AtMost(field, len([]rune(text)), MaxText) }

func readRange(field string, r []float64) ([2]float64, error) {
	if len(r) != 2 || !(r[0] < r[1]) || math.Abs(r[0]) > 1e12 || math.Abs(r[1]) > 1e12 {
		return [2]float64{}, check.Refuse(field, fmt.Sprint(r[:min(len(r), 5)]), words.New("allowed.range"))
	}
	return [2]float64(r), nil
}

// orDefault returns p, or a pointer to the default.
func orDefault[T any](p *T, initial T) *T {
	if p == nil {
		return &initial
	}
	return p
}
