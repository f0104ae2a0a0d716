package surface

import (
	"math"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/train/objective"
)

// twoSteps is a 1-2-1 network that learns its own output, with only the hidden biases free.
func twoSteps() objective.Objective {
	return &objective.Network{
		Shape: network.Shape{Inputs: 1, Layers: []network.Layer{{Units: 2, Activation: network.Tanh}, {Units: 1, Activation: network.Linear}}},
		Loss:  network.MSE, Start: []float64{4, 4, 7, -7, 1, 0.5, 0}, Trained: []int{2, 3},
		Samples: network.NewSamples(1, 1, 41, func(row int, x, t []float64) {
			x[0] = -2 + 0.1*float64(row)
			t[0] = math.Tanh(4*x[0]-3) + 0.5*math.Tanh(4*x[0]+3)
		}),
	}
}

func squared(x float64) float64 { return x * x }

func TestFeaturesOfKnownSurfaces(t *testing.T) {
	oneWeight := function{1, func(w []float64) float64 {
		return squared(0.7-1/(1+math.Exp(-8*w[0]))) + squared(0.9-1/(1+math.Exp(-w[0])))
	}}
	himmelblau := ofTwo(func(x, y float64) float64 { return squared(x*x+y-11) + squared(x+y*y-7) })
	rosenbrock := ofTwo(func(x, y float64) float64 { return (1-x)*(1-x) + 100*(y-x*x)*(y-x*x) })
	type places = map[Kind][]Point
	for name, c := range map[string]struct {
		surface objective.Objective
		window  Window
		want    places
		flat    int
	}{
		"two steps":  {twoSteps(), square(14), places{Lowest: {{-3, 3}}, LocalMinimum: {{0.1722, -3.8067}}, Saddle: {{-2.1844, -2.1844}}}, 4},
		"zoomed in":  {twoSteps(), Window{Range{0.17, 0.18}, Range{-3.81, -3.8}}, places{Lowest: {{0.1722, -3.8067}}}, 0},
		"one weight": {oneWeight, Window{X: Range{-1, 4}}, places{Lowest: {{2.1972}}, LocalMinimum: {{0.1457}}, Maximum: {{0.4153}}}, 0},
		"rosenbrock": {rosenbrock, square(2.1), places{Lowest: {{1, 1}}}, 0},
		"wide bowl":  {ofTwo(func(x, y float64) float64 { return x*x + y*y }), square(5000), places{Lowest: {{0, 0}}}, 0},
		"kink":       {ofTwo(func(x, y float64) float64 { return math.Abs(x-1) + math.Abs(y) }), square(2), places{Lowest: {{1, 0}}}, 0},
		"trough":     {ofTwo(func(x, y float64) float64 { return (x + y) * (x + y) }), square(2), nil, 0},
		"slope":      {ofTwo(func(x, y float64) float64 { return 9 + x + y }), square(2), nil, 0},
		"level":      {ofTwo(func(_, _ float64) float64 { return 0.25 }), square(2), nil, 1},
		"lower at the edge": {
			ofTwo(func(x, y float64) float64 { return x*x*x - 3*x + y*y }), square(3), places{LocalMinimum: {{1, 0}}, Saddle: {{-1, 0}}}, 0,
		},
		"himmelblau": {himmelblau, square(5), places{
			Lowest:  {{3, 2}, {-2.8051, 3.1313}, {-3.7793, -3.2832}, {3.5844, -1.8481}},
			Saddle:  {{0.0867, 2.8843}, {3.3852, 0.0739}, {-3.0730, -0.0814}, {-0.1280, -1.9537}},
			Maximum: {{-0.2708, -0.9230}},
		}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			features, err := Features(t.Context(), c.surface, sample(t, c.surface, c.window, 129))
			if err != nil {
				t.Fatal(err)
			}
			rest := slices.Clone(features)
			for kind, points := range c.want {
				for _, p := range points {
					i := slices.IndexFunc(rest, func(f Feature) bool {
						return f.Kind == kind && math.Hypot(f.At[0]-p[0], f.At[1]-p[1]) < 1e-4
					})
					if i < 0 {
						t.Fatalf("no %s at %v among %v", kind, p, features)
					}
					rest = slices.Delete(rest, i, i+1)
				}
			}
			if len(rest) != c.flat || slices.ContainsFunc(rest, func(f Feature) bool { return f.Kind != Flat }) {
				t.Errorf("want just %d flat regions besides, got %v", c.flat, rest)
			}
		})
	}
}

func BenchmarkPicture(b *testing.B) {
	surface := twoSteps()
	for b.Loop() {
		g := sample(b, surface, square(14), 129)
		for _, height := range heightScale(g).Levels(g, 18) {
			g.Contour(height)
		}
		if _, err := Features(b.Context(), surface, g); err != nil {
			b.Fatal(err)
		}
	}
}
