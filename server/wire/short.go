package wire

import "math"

// appendFiveDigits writes what strconv's %.5g does, several times faster, since a class's frames hold a million
// numbers a second. It declines where one rounded product cannot settle the last digit.
func appendFiveDigits(b []byte, x float64) (_ []byte, ok bool) {
	size := math.Abs(x)
	if !(size >= 1e-17 && size < 9999) {
		return b, false
	}
	binary := int(math.Float64bits(size)>>52) - 1023
	exponent := binary * 1233 >> 12 // about log10(2) times it, and at most one too low
	scaled := size * math.Pow10(4-exponent)
	if scaled >= 1e5 {
		exponent++
		scaled = size * math.Pow10(4-exponent)
	}
	n := int(scaled + 0.5)
	if n < 1e4 || n >= 1e5 || math.Abs(math.Abs(scaled-float64(n))-0.5) < 1e-9 {
		return b, false
	}
	digits := []byte{byte('0' + n/10000), byte('0' + n/1000%10), byte('0' + n/100%10), byte('0' + n/10%10), byte('0' + n%10)}
	count := len(digits)
	for digits[count-1] == '0' {
		count--
	}
	if x < 0 {
		b = append(b, '-')
	}
	if exponent < 0 && exponent >= -4 {
		return append(append(b, "0.000"[:1-exponent]...), digits[:count]...), true
	}
	whole := max(exponent, 0) + 1
	if b = append(b, digits[:whole]...); count > whole {
		b = append(append(b, '.'), digits[whole:count]...)
	}
	if exponent < 0 {
		b = append(b, 'e', '-', byte('0'+-exponent/10), byte('0'+-exponent%10))
	}
	return b, true
}
