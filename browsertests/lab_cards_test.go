package browsertests

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// labSine is an experiment on the sine; runs is its list of runs, and more any further members.
func labSine(runs, more string) string {
	return `{"version":1,"data":{"name":"sine"},"network":{"hidden":[{"units":3}]},"stop":{"epochs":60},"runs":[` + runs + `]` + more + `}`
}

func labCard(run int, inner string) string { return fmt.Sprintf(`.card[data-run="%d"] %s`, run, inner) }

func labMore(p *tab, run int, action string) {
	p.t.Helper()
	p.click(labCard(run, "[name=more]"))
	p.doubleClick(".menu [name=" + action + "]")
}

func TestACardShowsItsOwnSettingsAndRejoins(t *testing.T) {
	p := openLab(t, labAddress(labSine(`{"algorithm":"gd"},{"algorithm":"gd","seed":7,"loss":"sse","stop":{"epochs":9},
		"network":{"hidden":[{"units":5,"activation":"relu"}]},"search":{"generations":1}}`, ""), "&epoch=5&paused"))
	p.enter("[name=units]", "4")
	p.waitForText(".sidebar", "1-4-1")
	for member, text := range map[string]string{"network": "1-5-1 ReLU", "seed": "7", "loss": "sse", "stop": "9 epochs"} {
		p.waitForText(labCard(1, "[data-name=own-"+member+"]"), text)
	}
	if p.count(labCard(0, ".own")) > 0 {
		t.Errorf("a run with nothing of its own says %q", p.text(labCard(0, ".own")))
	}
	for i, member := range []string{"network", "seed", "loss", "stop", "search"} {
		p.doubleClick("[name=rejoin-" + member + "]")
		labSettle(p)
		p.waitUntil(`document.querySelectorAll(".own").length === $0`, 4-i)
	}
	if runs := labRuns(p); !slices.Equal(runs[0].Weights, runs[1].Weights) {
		t.Errorf("the rejoined run is at %v, and the other at %v", runs[1].Weights, runs[0].Weights)
	}
}

func TestASliderShowsWhatIsInForce(t *testing.T) {
	p := openLab(t, labAddress(labSine(`{"algorithm":"gd","stop":{"epochs":10}},{"algorithm":"momentum","params":{"rate":0.1},
		"changes":[{"epoch":20,"params":{"rate":0.2}},{"epoch":30,"params":{"rate":0.3,"momentum":0.5}}]}`, ""), "&epoch=25&paused"))
	rate := labCard(1, "input[name=rate]")
	shows := func(box, value string) { p.waitUntil(`document.querySelector($0).value === $1`, box, value) }
	shows(rate, "0.2")
	p.waitForText(labCard(1, "[data-name=steering]"), "last at epoch 30")
	p.enter("[name=epoch]", "19")
	shows(rate, "0.1")

	p.enter(rate, "0.0063")
	inExperiment(p, `e.runs[1].params.rate === 0.0063 && JSON.stringify(e.runs[1].changes) === '[{"epoch":30,"params":{"momentum":0.5}}]'`)
	p.click("[name=clear-steering]")
	inExperiment(p, `!e.runs[1].changes`)

	// The first run stopped at epoch 10, and would never reach a change made here.
	before := labExperiment(p)
	p.click(`[data-name=mode] [data-value=steer]`)
	p.enter(labCard(0, "input[name=rate]"), "2")
	p.waitForText(".toast", "stopped at epoch 10")
	shows(labCard(0, "input[name=rate]"), "0.01")
	if after := labExperiment(p); after != before {
		t.Errorf("the experiment became %s", after)
	}
}

func TestSteeringLeavesTheSliderWhereItIs(t *testing.T) {
	p := startServer(t).newTab().newcomer().open("/#preset=local-minimum&epoch=40&paused&steer")
	rate := labCard(0, "input[name=rate]")
	top := func() float64 {
		return eval[float64](p, `document.querySelector($0).getBoundingClientRect().top`, rate)
	}
	p.waitFor(`.surface-grid`)
	before := top()
	p.enter(rate, "2")
	p.waitFor(labCard(0, "[data-name=steering]"))
	if moved := top() - before; moved < -2 || moved > 2 {
		t.Errorf("it moved by %v px", moved)
	}
}

