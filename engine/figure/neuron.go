package figure

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/analysis/explain/neuron"
	"github.com/bplab/bplab/engine/analysis/explain/walkthrough"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/network"
)

func init() {
	add(Figure{
		Panel: "neuron", Title: "neuron.title", Needs: "neuron.needs", Draw: drawNeuron,
	})
}

func drawNeuron(_ context.Context, r Request) (chart.Drawing, error) {
	run := r.Scene.Runs[r.Run()]
	n, err := neuron.New(run.Plan.Shape, run.Weights, Option(r, "neuron.inputs", []float64{}))
	if err != nil {
		return chart.Drawing{}, err
	}
	chosen := Option(r, "neuron.activation", network.Activation(""))
	if !slices.Contains(neuron.Activations(), chosen) {
		chosen = run.Plan.Shape.Layers[0].Activation
	}
	valuePen, slopePen := chart.Pen{Color: palette.Class(0), Width: 2.4}, chart.Pen{Color: palette.Run(1).Color, Width: 1.6, Dash: []float64{3, 2}}
	nets := neuron.Nets(n.Reach())

	graph := func(s *chart.Sheet, a network.Activation, large bool) {
		values, slopes := neuron.Graph(a, nets)
		frame := chart.Frame{X: chart.Axis{Name: r.Say("neuron.net")}.Fit(0.02, nets), Y: chart.Axis{Name: "f(net)", Grid: true}.Fit(0.1, values, slopes, []float64{0, 1})}
		dot := chart.Pen{Color: chart.Ink, Radius: 4.5}
		var c *chart.Chart
		if large {
			c = s.Chart(frame)
			c.Upright(n.Net, chart.Pen{Color: chart.Muted, Width: 1, Dash: []float64{2, 3}})
			output, slope, reach := a.Value(n.Net), neuron.Slope(a, n.Net), n.Reach()/4
			c.Line([]float64{n.Net - reach, n.Net + reach}, []float64{output - slope*reach, output + slope*reach}, chart.Pen{Color: chart.Ink, Width: 0.8})
		} else {
			s.CutBottom(1.9*s.Em).Inset(0.1*s.Em).Write(r.Say("activation."+string(a)), chart.Type{Size: 0.8, Bold: a == chosen})
			c, dot.Radius = s.Inset(0.3*s.Em).Bare(frame.X, frame.Y), 2.8
		}
		c.Level(0, chart.Pen{Color: chart.Faint, Width: 0.6})
		c.Line(nets, slopes, slopePen)
		// Each side of 0 is a line of its own, so that a jump there stays open.
		zero := slices.Index(nets, 0)
		c.Line(nets[:zero], values[:zero], valuePen)
		c.Line(nets[zero:], values[zero:], valuePen)
		c.Dot(n.Net, a.Value(n.Net), dot)
	}

	slope := r.Say("neuron.no-slope")
	if value := neuron.Slope(chosen, n.Net); !math.IsNaN(value) {
		slope = walkthrough.Write(value, 4)
	}
	return chart.Drawing{
		Subtitle: r.Say("activation." + string(chosen)),
		Legend: []chart.Entry{
			{Label: r.Say("neuron.value") + " = " + walkthrough.Write(chosen.Value(n.Net), 4), Pen: valuePen},
			{Label: r.Say("neuron.slope") + " = " + slope, Pen: slopePen},
		},
		Notes:  []string{neuronSum(n)},
		Aspect: 0.8,
		Body: func(s *chart.Sheet) {
			gallery := s.CutBottom(s.Height() / 4)
			width := gallery.Width() / 7
			for _, a := range neuron.Activations() {
				graph(gallery.CutLeft(width), a, false)
			}
			graph(s, chosen, true)
		},
	}, nil
}

func neuronSum(n neuron.Neuron) string {
	terms := make([]string, len(n.Inputs))
	for i, x := range n.Inputs {
		terms[i] = walkthrough.Factor(n.Weights[i], 4) + " × " + walkthrough.Factor(x, 4)
	}
	return fmt.Sprintf("net = Σwx − θ = %s − %s = %s", strings.Join(terms, " + "), walkthrough.Factor(n.Threshold, 4), walkthrough.Write(n.Net, 4))
}
