package chart

import (
	"image"
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/palette"
)

// Frame describes a pair of axes and what surrounds them.
type Frame struct {
	X, Y Axis
	// Title heads a small multiple, after Key's line and marker if it has a colour.
	Title string
	Key   Pen
	// Aside ends the title's line, and is never shortened.
	Aside string
	Bar   *ColorBar
	// Square makes the data's area a square.
	Square bool
}

// ColorBar explains a picture's colours.
type ColorBar struct {
	// Axis names the quantity and gives the values from the bottom of the bar to its top.
	// For an uneven scale, let it run from 0 to 1 and give Ticks.
	Axis Axis
	Ramp palette.Ramp
	// Steps, if any, replaces Ramp with bands of equal height.
	Steps color.Palette
}

const tickSize, nameSize = 0.88, 0.95

// Chart draws the axes in the sheet and returns the area inside them.
func (s *Sheet) Chart(f Frame) *Chart {
	x, y, area := f.X.safe(), f.Y.safe(), *s
	var title *Sheet
	if f.Title != "" {
		title = area.CutTop(1.5 * s.Em)
	}
	area.CutTop(0.4 * s.Em)
	if f.Bar != nil {
		area.CutRight(f.Bar.width(&area))
	}
	p := s.plot(x, y, area.Width()-4*s.Em, area.Height()-3*s.Em)
	if inner := p.DataCanvas(area.Canvas).Size(); f.Square {
		excess := inner.X - inner.Y
		area.CutLeft(max(excess/2, 0))
		area.CutRight(max(excess/2, 0))
		area.CutBottom(max(-excess, 0))
		side := min(inner.X, inner.Y)
		p = s.plot(x, y, side, side)
	}
	c := &Chart{Sheet: s.Part(p.DataCanvas(area.Canvas).Rectangle), XAxis: x, YAxis: y}
	grid := Pen{Color: Rule, Width: 0.8}
	for _, tick := range p.X.Tick.Marker.Ticks(0, 1) {
		if at := c.X(tick.Value); x.Grid {
			c.StrokePath(Through(vg.Point{X: at, Y: c.Min.Y}, vg.Point{X: at, Y: c.Max.Y}), grid)
		}
	}
	for _, tick := range p.Y.Tick.Marker.Ticks(0, 1) {
		if at := c.Y(tick.Value); y.Grid {
			c.StrokePath(Through(vg.Point{X: c.Min.X, Y: at}, vg.Point{X: c.Max.X, Y: at}), grid)
		}
	}
	p.Draw(area.Canvas)
	if title != nil {
		if f.Aside != "" {
			f.Aside = " · " + f.Aside
		}
		if indent := c.Min.X - title.Min.X; s.entryWidth(Entry{Label: f.Title + f.Aside, Pen: f.Key})+indent < title.Width() {
			title.CutLeft(indent)
		}
		if f.Key.Color != nil {
			title.Key(Entry{Pen: f.Key})
		}
		title.Write(s.Shorten(f.Title, legendType(), title.Width()-s.TextWidth(f.Aside, legendType()))+f.Aside, legendType())
	}
	if f.Bar != nil {
		f.Bar.draw(s.Part(vg.Rectangle{Min: vg.Point{X: area.Max.X, Y: c.Min.Y}, Max: vg.Point{X: s.Max.X, Y: c.Max.Y}}))
	}
	return c
}