func TestARunKeepsItsLookAndItsStudyWhenAnotherGoes(t *testing.T) {
	p := openLab(t, labAddress(labSine(`{"algorithm":"rprop"},{"algorithm":"gd"},{"algorithm":"gd"},{"algorithm":"adam"}`,
		`,"view":{"run":3,"panels":["study","error"],"options":{"study.choice":{"kind":"sweep","runs":[2],"y":{"param":"none"}},
		"basins.choice":{"runs":[3,0]},"surface.without":[0,2],"surface.ends":[-1,3]}}`), "&paused"))
	looks := func(count int) []string {
		p.waitUntil(`document.querySelectorAll(".card").length === $0`, count)
		return eval[[]string](p, `[...document.querySelectorAll(".card")].map(c => c.ariaLabel + c.style.cssText + c.querySelector(".run-mark").innerHTML)`)
	}
	before := looks(4)
	labMore(p, 0, "remove")
	if after := looks(3); !slices.Equal(after, before[1:]) {
		t.Errorf("the cards were %q, and are %q", before, after)
	}
	p.waitUntil(`document.querySelector("[data-panel=study] [name=run]").selectedOptions[0].text === "Gradient descent (3)"`)
	inExperiment(p, `e.view.run === 2 && (o => [o["basins.choice"].runs, o["surface.without"], o["surface.ends"]].join(" "))(e.view.options) === "2 1 -1,2"`)

	labMore(p, 2, "duplicate")
	if added := looks(4)[3]; !strings.Contains(added, "--run-0") {
		t.Errorf("the new run has not the free style: %s", added)
	}

	// Without a connection the cards stay as they were, and must still act on their own runs.
	p.expectError("Failed to fetch")
	p.server.kill()
	p.waitFor(".trouble")
	labMore(p, 0, "remove")
	labMore(p, 0, "remove")
	p.enter(labCard(1, "input[name=rate]"), "0.5")
	p.waitUntil(`(runs => runs.map(r => r.style) == "2,3,0" && runs[0].params.rate === 0.5)(` + labStore + `.experiment.runs)`)
}

func TestADoubleClickNeverTakesALayerWithItsUnit(t *testing.T) {
	p := openLab(t, labAddress(strings.Replace(labSine(`{"algorithm":"gd"}`, ""), `{"units":3}`, `{"units":2},{"units":1},{"units":1}`, 1), "&paused"))
	for _, want := range []string{"1,1,1", "1,1"} {
		p.doubleClick(`.sidebar [data-layer="0"] [name=fewer]`)
		labSettle(p)
		inExperiment(p, `e.network.hidden.map(layer => layer.units).join() === "`+want+`"`)
	}
}

func TestALinkInMatlabsNamesCanBeEdited(t *testing.T) {
	p := openLab(t, labAddress(`{"version":1,"data":{"name":"XOR"},"network":{"hidden":[{"units":2,"activation":"tansig"}],"output":"logsig"},
		"loss":"crossentropy","runs":[{"algorithm":"TrainGDM","params":{"lr":0.3},"changes":[{"epoch":2,"params":{"mc":0.5}}]}]}`, "&epoch=5&paused"))
	p.waitUntil(`document.querySelector("input[name=momentum]").value === "0.5"`)
	p.enter("input[name=rate]", "0.7")
	p.click(".sidebar [name=more-units]")
	inExperiment(p, `e.runs[0].params.rate === 0.7 && e.runs[0].changes[0].params.momentum === 0.5 && e.network.hidden[0].units === 3 && e.loss === "cross-entropy"`)
}

func TestBackBringsAClearedPaintingBack(t *testing.T) {
	p := openLab(t, "/#preset=xor&paused")
	const picture = ".output-paint canvas"
	holds := func(points int, blank bool) {
		t.Helper()
		labSettle(p)
		p.waitUntil(`(lab => lab.accepted.data.inputs?.length === $0 && Boolean(lab.option("data.cleared")) === $1)(`+labStore+`)`, points, blank)
		p.waitUntil(`(document.querySelector("[data-name=score]").textContent === "") === $0`, blank)
	}
	p.click("[name=edit-points]")
	for i, across := range []float64{0.45, 0.6} {
		p.clickAt(p.at(picture, across, 0.4))
		holds(5+i, false)
	}
	p.click("[name=clear]")
	holds(6, true)
	p.run("history.back()")
	holds(6, false)
	p.run("history.forward()")
	holds(6, true)
	p.reload().waitFor(picture)
	p.clickAt(p.at(picture, 0.5, 0.5))
	holds(1, false)
	p.run("history.go(-2)")
	holds(6, false)
}
