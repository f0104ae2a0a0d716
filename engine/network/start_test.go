package network

import (
	"math"
	"slices"
	"testing"
)

// Saved experiments hold a seed in place of these numbers.
func TestStartsNeverChange(t *testing.T) {
	for _, c := range []struct {
		shape  Shape
		init   Init
		spread float64
		seed   int64
		want   []float64
	}{
		{Shape{2, []Layer{{2, Logistic}, {2, Tanh}, {1, Linear}}}, NguyenWidrow, 0.5, 1, []float64{
			-1.95583034797, -0.307778572935, 1.46470665244, -1.33215405352, 1.85042148425, 1.07251594368,
			1.07873452803, 1.66022041248, 0.72761224534, -1.84135287776, -1.50236000857, 1.51628713609,
			0.131933200371, 0.0430210879232, -0.212822673707,
		}},
		{Shape{1, []Layer{{2, ReLU}, {1, ReLU}, {1, Linear}, {1, ReLU}}}, NguyenWidrow, 0.5, 1, []float64{
			-1.41421356237, -1.41421356237, 0.56311174664, -0.713106943829,
			-1.38455477275, 0.288111230694, -0.0358206120915, 1, 0.0731536731605, 0.108866550733, 0.775506271049,
		}},
		{Shape{2, []Layer{{2, Gaussian}, {1, Linear}}}, NguyenWidrow, 0.5, 1, []float64{
			-0.70040591344, -0.137657527471, 0.54170235479, 0.440693587693, 1, 1,
			0.253289977162, 0.389824539248, 0.365768365802,
		}},
		{Shape{2, []Layer{{1, Tanh}}}, Uniform, 0.5, 1, []float64{-0.437383875177, -0.0688287637354, -0.434603985407}},
		{Shape{2, []Layer{{1, Tanh}}}, Uniform, 2, -7, []float64{-1.43540070941, -1.59625401466, -1.59046847976}},
		{Shape{1, []Layer{{2, Gaussian}, {1, Linear}}}, Zeros, 0.5, 1, []float64{0, 0, 0.5, 0.5, 0, 0, 0}},
	} {
		expectClose(t, c.shape.String()+" "+string(c.init), Start(c.shape, c.init, c.spread, c.seed), c.want, 1e-11)
	}
}

func TestNguyenWidrowGivesEachUnitItsOwnInterval(t *testing.T) {
	const units = 10
	for seed := range int64(20) {
		w := Start(Shape{1, []Layer{{units, Tanh}, {1, Linear}}}, NguyenWidrow, 0, seed)
		var intervals []int
		for u := range units {
			expectClose(t, "length", []float64{math.Abs(w[u])}, []float64{0.7 * units}, 1e-12)
			middle := -w[units+u] / w[u]
			intervals = append(intervals, int(math.Floor((middle+1)/2*units)))
		}
		slices.Sort(intervals)
		if !slices.Equal(intervals, []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}) {
			t.Errorf("seed %d: the units' middles lie in the tenths %v of [-1, 1]", seed, intervals)
		}
	}
}
