package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const perceptronPanel = "[data-panel=perceptron]"

func TestThePerceptronsLineMovesOnlyForAMistake(t *testing.T) {
	p := openLab(t, stillPreset(t, "perceptron", 0))
	before := p.canvasHash(perceptronPanel + " canvas")
	p.click(perceptronPanel + " [name=next]")
	p.waitForText("[data-name=working]", "(−0.75, 1.25, 0.125) + 0.25 × (0 − 1) × (0, 0, 1) = (−0.75, 1.25, −0.125)")
	p.waitForRedraw(perceptronPanel+" canvas", before)
	for _, sample := range []string{"2", "3"} {
		p.click(perceptronPanel + " [name=next]")
		p.waitForText("[data-name=where]", "epoch 1, sample "+sample+" of 4")
	}
	p.waitForText("[data-name=working]", "No change")

	inExperiment(p, `String(e.view.options["perceptron.at"]) === "1,3"`)
	p.reload()
	p.click(perceptronPanel + " [name=back]")
	p.waitForText("[data-name=where]", "epoch 1, sample 2 of 4")
}

func TestOnXORThePerceptronIsSeenToCycle(t *testing.T) {
	p := startServer(t).newTab()
	// The samples play by themselves, each for as little as half a second, so the page itself notes them.
	p.beforeEachPage(`new MutationObserver(() => {
		window.played ||= document.querySelector("[data-name=where]")?.textContent.includes("epoch 1, sample 2");
	}).observe(document, { subtree: true, childList: true, characterData: true })`)
	p.open("/#preset=perceptron-xor").waitUntil(`window.played`)
	p.open(stillPreset(t, "perceptron-xor", 5))
	p.waitForText(".perceptron-verdict[data-kind=cycling]", "No straight line can part these classes")
}

func TestTheCubeTurnsByMouseAndByKeys(t *testing.T) {
	p := openLab(t, stillPreset(t, "perceptron-cube", 1))
	cube := perceptronPanel + " canvas"
	before := p.canvasHash(cube)
	p.drag(p.at(cube, 0.4, 0.5), p.at(cube, 0.6, 0.4))
	p.waitForRedraw(cube, before)
	before = p.canvasHash(cube)
	p.run(`document.querySelector("[role=application]").focus()`) // as Tab does: a drag leaves the keys with the timeline
	p.press(kb.ArrowRight)
	p.waitForRedraw(cube, before)
	inExperiment(p, `e.view.options["perceptron.turn"] && location.hash.includes("&epoch=1&")`)
}

func TestHebbAndHandSetLayersSolveTheirProblems(t *testing.T) {
	p := startServer(t).newTab()
	for _, name := range []string{"hebb", "step-xor", "step-convex", "step-nonconvex"} {
		p.open(stillPreset(t, name, 50))
		p.waitFor(".perceptron-verdict[data-kind=solved]")
	}
	// The region is an L: both its arms fire, and the corner between them does not.
	region := perceptronPanel + " canvas"
	waitForTint(p, region, 0.38, 0.3, true)
	waitForTint(p, region, 0.68, 0.64, true)
	waitForTint(p, region, 0.68, 0.3, false)
	before := p.canvasHash(region)
	p.clickTextIn(perceptronPanel, "Hidden layer")
	p.waitForRedraw(region, before)
}
