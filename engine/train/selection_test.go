package train

import (
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestSelectionChancesByHand(t *testing.T) {
	for name, c := range map[string]struct{ got, want []float64 }{
		// Of the nine pairs, five hold the best, three more the second, and one only the worst.
		"tournament":           {tournamentChances([]float64{2, 1, 3}, 2), []float64{3.0 / 9, 5.0 / 9, 1.0 / 9}},
		"tournament with ties": {tournamentChances([]float64{1, 1, 3}, 2), []float64{4.0 / 9, 4.0 / 9, 1.0 / 9}},
		"a positive maximum":   {rouletteChances([]float64{-1, -3}), []float64{0.25, 0.75}},
		"an error":             {rouletteChances([]float64{1, 3}), []float64{0.75, 0.25}},
		"both signs":           {rouletteChances([]float64{-2, 0, 1}), []float64{0.75, 0.25, 0}},
		"all alike":            {rouletteChances([]float64{0, 0}), []float64{0.5, 0.5}},
	} {
		if !floats.EqualApprox(c.got, c.want, 1e-15) {
			t.Errorf("%s: %v, want %v", name, c.got, c.want)
		}
	}
}
