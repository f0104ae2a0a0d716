package chart

import (
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"math"
	"slices"
)

// Film gathers pictures of one size into an animated GIF. Each frame holds only the pixels that changed.
type Film struct {
	gif  gif.GIF
	last *image.RGBA
}

// Add appends a picture, to be shown for some hundredths of a second. The film keeps it until the next.
func (f *Film) Add(picture *image.RGBA, hundredths int) {
	counts, changed := map[color.RGBA]int{}, image.Rect(0, 0, 1, 1)
	f.eachChanged(picture, func(x, y int, c color.RGBA) {
		if len(counts) == 0 {
			changed = image.Rect(x, y, x+1, y+1)
		}
		counts[c]++
		changed = changed.Union(image.Rect(x, y, x+1, y+1))
	})
	colours, index := reduce(counts)
	frame := image.NewPaletted(changed, colours)
	f.eachChanged(picture, func(x, y int, c color.RGBA) { frame.SetColorIndex(x, y, index[c]) })
	f.gif.Image, f.gif.Delay = append(f.gif.Image, frame), append(f.gif.Delay, hundredths)
	f.gif.Disposal, f.last = append(f.gif.Disposal, gif.DisposalNone), picture
}

func (f *Film) eachChanged(picture *image.RGBA, visit func(x, y int, c color.RGBA)) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if c := picture.RGBAAt(x, y); f.last == nil || c != f.last.RGBAAt(x, y) {
				visit(x, y, c)
			}
		}
	}
}

// Write encodes the film, looping for ever.
func (f *Film) Write(out io.Writer) error { return gif.EncodeAll(out, &f.gif) }

// reduce picks a palette whose first entry is transparent, adding each time the colour that is served
// worst so far. The standard library's fixed palettes would speckle a pale surface.
func reduce(counts map[color.RGBA]int) (color.Palette, map[color.RGBA]uint8) {
	packed := func(c color.RGBA) int { return int(c.R)<<16 | int(c.G)<<8 | int(c.B) }
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int { return packed(a) - packed(b) })
	weight, gap, nearest := make([]int, len(colours)), make([]int, len(colours)), make([]uint8, len(colours))
	for i, c := range colours {
		weight[i], gap[i] = counts[c], math.MaxInt32
	}
	chosen := color.Palette{color.RGBA{}}
	for len(chosen) <= min(len(colours), 255) {
		worst := 0
		for i := range colours {
			if int64(weight[i])*int64(gap[i]) > int64(weight[worst])*int64(gap[worst]) {
				worst = i
			}
		}
		pick := colours[worst]
		for i, c := range colours {
			r, g, b := int(c.R)-int(pick.R), int(c.G)-int(pick.G), int(c.B)-int(pick.B)
			if d := r*r + g*g + b*b; d < gap[i] {
				gap[i], nearest[i] = d, uint8(len(chosen))
			}
		}
		chosen = append(chosen, pick)
	}
	index := make(map[color.RGBA]uint8, len(colours))
	for i, c := range colours {
		index[c] = nearest[i]
	}
	return chosen, index
}
