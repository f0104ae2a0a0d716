// Package figuretest turns exported figures back into pixels, with programs that share no code with ours.
package figuretest

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
)

// Width is that of every picture that Rasterise returns.
const Width = 980

// Rasterise writes a drawing in a format and reads it back as a viewer would show it.
// Where the program for that is missing it skips the test, or fails it when CI=true. With -short it does only PNG.
func Rasterise(t testing.TB, d chart.Drawing, format chart.Format, look chart.Look) image.Image {
	t.Helper()
	if testing.Short() && format != chart.PNG {
		t.Skip("slow")
	}
	var file bytes.Buffer
	look.Pixels = Width
	if _, err := d.Write(&file, format, look); err != nil {
		t.Fatal(err)
	}
	viewer := map[chart.Format][]string{
		chart.SVG: {"rsvg-convert", "--width", strconv.Itoa(Width)},
		chart.PDF: {"pdftoppm", "-png", "-scale-to-x", strconv.Itoa(Width), "-scale-to-y", "-1"},
	}[format]
	content := file.Bytes()
	if viewer != nil {
		if _, err := exec.LookPath(viewer[0]); err != nil && os.Getenv("CI") != "true" {
			t.Skipf("%s is not installed, so %s files cannot be checked", viewer[0], format)
		}
		command := exec.CommandContext(t.Context(), viewer[0], viewer[1:]...)
		command.Stdin = &file
		var err error
		if content, err = command.Output(); err != nil {
			t.Fatalf("%s: %v", viewer[0], err)
		}
	}
	picture, err := png.Decode(bytes.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	Keep(t, string(format)+"-"+string(look.Size), content)
	return picture
}

// Keep saves a PNG to be looked at, when BPLAB_FIGURES names a folder.
func Keep(t testing.TB, name string, content []byte) {
	t.Helper()
	if folder := os.Getenv("BPLAB_FIGURES"); folder != "" {
		name = strings.ReplaceAll(t.Name(), "/", "-") + "-" + name + ".png"
		if err := os.WriteFile(filepath.Join(folder, name), content, 0o600); err != nil {
			t.Error(err)
		}
	}
}

// Find returns the pixels within a tolerance of a colour, in each channel.
func Find(picture image.Image, want color.RGBA, tolerance int) (found []image.Point) {
	near := func(got uint32, want uint8) bool {
		return max(int(got>>8)-int(want), int(want)-int(got>>8)) <= tolerance
	}
	bounds := picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); near(r, want.R) && near(g, want.G) && near(b, want.B) {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

// Difference is the mean difference between two pictures, from 0 to 255, over blocks of 4 × 4 pixels
// so that each viewer's smoothing of edges does not count.
func Difference(a, b image.Image) float64 {
	const block = 4
	size := a.Bounds().Intersect(b.Bounds()).Size().Div(block)
	total := 0
	for i := range size.X * size.Y {
		var sums [3]int
		for k := range block * block {
			x, y := i%size.X*block+k%block, i/size.X*block+k/block
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			sums = [3]int{sums[0] + int(r1) - int(r2), sums[1] + int(g1) - int(g2), sums[2] + int(b1) - int(b2)}
		}
		for _, sum := range sums {
			total += max(sum, -sum)
		}
	}
	return float64(total) / float64(size.X*size.Y*block*block*3*0x101)
}
