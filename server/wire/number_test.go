package wire

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func TestNumbersAreShortAndValid(t *testing.T) {
	got, err := json.Marshal(Numbers{0, 1, -1.0 / 3, 123456.7, 1.5e-9, math.NaN(), math.Inf(-1)})
	if want := "[0,1,-0.33333,1.2346e+05,1.5e-09,null,null]"; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestNumbersReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64().Draw(t, "x")
		var short, exact float64
		if err := json.Unmarshal(AppendShort(nil, x), &short); err != nil || math.Abs(short-x) > 5.1e-5*math.Abs(x) {
			t.Fatalf("short: %v, %v", short, err)
		}
		if err := json.Unmarshal(AppendExact(nil, x), &exact); err != nil || exact != x {
			t.Fatalf("exact: %v, %v", exact, err)
		}
	})
}

func TestShortNumbersAreStrconvs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		scale := math.Pow10(random.IntN(30) - 24)
		// Any number, one with few digits, a tie in the sixth, and the neighbours of a power of ten.
		for _, x := range []float64{random.NormFloat64(), float64(random.IntN(300)), float64(random.IntN(1e5)) + 0.5, 99999.4 + random.Float64()} {
			if got, want := string(AppendShort(nil, x*scale)), strconv.FormatFloat(x*scale, 'g', 5, 64); got != want {
				t.Fatalf("%v is written %s, want %s", x*scale, got, want)
			}
		}
	}
}
