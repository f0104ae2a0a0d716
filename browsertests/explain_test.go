package browsertests

import (
	"encoding/json"
	"math"
	"strconv"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/bplab/bplab/engine/experiment/preset"
)

const (
	perceptronPanel  = "[data-panel=perceptron]"
	walkthroughPanel = "[data-panel=walkthrough]"
)

// stillPreset is the address of a preset at an epoch, with its samples waiting to be stepped through.
func stillPreset(t *testing.T, name string, epoch int) string {
	t.Helper()
	p, _ := preset.Find(name)
	delete(p.Experiment.View.Options, "perceptron.auto")
	text, err := json.Marshal(p.Experiment)
	must(t, err)
	return pausedOn(string(text), epoch)
}

func waitForValue(p *tab, name, text string) {
	p.t.Helper()
	p.waitUntil(`document.querySelector($0).textContent === $1`, "b[data-name="+name+"]", text)
}

func TestTheNeuronFollowsItsSliders(t *testing.T) {
	p := openLab(t, "/#preset=neuron")
	waitForValue(p, "net", "1.5")
	waitForValue(p, "output", "0.8176")
	before := p.canvasHash(".neuron-chart canvas")

	p.enter(".neuron input[name=threshold]", "1")
	waitForValue(p, "output", "0.5")
	waitForValue(p, "slope", "0.25")
	p.waitForRedraw(".neuron-chart canvas", before)
	p.click(".neuron-gallery [name=step]")
	waitForValue(p, "output", "1")
	waitForValue(p, "slope", "none here")

	slider := ".neuron [data-name=x1] [type=range]"
	p.drag(p.at(slider, 0.75, 0.5), p.at(slider, 0, 0.5))
	waitForValue(p, "net", "−4.5")
	for activation, output := range map[string]string{"sign": "−1", "tanh": "−0.9998", "linear": "−4.5", "relu": "0", "gaussian": "0.00004007"} {
		p.click(".neuron-gallery [name=" + activation + "]")
		waitForValue(p, "output", output)
	}
}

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
	p := openLab(t, "/#preset=perceptron-xor")
	p.waitForText("[data-name=where]", "epoch 1, sample 2") // the samples play by themselves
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

func TestTheWalkThroughInEachBiasMode(t *testing.T) {
	p := openLab(t, "/#preset=walkthrough")
	waitForValue(p, "value", "0.3775")
	before := p.canvasHash(walkthroughPanel + " canvas")
	p.click(walkthroughPanel + " [name=next]")
	waitForValue(p, "value", "0.593269992")
	p.click("[data-box=hiddenDelta]")
	p.waitFor("[data-box=hiddenDelta][aria-current]")
	p.waitForRedraw(walkthroughPanel+" canvas", before)

	p.click(walkthroughPanel + " [name=all]")
	waitForValue(p, "value", "0.280471447")
	p.choose("[name=biases]", "frozen")
	waitForValue(p, "value", "0.291027774")
	p.choose("[name=biases]", "shared")
	waitForValue(p, "value", "0.285750887")

	// The next epoch starts from the error that the walk ended on.
	p.clickTextIn(walkthroughPanel, "Next epoch")
	p.waitFor("[data-box=forward][aria-current]")
	p.click("[data-box=outputDelta]")
	p.waitUntil(`document.querySelector(".walkthrough-board li:last-child b").textContent === "0.285750887"`)
}

func TestHomeworkIsTypedInAndEqualsOneEpochOfGD(t *testing.T) {
	p := openLab(t, "/#preset=walkthrough")
	p.clickTextIn(walkthroughPanel, "Your numbers")
	p.enter(".walkthrough-homework [name=outputs]", "1")
	p.waitUntil(`!document.querySelector("[name=weight-9]")`)
	for position, weight := range []string{"0.2", "-0.4", "0.7", "0.1", "-0.3", "0.6", "0.5", "-0.8", "0.05"} {
		p.enter("[name=weight-"+strconv.Itoa(position)+"]", weight)
	}
	p.enter("[name=cell-0-0]", "1")
	p.enter("[name=cell-0-2]", "0.9")
	p.enter(".walkthrough-homework [name=rate]", "0.8")
	inExperiment(p, `e.runs[0].params.rate === 0.8`)
	p.clickTextIn(walkthroughPanel, "Steps")
	p.click(walkthroughPanel + " [name=all]")
	p.waitFor(".walkthrough-step[data-symbol=E′]")

	var result struct{ Runs []struct{ Error []float64 } }
	must(t, json.Unmarshal(command(t, `{"version": 1, "data": {"inputs": [[1, 0.1]], "targets": [[0.9]]}, "loss": "half-sse", "stop": {"epochs": 1},
		"network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", "weights": [0.2, -0.4, 0.7, 0.1, -0.3, 0.6, 0.5, -0.8, 0.05]},
		"runs": [{"algorithm": "gd", "params": {"rate": 0.8}}]}`, "run", "-"), &result))
	eventually(t, "the error after one epoch", func() bool {
		shown, _ := strconv.ParseFloat(p.text("b[data-name=value]"), 64)
		return math.Abs(shown-result.Runs[0].Error[1]) < 1e-9
	})
}

func TestAnswersAreCheckedAndSlipsNamed(t *testing.T) {
	p := openLab(t, "/#preset=walkthrough")
	p.click("[name=quiz]")
	for answer, mark := range map[string]string{"0.0275": "noBias", "0.4": "rough", "0.52": "wrong", "-0.3775": "sign", "about": "text"} {
		p.enter("[name=answer]", answer)
		p.waitFor("[data-mark=" + mark + "]")
	}
	if p.count("b[data-name=value]") > 0 {
		t.Error("the answer shows before it is found")
	}
	p.enter("[name=answer]", "０.378")
	waitForValue(p, "value", "0.3775")

	p.click("[data-box=hiddenDelta]")
	p.waitFor(".walkthrough-step[data-symbol^=δ]")
	p.enter("[name=answer]", "-0.00729")
	p.waitFor("[data-mark=newWeights]")

	// The first weight of the hidden layer moves only from 0.15 to 0.149781.
	p.click("[data-box=update]")
	for range 6 {
		symbol := eval[string](p, `document.querySelector(".walkthrough-step").dataset.symbol`)
		p.click(".walkthrough-buttons [name=next]")
		p.waitUntil(`document.querySelector(".walkthrough-step").dataset.symbol !== $0`, symbol)
	}
	p.waitFor(`.walkthrough-step[data-symbol="w′₁₁⁽¹⁾"]`)
	for _, c := range [][2]string{{"0.150", "unchanged"}, {"0.15022", "uphill"}, {"0.15", "unchanged"}} {
		p.enter("[name=answer]", c[0])
		p.waitFor("[data-mark=" + c[1] + "]")
	}
	p.enter("[name=answer]", "0,1498")
	waitForValue(p, "value", "0.149780716")
}
