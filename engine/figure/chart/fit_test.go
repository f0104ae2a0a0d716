package chart

import (
	"flag"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/figure/palette"
)

// TestMain seeds the property tests, unless the command line does.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func sheetWith(names ...string) *Region {
	return Drawing{Names: names}.region(nowhere{}, paperOf(Look{}), Look{})
}

func TestTextWrapsThenShrinksThenIsShortened(t *testing.T) {
	const north, south = "Mean temperature of the cooling water at the north inlet of the reactor (°C)", "Mean temperature of the cooling water at the south inlet of the reactor (°C)"
	s := sheetWith(north, south)
	for _, c := range []struct {
		text  string
		width vg.Length
		lines int
		want  string
		full  bool
	}{
		{"Iris-versicolor", 5, 2, "Iris-|versicolor", true},
		{"Iris-versicolor", 5, 1, "Iris-versicolor", false},
		{"面积（平方米）。", 6, 2, "面积|（平方米）。", true},
		{"训练次数", 3.5, 2, "训练|次数", true},
		{"准确率", 2.9, 2, "准确率", false},
		{"最佳：第 18 次", 6, 2, "最佳：第|18 次", true},
		{"true " + north, 13, 1, "true Mean temperature of …north…ctor (°C)", false},
		{"these are the figure’s own words", 5, 1, "these are the figure’s own|words", false},
	} {
		b := s.Fit(c.text, Type{}, c.width*s.Em, s.TextHeight(c.lines, Type{}))
		if got := strings.Join(b.lines, "|"); got != c.want || (b.size == s.Em) != c.full {
			t.Errorf("got %s at %.1f points, want %s", got, b.size, c.want)
		}
	}
}

func TestNamesFitAnyRoomAndStayApartWithTheirUnits(t *testing.T) {
	piece := rapid.SampledFrom([]string{"temperature ", "of the ", "north ", "1", "10", "_", "冷却水", "入口", "甲", "乙", "WWWWWWWWWWWWWW", "-"})
	rapid.Check(t, func(t *rapid.T) {
		part := rapid.Map(rapid.SliceOfN(piece, 0, 12), func(pieces []string) string { return strings.Join(pieces, "") })
		start, end := part.Draw(t, "start"), part.Draw(t, "end")
		unit := rapid.SampledFrom([]string{" (mg/L)", "（℃）", " [kW h]", " kg", "/MPa", "_mm"}).Draw(t, "unit")
		names := rapid.SliceOfNDistinct(rapid.Map(part, func(middle string) string { return "a" + start + middle + end + unit }), 2, 8, rapid.ID).Draw(t, "names")
		s, room := sheetWith(names...), rapid.Float64Range(5, 300)
		width, height := vg.Length(room.Draw(t, "width")), vg.Length(room.Draw(t, "height"))/5
		var shown []string
		for _, b := range s.FitAll(names, Type{}, width, height) {
			if b.Width > width+1e-3 || b.Height > height+1e-3 || slices.Contains(shown, b.shown) || !strings.HasSuffix(b.shown, strings.Trim(unit, " _")) {
				t.Fatalf("%q is %.1f by %.1f, after %q", b.shown, b.Width, b.Height, shown)
			}
			shown = append(shown, b.shown)
		}
	})
}

