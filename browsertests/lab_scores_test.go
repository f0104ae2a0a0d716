package browsertests

import (
	"fmt"
	"strings"
	"testing"
)

func TestNoChartCutsANumber(t *testing.T) {
	p := newInspector(startServer(t).newTab(), "en", &faultTally{causes: map[string]bool{}})
	labWaitForPanels(p.open(labAddress(labRace, "&paused")))
	for number, experiment := range map[string]string{
		"-1.6388e-128": `"function":{"formula":"0*x - 1.6388e-128","ranges":[[-1,1]]}`,
		"-1.235e-5":    `"function":{"formula":"-1e-7*exp(-x^2-y^2) - 1.2345e-5","ranges":[[-0.001,0.001],[-123456,123456]]}`,
		"b₁ = -1.23e120": `"data":{"inputs":[[1],[2]],"targets":[[3],[5]]},"network":{"hidden":[],"weights":[1,-1.23e120]},
			"view":{"panels":["network"]}`,
	} {
		p.run(labStore+`.load(JSON.parse($0))`, `{"version":1,"runs":[{"algorithm":"gd"}],`+experiment+`}`)
		p.waitUntil(`[...document.querySelectorAll("canvas")].some((canvas) => canvasTexts.get(canvas)?.some(({ text }) => text === $0))`, number)
		p.check(number)
	}
}

func TestScoresNameTheirSetTargetAndEpoch(t *testing.T) {
	// The first weight is 4(1 − 0.9ⁿ), and the second ten times that. The validation rows want 2 and 20,
	// which is nearest at n = 7: 2.0868.
	p := openLab(t, labAddress(`{"version":1,"stop":{"patience":5},"runs":[{"algorithm":"gd","params":{"rate":0.1}}],
		"data":{"inputs":[[1],[-1],[1],[-1]],"targets":[[4,40],[-4,-40],[2,20],[-2,-20]],"targetNames":["heat","load"],
		"split":{"validation":0.5,"shuffle":false}},"network":{"hidden":[],"init":"zeros"},
		"view":{"panels":["output","error","network"]}}`, "&epoch=100&paused"))
	for _, c := range []struct{ target, validation, training string }{{"heat", "0.0868", "1.913"}, {"load", "0.868", "19.13"}} {
		p.choose("[name=target]", c.target)
		p.waitForText(".output-tile [data-name=score]", fmt.Sprintf("%s RMSE %s (validation)", c.target, c.validation))
		p.waitUntil(`document.querySelectorAll(".error-figures")[1].textContent.includes($0)`, "RMSE of "+c.target)
		if table := eval[string](p, `document.querySelectorAll(".error-figures")[1].textContent`); !strings.Contains(table, "best epoch 7"+c.training) {
			t.Errorf("the scores of %s are %q", c.target, table)
		}
	}
	p.waitForText("[data-panel=error] [data-name=figures]", "training")
	weightIs := func(want string) {
		p.click("[name=unit-0-0]")
		p.waitUntil(`document.querySelector("[name=weight-0]").value === $0`, want)
	}
	for _, panel := range []string{"output", "network"} {
		p.waitForText("[data-panel="+panel+"] [data-name=epoch-note]", "best epoch 7")
	}
	weightIs("2.0868")

	p.enter("[name=epoch]", "11")
	p.waitForText(".output-tile [data-name=score]", "RMSE 7.45 (validation)")
	p.waitUntil(`!document.querySelector("[data-name=epoch-note]")`)
	weightIs("2.7448")
}
