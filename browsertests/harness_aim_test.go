package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp"
)

// point is a place in the viewport, in CSS pixels.
type point struct{ X, Y float64 }

// guardAim keeps a press from the page when the element that it was aimed at has since moved, gone or been covered.
const guardAim = `{
	const frame = () => new Promise(done => { requestAnimationFrame(done); setTimeout(done, 200) });
	window.twoFrames = () => frame().then(frame);
	const isUnder = (target, { clientX: x, clientY: y }) => {
		const box = target.getBoundingClientRect(), top = document.elementFromPoint(x, y);
		const within = x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
		return !target.disabled && (target.contains(top) || within && (top?.closest("dialog, .menu, .toast")?.contains(target) ?? true));
	};
	for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) addEventListener(type, event => {
		const { aim } = window;
		if (!aim || !event.isTrusted) return;
		// After a tap, the browser looks again for what is under the finger.
		if (type.startsWith("pointer") || type === "mousedown" && event.sourceCapabilities?.firesTouchEvents) aim.missed ||= !isUnder(aim.target, event);
		if (!aim.missed) return;
		event.preventDefault();
		event.stopImmediatePropagation();
	}, true);
}`

// find looks for a visible, enabled match that holds the text in itself or its label (a whole match first) and keeps still.
// It brings that into view, and returns the point at the given shares of its box, or nil.
func (p *tab) find(selector, text string, across, down float64, aiming bool) *point {
	// It fails when the page is left meanwhile, and the next page may have the match.
	found, _ := try(p, chromedp.Evaluate[*point](script(`await (async () => {
		const names = e => [e.textContent.trim(), e.getAttribute("aria-label") ?? ""];
		const unplaced = e => e.closest(".menu")?.style.left === ""; // a sheet moves to its button a frame after it opens
		const all = [...document.querySelectorAll($0)].filter(e => e.checkVisibility() && !e.disabled && !unplaced(e));
		const e = ($1 && all.find(e => names(e).includes($1))) || all.find(e => names(e).some(name => name.includes($1)));
		if (!e) return null;
		const at = () => (box => ({ X: box.left + box.width * $2, Y: box.top + box.height * $3 }))(e.getBoundingClientRect());
		// A layout that follows from a measurement comes a frame later, and would move the target.
		const before = at();
		await twoFrames();
		if (!e.isConnected || Math.hypot(at().X - before.X, at().Y - before.Y) > 0.5) return null;
		e.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
		if (!e.contains(document.elementFromPoint(at().X, at().Y))) e.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
		if ($4) window.aim = { target: e, missed: false };
		return at();
	})()`, selector, text, across, down, aiming), chromedp.EvalAwaitPromise))
	return found
}

// at is the point that lies the given shares across and down an element, once no part that might move it is on its way.
func (p *tab) at(selector string, across, down float64) point {
	p.t.Helper()
	var found *point
	eventually(p.t, selector+" to keep still", func() bool {
		if p.requests.partsPending() {
			return false
		}
		found = p.find(selector, "", across, down, false)
		return found != nil && !p.requests.partsPending()
	})
	return *found
}

// hit presses the middle of a match, and returns that point. As a hand does, it aims again if the match has moved away.
func (p *tab) hit(selector, text string, press func(point)) point {
	p.t.Helper()
	var found *point
	eventually(p.t, selector+" "+text, func() bool {
		if found = p.find(selector, text, 0.5, 0.5, true); found == nil {
			return false
		}
		press(*found)
		// This fails only when the press has led to another page.
		missed, _ := try(p, chromedp.Evaluate[bool](`(aim => (window.aim = null, !!aim?.missed))(window.aim)`))
		if missed {
			p.t.Logf("%s %s moved or was covered before it was pressed", selector, text)
		}
		return !missed
	})
	return *found
}

func TestAPressFollowsAButtonThatMoves(t *testing.T) {
	p := fileTab(t).phone().open("about:blank")
	for _, c := range []struct {
		movesOn string
		press   func(string)
	}{{"pointermove", p.click}, {"mousedown", p.click}, {"touchend", p.tap}} {
		p.run(`(() => {
			document.head.innerHTML = "<meta name=viewport content='width=device-width'><style>button { display: block; height: 99px }</style>";
			document.body.innerHTML = "<button id=wanted>wanted</button>";
			window.pressed = [];
			document.body.onclick = ({ target }) => pressed.push(target.outerHTML);
			addEventListener($0, () => wanted.before(document.createElement("button")), { once: true });
		})()`, c.movesOn)
		c.press("#wanted")
		p.waitUntil(`pressed.length > 0`)
		if got := eval[string](p, `pressed.join()`); got != `<button id="wanted">wanted</button>` {
			t.Errorf("moved on %s, and these were pressed: %s", c.movesOn, got)
		}
	}
}
