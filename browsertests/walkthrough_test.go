package browsertests

import (
	"encoding/json"
	"math"
	"strconv"
	"testing"
)

const walkthroughPanel = "[data-panel=walkthrough]"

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
