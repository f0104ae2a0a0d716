package browsertests

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// checkFitForFingers requires targets of 40 px, type of 16 px in boxes, whole values, and no sideways scrolling.
func checkFitForFingers(p *tab, what string) {
	p.t.Helper()
	faults := eval[[]string](p, `[...document.querySelectorAll("a[href]:not(p a, .prose a), button:not(.network-unit-button), input, select, summary, textarea")]
		.filter((e) => e.checkVisibility())
		.flatMap((e) => [
			(e.matches("[type=checkbox], [type=radio]") ? e.closest("label") : e).getBoundingClientRect().height < 39.9 && "too low",
			e.matches("input[type=text], select, textarea") && parseFloat(getComputedStyle(e).fontSize) < 16 && "type too small",
			e.matches("input.number") && e.scrollWidth > e.clientWidth && "clipped",
		].filter(Boolean).map((fault) => fault + ": " + e.cloneNode().outerHTML))`)
	if eval[bool](p, `document.documentElement.scrollWidth > document.documentElement.clientWidth`) {
		faults = append(faults, "the page scrolls sideways")
	}
	for _, fault := range faults {
		p.t.Errorf("%s: %s", what, fault)
	}
}

func TestLabLessonAndRoomAreFitForFingers(t *testing.T) {
	s := startServer(t, "--public-url", "{lan}")
	p := s.newTab().phone().open("/#preset=local-minimum&epoch=30&paused")
	labWaitForPanels(p)
	checkFitForFingers(p, "the lab")
	p.click(`.card.chosen [name=more]`)
	p.waitFor(`.menu [name=duplicate]`)
	checkFitForFingers(p, "a card's menu")
	p.press(kb.Escape)
	for dialog, last := range map[string]string{"export": exportPreview, "share": ".share-qr"} {
		p.run(labStore+`.open($0)`, dialog)
		p.waitFor(last)
		checkFitForFingers(p, dialog)
		p.press(kb.Escape)
	}
	for address, last := range map[string]string{
		"/#preset=stages&paused":            ".output-tile",
		"/lessons#momentum/zigzag":          ".surface-tools",
		"/lessons#backpropagation/exercise": "[name=entry]",
	} {
		p.open(address).waitFor(last)
		checkFitForFingers(p, address)
	}

	teacher := s.newTab().open(strings.TrimSpace(string(command(t, "", "teacher", "--data-dir", s.DataDir))))
	teacher.click(`[name=open-room]`)
	teacher.waitFor(`.room-invitation img`)
	p.open(eval[string](teacher, `document.querySelector(".room-invitation img").dataset.url`)).waitFor(`[name=join]`)
	checkFitForFingers(p, "joining")
	p.tap(`[name=join]`)
	teacher.click(`[name=teach]`)
	teacher.waitFor(`.room-presenter`)
	teacher.click(`[name=challenge]`)
	teacher.click(`[name=begin]`)
	p.waitFor(`[data-mode=challenge] .card`)
	checkFitForFingers(p, "a challenge")
}

func TestAPhoneOpensOnEverySceneAndAWholePicture(t *testing.T) {
	p := startServer(t).newTab().newcomer().phone().open("/#paused")
	p.waitFor(`.surface-grid`)
	p.waitUntil(`document.querySelector(".surface-grid").getBoundingClientRect().bottom <= document.querySelector(".runs").getBoundingClientRect().top`)
	p.waitUntil(`document.querySelector(".scenes > :last-child").getBoundingClientRect().right <= innerWidth`)
}

func TestNothingMovesOnAPhoneWhileAPageLoads(t *testing.T) {
	p := startServer(t).newTab().withoutDeadlines().phone()
	for _, address := range []string{"/lessons#backpropagation/exercise", "/lessons#momentum/zigzag", "/#preset=local-minimum&epoch=300&paused"} {
		p.open(address).waitUntil(`document.querySelector(".verdict[data-kind]") && document.fonts.status === "loaded"`)
		shifts := eval[[]string](p, `await (async () => {
			await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
			const observer = new PerformanceObserver(() => {});
			observer.observe({ type: "layout-shift", buffered: true });
			return observer.takeRecords().filter(shift => shift.value > 0.002)
				.map(shift => shift.value.toFixed(3) + ": " + shift.sources.map(({ node }) => node?.className).join(", "));
		})()`)
		if len(shifts) > 0 {
			t.Errorf("%s moves: %q", address, shifts)
		}
	}
}
