package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestATypedFunctionPointsAtItsMistake(t *testing.T) {
	p := openLab(t, presetAt(t, "quadratic", 0))
	box, grid := "[name=function]", ".surface-grid"
	before := p.canvasHash(grid)
	for formula, culprit := range map[string]string{"x^2 + 1/2y": "y", "x + sqr(y)": "s", `x + "<b>"`: `"`} {
		p.enter(box, formula)
		p.waitUntil(`document.querySelector(".mistake code").textContent === $0 && document.querySelector(".mistake mark").textContent === $1`, formula, culprit)
	}
	inExperiment(p, `e.function.formula === "x^2 + 10*y^2"`)
	p.press(kb.Escape)
	p.waitUntil(`!document.querySelector(".mistake") && document.querySelector($0).value === "x^2 + 10*y^2"`, box)

	p.enter(box, "y = 2x")
	inExperiment(p, `e.function.formula === "y = 2x" && e.function.ranges.length === 1`)
	p.enter(box, "xy")
	inExperiment(p, `e.function.formula === "xy" && e.function.ranges.length === 2`)
	p.enter(box, "3 - (x - 1)^2")
	p.waitForRedraw(grid, before)
	p.click("[data-name=seek] [data-value=max]")
	p.enter("[name=x-high]", "4")
	inExperiment(p, `e.function.seek === "max" && JSON.stringify(e.function.ranges) === "[[-5,4]]" && e.stop.goal === undefined`)
	p.click("[name=play]")
	p.waitUntil(`document.querySelector(".error-figures [data-run='2'] td:last-child").textContent === "3"`)
}

func TestAFeatureLetsOneNeuronSolveXOR(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"name": "xor"}, "network": {"hidden": [], "output": "logistic"},
		"stop": {"epochs": 200}, "runs": [{"algorithm": "gd", "params": {"rate": 10}}]}`, 200))
	p.waitUntil(`/(25|50|75)% right/.test(document.querySelector(".output-tile figcaption").textContent)`)
	p.click("[data-name=features] summary")
	p.click(`[data-formula="x1*x2"]`)
	p.waitForText(".output-tile figcaption", "100% right")

	p.enter("[name=own-feature]", "x3^2")
	p.waitForText(".mistake", "“x3” is unknown")
	p.enter("[name=own-feature]", "abs(x1 - x2)")
	p.waitForText(".sidebar h2", "4-1")
}