// plot gives gonum/plot axes that run from 0 to 1, with our ticks on them. Its own scales panic on
// the ranges that a solved or a diverged run produces.
func (s *Sheet) plot(x, y Axis, width, height vg.Length) *plot.Plot {
	p := plot.New()
	p.BackgroundColor = nil
	tickType := Type{Size: tickSize}
	set := func(to *plot.Axis, from Axis, length vg.Length, ticks []plot.Tick, longest vg.Length) {
		to.Min, to.Max, to.Padding = 0, 1, 0.4*s.Unit()
		to.Color, to.Width = Faint, 0.8*s.Unit()
		to.Tick.LineStyle, to.Tick.Length = to.LineStyle, 0.25*s.Em
		to.Label.Text, to.Label.Padding = s.Shorten(from.Name, Type{Size: nameSize}, length+2*s.Em), 0.25*s.Em
		name, label := &to.Label.TextStyle, &to.Tick.Label
		name.Handler, name.Color, name.Font = s.setter, Ink, font.Font{Size: nameSize * s.Em}
		label.Handler, label.Color, label.Font = s.setter, Muted, font.Font{Size: tickSize * s.Em}
		placed := plot.ConstantTicks{}
		for _, tick := range ticks {
			if share := from.Share(tick.Value); share > -1e-6 && share < 1+1e-6 {
				placed = append(placed, plot.Tick{Value: min(max(share, 0), 1), Label: s.Shorten(tick.Label, tickType, longest)})
			}
		}
		to.Tick.Marker = placed
	}
	widest := 2 * s.Em
	for _, tick := range x.ticks(6) {
		widest = max(widest, s.TextWidth(tick.Label, tickType))
	}
	across := x.ticks(min(8, int(width/(widest+1.2*s.Em))))
	longest := width
	if x.Ticks != nil {
		across = atMost(across, int(width/(1.3*s.Em)))
		longest = max(width/vg.Length(max(len(across), 1))-0.3*s.Em, 2*s.Em)
	}
	set(&p.X, x, width, across, longest)
	set(&p.Y, y, height, atMost(y.ticks(min(8, int(height/(2*s.Em)))), int(height/(0.9*s.Em))), max(width/2, 6*s.Em))
	return p
}

// atMost keeps every second, third… tick, as needed.
func atMost(ticks []plot.Tick, count int) (kept []plot.Tick) {
	count = max(count, 3)
	for i := 0; i < len(ticks); i += (len(ticks) + count - 1) / count {
		kept = append(kept, ticks[i])
	}
	return kept
}

func (b *ColorBar) ticks(s *Sheet) (ticks []plot.Tick, widest vg.Length) {
	ticks = b.Axis.safe().ticks(5)
	for _, tick := range ticks {
		widest = max(widest, s.TextWidth(tick.Label, Type{Size: tickSize}))
	}
	return ticks, widest
}

func (b *ColorBar) width(s *Sheet) vg.Length {
	_, widest := b.ticks(s)
	return 3.5*s.Em + widest
}

func (b *ColorBar) draw(s *Sheet) {
	steps := b.Steps
	if steps == nil {
		steps = b.Ramp.Steps(128)
	}
	picture := image.NewRGBA(image.Rect(0, 0, 1, len(steps)))
	for i, step := range steps {
		picture.Set(0, len(steps)-1-i, step)
	}
	s.CutLeft(0.7 * s.Em)
	bar := s.CutLeft(0.9 * s.Em)
	edge := Pen{Color: Faint, Width: 0.6}
	s.DrawImage(bar.Rectangle, picture)
	s.StrokePath(bar.Path(), edge)
	ticks, widest := b.ticks(s)
	last := vg.Length(math.Inf(-1))
	for _, tick := range ticks {
		at := vg.Point{X: bar.Max.X, Y: bar.Y(b.Axis.safe().Share(tick.Value))}
		if !bar.ContainsY(at.Y) || math.Abs(float64(at.Y-last)) < float64(s.Em) {
			continue
		}
		last = at.Y
		s.StrokePath(Through(at, at.Add(vg.Point{X: 0.2 * s.Em})), edge)
		s.Text(at.Add(vg.Point{X: 0.4 * s.Em}), tick.Label, Type{Size: tickSize, Color: Muted, Align: Left})
	}
	s.Text(vg.Point{X: bar.Max.X + widest + 1.3*s.Em, Y: bar.Center().Y}, b.Axis.Name, Type{Size: nameSize, Turn: math.Pi / 2, Within: bar.Height() + 2*s.Em})
}
