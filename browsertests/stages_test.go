package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestANewStageWipesOutTheOldUnlessItIsReplayed(t *testing.T) {
	p := openLab(t, pausedOn(`{"version": 1, "data": {"formula": "sin(1.5*pi*x)", "ranges": [[-1, 1]]}, "network": {"hidden": [{"units": 8}]},
		"stop": {"epochs": 600}, "runs": [{"algorithm": "adam", "params": {"rate": 0.02}}]}`, 600))
	wholeError := ".error-figures [data-run='0'] td:nth-child(3)"
	p.click("[data-name=stages] summary")
	p.choose("[name=divide]", "x")
	p.waitForText("[data-name=stage]", "training on B")
	p.waitUntil(`["A", "B"].every(part => [...document.querySelectorAll(".error-key span")].some(key => key.textContent === part))`)
	waitForNumber(p, wholeError, "n > 0.05")

	p.enter(".card input[name=replay]", "25")
	p.waitForText("[data-name=stage]", "training on B + 25%")
	waitForNumber(p, wholeError, "n < 0.005")
	p.enter("[name=stage-epoch]", "100")
	p.enter("[name=cut]", "0.2")
	inExperiment(p, `e.data.parts.length === 3 && e.data.parts[2].range[0] > 0.2 && JSON.stringify(e.runs[0].changes) === '[{"epoch":100,"part":"B + 25%"}]'`)
	p.click(".card [name=more]")
	pressInSheet(p, "[name=add-stage]")
	inExperiment(p, `e.runs[0].changes[1].epoch > 100 && e.runs[0].changes[1].part === "A + 25%"`)
	p.press(kb.Escape)
	p.choose("[name=divide]", "none")
	inExperiment(p, `!e.data.parts && !e.runs[0].part && !e.runs[0].changes`)
}
