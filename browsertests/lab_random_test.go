package browsertests

import (
	"flag"
	"math/rand/v2"
	"testing"
)

var (
	randomSeed  = flag.Uint64("seed", 1, "the seed of the random-controls test")
	randomMoves = flag.Int("moves", 60, "how many controls the random-controls test turns")
)

// labTurn works the control at share $0 of those on the page, to the setting at share $1, and says what it did.
// An open menu or dialog gets the next move; what would leave the page or fetch a file is left alone.
const labTurn = `(() => {
	const sheet = document.querySelector("dialog[open], .menu");
	if (sheet && $1 < 0.3) {
		sheet.close ? sheet.close() : document.body.dispatchEvent(new PointerEvent("pointerdown"));
		return "close";
	}
	const controls = [...(sheet ?? document).querySelectorAll("button, select, input, summary")].filter(e =>
		e.checkVisibility() && !e.disabled && !e.matches(".actions *, [name=download], [type=file], .toast *"));
	const control = controls[Math.floor($0 * controls.length)];
	if (!control) return "nothing";
	const pick = list => list[Math.floor($1 * 1e6) % list.length];
	const fire = (...types) => types.forEach(type => control.dispatchEvent(new Event(type, {bubbles: true})));
	const name = (control.ariaLabel ?? control.name + " " + control.textContent).slice(0, 60);
	if (control.matches("select")) {
		control.value = pick(control.options).value;
		fire("change");
	} else if (control.matches("[type=range]")) {
		control.value = pick([control.min, control.max]);
		fire("input", "change");
	} else if (control.matches("[type=text]")) {
		control.focus();
		control.value = pick(["0", "1", "-1", "0.5", "7", "40", "1e9", "1e-300", "", "x"]);
		fire("input", "change");
		queueMicrotask(() => control.blur());
	} else {
		control.click();
		return "click " + name;
	}
	return name + " = " + control.value;
})()`

// labIsWhole holds when every run has its card, every place a panel, and no text has gone wrong.
const labIsWhole = `(lab => !lab.trouble && document.querySelectorAll(".card").length === lab.experiment.runs.length &&
	[...document.querySelectorAll(".place")].every(place => place.querySelector(".panel-body > *")) &&
	!/undefined|NaN|\[object|<no value>/.test(document.querySelector(".lab").innerText))(` + labStore + `)`

// Try others with: go test ./browsertests -run RandomControls -seed 7 -moves 1000
func TestLabUnderRandomControls(t *testing.T) {
	p := openLab(t, "/")
	random := rand.New(rand.NewPCG(*randomSeed, 0))
	labWaitForPanels(p)
	for move := range *randomMoves {
		t.Log(move, eval[string](p, labTurn, random.Float64(), random.Float64()))
		// Some moves come before the server has answered the last.
		if random.IntN(4) > 0 {
			p.waitUntil(`(lab => lab.accepted === lab.experiment)(` + labStore + `)`)
			p.waitUntil(labIsWhole)
		}
	}
	p.run(`document.querySelector("dialog[open]")?.close()`)
	p.click(`[data-scene]`)
	p.waitUntil(`(lab => lab.plan.document.data?.name === "two-steps" && lab.epoch > 0)(` + labStore + `)`)
	p.waitUntil(labIsWhole)
	p.canvasHash(labErrorChart)
}
