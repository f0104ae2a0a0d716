package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestThePlantIsImitatedAndSteered(t *testing.T) {
	server := startServer(t)
	for _, name := range []string{"plant", "plant-control"} {
		p := server.newTab().open(presetAt(t, name, 0))
		waitForNumber(p, "[data-name=rmse-0]", "n > 0.4")
		p.enter("input[name=epoch]", "300")
		waitForNumber(p, "[data-name=rmse-0]", "n < 0.08")
		before := p.canvasHash("[data-panel=application] canvas")
		p.click("[data-name=signal] [data-value=steps]")
		p.waitForRedraw("[data-panel=application] canvas", before)
	}
}

func TestTheSimulatedMotorsFaultIsNamed(t *testing.T) {
	p := openLab(t, presetAt(t, "faults", 200))
	p.waitForText("[data-name=simulated]", "not from a real machine")
	p.choose("[name=condition]", "worn bearing")
	p.waitForText("[data-name=diagnosis]", "Right: worn bearing")
	p.enter("input[name=severity]", "0.02")
	p.waitForText("[data-name=diagnosis]", "It says healthy: the fault is milder")
}

func TestEdgesAreFoundInADrawnPicture(t *testing.T) {
	p := openLab(t, presetAt(t, "edges", 250))
	score, pad := "[data-name=edge-score]", ".application-pad canvas"
	p.waitForText(score, "Of 236 edge pixels")
	p.click("[name=clear-picture]")
	p.waitForText(score, "Of 0 edge pixels")
	// A bar of 19 × 3 pixels has 40 just inside its border and 44 just outside.
	p.drag(p.at(pad, 8.5/32, 8.5/32), p.at(pad, 24.5/32, 8.5/32))
	p.waitForText(score, "Of 84 edge pixels, 0 are missed")
	p.press(kb.ArrowDown + " ")
	p.waitForText(score, "Of 104 edge pixels")

	inExperiment(p, `e.view.options["application.picture"].replaceAll("0", "").length === 57 + 9`)
	p.reload()
	p.waitForText(score, "Of 104 edge pixels")
}
