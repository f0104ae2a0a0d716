package browsertests

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// labStore is the page's lab, in JavaScript.
const labStore = `(await import(new URL("static/js/layout/lab.js", location.href))).currentLab.value`

const labErrorChart = `[data-panel=error] canvas`

// labRace is the opening race written out, so that these tests do not depend on the presets.
const labRace = `{"version":1,"data":{"name":"two-steps"},
	"network":{"hidden":[{"units":2,"activation":"tanh"}],"output":"linear","weights":[4,4,7,-7,1,0.5,0],"train":[2,3]},
	"stop":{"epochs":500,"goal":1e-6},
	"runs":[{"algorithm":"gd","params":{"rate":5}},{"algorithm":"momentum","params":{"rate":5}}]}`

// labAddress opens an experiment; more holds further fields, such as "&epoch=40&paused".
func labAddress(experiment, more string) string {
	return "/#experiment=" + url.QueryEscape(experiment) + more
}

// labSettle waits until the server has caught up with every edit, and the address with the server.
func labSettle(p *tab) {
	p.t.Helper()
	p.waitUntil(`(lab => lab.connected && lab.accepted === lab.experiment && !lab.frame.busy &&
		new URLSearchParams(location.hash.slice(1)).get("experiment") === JSON.stringify(lab.experiment))(` + labStore + `)`)
}

// labOpenPreset loads a preset whole.
func labOpenPreset(p *tab, name string) {
	p.t.Helper()
	p.run(`(await import(new URL("static/js/lab/problem.js", location.href))).openPreset(`+labStore+`, $0)`, name)
	labWaitUntilWhole(p)
}

// labShowEveryPanel adds each panel that applies to the experiment.
func labShowEveryPanel(p *tab) {
	p.t.Helper()
	p.run(labStore + `.show({panels: (await import(new URL("static/js/lab/parts.js", location.href))).panels.map(panel => panel.name)})`)
	labWaitUntilWhole(p)
}

func labWaitForEpoch(p *tab, epoch int) {
	p.t.Helper()
	p.waitUntil(`(lab => lab.epoch === $0 && !lab.frame.busy)(`+labStore+`)`, epoch)
}

// labExperiment is the experiment in the address.
func labExperiment(p *tab) string {
	p.t.Helper()
	labSettle(p)
	return eval[string](p, `new URLSearchParams(location.hash.slice(1)).get("experiment")`)
}

type labRun struct {
	Epoch   int
	Error   float64
	Weights []float64
}

func labRuns(p *tab) []labRun {
	p.t.Helper()
	labSettle(p)
	return eval[[]labRun](p, labStore+`.frame.runs`)
}

// labFinish goes to the end, and fails unless the page's numbers are those of `bplab run` on its address.
func labFinish(t *testing.T, p *tab) []labRun {
	t.Helper()
	p.enter(`[name=epoch]`, "500")
	p.waitUntil(labStore + `.frame.ended`)
	var result struct {
		Runs []struct {
			Epochs         int
			Error, Weights []float64
		}
	}
	must(t, json.Unmarshal(command(t, labExperiment(p), "run", "-"), &result))
	shown := labRuns(p)
	for i, want := range result.Runs {
		if got := shown[i]; got.Epoch != want.Epochs || got.Error != want.Error[want.Epochs] || !slices.Equal(got.Weights, want.Weights) {
			t.Errorf("run %d: the page has %v; bplab run has epoch %d, error %v, weights %v", i, got, want.Epochs, want.Error[want.Epochs], want.Weights)
		}
	}
	return shown
}

func labDragRate(p *tab, from, to float64) {
	p.t.Helper()
	const slider = `.card[data-run="0"] [data-name=rate] input[type=range]`
	p.drag(p.at(slider, from, 0.5), p.at(slider, (from+to)/2, 0.5), p.at(slider, to, 0.5))
}

