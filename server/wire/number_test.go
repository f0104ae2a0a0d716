package wire

import (
	"encoding/json"
	"math"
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
