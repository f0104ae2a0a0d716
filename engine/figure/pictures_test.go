package figure_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/words"
)

func drawingOf(t *testing.T, plan *experiment.Plan, name string, epoch int, lang words.Language) chart.Drawing {
	t.Helper()
	f, err := figure.Find(name, plan)
	if err != nil {
		t.Fatal(err)
	}
	scene, err := replay.SceneAt(t.Context(), plan, epoch)
	if err != nil {
		t.Fatal(err)
	}
	d, err := f.Drawing(t.Context(), figure.Request{Scene: *scene, Lang: lang})
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// plotArea finds the data's rectangle from the pixels alone, as the ends of the two axis lines.
func plotArea(picture image.Image) image.Rectangle {
	across, down := map[int][]int{}, map[int][]int{}
	for _, p := range figuretest.Find(picture, palette.Mix(chart.Faint, chart.Paper, 0.25), 42) {
		if r, _, b, _ := picture.At(p.X, p.Y).RGBA(); int(b>>8)-int(r>>8) < 30 {
			across[p.Y], down[p.X] = append(across[p.Y], p.X), append(down[p.X], p.Y)
		}
	}
	longest := func(lines map[int][]int, prefer int) (at int, from, to int) {
		for key, line := range lines {
			start := 0
			for i := range line {
				if i > 0 && line[i]-line[i-1] > 1 {
					start = i
				}
				if length := line[i] - line[start]; length > to-from || length == to-from && prefer*key > prefer*at {
					at, from, to = key, line[start], line[i]
				}
			}
		}
		return at, from, to
	}
	bottom, _, right := longest(across, 1)
	for x := range down { // the colour bar's edges are as long as the axis
		if x > right {
			delete(down, x)
		}
	}
	left, top, _ := longest(down, -1)
	return image.Rect(left, top, right, bottom)
}

// centreOf is the middle of a colour's pixels within the area, as shares from its lower left corner.
func centreOf(picture image.Image, area image.Rectangle, c color.RGBA, tolerance int) (x, y float64) {
	found := slices.DeleteFunc(figuretest.Find(picture, c, tolerance), func(p image.Point) bool { return !p.In(area) })
	for _, p := range found {
		x, y = x+float64(p.X-area.Min.X)/float64(area.Dx()), y+float64(area.Max.Y-p.Y)/float64(area.Dy())
	}
	return x / float64(len(found)), y / float64(len(found))
}

func TestTheMinimumIsWhereItShouldBeInEveryFormat(t *testing.T) {
	// The second run, which is red, starts at the minimum and stays there.
	plan := prepared(t, lineFit+`"runs": [{"algorithm": "gd"}, {"algorithm": "gd", "network": {"hidden": [], "output": "linear", "weights": [2, -1]}}]}`)
	d := drawingOf(t, plan, "surface", 0, words.Chinese)
	for _, format := range chart.Formats() {
		t.Run(string(format), func(t *testing.T) {
			picture := figuretest.Rasterise(t, d, format, chart.Look{Size: chart.Column})
			area := plotArea(picture)
			for name, c := range map[string]color.RGBA{"the deepest blue": palette.Surface().At(0.05), "the run's marker": palette.Run(1).Color} {
				x, y := centreOf(picture, area, c, 4)
				if w, b := 8*x-4, 8*y-4; !(math.Hypot(w-2, b+1) < 0.15) {
					t.Errorf("%s is at (%.2f, %.2f) in %v, want (2, -1)", name, w, b, area)
				}
			}
		})
	}
}

func TestEachClassIsOnItsOwnSideInEveryFormat(t *testing.T) {
	plan := prepared(t, `{"version": 1, "data": {"inputs": [[-1, -1], [1, 1]], "targets": [[0], [1]], "classes": ["low", "high"]},
		"network": {"hidden": [], "output": "logistic", "weights": [0, 50, 0]}, "runs": [{"algorithm": "gd"}]}`)
	d := drawingOf(t, plan, "output", 0, words.English)
	for _, format := range chart.Formats() {
		t.Run(string(format), func(t *testing.T) {
			picture := figuretest.Rasterise(t, d, format, chart.Look{Size: chart.Column})
			var regions [2]image.Rectangle
			for class := range regions {
				rows := map[int][]image.Point{}
				surest := (&output.Field{Size: 1, Classes: 2, Class: []int16{int16(class)}, Sureness: []float32{1}}).Image(2).At(0, 0).(color.NRGBA)
				for _, p := range figuretest.Find(picture, palette.Mix(chart.Paper, palette.Class(class), float64(surest.A)/0xff), 3) {
					rows[p.Y] = append(rows[p.Y], p)
				}
				for _, row := range rows {
					if len(row) > 100 { // not just the soft edge of a marker
						regions[class] = regions[class].Union(image.Rectangle{Min: row[0], Max: row[len(row)-1].Add(image.Pt(1, 1))})
					}
				}
			}
			low, high := regions[0], regions[1]
			if low.Dy() < 200 || low.Min.Y < high.Max.Y || math.Abs(float64(low.Dy()-high.Dy())) > 4 {
				t.Errorf("the classes cover %v and %v, not the lower and the upper half", low, high)
			}
		})
	}
}

func TestASliceSaysThatItIsOne(t *testing.T) {
	xor := `{"version": 1, "data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "tanh"}], "output": "logistic"%s}, "runs": [{"algorithm": "gd"}]}`
	for train, want := range map[string]bool{"": true, `, "train": [0, 1]`: false} {
		d := drawingOf(t, prepared(t, fmt.Sprintf(xor, train)), "surface", 3, words.English)
		if got := slices.Contains(d.Notes, words.English.Say("surface.shadows")); got != want {
			t.Errorf("with %q the notes are %q", train, d.Notes)
		}
	}
}

func BenchmarkExport(b *testing.B) {
	p, _ := preset.Find("local-minimum")
	plan := experimenttest.Plan(b, p.Experiment)
	for _, format := range append(chart.Formats(), figure.GIF, figure.Report) {
		b.Run(string(format), func(b *testing.B) {
			for b.Loop() {
				_, content := exported(b, plan, figure.Order{Figure: "race", Format: format})
				b.ReportMetric(float64(len(content))/1000, "kB")
			}
		})
	}
}