func TestAChartsTextsStandApartWhateverItsRangesAndShape(t *testing.T) {
	axis := rapid.Custom(func(t *rapid.T) Axis {
		number := func() float64 {
			return rapid.Float64Range(-9, 9).Draw(t, "digits") * math.Pow10(rapid.IntRange(-40, 40).Draw(t, "power"))
		}
		low := number()
		name := strings.Repeat("pressure at the valve ", rapid.IntRange(0, 6).Draw(t, "words"))
		return Axis{Name: name, Log: rapid.Bool().Draw(t, "log")}.Fit(0, []float64{low, low + number()})
	})
	rapid.Check(t, func(t *rapid.T) {
		frame := Frame{X: axis.Draw(t, "x"), Y: axis.Draw(t, "y"), Square: rapid.Bool().Draw(t, "square"), Title: "a run", Aside: "its score"}
		if rapid.Bool().Draw(t, "bar") {
			frame.Bar = &ColorBar{Axis: axis.Draw(t, "colours"), Ramp: palette.Surface()}
		}
		s := sheetWith()
		s.Max = vg.Point{X: vg.Length(rapid.Float64Range(380, 720).Draw(t, "width")), Y: vg.Length(rapid.Float64Range(130, 405).Draw(t, "height"))}
		s.Charts(slices.Repeat([]Frame{frame}, rapid.IntRange(1, 9).Draw(t, "count")), 1)
		for i, text := range s.setter.written {
			page := vg.Rectangle{Min: vg.Point{X: -1, Y: -1}, Max: s.Max.Add(vg.Point{X: 1, Y: 1})}
			if k := slices.IndexFunc(s.setter.written[:i], text.Overlaps); k >= 0 || !text.Within(page) {
				t.Fatalf("%v is off the region, or on %v", text, s.setter.written[max(k, 0)])
			}
		}
	})
}

// The tests of layout trust the boxes, so the boxes are held to the ink.
func TestATextsBoxHoldsItsInkAndLittleMore(t *testing.T) {
	for _, style := range []Type{{}, {Align: Right, Bold: true}, {Align: Left, Turn: upright}, {Turn: 0.5}} {
		d := Drawing{Body: func(s *Region) {
			s.Set(s.Center(), s.Fit("溫度 Typography 10⁻⁶ (w₁₂) 温度", style, 9*s.Em, 4*s.Em))
		}}
		look := Look{Pixels: 720} // a pixel a point
		picture, _ := d.Image(look)
		box, ink := d.Layout(look).Texts[0], image.Rectangle{}
		for i := 0; i < len(picture.Pix); i += 4 {
			if x, y := i/4%720, i/4/720; picture.Pix[i] < 0xa0 {
				ink = ink.Union(image.Rect(x, 404-y, x+1, 405-y))
				pixel := Block{Width: 3, Height: 3}.at(vg.Point{X: vg.Length(x) + 0.5, Y: 404.5 - vg.Length(y)})
				if !box.Overlaps(pixel) {
					t.Fatalf("%+v: ink at %v is outside %v", style, pixel.Corners[0], box.Corners)
				}
			}
		}
		around := vg.Rectangle{Min: vg.Point{X: vg.Length(ink.Min.X - 12), Y: vg.Length(ink.Min.Y - 12)}, Max: vg.Point{X: vg.Length(ink.Max.X + 12), Y: vg.Length(ink.Max.Y + 12)}}
		if !box.Within(around) || box.Overlaps(Block{Width: 9, Height: 9}.at(around.Min)) {
			t.Errorf("%+v: the box %v is far larger than the ink %v", style, box.Corners, ink)
		}
	}
}

func TestLabelsLeaveMostOfTheSheetToTheData(t *testing.T) {
	for _, y := range []Axis{{Max: 1}, {Ticks: []Tick{}}, Categories("", []string{"healthy", "worn bearing"}), Categories("", []string{"", ""})} {
		s := sheetWith()
		if c := s.Chart(Frame{X: Axis{Min: -1e-7, Max: 1e-7}, Y: y}); c.Width() < 0.8*s.Width() || c.Height() < 0.8*s.Height() {
			t.Errorf("beside %+v the data has %v", y, c.Rectangle)
		}
	}
}

func TestFivePicturesStandInOneRowAboveALongLegend(t *testing.T) {
	for share, want := range map[vg.Length]bool{0: false, 0.25: true} {
		s := sheetWith()
		s.CutBottom(share * s.Height())
		if tiles := s.Tiles(5, 1); (tiles[0].Min.Y-tiles[4].Min.Y < 1) != want {
			t.Errorf("with %v of the slide taken, the first is at %v and the last at %v", share, tiles[0].Min, tiles[4].Min)
		}
	}
}
