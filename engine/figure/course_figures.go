package figure

import (
	"github.com/bplab/bplab/engine/analysis/explain/neuron"
	"github.com/bplab/bplab/engine/analysis/explain/perceptron"
	"github.com/bplab/bplab/engine/analysis/explain/walkthrough"
	"github.com/bplab/bplab/engine/experiment"
)

// courseFigures lists the figures of the neuron, the perceptron and the step by hand.
func courseFigures() []Figure {
	return []Figure{
		{
			Panel: "neuron", Title: "neuron.title", Needs: "neuron.needs", Draw: drawNeuron,
			Applies: chosenNetwork(func(run *experiment.RunPlan) bool { return neuron.Fits(run.Shape) }),
		},
		{
			Panel: "perceptron", Title: "perceptron.title", Needs: "perceptron.figure-needs", Animated: true, Reported: true,
			Draw: perceptronFigure(false), Applies: chosenNetwork(perceptron.Fits),
		},
		{
			Panel: "perceptron", Tab: "hidden", Title: "perceptron.hidden-title", Needs: "perceptron.hidden-needs", Animated: true,
			Draw: perceptronFigure(true),
			Applies: chosenNetwork(func(run *experiment.RunPlan) bool {
				return perceptron.Fits(run) && perceptron.HasHiddenSpace(run.Shape)
			}),
		},
		{
			Panel: "walkthrough", Title: "walkthrough.title", Needs: "walkthrough.needs", Draw: drawWalkthrough, Table: walkthroughTable,
			Applies: chosenNetwork(func(run *experiment.RunPlan) bool { return walkthrough.Fits(run.Shape) == nil }),
		},
	}
}

// chosenNetwork puts a question to the run chosen in the page, where that trains a network.
func chosenNetwork(fits func(run *experiment.RunPlan) bool) func(*experiment.Plan) bool {
	return func(plan *experiment.Plan) bool {
		run := 0
		if view := plan.Document.View; view != nil {
			run = min(max(view.Run, 0), len(plan.Runs)-1)
		}
		return hasNetwork(plan) && fits(plan.Runs[run])
	}
}