func TestLabOpensOnARunningRace(t *testing.T) {
	p := openLab(t, "/")
	p.waitFor(`[data-scene][aria-pressed=true]`)
	p.waitUntil(labStore + `.epoch > 0`)
	p.click(`[name=reset]`)
	labWaitForEpoch(p, 0)
	before := p.canvasHash(labErrorChart)
	p.click(`[name=play]`)
	p.waitForRedraw(labErrorChart, before)
	p.waitForText(`.card[data-run="1"] .outcome`, "124")
	if got := p.text(`.card[data-run="1"] .card-head`); !strings.Contains(got, "traingdm") || !strings.Contains(got, "Δw") {
		t.Errorf("the card lacks the MATLAB name or the formula: %q", got)
	}
}

func TestLabSliderRedrawsThePathWhileHeld(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&epoch=20&paused"))
	labWaitForEpoch(p, 20)
	before := labRuns(p)
	const slider = `.card[data-run="0"] [data-name=rate] input[type=range]`
	release := p.hold(p.at(slider, 0.75, 0.5), p.at(slider, 0.5, 0.5))
	p.waitUntil(labStore+`.frame.runs[0].error !== $0`, before[0].Error)
	release()
	if after := labRuns(p); after[0].Epoch != 20 || after[1].Error != before[1].Error {
		t.Errorf("the epoch or the other run changed: %v, then %v", before, after)
	}
	if experiment := labExperiment(p); strings.Contains(experiment, "changes") {
		t.Errorf("redrawing recorded a change: %s", experiment)
	}
	labFinish(t, p)
}

func TestLabSliderSteersFromHere(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&paused"))
	unsteered := labFinish(t, p)
	p.click(`[data-name=mode] [data-value=steer]`)
	for _, epoch := range []int{30, 3} {
		p.run(labStore+`.seek($0)`, epoch)
		labWaitForEpoch(p, epoch)
		before := labRuns(p)
		labDragRate(p, 0.75, 0.3+float64(epoch)/200)
		if after := labRuns(p); after[0].Error != before[0].Error {
			t.Errorf("steering at %d changed the past: %v, then %v", epoch, before[0], after[0])
		}
		// Steering earlier drops the later change.
		if got := eval[[]int](p, labStore+`.experiment.runs[0].changes.map(c => c.epoch)`); !slices.Equal(got, []int{epoch}) {
			t.Errorf("changes at %v, want only %d", got, epoch)
		}
	}
	if steered := labFinish(t, p); steered[0].Error == unsteered[0].Error {
		t.Error("steering did not change the result")
	}
}

func TestLabSurvivesReloadBackAndRestart(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open(labAddress(labRace, "&epoch=40&paused"))
	labWaitForEpoch(p, 40)
	p.expectError("Failed to fetch")
	original := labExperiment(p)
	labDragRate(p, 0.75, 0.5)
	edited, runs := labExperiment(p), labRuns(p)
	same := func(after string) {
		t.Helper()
		labWaitForEpoch(p, 40)
		if got := labRuns(p); labExperiment(p) != edited || !slices.Equal(got[0].Weights, runs[0].Weights) {
			t.Fatalf("after %s the page has %v, want %v", after, got, runs)
		}
	}
	p.reload()
	same("a reload")
	labWaitForPanels(p)

	s.kill()
	p.waitForText(`.trouble`, "connection")
	s.start()
	p.waitFor(`.lab[data-connected=true]`)
	same("a restart")

	// The whole drag is one step back.
	p.run(`history.back()`)
	p.waitUntil(`JSON.stringify(`+labStore+`.accepted) === $0`, original)
	p.run(`history.forward()`)
	p.waitUntil(`JSON.stringify(`+labStore+`.accepted) === $0`, edited)
	same("Back and Forward")

	s.kill()
	p.waitFor(`.trouble`)
	p.enter(`.card[data-run="1"] input[name=rate]`, "2")
	s.start()
	p.waitUntil(labStore + `.plan.document.runs[1].params.rate === 2`)

	// An edit made without a connection may turn out to be refused.
	s.kill()
	p.waitFor(`.trouble`)
	p.run(`void ` + labStore + `.edit(draft => { draft.network.output = "gaussian" })`)
	s.start()
	p.waitForText(`.toast`, "gaussian")
	p.click(`[name=play]`)
	p.waitUntil(labStore + `.epoch > 40`)
}

