package browsertests

import (
	"flag"
	"math/rand/v2"
	"testing"

	"github.com/bplab/bplab/engine/experiment/preset"
)

var (
	randomSeed  = flag.Uint64("seed", 1, "the seed of the random-controls test")
	randomMoves = flag.Int("moves", 15, "how many controls the random-controls test turns from each start")
)

// labTurn works the control at share $0 of those on the page, to the setting at share $1, and says what it did.
// An open menu or dialog gets the next move; what would leave the page is left alone, and a new problem is rare.
const labTurn = `(lab => {
	window.offered = null;
	const sheet = document.querySelector("dialog[open], .menu");
	const controls = [...(sheet ?? document).querySelectorAll("button, select, input, textarea, summary")].filter(e =>
		e.checkVisibility() && !e.disabled && !e.matches("[name=present], [name=language], [type=file], .toast *") &&
		(!e.matches("[name=more-problems], [data-scene]") || $1 < 0.1));
	if (sheet && $1 < 1 / (1 + Math.sqrt(controls.length))) {
		sheet.close ? sheet.close() : document.body.dispatchEvent(new PointerEvent("pointerdown"));
		return "close";
	}
	const control = controls[Math.floor($0 * controls.length)];
	if (lab.accepted === lab.experiment && !control.matches("[type=text], textarea")) window.offered = control.name;
	const pick = list => list[Math.floor($1 * 1e6) % list.length];
	const fire = (...types) => types.forEach(type => control.dispatchEvent(new Event(type, {bubbles: true})));
	const name = (control.ariaLabel ?? control.name + " " + control.textContent).slice(0, 60);
	if (control.matches("select")) {
		control.value = pick(control.options).value;
		fire("change");
	} else if (control.matches("[type=range]")) {
		control.value = pick([control.min, control.max]);
		fire("input", "change");
	} else if (control.matches("[type=text], textarea")) {
		control.focus();
		control.value = pick(["0", "1", "-1", "0.5", "7", "40", "1e9", "1e-300", "", "x"]);
		fire("input", "change");
		queueMicrotask(() => control.blur());
	} else {
		control.click();
		return "click " + name;
	}
	return name + " = " + control.value;
})(` + labStore + `)`

// labIsWhole holds when every run has its card, every place a panel, and no text has gone wrong.
const labIsWhole = `(lab => !lab.trouble && document.querySelectorAll(".card").length === lab.experiment.runs.length &&
	[...document.querySelectorAll(".place")].every(place => place.querySelector(".panel-body > *")) &&
	!/undefined|NaN|\[object|<no value>/.test(document.querySelector(".lab").innerText))(` + labStore + `)`

// labNoteRefusals keeps the refusals of choices that the page offered for the experiment in force.
// Only a size may be past a limit, and only a change of network may leave the page an algorithm or a loss to replace.
const labNoteRefusals = `(window.refusals = [], ` + labStore + `.on("refused", ({message}) =>
	window.offered && !/tooMany|fewerWeights/.test(message.id) &&
	(["algorithm", "add-run", "loss"].includes(offered) || !(message.args?.able || message.id === "experiment.entropyOutput")) &&
	refusals.push(offered + ": " + JSON.stringify(message))))`

// labNoteJargon keeps every notice that shows a field's path, a list as Go writes it, or an error of the browser or a library.
const labNoteJargon = `(window.jargon = new Set(), new MutationObserver(() => {
	for (const {textContent} of document.querySelectorAll("[role=alert], [role=status], .notice, .trouble, .caution"))
		if (/\b(data|function|network|stop|surface|study|search|params)\.[a-z]|\bruns[.[]\d|\[\S+ [-\d]\S*\]|\de\+\d| --(?!lan)[a-z]|JSON|json:|Failed to|\wError|<no value>|\bscreen\.\w/
			.test(textContent.replace(/\[-?\d, \d\]/g, ""))) jargon.add(textContent);
}).observe(document.body, {subtree: true, childList: true, characterData: true}))`

// firstOfEachKind names a scene, and a problem from every group.
func firstOfEachKind() (names []string) {
	seen := map[string]bool{}
	for _, p := range preset.All() {
		if !seen[p.Group] {
			names = append(names, p.Name)
		}
		seen[p.Group] = true
	}
	return names
}

func labWaitUntilWhole(p *tab) {
	p.t.Helper()
	waitForAnswer(p)
	p.waitUntil(labIsWhole)
}

// Try others with: go test ./browsertests -run RandomControls -seed 7 -moves 300
func TestLabUnderRandomControls(t *testing.T) {
	p := openLab(t, "/")
	p.expectError("status of 4") // a dialog's request for what was typed wrongly
	labWaitUntilWhole(p)
	random := rand.New(rand.NewPCG(*randomSeed, 0))
	for i, name := range firstOfEachKind() {
		p.run(labNoteRefusals)
		p.run(labNoteJargon)
		labOpenPreset(p, name)
		if i%2 == 1 {
			labShowEveryPanel(p)
		}
		for range *randomMoves {
			t.Log(name, eval[string](p, labTurn, random.Float64(), random.Float64()))
			// Some moves come before the server has answered the last.
			if random.IntN(4) > 0 {
				labWaitUntilWhole(p)
			}
		}
		p.run(`document.querySelector("dialog[open]")?.close()`)
		labSettle(p)
		for _, refusal := range eval[[]string](p, `[...new Set(refusals)]`) {
			t.Errorf("from %s, the page offered what the server refused: %s", name, refusal)
		}
		for _, notice := range eval[[]string](p, `[...jargon]`) {
			t.Errorf("from %s, a notice is not in the words on the screen: %s", name, notice)
		}
		if i%4 == 0 {
			before := labExperiment(p)
			if after := labExperiment(p.reload()); after != before {
				t.Errorf("a reload changed\n%s\nto\n%s", before, after)
			}
		} else {
			p.run(`new Promise(done => { addEventListener("popstate", done); history.back(); })`)
		}
		labWaitUntilWhole(p)
	}
	p.click(`[data-scene]`)
	p.waitUntil(`(lab => lab.plan.document.data?.name === "two-steps" && lab.epoch > 0)(` + labStore + `)`)
	p.waitUntil(labIsWhole)
	p.canvasHash(labErrorChart)
}
