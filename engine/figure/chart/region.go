package chart

import (
	"math"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
)

// Region is a rectangle of a figure, with y running upwards. Lay things out in multiples of Em,
// and they fit both sizes.
type Region struct {
	draw.Canvas
	// Em is the size of ordinary text.
	Em        vg.Length
	Size      Size
	setter    *typesetter
	axisNames *axisNames
}

// Unit is the length in which pens are measured.
func (s *Region) Unit() vg.Length { return s.Em / 13 }

// Width returns the region's width.
func (s *Region) Width() vg.Length { return s.Max.X - s.Min.X }

// Height returns the region's height.
func (s *Region) Height() vg.Length { return s.Max.Y - s.Min.Y }

// Part returns the region of a rectangle.
func (s *Region) Part(rect vg.Rectangle) *Region {
	part := *s
	part.Rectangle = rect
	return &part
}

// Inset returns the region less a margin all round.
func (s *Region) Inset(margin vg.Length) *Region {
	by := vg.Point{X: min(margin, s.Width()/2), Y: min(margin, s.Height()/2)}
	return s.Part(vg.Rectangle{Min: s.Min.Add(by), Max: s.Max.Sub(by)})
}

// CutTop takes a strip off the region and returns it.
func (s *Region) CutTop(height vg.Length) *Region {
	strip := *s
	s.Max.Y -= min(height, s.Height())
	strip.Min.Y = s.Max.Y
	return &strip
}

// CutBottom takes a strip off the region and returns it.
func (s *Region) CutBottom(height vg.Length) *Region {
	strip := *s
	s.Min.Y += min(height, s.Height())
	strip.Max.Y = s.Min.Y
	return &strip
}

// CutLeft takes a strip off the region and returns it.
func (s *Region) CutLeft(width vg.Length) *Region {
	strip := *s
	s.Min.X += min(width, s.Width())
	strip.Max.X = s.Min.X
	return &strip
}

// CutRight takes a strip off the region and returns it.
func (s *Region) CutRight(width vg.Length) *Region {
	strip := *s
	s.Max.X -= min(width, s.Width())
	strip.Min.X = s.Max.X
	return &strip
}

// Tiles divides the region into small multiples, in reading order, each as large as it can be with
// its height aspect times its width. Their text shrinks when they are very small.
func (s *Region) Tiles(count int, aspect float64) []*Region {
	columns, width := 1, vg.Length(0)
	for across := 1; across <= count; across++ {
		down := (count + across - 1) / across
		if w := min(s.Width()/vg.Length(across), s.Height()/vg.Length(float64(down)*aspect)); w > width {
			columns, width = across, w
		}
	}
	// Each row spends much of its height on titles and axes, so a slide has one row where that is nearly as wide and can be read.
	var titles vg.Length
	if w := s.Width() / vg.Length(count); s.Size == Slide && aspect >= 1 && columns < count && w > max(0.8*width, 8.5*s.Em) {
		columns, width, titles = count, w, 0.3*w
	}
	rows := vg.Length((count + columns - 1) / columns)
	// A tile may stretch a little to use the space.
	const stretch = 1.25
	height := min(s.Height()/rows, stretch*width*vg.Length(aspect)+titles)
	width = min(s.Width()/vg.Length(columns), stretch*width)
	half := vg.Point{X: width * vg.Length(columns) / 2, Y: height * rows / 2}
	grid, used := draw.Tiles{Cols: columns, Rows: int(rows)}, s.Part(vg.Rectangle{Min: s.Center().Sub(half), Max: s.Center().Add(half)})
	tiles := make([]*Region, count)
	for i := range tiles {
		tiles[i] = s.Part(grid.At(used.Canvas, i%columns, i/columns).Rectangle)
		if count > 1 {
			tiles[i].Em = min(s.Em, width/14, height/10)
			tiles[i] = tiles[i].Inset(0.3 * tiles[i].Em)
		}
	}
	return tiles
}

// TilesAspect is the Drawing.Aspect that gives count tiles room in a paper's column.
func TilesAspect(count int, aspect float64) float64 {
	columns := min(max(count, 1), 2)
	if count > 8 {
		columns = 3
	}
	return aspect * math.Ceil(float64(count)/float64(columns)) / float64(columns)
}

// Write fits a text into the region, halfway up.
func (s *Region) Write(text string, style Type) { s.Place(s.Fit(text, style, s.Width(), s.Height())) }

// Place sets a block in the region, halfway up.
func (s *Region) Place(b Block) {
	s.Set(vg.Point{X: [...]vg.Length{Centre: s.Center().X, Left: s.Min.X, Right: s.Max.X}[b.style.Align], Y: s.Center().Y}, b)
}

// PlaceNear sets a centred block, level or upright, as near to a point as keeps it in the region.
func (s *Region) PlaceNear(p vg.Point, b Block) {
	half := vg.Point{X: b.Width / 2, Y: b.Height / 2}
	if b.style.Turn != 0 {
		half.X, half.Y = half.Y, half.X
	}
	s.Set(vg.Point{X: min(max(p.X, s.Min.X+half.X), s.Max.X-half.X), Y: min(max(p.Y, s.Min.Y+half.Y), s.Max.Y-half.Y)}, b)
}
