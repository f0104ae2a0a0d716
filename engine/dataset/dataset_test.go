package dataset

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/network"
)

func mustNew(t *testing.T, rows Rows, options Options) *Data {
	t.Helper()
	d, err := New(rows, options)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// Saved experiments name these problems, so their rows must never change.
func TestBuiltinsArePinned(t *testing.T) {
	for name, want := range map[string]uint32{
		"and": 0xcb465290, "blobs": 0xb57b487, "bowl": 0x23f3d9d5, "encoder": 0xa1e358e6,
		"hills": 0xcabe2791, "iris": 0xc8848f8e, "moons": 0x7d946474, "one-weight": 0xa68eb97f,
		"or": 0xf8bd1e72, "parity": 0xe7e0c9fd, "rings": 0x189a9e6f, "sine": 0xe9753ab6,
		"spirals": 0x3967496d, "three-classes": 0x5ae55307, "two-steps": 0x2720d2d4, "valley": 0xbaa2894d,
		"wine": 0x7b99f44d, "xor": 0x9cdc73bb, "xor-cloud": 0xa2c0f11d,
	} {
		b, _ := FindBuiltin(name)
		rows := b.Generate(b.Samples, b.Noise, 1)
		if got := crc32.ChecksumIEEE(fmt.Appendf(nil, "%.6f%.6f", shifted(rows.Inputs), shifted(rows.Targets))); got != want {
			t.Errorf("%q: %#x, want %#x", name, got, want)
		}
	}
}

// shifted keeps rounding on another processor from turning 0 into -0.
func shifted(m Matrix) []float64 {
	cells := slices.Concat(m...)
	floats.AddConst(math.Pi, cells)
	return cells
}

func TestTheShuffledSplitIsPinned(t *testing.T) {
	b, _ := FindBuiltin("sine")
	d := mustNew(t, b.Generate(10, 0, 1), Options{Split: &Split{Validation: 0.35, Test: 0.15}, Seed: 1})
	if got, want := fmt.Sprint(d.Training, d.Validation, d.Test), "[4 2 3 6] [9 1 8 0] [5 7]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASplitDealsEveryRowOnce(t *testing.T) {
	b, _ := FindBuiltin("moons")
	rapid.Check(t, func(r *rapid.T) {
		count := rapid.IntRange(10, 200).Draw(r, "rows")
		split := Split{Validation: rapid.Float64Range(0, 0.4).Draw(r, "validation"), Test: rapid.Float64Range(0, 0.4).Draw(r, "test")}
		d := mustNew(t, b.Generate(count, 0, 1), Options{Split: &split, Seed: rapid.Int64().Draw(r, "seed")})
		all := slices.Concat(d.Training, d.Validation, d.Test)
		slices.Sort(all)
		if len(all) != count || len(slices.Compact(all)) != count || math.Abs(float64(len(d.Test))-split.Test*float64(count)) > 0.5001 {
			r.Fatalf("%v %v %v", d.Training, d.Validation, d.Test)
		}
	})
}

func TestCodingByHand(t *testing.T) {
	var rows Rows
	if err := json.Unmarshal([]byte(`{"columns": [{"name": "a"}, {"name": "b", "categories": ["p", "q"]}],
		"inputs": [[0, 0], [4, 1], [8, 1], [null, null], [100, 0]], "targets": [[10], [20], [30], [15], [50]]}`), &rows); err != nil {
		t.Fatal(err)
	}
	// The last row is held out, so it has no say in the mean or the scale.
	d := mustNew(t, rows, Options{Scale: MinMax, Split: &Split{Test: 0.2, Shuffle: new(false)}, Features: []string{"x1^2"}})
	c := d.Coding(network.Logistic)
	x, target := make([]float64, c.Inputs), make([]float64, 1)
	c.Training.Row(3, x, target)
	if want := []float64{0, -1.0 / 3, 1.0 / 3, -0.5}; !floats.EqualApprox(x, want, 1e-12) || target[0] != 0.25 {
		t.Errorf("the row with gaps is %v → %v, want %v → 0.25", x, target, want)
	}
	c.Test.Row(0, x, target)
	if c.Decode(target); x[0] != 24 || target[0] != 50 {
		t.Errorf("the test row is %v → %v", x, target)
	}
}

func TestClassesAreCodedForTheOutput(t *testing.T) {
	b, _ := FindBuiltin("xor")
	d := mustNew(t, b.Generate(0, 0, 1), Options{Scale: Unscaled})
	for output, want := range map[network.Activation][]float64{network.Logistic: {0}, network.Tanh: {-1}, network.Sign: {-1}, network.Softmax: {1, 0}} {
		c := d.Coding(output)
		got := make([]float64, c.Outputs)
		if c.Target(3, got); !slices.Equal(got, want) || c.Class(got) != 0 {
			t.Errorf("%s: %v, want %v", output, got, want)
		}
	}
}

func TestReplayAddsAShareOfTheOtherRows(t *testing.T) {
	b, _ := FindBuiltin("sine")
	d := mustNew(t, b.Generate(11, 0, 1), Options{Parts: []Part{{Name: "right", Range: []float64{0.5, 1}, Replay: 0.25}}})
	if want := []int{1, 5, 8, 9, 10}; !slices.Equal(d.PartRows[0], want) {
		t.Errorf("got %v, want %v", d.PartRows[0], want)
	}
}

func TestANamedColumnOfZerosAndOnesStaysANumber(t *testing.T) {
	rows := Rows{Inputs: Matrix{{1}, {2}}, Targets: Matrix{{0}, {1}}}
	if mustNew(t, rows, Options{}).ClassNames() == nil {
		t.Error("bare codes are not taken as classes")
	}
	if rows.TargetNames = []string{"share"}; mustNew(t, rows, Options{}).ClassNames() != nil {
		t.Error("a regression's target is taken as classes")
	}
}
