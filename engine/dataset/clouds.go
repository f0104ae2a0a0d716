package dataset

import (
	"math"
	"math/rand/v2"
)

// clouds are classes of points in the plane, within about ±1.
var clouds = []Builtin{
	cloud("blobs", 100, 0.2, 2, func(class int, _ float64, _ *rand.Rand) (x, y float64) {
		side := float64(2*class - 1)
		return 0.45 * side, 0.35 * side
	}),
	cloud("moons", 200, 0.07, 2, func(class int, along float64, _ *rand.Rand) (x, y float64) {
		side := float64(1 - 2*class)
		x, y = polar(0.6, math.Pi*along)
		return side * (x - 0.3), side * (y - 0.15)
	}),
	cloud("rings", 200, 0.07, 2, func(class int, along float64, random *rand.Rand) (x, y float64) {
		if class == 0 {
			return polar(0.8, 2*math.Pi*along)
		}
		return polar(0.35*math.Sqrt(random.Float64()), 2*math.Pi*random.Float64())
	}),
	cloud("xor-cloud", 200, 0.02, 2, func(class int, along float64, random *rand.Rand) (x, y float64) {
		side := math.Copysign(1, along-0.5)
		return side * (0.08 + 0.87*random.Float64()), side * float64(1-2*class) * (0.08 + 0.87*random.Float64())
	}),
	cloud("spirals", 200, 0.02, 2, func(class int, along float64, _ *rand.Rand) (x, y float64) {
		return polar(0.12+0.85*along, 3.2*math.Pi*along+math.Pi*float64(class))
	}),
	cloud("three-classes", 150, 0.09, 3, func(class int, along float64, _ *rand.Rand) (x, y float64) {
		return polar(0.2+0.7*along, 2*along+2*math.Pi*float64(class)/3)
	}),
}

func polar(radius, angle float64) (x, y float64) {
	return radius * math.Cos(angle), radius * math.Sin(angle)
}

// cloud deals the classes in turn. Each point lies a share along its class, plus normal noise.
func cloud(name string, samples int, noise float64, classes int, place func(class int, along float64, random *rand.Rand) (x, y float64)) Builtin {
	return Builtin{Name: name, Samples: samples, Noise: noise, generate: func(samples int, noise float64, random *rand.Rand) Rows {
		rows := Rows{Classes: []string{"A", "B", "C"}[:classes]}
		for i := range samples {
			x, y := place(i%classes, float64(i)/float64(samples), random)
			rows.add(float64(i%classes), x+noise*random.NormFloat64(), y+noise*random.NormFloat64())
		}
		return rows
	}}
}
