package figure

import (
	"context"

	"gonum.org/v1/plot/vg"

	"github.com/bplab/bplab/engine/analysis/explain/neuron"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/palette"
	"github.com/bplab/bplab/engine/network"
)

func init() {
	add(Figure{Panel: "neuron", Title: "neuron.title", Needs: "neuron.needs", Draw: drawNeuron})
}

func activationPen() chart.Pen { return chart.Pen{Color: palette.Class(0), Width: 2.4} }
func activationSlopePen() chart.Pen {
	return chart.Pen{Color: palette.Run(1).Color, Width: 1.6, Dash: []float64{3, 2}}
}

// drawNeuron has the chosen activation large, over a row of them all.
func drawNeuron(_ context.Context, r Request) (chart.Drawing, error) {
	run := r.Scene.Runs[r.Run()]
	n, err := neuron.New(run.Plan.Shape, run.Answer, Option(r, "neuron.inputs", []float64{}), Option(r, "neuron.activation", network.Activation("")))
	if err != nil {
		return chart.Drawing{}, err
	}
	graphs, chosen := neuron.Graphs(n.Reach), n.Answers[n.Chosen]
	slope := r.Say("neuron.no-slope")
	if chosen.Slope != nil {
		slope = chosen.Slope.Text
	}
	d := chart.Drawing{
		Subtitle: r.Say("activation." + string(chosen.Activation)),
		Legend: []chart.Entry{
			{Label: r.Say("neuron.value") + " = " + chosen.Output.Text, Pen: activationPen()},
			{Label: r.Say("neuron.slope") + " = " + slope, Pen: activationSlopePen()},
		},
		Notes:  []string{n.Sum + " = " + n.Net.Text},
		Aspect: 0.8,
	}
	if n.Note != nil {
		d.Notes = append(d.Notes, n.Note.In(r.Lang))
	}
	d.Body = func(s *chart.Region) {
		row := s.CutBottom(s.Height() / 4)
		width := row.Width() / vg.Length(len(graphs))
		for i, graph := range graphs {
			cell, answer := row.CutLeft(width), n.Answers[i]
			cell.CutBottom(1.9*s.Em).Inset(0.1*s.Em).Write(r.Say("activation."+string(answer.Activation)), chart.Type{Size: 0.8, Bold: i == n.Chosen})
			drawActivation(cell.Inset(0.3*s.Em).Bare(axisOver("", graph.X), axisOver("", graph.Y)), graph, n.Net.Number, answer, 2.8)
		}

		graph := graphs[n.Chosen]
		frame := chart.Frame{X: axisOver(r.Say("neuron.net"), graph.X), Y: axisOver("f(net)", graph.Y)}
		frame.Y.Grid = true
		c := s.Chart(frame)
		c.Upright(n.Net.Number, chart.Pen{Color: chart.Muted, Width: 1, Dash: []float64{2, 3}})
		if tangent := chosen.Tangent; tangent != nil {
			c.Line(tangent.X, tangent.Y, chart.Pen{Color: chart.Ink, Width: 0.8})
		}
		drawActivation(c, graph, n.Net.Number, chosen, 4.5)
	}
	return d, nil
}

// drawActivation draws an activation, its slope, and the present net input on both.
func drawActivation(c *chart.Chart, graph neuron.Graph, net float64, answer neuron.Answer, radius float64) {
	zero := chart.Pen{Color: chart.Faint, Width: 0.6}
	c.Level(0, zero)
	c.Upright(0, zero)
	for _, side := range graph.Slopes {
		c.Line(side.X, side.Y, activationSlopePen())
	}
	for _, side := range graph.Values {
		c.Line(side.X, side.Y, activationPen())
	}
	if answer.Slope != nil {
		c.Dot(net, answer.Slope.Number, chart.Pen{Color: activationSlopePen().Color, Radius: 0.7 * radius})
	}
	c.Dot(net, answer.Output.Number, chart.Pen{Color: chart.Ink, Radius: radius})
}
