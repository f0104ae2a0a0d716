//go:build !amd64 || purego

package kernel

const hasAVX2, hasAVX512 = false, false

// The assembly's names, for the branches that these compile away.
var (
	forwardAVX2, forwardAVX512         func(out, in, w, bias *float64, rows, terms, fanIn, n int)
	backwardAVX2, backwardAVX512       func(out, in, w *float64, rows, terms, n int)
	addProductsAVX2, addProductsAVX512 func(sums *float64, stride int, a, b *float64, aRows, bRows, n int)
	addRowsAVX2                        func(sums, a *float64, rows, n int)
	residualAVX2                       func(d, y, t *float64, scale float64, n int) float64
	tinyAVX2                           func(gradient, w, x, t, space *float64, layers *int, depth int, mask *[4]uint64, scale float64) float64

	tanhAVX2, logisticAVX2, decayAVX2, reluAVX2     func(out, in *float64, n int)
	tanhSlopeAVX2, logisticSlopeAVX2, reluSlopeAVX2 func(out, in *float64, n int)
	tanhAVX512, logisticAVX512, decayAVX512         func(out, in *float64, n int)
	tanhSlopeAVX512, logisticSlopeAVX512            func(out, in *float64, n int)
)