func TestLabRecoversAPartThatFailedToLoad(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&epoch=40&paused"))
	p.expectError("Failed to fetch")
	labWaitForPanels(p)
	p.server.kill()
	p.click(`[name=view]`)
	p.waitForText(`.menu`, "could not be shown")
	p.server.start()
	p.waitUntil(`!document.querySelector(".menu")`)
	p.waitFor(`.card`) // importing the lab before Preact has loaded would break the new page
	labWaitForEpoch(p, 40)
	p.click(`[name=view]`)
	p.waitFor(`.menu [name=dark]`)
}

func TestLabExplainsAnAbsurdRate(t *testing.T) {
	p := openLab(t, labAddress(strings.Replace(labRace, `,"train":[2,3]`, "", 1), "&speed=0"))
	p.enter(`.card[data-run="0"] input[name=rate]`, "1e6")
	p.waitUntil(labStore + `.frame.runs[0].stop === "diverged"`)
	p.waitForText(`.card[data-run="0"] .outcome`, "Diverged")
	p.waitForText(`.card[data-run="0"] .outcome`, "rate")
	p.canvasHash(labErrorChart)
}

func TestLabRefusesBadInputAndRunsOn(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&epoch=40&paused"))
	labWaitForEpoch(p, 40)
	before := labExperiment(p)
	for text, message := range map[string]string{"fast": "not a number", "-1": "too small", "1e99": "too large"} {
		p.enter(`.card[data-run="0"] input[name=rate]`, text)
		p.waitForText(`.toast`, message)
	}
	p.run(labStore + `.edit(draft => { draft.network.output = "gaussian" })`)
	p.waitForText(`.toast`, "gaussian")
	if after := labExperiment(p); after != before || p.text(`.card[data-run="0"] input[name=rate]`) != "5" {
		t.Errorf("the experiment became %s", after)
	}

	for link, message := range map[string]string{
		`{"version":1,"ru`:                           "incomplete",
		strings.Replace(labRace, `"gd"`, `"gdd"`, 1): "gdd",
	} {
		p.open(labAddress(link, ""))
		p.waitForText(`.toast`, message)
		p.waitFor(`[data-scene][aria-pressed=true]`)
	}
}

func TestLabTransportKeys(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&paused"))
	labSettle(p)
	p.press(kb.ArrowRight)
	labWaitForEpoch(p, 1)
	p.press(kb.ArrowRight, chromedp.ModifierShift)
	labWaitForEpoch(p, 11)
	p.press(kb.ArrowLeft)
	labWaitForEpoch(p, 10)
	p.press(kb.End)
	labWaitForEpoch(p, 500)
	p.press(kb.Home)
	labWaitForEpoch(p, 0)
	p.press("2[ ")
	p.waitUntil(`(lab => lab.chosen === 1 && lab.speed === 30 && lab.epoch > 0)(` + labStore + `)`)
	p.press(" ")
	p.waitFor(`.playhead[data-running=false]`)
}

func TestLabRestsWhileHidden(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&speed=10"))
	p.waitUntil(labStore + `.epoch > 0`)
	const setHidden = `(Object.defineProperty(document, "hidden", {value: $0, configurable: true}), document.dispatchEvent(new Event("visibilitychange")))`
	p.run(setHidden, true)
	// Five epochs' time without a frame.
	p.waitUntil(`await (async lab => { const at = lab.epoch; await new Promise(done => setTimeout(done, 500)); return lab.epoch === at && !lab.frame.ended })(` + labStore + `)`)
	rested := eval[int](p, labStore+`.epoch`)
	p.run(setHidden, false)
	p.waitUntil(labStore+`.epoch > $0`, rested)
}

