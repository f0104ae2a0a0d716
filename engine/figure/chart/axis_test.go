package chart

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTicks(t *testing.T) {
	for want, axis := range map[string]Axis{
		"−10 −5 0 5 10":            {Min: -14, Max: 14},
		"0.1 0.15 0.2 0.25 0.3":    {Min: 0.1, Max: 0.3},
		"0 1":                      {Whole: true},
		"10⁻⁶ 10⁻⁴ 10⁻² 1":         {Min: 1e-7, Max: 2, Log: true},
		"0.1 0.2":                  {Min: 0.164, Max: 0.164, Log: true},
		"0.21 0.22 0.23 0.24":      {Min: 0.205, Max: 0.245, Log: true},
		"10⁻³ 10⁻² 10⁻¹ 1":         {Log: true},
		"1 10¹⁰⁰ 10²⁰⁰ 10³⁰⁰":      {Min: 1e-60, Max: 1e305, Log: true},
		"0 5×10⁻⁷ 1×10⁻⁶ 1.5×10⁻⁶": {Max: 1.6e-6},
	} {
		var labels []string
		for _, tick := range axis.safe().ticks(6) {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, " "); got != want {
			t.Errorf("%+v: ticks %s, want %s", axis, got, want)
		}
	}
}

func TestALogAxisOfSeveralPowersHasRoundTicksHoweverFewFit(t *testing.T) {
	for low := -30.0; low < 10; low += 0.7 {
		for span := 0.7; span < 40; span *= 1.3 {
			for count := range 9 {
				axis := Axis{Min: math.Pow(10, low), Max: math.Pow(10, low+span), Log: true}
				ticks := axis.ticks(count)
				for i, tick := range ticks {
					if tick.Value <= 0 || len(ticks) < 2 || i > 0 && tick.Value < 1.99*ticks[i-1].Value {
						t.Fatalf("%+v has the ticks %v", axis, ticks)
					}
				}
			}
		}
	}
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{0.16449: "0.164", -3: "−3", 12345.6: "12346", 1.5e-6: "1.5×10⁻⁶", 9.999e-7: "1×10⁻⁶", -1e9: "−1×10⁹", 100: "100"} {
		if got := Number(v); got != want {
			t.Errorf("Number(%v) = %s, want %s", v, got, want)
		}
	}
}

func TestAnySeriesCanBeDrawn(t *testing.T) {
	value := rapid.OneOf(rapid.Float64(), rapid.SampledFrom([]float64{0, 0.5, 5e-324, math.MaxFloat64, -math.MaxFloat64, math.NaN(), math.Inf(1)}))
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(value, 0, 4).Draw(t, "values")
		axis := Axis{Log: rapid.Bool().Draw(t, "log")}.Fit(0.05, values)
		if ticks := axis.ticks(5); len(ticks) < 2 || len(ticks) > 12 {
			t.Fatalf("%d ticks on %+v", len(ticks), axis)
		}
		d := Drawing{Body: func(s *Region) {
			c := s.Chart(Frame{X: axis, Y: axis})
			c.Line(values, values, RunPen(1, false))
			c.Dots(values, values, RunPen(1, false))
			c.Area(values, values, Ink)
		}}
		var svg strings.Builder
		if _, err := d.Write(&svg, SVG, Look{}); err != nil || strings.Contains(svg.String(), "NaN") || strings.Contains(svg.String(), "Inf") {
			t.Fatalf("the SVG is broken (%v)", err)
		}
	})
}
