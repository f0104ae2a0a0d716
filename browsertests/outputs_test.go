package browsertests

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"testing"
)

const (
	outputPanel  = "[data-panel=output]"
	networkPanel = "[data-panel=network]"
)

// waitForTint waits until a canvas is more orange than blue at the given shares of its box, or the other way round.
func waitForTint(p *tab, selector string, across, down float64, orange bool) {
	p.t.Helper()
	p.waitUntil(`(canvas => {
		const [red, , blue] = canvas.getContext("2d").getImageData(canvas.width * $1, canvas.height * $2, 1, 1).data;
		return ($3 ? red - blue : blue - red) > 20;
	})(document.querySelector($0))`, selector, across, down, orange)
}

func TestEditingAWeightMovesTheBoundaryAndTheUnitsPicture(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"name": "and"}, "network": {"hidden": [], "output": "logistic", "weights": [0, 9, -4.5]},
		"runs": [{"algorithm": "gd"}], "view": {"panels": ["output", "network"]}}`, 0))
	boundary := outputPanel + " canvas"
	waitForTint(p, boundary, 0.55, 0.1, true)
	waitForTint(p, boundary, 0.55, 0.8, false)
	p.waitForText(outputPanel+" figcaption", "75% right")
	p.hover(p.at(boundary, 0.55, 0.1))
	p.waitForText(outputPanel+" figcaption", "→ class 1")

	before := p.canvasHash(networkPanel + " canvas")
	p.click(networkPanel + " [name=unit-0-0]")
	p.enter(".network-editor [name=weight-1]", "-9")
	p.enter(".network-editor [name=weight-2]", "4.5")
	waitForTint(p, boundary, 0.55, 0.1, false)
	waitForTint(p, boundary, 0.55, 0.8, true)
	p.waitForRedraw(networkPanel+" canvas", before)
	p.click(".network-editor [name=trains-2]")
	inExperiment(p, `String(e.network.weights) === "0,-9,4.5" && String(e.network.train) === "0,1"`)
}

func TestEditingAWeightMidRunStartsFromTheWeightsOnScreen(t *testing.T) {
	const experiment = `{"version": 1, "data": {"name": "xor"}, "network": {"hidden": [{"units": 2}], "output": "logistic"}, "stop": {"epochs": 40},
		"runs": [{"algorithm": "gd", "params": {"rate": 2}}], "view": {"panels": ["network"], "options": {"network.tab": "weights"}}}`
	var result struct{ Runs []struct{ Weights []float64 } }
	must(t, json.Unmarshal(command(t, experiment, "run", "-"), &result))
	want := result.Runs[0].Weights

	p := openLab(t, pausedOn(experiment, 40))
	eventually(t, "the trained weights", func() bool {
		shown, _ := strconv.ParseFloat(p.text("[name=weight-8]"), 64)
		return math.Abs(shown-want[8]) < 1e-3
	})
	p.enter("[name=weight-0]", "3")
	want[0] = 3
	inExperiment(p, `String(e.network.weights) === String($0) && !location.hash.includes("&epoch=")`, want)
}

func TestLayersAndUnitsAreAddedInTheDiagram(t *testing.T) {
	p := openLab(t, "/#preset=xor-race&paused")
	p.hover(p.at(networkPanel, 0.5, 0.5))
	p.click(networkPanel + " [name=more-units]")
	p.waitFor(networkPanel + " [name=unit-0-2]")
	p.click(networkPanel + " [name=insert-layer]")
	p.waitFor(networkPanel + " [name=unit-2-0]")
	p.click(networkPanel + " [name=fewer]")
	inExperiment(p, `String(e.network.hidden.map(layer => layer.units)) === "2,3"`)
}

func TestEveryWeightOfALargeNetworkCanBeReached(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"name": "moons"}, "network": {"hidden": [{"units": 128}, {"units": 128}]},
		"runs": [{"algorithm": "gd"}], "view": {"panels": ["network"]}}`, 0))
	p.canvasHash(networkPanel + " canvas")
	p.clickTextIn(networkPanel, "Weights")
	p.choose("[name=weights-page]", "Layer 2, units 127 to 128")
	p.enter("[name=weight-16895]", "0.25") // the last bias of the second layer
	inExperiment(p, `e.network.weights[16895] === 0.25`)
}

func TestManyInputsGetAConfusionMatrixThatCanBeRead(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"inputs": [[0, 0, 0], [0, 1, 0], [1, 0, 1], [1, 1, 1]], "classes": ["<b>no", "yes"],
		"targets": [[0], [1], [1], [1]], "split": {"test": 0.5, "shuffle": false}}, "network": {"hidden": [], "output": "logistic", "weights": [9, 0, 0, -4]},
		"runs": [{"algorithm": "gd"}], "view": {"panels": ["output"]}}`, 0))
	p.waitForText(outputPanel+" figcaption", "100% right (test)")
	p.choose(outputPanel+" [name=set]", "training")
	p.waitForText(outputPanel+" figcaption", "50% right (training)")
	label := eval[string](p, `document.querySelector($0).ariaLabel`, outputPanel+" canvas")
	if !strings.HasSuffix(label, "True <b>no, predicted <b>no: 1. True yes, predicted <b>no: 1.") {
		t.Errorf("the matrix reads %q", label)
	}
}

func TestEachKindOfProblemGetsItsPicture(t *testing.T) {
	p := startServer(t).newTab()
	for preset, tab := range map[string]string{"sine": "curve", "hills": "heat", "three-classes": "boundary", "wine": "confusion"} {
		p.open("/#preset=" + preset + "&paused")
		p.waitFor(outputPanel + "[data-tab=" + tab + "]")
		before := p.canvasHash(outputPanel + " canvas")
		p.press(" ")
		p.waitForRedraw(outputPanel+" canvas", before)
	}
}

func TestRBFUnitsAreDrawnAndFallSilentFarAway(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"name": "sine"}, "network": {"hidden": [{"units": 6, "activation": "gaussian"}]},
		"runs": [{"algorithm": "rbf-fit"}]}`, 1))
	p.waitUntil(`document.querySelector(".output-radial canvas").ariaLabel.match(/centre/g).length === 6`)
	before := p.canvasHash(".output-radial canvas")
	p.enter(".card input[name=width]", "0.5")
	p.waitForRedraw(".output-radial canvas", before)

	p.click("[name=add-sigmoid]")
	p.waitFor(`.output-tile[data-run="1"]`)
	p.click("[name=far]")
	p.waitForText(`.output-tile[data-run="0"] [data-name=far]`, "every hidden unit is silent")
	p.waitForText(`.output-tile[data-run="1"] [data-name=far]`, "6 of 6 hidden units still answer")
	if p.count(`.card[data-run="1"] option[value=rbf-fit]`) > 0 {
		t.Error("the sigmoid network is offered rbf-fit")
	}
	p.click("[name=radial-units]")
	p.waitUntil(`!document.querySelector(".output-radial")`)
}
