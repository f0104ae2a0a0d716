package palette

import (
	"fmt"
	"image/color"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestTwentyRunsAllLookDifferentInColourAndInPrint(t *testing.T) {
	seen := map[string]int{}
	for i := range 20 {
		s := Run(i)
		for _, look := range []string{fmt.Sprint(s.Color, s.Marker), fmt.Sprint(s.Grey, s.Dash, s.Marker)} {
			if other, ok := seen[look]; ok {
				t.Errorf("runs %d and %d both look like %s", other, i, look)
			}
			seen[look] = i
		}
		if s.Color == Sign(1) || s.Color == Sign(-1) {
			t.Errorf("run %d has the colour of a sign", i)
		}
	}
}

func TestRampTakesAnyShare(t *testing.T) {
	r := Ramp{{0, 0, 0, 255}, {100, 200, 40, 255}}
	for share, want := range map[float64]color.RGBA{-1: r[0], 0.25: {25, 50, 10, 255}, math.Inf(1): r[1], math.NaN(): r[1]} {
		if got := r.At(share); got != want {
			t.Errorf("At(%v) = %s, want %s", share, Hex(got), Hex(want))
		}
	}
}

func TestSurfaceGetsLighterAsTheErrorRises(t *testing.T) {
	last := -1
	for _, c := range Surface().Steps(16) {
		grey := int(color.GrayModel.Convert(c).(color.Gray).Y)
		if grey <= last {
			t.Fatalf("grey %d follows %d", grey, last)
		}
		last = grey
	}
}

func TestThePageHasTheSameStyles(t *testing.T) {
	css, err := os.ReadFile("../../../web/static/css/base.css")
	if err != nil {
		t.Fatal(err)
	}
	sent := ForPage()
	for i := range 100 {
		shape := sent.Shapes[sent.ShapeOf[i%len(sent.ShapeOf)]]
		if !slices.Equal(shape.Dash, Run(i).Dash) || shape.Marker != Run(i).Marker.svgPath() {
			t.Errorf("run %d is sent as %v", i, shape)
		}
		for _, rule := range []string{fmt.Sprintf("--run-%d: %s;", i%RunStyles, Hex(Run(i).Color)), fmt.Sprintf("--class-%d: %s;", i%10, Hex(Class(i)))} {
			if !strings.Contains(string(css), rule) {
				t.Fatalf("base.css lacks %s", rule)
			}
		}
	}
}

func TestNoPartIsDashedLikeASetOrAnotherPart(t *testing.T) {
	c := CurveDashes()
	all := append([][]float64{c.Validation, c.Test, c.Mean}, c.Parts...)
	for i, dash := range all {
		if slices.ContainsFunc(all[:i], func(other []float64) bool { return slices.Equal(dash, other) }) {
			t.Errorf("two curves have the dash %v", dash)
		}
	}
}
