package numeric

import (
	"math"
	"testing"
)

func TestNotations(t *testing.T) {
	for x, want := range map[float64][4]string{
		0.3125:       {"0.313", "0.313", "0.313", "0.313"},
		-12345.6:     {"-12346", "−12346", "−12346", "−12300"},
		0.00025:      {"2.5e-4", "2.5×10⁻⁴", "0.00025", "0.00025"},
		-9.999e-7:    {"-1e-6", "−1×10⁻⁶", "−1×10⁻⁶", "−1e−6"},
		2e8:          {"2e8", "2×10⁸", "2×10⁸", "200000000"},
		math.Inf(-1): {"-∞", "−∞", "−∞", "−∞"},
		math.NaN():   {"–", "–", "–", "–"},
	} {
		if got := [4]string{Typed.Format(x, 3), Printed.Format(x, 3), Prose.Format(x, 3), ByHand.Format(x, 3)}; got != want {
			t.Errorf("%v is written %q, want %q", x, got, want)
		}
	}
}

func TestCountsAndPercentages(t *testing.T) {
	for want, got := range map[string]string{
		"-123": Count(-123), "1,234,567": Count(1234567),
		"0%": Percent(0), "0.1%": Percent(1e-9), "33.3%": Percent(1.0 / 3), "99.9%": Percent(0.9996), "100%": Percent(1), "99%": PercentTo(0.996, 0),
	} {
		if got != want {
			t.Errorf("%s, want %s", got, want)
		}
	}
}
