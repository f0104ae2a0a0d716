package network

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

var (
	spirals = Shape{2, []Layer{{8, Tanh}, {8, Tanh}, {1, Tanh}}}
	moons   = Shape{2, []Layer{{4, Tanh}, {1, Logistic}}}
	xor     = Shape{2, []Layer{{2, Logistic}, {1, Logistic}}}
)

func BenchmarkGradient(b *testing.B) {
	for _, c := range []struct {
		name    string
		shape   Shape
		loss    Loss
		samples int
	}{
		{"online", xor, MSE, 1},
		{"xor", xor, MSE, 4},
		{"two-steps", Shape{1, []Layer{{2, Tanh}, {1, Linear}}}, MSE, 41},
		{"moons", moons, MSE, 200},
		{"cloud", xor, MSE, 120},
		{"spirals", spirals, MSE, 500},
		{"spirals-long", spirals, MSE, 5000},
		{"entropy", Shape{2, []Layer{{8, ReLU}, {1, Logistic}}}, CrossEntropy, 200},
		{"softmax", Shape{13, []Layer{{10, Tanh}, {3, Softmax}}}, CrossEntropy, 178},
		{"gaussian", Shape{2, []Layer{{16, Gaussian}, {1, Linear}}}, MSE, 200},
		{"wide", Shape{60, []Layer{{100, Tanh}, {100, Tanh}, {10, Linear}}}, MSE, 1000},
	} {
		b.Run(fmt.Sprintf("%s/%s", c.name, c.shape), func(b *testing.B) {
			e, samples := NewEvaluator(c.shape, c.loss), randomSamples(c.shape, c.samples, 1)
			w, g := Start(c.shape, NguyenWidrow, 0, 1), make([]float64, c.shape.WeightCount())
			for b.Loop() {
				e.Gradient(w, samples, g)
			}
			b.ReportMetric(float64(b.N*c.samples)/b.Elapsed().Seconds()/1e6, "Msamples/s")
		})
	}
}

// BenchmarkBatches is one epoch of the digits' network on 3,000 samples.
func BenchmarkBatches(b *testing.B) {
	shape := Shape{480, []Layer{{30, Tanh}, {10, Softmax}}}
	e, samples := NewEvaluator(shape, CrossEntropy), randomSamples(shape, 3000, 1)
	w, g := Start(shape, NguyenWidrow, 0, 1), make([]float64, shape.WeightCount())
	shuffled := rand.New(rand.NewPCG(1, 1)).Perm(samples.Len())
	for _, size := range []int{1, 32, 100, 128} {
		for i, order := range [][]int{slices.Sorted(slices.Values(shuffled)), shuffled} {
			b.Run(fmt.Sprintf("%d/%s", size, []string{"in-order", "shuffled"}[i]), func(b *testing.B) {
				for b.Loop() {
					for rows := range slices.Chunk(order, size) {
						e.BatchGradient(w, samples, rows, g)
					}
				}
			})
		}
	}
}

// BenchmarkPicture is the forward pass over a grid of 64 by 64 points.
func BenchmarkPicture(b *testing.B) {
	for _, shape := range []Shape{xor, moons, spirals} {
		b.Run(shape.String(), func(b *testing.B) {
			e, grid, w := NewEvaluator(shape, MSE), randomSamples(shape, 64*64, 1), Start(shape, NguyenWidrow, 0, 1)
			for b.Loop() {
				e.Visit(w, grid, func(Block) {})
			}
		})
	}
}

func BenchmarkSurfacePoint(b *testing.B) {
	shape := Shape{1, []Layer{{2, Tanh}, {1, Linear}}}
	e, samples, w := NewEvaluator(shape, MSE), randomSamples(shape, 41, 1), Start(shape, NguyenWidrow, 0, 1)
	for b.Loop() {
		e.Error(w, samples)
	}
}

func BenchmarkNormalEquations(b *testing.B) {
	e, samples, w := NewEvaluator(spirals, MSE), randomSamples(spirals, 500, 1), Start(spirals, NguyenWidrow, 0, 1)
	trained, jtj, jte := make([]int, len(w)), mat.NewSymDense(len(w), nil), make([]float64, len(w))
	for i := range trained {
		trained[i] = i
	}
	for b.Loop() {
		e.NormalEquations(w, samples, trained, jtj, jte)
	}
}
