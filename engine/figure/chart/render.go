// Package chart draws figures with gonum/plot so that PNG, SVG and PDF look alike, in English or Chinese.
// It knows nothing of experiments: package figure says what to draw.
package chart

import (
	"bytes"
	"cmp"
	"image"
	"image/png"
	"io"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgpdf"
	"gonum.org/v1/plot/vg/vgsvg"
)

// Drawing is a figure whose numbers are ready, so that it can be drawn many times, in any format or size.
type Drawing struct {
	Title, Subtitle string
	Legend          []Entry
	// Notes are sentences under the figure: what a reader must know so as not to be misled.
	Notes []string
	// Aspect is the height of the body over its width in a paper's column; 0 means 0.66.
	Aspect float64
	// Rows, for a body that is only a table, is its number of rows. The figure is then no higher than it needs.
	Rows int
	// Beside puts the legend next to the body on a slide, which suits a square picture.
	Beside bool
	// Body draws in the space that the title, legend and notes leave.
	Body func(s *Sheet)
}

// Format is a kind of picture file, named by its extension.
type Format string

// The formats.
const (
	PNG Format = "png"
	SVG Format = "svg"
	PDF Format = "pdf"
)

// Formats lists the formats, the default first.
func Formats() []Format { return []Format{PNG, SVG, PDF} }

// Size says where a figure will be used, which sets its dimensions and the size of its text.
type Size string

// The sizes.
const (
	Slide  Size = "slide"  // 16:9, 1920 × 1080 pixels
	Column Size = "column" // 3.5 inches wide, 600 dots an inch, as high as the figure needs
)

// Sizes lists the sizes, the default first.
func Sizes() []Size { return []Size{Slide, Column} }

// Look is how a drawing is put on paper.
type Look struct {
	Size Size
	Grey bool
	// Pixels overrides the width of a raster picture.
	Pixels int
}

// page returns the dimensions, font size and dots an inch.
func (d Drawing) page(look Look) (width, height, em vg.Length, dpi int) {
	width, height, em, dpi = 10*vg.Inch, 5.625*vg.Inch, 13, 192
	if look.Size == Column {
		width, em, dpi = 3.5*vg.Inch, 7.5, 600
	}
	if look.Size == Column || d.Rows > 0 {
		const ample = 100 * vg.Inch
		s := &Sheet{Canvas: draw.NewCanvas(&recorder.Canvas{}, width, ample), Em: em, Size: cmp.Or(look.Size, Slide), setter: &typesetter{}}
		d.surround(s)
		body := vg.Length(d.aspect()) * s.Width()
		if d.Rows > 0 {
			body = tableHeight(d.Rows, em)
		}
		height = vg.Length(int(ample - s.Height() + body))
	}
	if look.Pixels > 0 {
		dpi = int(vg.Length(look.Pixels) * vg.Inch / width)
	}
	return width, height, em, dpi
}

func (d Drawing) aspect() float64 {
	if d.Aspect == 0 {
		return 0.66
	}
	return min(d.Aspect, 2.4)
}

// surround draws all but the body, and leaves the sheet as the body's space.
func (d Drawing) surround(s *Sheet) {
	s.FillPath(s.Path(), Paper)
	*s = *s.Inset(0.7 * s.Em)
	s.heading(d.Title, d.Subtitle)
	s.notes(d.Notes)
	if s.Size == Slide && (d.Beside || len(d.Legend) > 12) {
		s.legendBeside(d.Legend)
	} else {
		s.legendBelow(d.Legend)
	}
}

// paint draws everything and returns the characters that the font lacks.
func (d Drawing) paint(canvas vg.CanvasSizer, em vg.Length, look Look) []rune {
	s := &Sheet{Canvas: draw.New(evenCanvas{canvas, look.Grey}), Em: em, Size: Slide, setter: &typesetter{}}
	if look.Size == Column {
		s.Size = Column
	}
	d.surround(s)
	d.Body(s)
	return s.setter.missing
}

// Image draws to pixels. It also returns the characters that the font lacks.
func (d Drawing) Image(look Look) (picture *image.RGBA, missing []rune) {
	width, height, em, dpi := d.page(look)
	canvas := vgimg.NewWith(vgimg.UseWH(width, height), vgimg.UseDPI(dpi))
	missing = d.paint(canvas, em, look)
	return canvas.Image().(*image.RGBA), missing
}

// Write draws to a file. It also returns the characters that the font lacks, which appear as their codes.
func (d Drawing) Write(out io.Writer, format Format, look Look) (missing []rune, err error) {
	width, height, em, dpi := d.page(look)
	switch format {
	case PDF:
		canvas := vgpdf.New(width, height)
		missing = d.paint(canvas, em, look)
		_, err = canvas.WriteTo(out)
	case SVG:
		canvas := vgsvg.New(width, height)
		missing = d.paint(canvas, em, look)
		var svg strings.Builder
		if _, err = canvas.WriteTo(&svg); err == nil {
			_, err = strings.NewReplacer(
				"<svg ", `<svg stroke-linejoin="round" `,
				"<image ", `<image preserveAspectRatio="none" `,
				"data:image/jpg", "data:image/png",
			).WriteString(out, svg.String())
		}
	default:
		var picture *image.RGBA
		picture, missing = d.Image(look)
		var encoded bytes.Buffer
		if err = png.Encode(&encoded, picture); err == nil {
			_, err = out.Write(withResolution(encoded.Bytes(), dpi))
		}
	}
	return missing, err
}
