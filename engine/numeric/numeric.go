// Package numeric holds the few operations on numbers that the standard library lacks.
package numeric

import (
	"strconv"
	"strings"
)

// Finite reports whether x is neither NaN nor infinite.
func Finite(x float64) bool { return x-x == 0 }

// AllFinite reports whether every number is [Finite].
func AllFinite(xs []float64) bool {
	for _, x := range xs {
		if !Finite(x) {
			return false
		}
	}
	return true
}

// Sign is 1 or -1. It keeps 0 and NaN as they are.
func Sign(x float64) float64 {
	switch {
	case x > 0:
		return 1
	case x < 0:
		return -1
	}
	return x
}

// Round keeps so many significant decimal digits.
func Round(x float64, digits int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'g', digits, 64), 64) // an overflow reads as infinite
	return rounded
}

// Superscript writes a whole number raised.
func Superscript(n int) string { return script(n, []rune("⁰¹²³⁴⁵⁶⁷⁸⁹⁻")) }

// Subscript writes a whole number lowered.
func Subscript(n int) string { return script(n, []rune("₀₁₂₃₄₅₆₇₈₉₋")) }

func script(n int, forms []rune) string {
	return strings.Map(func(r rune) rune { return forms[strings.IndexRune("0123456789-", r)] }, strconv.Itoa(n))
}