func TestLabHoldsEightRuns(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&speed=0"))
	for count := 3; count <= 8; count++ {
		p.click(`[name=add-run]`)
		p.waitUntil(`document.querySelectorAll(".card").length === $0`, count)
	}
	if p.count(`[name=add-run]`) != 0 {
		t.Error("a ninth run is offered")
	}
	p.waitUntil(`(({frame}) => frame.ended && frame.runs.every(run => run.stop !== "diverged" && run.error < run.history.error[0] / 2))(` + labStore + `)`)
	p.click(`.card[data-run="7"] [name=more]`)
	pressInSheet(p, `.menu [name=remove]`)
	p.waitFor(`[name=add-run]`)
}

func TestLabKeepsTheExperimentConsistent(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&paused"))
	p.click(`.sidebar [name=more-units]`)
	p.waitForText(`.sidebar h2`, "1-3-1")
	p.click(`.sidebar [name=add-layer]`)
	p.waitForText(`.sidebar h2`, "1-3-3-1")
	offers := func(selector, value string) bool { return p.count(selector+` option[value="`+value+`"]`) > 0 }
	if offers(`[name=loss]`, "cross-entropy") || offers(`[name=algorithm]`, "perceptron") || offers(`[name=activation]`, "step") {
		t.Error("a regression offers what cannot work on it")
	}

	labOpenPreset(p, "xor")
	p.waitForText(`.sidebar h2`, "2-2-1")
	p.choose(`[name=loss]`, "cross-entropy")
	p.waitUntil(`!document.querySelector("[name=algorithm] option[value=lm]")`)
	p.choose(`.sidebar [name=output]`, "step")
	p.waitUntil(`(({plan}) => plan.document.loss === "mse" && plan.document.runs[0].algorithm === "perceptron")(` + labStore + `)`)
	p.choose(`.sidebar [name=activation]`, "step")
	labSettle(p)
	p.choose(`.sidebar [name=output]`, "logistic")
	p.waitUntil(labStore + `.plan.document.network.hidden[0].activation === "logistic"`)
	if p.count(`.toast.error`) > 0 {
		t.Errorf("an offered choice was refused: %s", p.text(`.toast`))
	}
}

func TestLabSwitchesLanguageAndLosesNothing(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&epoch=40&paused"))
	before := labExperiment(p)
	p.click(`[name=language]`)
	p.waitForText(`.card`, "学习率")
	labWaitForEpoch(p, 40)
	if after := labExperiment(p); after != before {
		t.Errorf("the experiment became %s", after)
	}
}

func TestLabFitsTheScreen(t *testing.T) {
	p := openLab(t, "/")
	const inView = `$0.every(selector => { const box = document.querySelector(selector).getBoundingClientRect();
		return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth })`
	const noScrolling = `[...document.querySelectorAll("html, main, .column, .cards, .sidebar")]
		.every(e => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1)`
	for _, size := range [][2]int64{{1920, 1080}, {1366, 768}} {
		p.resize(size[0], size[1])
		p.waitUntil(inView, []string{".card", ".sidebar", labErrorChart})
		p.waitUntil(noScrolling)
	}
	p.click(`[name=present]`)
	p.waitUntil(`parseFloat(getComputedStyle(document.body).fontSize) >= 17`)
	p.waitUntil(inView, []string{".card", labErrorChart})

	p = p.server.newTab().phone().open("/")
	p.waitUntil(inView, []string{".card input[type=range]", ".panels > .place", "[name=play]"})
	p.waitUntil(`document.documentElement.scrollWidth <= 390`)
	p.run(`document.querySelector(".card.chosen input[name=rate]").focus()`)
	p.press("1" + kb.Enter)
	labSettle(p)
	if scrolled := eval[float64](p, `scrollY`); scrolled != 0 {
		t.Errorf("typing on a card scrolled the picture away, by %v pixels", scrolled)
	}
	p.waitUntil(`(c => c.width === Math.round(c.getBoundingClientRect().width * 2))(document.querySelector($0))`, labErrorChart)
}
