//go:build !amd64 || purego

package kernel

const hasAVX2 = false

// The assembly's names, for the branches that hasAVX2 compiles away.
var (
	forwardAVX2     func(out, in, w, bias *float64, rows, terms, fanIn, n int)
	backwardAVX2    func(out, in, w *float64, rows, terms, n int)
	addProductsAVX2 func(sums *float64, stride int, a, b *float64, aRows, bRows, n int)
	addRowsAVX2     func(sums, a *float64, rows, n int)
	residualAVX2    func(d, y, t *float64, scale float64, n int) float64
	tinyAVX2        func(gradient, w, x, t, space *float64, layers *int, depth int, mask *[4]uint64, scale float64) float64

	tanhAVX2, logisticAVX2, decayAVX2, reluAVX2     func(out, in *float64, n int)
	tanhSlopeAVX2, logisticSlopeAVX2, reluSlopeAVX2 func(out, in *float64, n int)
)
