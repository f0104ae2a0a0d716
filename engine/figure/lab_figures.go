package figure

import (
	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/experiment"
)

// labFigures lists the figures of the panels that most experiments have.
func labFigures() []Figure {
	return []Figure{
		{Panel: "race", Title: "figure.race", Draw: drawRace, Animated: true},
		{Panel: "surface", Title: "surface.title", Draw: drawSurface, Animated: true, Reported: true},
		{Panel: "error", Title: "figure.error", Draw: drawErrorByEpoch, Table: historyTable, Animated: true, Reported: true},
		{Panel: "error", Tab: "cost", Title: "figure.errorByCost", Draw: drawErrorByCost, Table: historyTable, Animated: true},
		outputFigure(""), outputFigure(output.ConfusionKind), outputFigure(output.ScatterKind),
		{
			Panel: "network", Title: "figure.network", Applies: hasNetwork, Needs: "figure.needs.network",
			Draw: drawNetwork, Table: weightsTable, Animated: true, Reported: true,
		},
		{Panel: "cost", Title: "cost.title", Draw: drawCost, Table: summaryTable, Reported: true},
		{Panel: "gauges", Title: "gauges.title", Draw: drawGauges},
	}
}

func hasNetwork(plan *experiment.Plan) bool { return plan.Data != nil }
