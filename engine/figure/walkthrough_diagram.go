package figure

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/explain/walkthrough"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
)

// found is the latest value of one of the kinds that the steps so far gave a unit, or "".
func (w workedStep) found(layer, unit int, kinds ...string) string {
	for _, step := range slices.Backward(w.done) {
		if slices.Contains(kinds, step.Kind) && step.Units[0] == [2]int{layer, unit} {
			return walkthrough.Write(step.Value, 4)
		}
	}
	return ""
}

func (w workedStep) isLit(position int) bool {
	return slices.Contains(w.step.Links, position) || slices.Contains(w.step.Uses, position)
}

// weight writes a weight at the first place that is clear: the new one, once its step has been taken.
func (w workedStep) weight(s *chart.Sheet, prefix string, position int, places ...vg.Point) {
	value := w.Before[position]
	if slices.ContainsFunc(w.done, func(step walkthrough.Step) bool {
		return step.Kind == "weight" && slices.Contains(step.Links, position)
	}) {
		value = w.After[position]
	}
	style := chart.Type{Size: 0.82, Halo: true, Color: chart.Muted}
	if w.isLit(position) {
		style.Color, style.Bold = chart.Ink, true
	}
	s.SetClear(s.OneLine(prefix+walkthrough.Write(value, 4), style), places...)
}

// sizes counts the units of each column, the inputs first.
func (w workedStep) sizes() []int {
	sizes := []int{w.shape.Inputs}
	for _, layer := range w.shape.Layers {
		sizes = append(sizes, layer.Units)
	}
	return sizes
}

// ends names the inputs and gives the targets, which stand on either side of the diagram.
func (w workedStep) ends(s *chart.Sheet, height vg.Length) (inputs, targets []chart.Block) {
	var names, values []string
	for i := range w.Input {
		names = append(names, "x"+numeric.Subscript(i+1))
	}
	for i, target := range w.Target {
		values = append(values, "t"+numeric.Subscript(i+1)+" = "+walkthrough.Write(target, 4))
	}
	if len(values) == 1 {
		values[0] = "t = " + walkthrough.Write(w.Target[0], 4)
	}
	return s.FitAll(names, chart.Type{Size: 0.88, Color: chart.Muted, Align: chart.Right}, 2*s.Em, height),
		s.FitAll(values, chart.Type{Size: 0.88, Align: chart.Left}, 0.2*s.Width(), height)
}

func (w workedStep) diagram(s *chart.Sheet) {
	sizes := w.sizes()
	pitch, last := s.Height()/vg.Length(slices.Max(sizes)), len(sizes)-1
	inputs, targets := w.ends(s, 0.9*pitch)
	left, _ := chart.Largest(inputs)
	right, _ := chart.Largest(targets)
	s.CutLeft(left + 0.4*s.Em)
	s.CutRight(right + 0.4*s.Em)
	half := vg.Point{X: min(1.9*s.Em, s.Width()/vg.Length(2.4*float64(len(sizes)))), Y: min(0.8*s.Em, 0.42*pitch)}
	centre := func(column, unit int) vg.Point {
		return vg.Point{
			X: s.Min.X + half.X + (s.Width()-2*half.X)*vg.Length(column)/vg.Length(last),
			Y: s.Center().Y + pitch*(vg.Length(sizes[column]-1)/2-vg.Length(unit)),
		}
	}
	eachLink := func(draw func(from, to vg.Point, position int, few bool)) {
		for position := range w.Before {
			if p := w.shape.Locate(position); p.Input != network.Bias {
				from, to := centre(p.Layer, p.Input).Add(vg.Point{X: half.X}), centre(p.Layer+1, p.Unit).Sub(vg.Point{X: half.X})
				draw(from, to, position, sizes[p.Layer]*sizes[p.Layer+1] <= 4)
			}
		}
	}
	eachLink(func(from, to vg.Point, position int, _ bool) {
		s.StrokePath(chart.Through(from, to), litPen(w.isLit(position)))
	})
	for i, name := range inputs {
		s.Set(centre(0, i).Sub(vg.Point{X: half.X + 0.4*s.Em}), name)
	}
	for i, target := range targets {
		s.Set(centre(last, i).Add(vg.Point{X: half.X + 0.4*s.Em}), target)
	}
	for column, size := range sizes {
		for unit := range size {
			at := centre(column, unit)
			w.unit(s.Part(vg.Rectangle{Min: at.Sub(half), Max: at.Add(half)}), column-1, unit, pitch > 3.8*s.Em)
		}
	}
	// The weights that the step uses get the first choice of places.
	for _, lit := range []bool{true, false} {
		eachLink(func(from, to vg.Point, position int, few bool) {
			if w.isLit(position) == lit && (few || lit) {
				w.weight(s, "", position, alongLink(from, to, s.Em)...)
			}
		})
	}
}

// alongLink lists places for a link's number, the best first.
func alongLink(from, to vg.Point, em vg.Length) (places []vg.Point) {
	if from.Y == to.Y {
		places = append(places, from.Add(to).Scale(0.5).Add(vg.Point{Y: 0.65 * em}))
	}
	for _, share := range []vg.Length{0.7, 0.3, 0.6, 0.4, 0.5, 0.8, 0.2} {
		places = append(places, from.Add(to.Sub(from).Scale(share)))
	}
	return places
}

// unit fills a box with an input or a unit's output. With room, the bias goes above it and δ below.
func (w workedStep) unit(box *chart.Sheet, layer, unit int, roomy bool) {
	litBox(box, box.Rectangle, slices.Contains(w.step.Units, [2]int{layer, unit}))
	inside, style := box.Inset(0.1*box.Em), chart.Type{Size: 0.88}
	if layer < 0 {
		inside.Write(walkthrough.Write(w.Input[unit], 4), style)
		return
	}
	if inside.Write(w.found(layer, unit, "output", "newOutput"), style); !roomy {
		return
	}
	beside := vg.Point{Y: box.Height()/2 + 0.65*box.Em}
	prefix := map[bool]string{false: "b = ", true: "σ = "}[w.shape.Layers[layer].Activation == network.Gaussian]
	w.weight(box, prefix, w.shape.Position(layer, unit, network.Bias), box.Center().Add(beside))
	if delta := w.found(layer, unit, "delta"); delta != "" {
		box.SetClear(box.OneLine("δ = "+delta, chart.Type{Size: 0.82, Halo: true, Color: chart.Muted}), box.Center().Sub(beside))
	}
}
