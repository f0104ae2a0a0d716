package browsertests

import "testing"

func TestLabExplainsAReplacedAlgorithmAndKeepsAPicture(t *testing.T) {
	p := openLab(t, "/#preset=perceptron")
	p.waitFor("[data-panel=perceptron]")
	p.choose("[name=output]", "logistic")
	p.waitForText(".toast", "Perceptron")
	p.waitFor(".panels > .place [data-panel=output]")

	// The stages belong to the problem, and outlast the algorithm.
	labOpenPreset(p, "three-classes")
	p.click("[data-name=stages] summary")
	p.choose("[name=divide]", "classes")
	p.choose("[name=output]", "step")
	inExperiment(p, `e.runs[0].algorithm === "perceptron" && e.runs[0].changes[0].part === "B"`)
}

func TestLabOffersSoftmaxOnlyWhereItWorks(t *testing.T) {
	p := openLab(t, "/#preset=hebb")
	for _, c := range []struct {
		preset  string
		offered int
	}{{"hebb", 0}, {"xor", 1}} {
		labOpenPreset(p, c.preset)
		p.waitUntil(`document.querySelectorAll("[name=output] option[value=softmax]").length === $0`, c.offered)
	}
}

func TestLabLetsAGoalBeCleared(t *testing.T) {
	p := openLab(t, "/#preset=genetic&paused")
	p.enter("[name=goal]", "3.5")
	inExperiment(p, `e.stop.goal === 3.5`)
	p.enter("[name=goal]", "")
	inExperiment(p, `e.stop.goal === undefined`)
}

func TestLabLeadsToAStudyAndToCardsOutOfSight(t *testing.T) {
	p := openLab(t, "/#preset=spiral-race&paused")
	p.waitFor(".sidebar-folds")
	p.waitUntil(`(e => e.scrollHeight <= e.clientHeight)(document.querySelector(".sidebar"))`)
	p.click("[name=compare]")
	p.waitFor(".panels > .place [data-panel=study]")
	p.click("[name=compare]")
	p.waitFor(".panels > .place [data-panel=output]")

	for runs := 4; runs <= 8; runs++ {
		p.click("[name=add-run]")
		p.waitUntil(`document.querySelectorAll(".card").length === $0`, runs)
	}
	const inSight = `document.querySelector(".card").getBoundingClientRect().left >= document.querySelector(".cards").getBoundingClientRect().left`
	p.waitUntil(`!(` + inSight + `)`)
	p.click(`[name=pick-run][value="0"]`)
	p.waitUntil(inSight)
}

func TestPresentModeLastsFromPageToPage(t *testing.T) {
	p := openLab(t, "/lessons#momentum/zigzag")
	p.waitForStep("momentum", "zigzag", 0)
	p.click("[name=present]")
	p.waitFor(".presenting")
	p.run(`location.assign("./")`)
	p.waitFor(".presenting .scenes")
	p.click("[name=present]")
	p.reload().waitFor(".sidebar")
}

func TestLabTakesAnEpochTypedInMidRun(t *testing.T) {
	p := openLab(t, "/#preset=xor-race&speed=10")
	p.waitFor("[name=epoch]")
	p.run(`(box => { box.focus(); box.select(); })(document.querySelector("[name=epoch]"))`)
	p.waitUntil(`document.activeElement.value > $0 + 2`, eval[int](p, labStore+`.epoch`))
	p.press("900\r")
	p.waitUntil(`(lab => lab.epoch >= 900 && !document.querySelector(".toast"))(` + labStore + `)`)
}

func TestLabsFirstClicksKeepTheSceneAndWhatWasTuned(t *testing.T) {
	p := openLab(t, "/#preset=local-minimum&speed=0")
	p.click(".sidebar [name=more-units]")
	p.waitForText(".toast", "5 → 0.")
	p.waitFor(".panels > .place [data-panel=surface][data-tab=plane] canvas")
	p.waitUntil(`(({frame}) => frame.ended && frame.runs.every(run => run.error < 0.05))(` + labStore + `)`)
	inExperiment(p, `e.runs[0].params.rate < 1`)

	p.reload().click(".sidebar [name=fewer]")
	inExperiment(p, `e.runs[0].params.rate === 5 && e.network.train.length === 2`)
	p.waitFor(".panels > .place [data-panel=surface][data-tab=contour]")

	chooseData := func(name string) {
		// As the click in the gallery does, this begins a step of its own for Back.
		p.run(`["pointerdown", "pointerup"].forEach((type) => dispatchEvent(new PointerEvent(type)))`)
		p.run(`await (await import(new URL("static/js/lab/choose-data.js", location.href))).chooseData(`+labStore+`, $0)`, name)
	}
	chooseData("spirals")
	inExperiment(p, `e.data.name === "spirals" && e.network.hidden.length === 2`)
	p.enter(labCard(0, "input[name=rate]"), "0.7")
	inExperiment(p, `e.runs[0].params.rate === 0.7`)
	chooseData("rings")
	inExperiment(p, `e.data.name === "rings" && e.runs[0].params.rate === 0.7 && e.runs[2].algorithm === "adam"`)
	p.run(`history.back()`)
	inExperiment(p, `e.data.name === "spirals" && e.runs[0].params.rate === 0.7`)
}
