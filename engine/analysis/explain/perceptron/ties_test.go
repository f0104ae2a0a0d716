package perceptron_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/analysis/explain/perceptron"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
)

// exactUnit is a step unit in exact arithmetic, its bias last.
type exactUnit []*big.Rat

func (w exactUnit) net(x []*big.Rat) *big.Rat {
	net := new(big.Rat).Set(w[len(x)])
	for i := range x {
		net.Add(net, new(big.Rat).Mul(w[i], x[i]))
	}
	return net
}

func (w exactUnit) answer(x []*big.Rat) int64 { return int64(min(w.net(x).Sign()+1, 1)) }

func (w exactUnit) add(step *big.Rat, x []*big.Rat) {
	for i, input := range append(slices.Clip(x), big.NewRat(1, 1)) {
		w[i].Add(w[i], new(big.Rat).Mul(step, input))
	}
}

func nearest(exact []*big.Rat) (values []float64) {
	for _, r := range exact {
		value, _ := r.Float64()
		values = append(values, value)
	}
	return values
}

func TestTiesFallAsInExactArithmetic(t *testing.T) {
	random, ties := rand.New(rand.NewPCG(2, 0)), 0
	decimals := func(count int, reach, denominator int64) (list []*big.Rat) {
		for range count {
			list = append(list, big.NewRat(random.Int64N(2*reach+1)-reach, denominator))
		}
		return list
	}
	trials := 400
	if testing.Short() {
		trials = 60
	}
	for trial := range trials {
		width, hebb := 2+trial%2, trial%5 == 0
		w, rate := exactUnit(decimals(width+1, 5, 10)), big.NewRat(1+random.Int64N(6), []int64{10, 20, 100}[trial%3])
		var samples [][]*big.Rat
		var inputs, targets [][]float64
		for row := range 6 {
			samples = append(samples, decimals(width, 3, []int64{1, 2, 10}[trial/3%3]))
			inputs, targets = append(inputs, nearest(samples[row])), append(targets, []float64{float64(row % 2)})
		}
		data, _ := json.Marshal(map[string]any{"inputs": inputs, "targets": targets})
		start, _ := json.Marshal(nearest(w))
		document := fmt.Sprintf(`{"version": 1, "data": %s, "network": {"output": "step", "weights": %s}, "stop": {"epochs": 40},
			"runs": [{"algorithm": %q, "params": {"rate": %s}}]}`, data, start, map[bool]string{true: "hebb", false: "perceptron"}[hebb], rate.FloatString(2))

		epochs, wrong := 0, make([]bool, len(samples))
		for ; ; epochs++ {
			for row, x := range samples {
				wrong[row] = w.answer(x) != int64(row%2)
			}
			if epochs == 40 || !slices.Contains(wrong, true) {
				break
			}
			for row, x := range samples {
				signal := int64(row % 2)
				if !hebb {
					signal -= w.answer(x)
				}
				if w.net(x).Sign() == 0 {
					ties++
				}
				w.add(new(big.Rat).Mul(rate, big.NewRat(signal, 1)), x)
			}
		}

		run := experimenttest.Scene(t, experimenttest.Parse(t, document), 40).Runs[0]
		moment, err := perceptron.At(t.Context(), run, 0)
		if err != nil {
			t.Fatal(err)
		}
		right := float64(len(samples)-moment.Mistakes()) / float64(len(samples))
		if run.Epoch != epochs || !slices.Equal(run.Weights, nearest(w)) || !slices.Equal(moment.Wrong, wrong) || run.Accuracy.Training != right {
			t.Fatalf("%s\ngave %v at epoch %d, wrong on %v, accuracy %v\nwant %v at epoch %d, wrong on %v",
				document, run.Weights, run.Epoch, moment.Wrong, run.Accuracy.Training, nearest(w), epochs, wrong)
		}
	}
	if ties < trials/2 {
		t.Errorf("only %d samples fell on the threshold", ties)
	}
}
