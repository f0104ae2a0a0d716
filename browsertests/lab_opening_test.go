package browsertests

import "testing"

// mostControls is how many controls a newcomer may be shown at once.
const mostControls = 55

// watchOpening notes, at every frame of a page, the longest list of controls, which of them moved,
// and whether the race ran without its surface. Only a remedy and the scene's line follow the race.
const watchOpening = `{
	window.seen = { controls: [], moved: [], early: false };
	const places = new WeakMap();
	(function look() {
		const controls = [...document.querySelectorAll("a, button, input, select, textarea, summary, [tabindex]")].filter(e => e.checkVisibility());
		const name = e => e.name || e.ariaLabel || e.textContent.trim();
		if (controls.length > seen.controls.length) seen.controls = controls.map(name);
		for (const e of controls.filter(e => !e.matches(".remedy, .surface-start"))) {
			const { x, y } = e.getBoundingClientRect(), before = places.get(e);
			if (before && Math.hypot(x - before.x, y - before.y) > 1) seen.moved.push(name(e));
			places.set(e, { x, y });
		}
		seen.early ||= document.querySelector(".playhead")?.dataset.epoch > 0 && !document.querySelector(".surface-runs");
		requestAnimationFrame(look);
	})();
}`

func TestTheOpeningRaceIsCalm(t *testing.T) {
	server := startServer(t)
	for _, language := range []string{"en", "zh-CN"} {
		p := server.newTab().newcomer().withoutDeadlines().language(language)
		p.beforeEachPage(watchOpening)
		p.open("/#speed=200").waitFor(`.playhead[data-running=false][data-epoch="500"]`)
		p.waitUntil(`document.querySelectorAll(".verdict[data-kind=local-minimum] .remedy").length === 2`)
		seen := eval[struct {
			Controls, Moved []string
			Early           bool
		}](p, `await new Promise(requestAnimationFrame) && seen`)
		if len(seen.Controls) > mostControls {
			t.Errorf("%s: %d controls: %q", language, len(seen.Controls), seen.Controls)
		}
		if len(seen.Moved) > 0 {
			t.Errorf("%s: these moved: %q", language, seen.Moved)
		}
		if seen.Early {
			t.Errorf("%s: the race began before its surface was drawn", language)
		}
	}
}

func TestFoldsStateTheirValuesAndStayOpen(t *testing.T) {
	const batch, goal = `.card[data-run="0"] .card-settings input[name=batch]`, `.sidebar [name=goal]`
	p := startServer(t).newTab().newcomer().open("/#preset=local-minimum&paused")
	p.waitForText(`.sidebar [data-name=stop]`, "500 epochs, goal 1e-6")
	p.waitForText(`.card[data-run="2"]`, "increase 1.2, decrease 0.5")
	p.click(`.card[data-run="0"] [name=more]`)
	p.enter(`.menu input[name=batch]`, "4")
	p.waitForText(`.card[data-run="0"] .own`, "batch 4")
	if n := p.count(batch + "," + goal + ", [name=enlarge]"); n > 0 {
		t.Errorf("%d folded controls are shown", n)
	}

	// The mouse finds the way to enlarge a panel, which then offers all that it has.
	p.click(`[data-panel=surface] h2`)
	p.click(`[data-panel=surface] [name=enlarge]`)
	p.waitForText(`[data-panel=surface] .panel-head`, "Basins")
	p.waitFor(`[data-panel=surface] [name=download]`)
	p.click(`[data-panel=surface] [name=enlarge]`)

	p.click(`[name=more-controls]`)
	p.click(`[name=fold-stop]`)
	p.reload()
	for _, control := range []string{batch, goal, `[name=enlarge]`} {
		p.waitFor(control)
	}
	p.click(`[name=present]`)
	p.waitUntil(`!document.querySelector("[name=enlarge]")`)

	// A lesson's text points at this tab, which the whole lab folds.
	p.open("/lessons#momentum/escape").waitForText(`[data-panel=surface] .panel-head`, "Basins")
}
