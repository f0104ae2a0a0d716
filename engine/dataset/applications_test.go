package dataset

import (
	"fmt"
	"hash/crc32"
	"math"
	"testing"
)

// Saved experiments name these problems, so their rows must never change.
func TestApplicationsArePinned(t *testing.T) {
	for name, want := range map[string]uint32{Plant: 0x85bbafbb, PlantInverse: 0x1f85f3d7, Faults: 0x77d217af, Edges: 0x5fc783a} {
		b, _ := FindBuiltin(name)
		rows := b.Generate(b.Samples, b.Noise, 1)
		if got := crc32.ChecksumIEEE(fmt.Appendf(nil, "%.6f%.6f", shifted(rows.Inputs), shifted(rows.Targets))); got != want {
			t.Errorf("%q: %#x, want %#x", name, got, want)
		}
	}
}

func TestThePlantsRecordsFollowItsEquation(t *testing.T) {
	for name, read := range map[string]func(x []float64, target float64) (y, u, next float64){
		Plant:        func(x []float64, target float64) (y, u, next float64) { return x[0], x[1], target },
		PlantInverse: func(x []float64, target float64) (y, u, next float64) { return x[0], target, x[1] },
	} {
		b, _ := FindBuiltin(name)
		rows, last := b.Generate(50, 0, 7), 0.0
		for k, x := range rows.Inputs {
			y, u, next := read(x, rows.Targets[k][0])
			if y != last || math.Abs(u) > PlantDrive || math.Abs(next-y/(1+y*y)-u*u*u) > 1e-12 {
				t.Fatalf("%s, row %d: %v and %v give %v, after %v", name, k, y, u, next, last)
			}
			last = next
		}
	}
}

func TestOnlySidesMakeAnEdge(t *testing.T) {
	for pixel, want := range []bool{false, true, false, true, true, true, false, true, false} {
		speck, hole := make([]float64, 9), []float64{1, 1, 1, 1, 1, 1, 1, 1, 1}
		speck[pixel], hole[pixel] = 1, 0
		if IsEdge(speck) != want || IsEdge(hole) != want {
			t.Errorf("pixel %d alone differs: want %v", pixel, want)
		}
	}
}
