package chart_test

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"math"
	"testing"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/figure/palette"
)

// sampler uses a little of everything.
func sampler() chart.Drawing {
	d := chart.Drawing{Title: "误差曲面 Error surface", Subtitle: "Δw = −η∇E, w₁₀, JᵀJ", Notes: []string{"A note. 局部极小点。"}}
	for i := range 8 {
		d.Legend = append(d.Legend, chart.Entry{Label: fmt.Sprint("run ", i), Pen: chart.RunPen(i, false)})
	}
	d.Body = func(s *chart.Region) {
		tiles := s.Tiles(2, 1)
		c := tiles[0].Chart(chart.Frame{
			X: chart.Axis{Name: "b₁", Min: -14, Max: 14}, Y: chart.Axis{Name: "偏置 b₂", Min: -14, Max: 14}, Square: true, Title: "square",
			Bar: &chart.ColorBar{Axis: chart.Axis{Name: "mse", Max: 3}, Ramp: palette.Surface()},
		})
		c.Cells(8, 8, func(column, row int) color.Color { return palette.Surface().At(float64(column+2*row) / 21) })
		c.Line([]float64{-10, 10, -9, 1e300}, []float64{0, 1, 2, 1e300}, chart.RunPen(1, false))
		c.Dot(-10, 0, chart.RunPen(0, false))
		c.Label(-10, 0, "start", chart.Type{Bold: true})
		c = tiles[1].Chart(chart.Frame{X: chart.Axis{Name: "epoch", Max: 300}, Y: chart.Axis{Name: "mse", Min: 1e-7, Max: 2, Log: true, Grid: true}})
		c.Band([]float64{0, 300}, []float64{0.1, 1e-6}, []float64{1, 0.01}, chart.Fade(palette.Class(1), 0.3))
		c.Line([]float64{0, 100, 150, 200, 300}, []float64{1, 0.01, math.NaN(), 1e-4, 0}, chart.RunPen(2, false))
	}
	return d
}

func TestFormatsLookAlike(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, size := range chart.Sizes() {
		for _, format := range []chart.Format{chart.SVG, chart.PDF} {
			t.Run(fmt.Sprint(size, "-", format), func(t *testing.T) {
				look := chart.Look{Size: size}
				a, b := figuretest.Rasterise(t, sampler(), chart.PNG, look), figuretest.Rasterise(t, sampler(), format, look)
				if difference := figuretest.Difference(a, b); difference > 1.5 {
					t.Errorf("differs from the PNG by %.2f of 255", difference)
				}
			})
		}
	}
}

func TestPicturesStayUprightAndTranslucentColoursStayPale(t *testing.T) {
	red := color.RGBA{0xff, 0, 0, 0xff}
	d := chart.Drawing{Body: func(s *chart.Region) {
		c := s.Bare(chart.Axis{Max: 1}, chart.Axis{Max: 1})
		c.Cells(2, 2, func(column, row int) color.Color { return [2]color.Color{red, color.White}[max(column, row)] })
		c.Box(0.5, 0.5, 1, 1, chart.Fade(color.RGBA{0, 0, 0xff, 0xff}, 0.5))
	}}
	for _, format := range chart.Formats() {
		t.Run(string(format), func(t *testing.T) {
			picture := figuretest.Rasterise(t, d, format, chart.Look{})
			size := picture.Bounds().Size()
			found := figuretest.Find(picture, red, 4)
			if len(found) < size.X*size.Y/5 || found[0].X > 20 || found[0].Y < size.Y/2-2 {
				t.Errorf("the lowest left cell is not there: %d red pixels", len(found))
			}
			if pale := figuretest.Find(picture, color.RGBA{0x7f, 0x7f, 0xff, 0xff}, 4); len(pale) < size.X*size.Y/5 {
				t.Errorf("only %d pixels are half blue", len(pale))
			}
		})
	}
}

func TestGreyLeavesNoColour(t *testing.T) {
	picture, _ := sampler().Image(chart.Look{Grey: true, Pixels: 500})
	for p := picture.Pix; len(p) > 0; p = p[4:] {
		if p[0] != p[1] || p[1] != p[2] {
			t.Fatalf("a pixel is %v", p[:3])
		}
	}
}

func TestSizes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for size, want := range map[chart.Size]struct {
		width    int
		perMetre string
	}{chart.Slide: {1920, "\x00\x00\x1d\x87"}, chart.Column: {2100, "\x00\x00\x5c\x46"}} {
		var file bytes.Buffer
		if _, err := (chart.Drawing{Body: func(*chart.Region) {}}).Write(&file, chart.PNG, chart.Look{Size: size}); err != nil {
			t.Fatal(err)
		}
		if !bytes.Contains(file.Bytes(), []byte("pHYs"+want.perMetre)) {
			t.Errorf("%s: the resolution is not recorded", size)
		}
		if picture, err := png.Decode(&file); err != nil || picture.Bounds().Dx() != want.width {
			t.Errorf("%s: not %d pixels wide (%v)", size, want.width, err)
		}
	}
}

func missingFrom(t *testing.T, text string) string {
	d := chart.Drawing{Body: func(s *chart.Region) { s.TextWidth(text, chart.Type{}) }}
	missing, err := d.Write(io.Discard, chart.SVG, chart.Look{})
	if err != nil {
		t.Fatal(err)
	}
	return string(missing)
}

func TestACharacterOutsideTheFontIsShownAndReported(t *testing.T) {
	if missing := missingFrom(t, "a한b한😀"); missing != "한😀" {
		t.Errorf("reported %q", missing)
	}
	inked := func(text string) int {
		picture, _ := chart.Drawing{Body: func(s *chart.Region) { s.Text(vg.Point{X: 300, Y: 200}, text, chart.Type{Size: 4}) }}.Image(chart.Look{Pixels: 400})
		return len(figuretest.Find(picture, chart.Ink, 30))
	}
	if one, other := inked("한"), inked("글"); one == 0 || one == other {
		t.Errorf("two missing characters ink %d and %d pixels", one, other)
	}
}

func TestADivergingPathIsDrawnOnlyWhereItRuns(t *testing.T) {
	var xs, ys []float64
	for reach := 0.4; math.Abs(reach) < 1e300; reach *= -1799 {
		xs, ys = append(xs, float64(float32(0.5+reach))), append(ys, float64(float32(0.5-reach)))
	}
	picture, _ := chart.Drawing{Body: func(s *chart.Region) {
		s.Bare(chart.Axis{Max: 1}, chart.Axis{Max: 1}).Line(xs, ys, chart.Pen{Color: chart.Ink, Width: 3})
	}}.Image(chart.Look{Pixels: 400})
	inked, size := figuretest.Find(picture, chart.Ink, 30), picture.Rect.Size()
	for _, p := range inked {
		if math.Abs(float64(p.X)/float64(size.X)-float64(p.Y)/float64(size.Y)) > 0.03 {
			t.Fatalf("ink at %v, off the diagonal", p)
		}
	}
	if len(inked) < size.X/2 {
		t.Errorf("only %d pixels are inked", len(inked))
	}
}
