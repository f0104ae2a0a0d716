package browsertests

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// checkAccess fails the test for each serious or critical fault that axe-core finds on the page as it stands.
func checkAccess(p *tab, what string) {
	p.t.Helper()
	if !eval[bool](p, `"axe" in window`) {
		source, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
		if err != nil && os.Getenv("CI") != "true" {
			p.t.Skip("axe-core is not installed; run npm ci")
		}
		must(p.t, err)
		_, err = try(p, chromedp.Evaluate[any](string(source)+";0"))
		must(p.t, err)
	}
	faults := eval[[]string](p, `(await axe.run({resultTypes: ["violations"], preload: false})).violations
		.filter(fault => ["serious", "critical"].includes(fault.impact))
		.flatMap(fault => fault.nodes.map(node => fault.id + " at " + node.target + ": " + node.failureSummary))`)
	for _, fault := range faults {
		p.t.Errorf("%s: %s", what, fault)
	}
}

// labWaitForPanels waits until every place holds its panel, and nothing more is being fetched for them.
func labWaitForPanels(p *tab) {
	p.t.Helper()
	labSettle(p)
	p.waitUntil(`[...document.querySelectorAll(".place")].every(place => place.querySelector(".panel-body > *"))`)
	p.waitUntil(`performance.now() - Math.max(...performance.getEntriesByType("resource").map(entry => entry.responseEnd)) > 400`)
}

func TestLabPassesAxe(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open("/#preset=local-minimum&epoch=300&paused")
	labWaitForPanels(p)
	checkAccess(p, "the opening scene")
	for _, menu := range []string{"view", "more-problems", "data-settings", "more"} {
		p.click(`button[name=` + menu + `]`)
		p.waitFor(`.menu > *`)
		checkAccess(p, "the menu "+menu)
		p.press(kb.Escape)
	}

	p = s.newTab().dark().phone().language("zh-CN").open("/#preset=xor&epoch=300&paused")
	labWaitForPanels(p)
	checkAccess(p, "a dark phone in Chinese")
}

func TestLabWorksFromTheKeyboardAlone(t *testing.T) {
	p := openLab(t, labAddress(labRace, "&epoch=20&paused"))
	labWaitForPanels(p)
	tabTo := func(selector string) {
		t.Helper()
		for range 200 {
			if eval[bool](p, `document.activeElement.matches($0)`, selector) {
				return
			}
			p.press(kb.Tab)
		}
		t.Fatalf("Tab never reaches %s", selector)
	}
	tabTo(`[name=view]`)
	p.press(kb.Enter)
	p.waitFor(`.menu [name=dark]`)
	tabTo(`[name=dark]`)
	p.press(" " + kb.Escape)
	p.waitUntil(`document.documentElement.dataset.theme === "dark" && document.activeElement.name === "view"`)

	tabTo(`[data-panel=error] [name=enlarge]`)
	p.press(kb.Enter)
	p.waitFor(`.stage.single [data-panel=error] table`)
	p.waitUntil(`document.activeElement.name === "enlarge"`)
	p.press(kb.Escape)
	p.waitFor(`[data-panel=error] [name=enlarge] .icon-enlarge`)

	tabTo(`.card [data-name=rate] input[type=range]`)
	p.press(kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft)
	p.waitUntil(`(lab => lab.plan.document.runs[0].params.rate < 5 && lab.epoch === 20)(` + labStore + `)`)
}

// A 1366×768 window at 200% has 683×384 CSS pixels.
func TestLabAtDoubleZoom(t *testing.T) {
	p := startServer(t).newTab().do(chromedp.EmulateViewport(683, 384, chromedp.EmulateScale(2))).open("/")
	labWaitForPanels(p)
	p.waitUntil(`document.documentElement.scrollWidth <= innerWidth`)
	p.run(`document.querySelector(".card input[name=rate]").focus()`)
	p.waitUntil(`(box => box.left >= 0 && box.top >= 0 && box.bottom <= innerHeight)(document.activeElement.closest(".card").getBoundingClientRect())`)
	p.enter(`.card[data-run="0"] input[name=rate]`, "2")
	p.enter(`.sidebar [name=epochs]`, "50")
	p.waitUntil(`(({plan}) => plan.document.runs[0].params.rate === 2 && plan.document.stop.epochs === 50)(` + labStore + `)`)
}

func TestLabKeepsStillUnderReducedMotion(t *testing.T) {
	p := startServer(t).newTab()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	must(t, err)
	labSettle(p.open("/"))
	if eval[bool](p, labStore+`.playing`) {
		t.Error("the race started unasked")
	}
	p.click(`[name=play]`)
	p.waitUntil(labStore + `.epoch > 0`)
}
