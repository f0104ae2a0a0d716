// Package wire writes numbers for the socket: short, and never NaN, which JSON cannot hold.
package wire

import (
	"math"
	"strconv"

	"github.com/bplab/bplab/engine/numeric"
)

// Number marshals at five significant digits, or as null when it is not finite.
type Number float64

// MarshalJSON implements json.Marshaler.
func (n Number) MarshalJSON() ([]byte, error) { return AppendShort(nil, float64(n)), nil }

// Numbers marshals as a list of [Number].
type Numbers []float64

// MarshalJSON implements json.Marshaler.
func (list Numbers) MarshalJSON() ([]byte, error) {
	return AppendList(make([]byte, 0, 8*len(list)+2), list, AppendShort), nil
}

// AppendList writes a JSON list, each number by format.
func AppendList(b []byte, list []float64, format func([]byte, float64) []byte) []byte {
	b = append(b, '[')
	for i, x := range list {
		if i > 0 {
			b = append(b, ',')
		}
		b = format(b, x)
	}
	return append(b, ']')
}

// AppendShort writes x at five significant digits.
func AppendShort(b []byte, x float64) []byte {
	if b, ok := appendFiveDigits(b, x); ok {
		return b
	}
	return appendNumber(b, x, 5)
}

// AppendExact writes x so that it reads back to the same bits.
func AppendExact(b []byte, x float64) []byte { return appendNumber(b, x, -1) }

func appendNumber(b []byte, x float64, digits int) []byte {
	if !numeric.Finite(x) {
		return append(b, "null"...)
	}
	if math.Abs(x) > 1e308 {
		digits = -1 // rounding up would overflow
	}
	return strconv.AppendFloat(b, x, 'g', digits, 64)
}
