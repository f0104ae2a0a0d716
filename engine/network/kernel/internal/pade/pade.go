// Package pade holds the constants behind the kernel's exponential, which the portable
// code and the assembly's generator share.
//
// With z = k·ln 2 + r and |r| ≤ ½ ln 2,
//
//	exp z = 2ᵏ (even + odd) / (even - odd)
//
// to 2e-19, where even and odd are the two halves of the Padé approximant of degree 6.
// Tanh and the logistic function are ratios already, so each needs just one division.
package pade

import "math"

// even = 1 + E2·r² + E4·r⁴ + E6·r⁶ and odd = O1·r + O3·r³ + O5·r⁵.
const (
	O1 = 1.0 / 2
	E2 = 5.0 / 44
	O3 = 1.0 / 66
	E4 = 1.0 / 792
	O5 = 1.0 / 15840
	E6 = 1.0 / 665280
)

// ln 2 in two parts. The first is short, so that k times it is exact.
const (
	Ln2High = 0x1.62e42feep-1
	Ln2Low  = math.Ln2 - Ln2High
)

// Rounder is added to z / ln 2 to round it to k. That leaves k + 1023 in the sum's low
// bits, and shifted into the exponent those are 2ᵏ.
const Rounder = 0x1.8p52 + 1023

const (
	// Saturated is a z past which exp(-z) is lost beside 1.
	Saturated = 40
	// Overflow is a z at which k is 1024, so that 2ᵏ comes out as +Inf.
	Overflow = 710
)
