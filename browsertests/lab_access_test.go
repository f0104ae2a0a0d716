package browsertests

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// checkAccess fails the test for each serious or critical fault that axe-core finds on the page as it stands,
// under all its rules or only those named.
func checkAccess(p *tab, what string, rules ...string) {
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
	faults := eval[[]string](p, `(await axe.run({resultTypes: ["violations"], preload: false, runOnly: $0 ?? undefined})).violations
		.filter(fault => ["serious", "critical"].includes(fault.impact))
		.flatMap(fault => fault.nodes.map(node => fault.id + " at " + node.target + ": " + node.failureSummary))`, rules)
	for _, fault := range faults {
		p.t.Errorf("%s: %s", what, fault)
	}
}

// labWaitForPanels waits until every place holds its panel, and nothing more is being fetched for them.
func labWaitForPanels(p *tab) {
	p.t.Helper()
	labSettle(p)
	p.waitUntil(`[...document.querySelectorAll(".place")].every(place => place.querySelector(".panel-body > *"))`)
	eventually(p.t, "the last part to come", func() bool {
		return !p.requests.partsPending() &&
			eval[bool](p, `performance.now() - Math.max(...performance.getEntriesByType("resource").map(entry => entry.responseEnd)) > 400`)
	})
}

func TestLabPassesAxe(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open("/#preset=local-minimum&epoch=300&paused")
	labWaitForPanels(p)
	checkAccess(p, "the opening scene")
	for _, menu := range []string{"view", "data-settings", "more"} {
		p.click(`button[name=` + menu + `]`)
		p.waitFor(`.menu > *`)
		checkAccess(p, "the menu "+menu)
		p.press(kb.Escape)
	}

	p = s.newTab().dark().phone().language("zh-CN").open("/#preset=xor&epoch=300&paused")
	labWaitForPanels(p)
	checkAccess(p, "a dark phone in Chinese")
}

// checkBothThemes also requires a text equivalent of every picture. A canvas that only lies over another is hidden instead.
func checkBothThemes(p *tab, what string) {
	p.t.Helper()
	for _, mute := range eval[[]string](p, `[...document.querySelectorAll("canvas")]
		.filter(e => e.checkVisibility() && !e.closest("[aria-hidden=true], [role=img][aria-label]") && !e.ariaLabel).map(e => e.outerHTML)`) {
		p.t.Errorf("%s: no text for %s", what, mute)
	}
	checkAccess(p, what)
	p.run(`(({chooseTheme, look}) => chooseTheme(!look.value.dark))(await import(new URL("static/js/base/look.js", location.href)))`)
	p.run(`Promise.allSettled(document.getAnimations().filter(a => a instanceof CSSTransition).map(a => a.finished))`)
	checkAccess(p, what+" in the other theme", "color-contrast", "link-in-text-block")
}

func TestEveryPanelAndDialogPassesAxe(t *testing.T) {
	p := openLab(t, "/")
	labWaitUntilWhole(p)
	seen := map[string]bool{}
	for _, name := range []string{"neuron", "perceptron", "genetic", "stages", "rbf", "plant", "faults", "edges", "digits"} {
		labOpenPreset(p, name)
		p.run(labStore + `.step(3)`)
		if name == "neuron" {
			labShowEveryPanel(p)
		}
		labWaitForPanels(p)
		for _, panel := range eval[[]string](p, `[...document.querySelectorAll(".panel")].map(e => e.dataset.panel)`) {
			seen[panel] = true
		}
		checkBothThemes(p, name)
	}
	for _, panel := range eval[[]string](p, `(await import(new URL("static/js/lab/parts.js", location.href))).panels.map(panel => panel.name)`) {
		if !seen[panel] {
			t.Errorf("the %s panel was not checked", panel)
		}
	}
	labOpenPreset(p, "iris")
	p.run(labStore + `.step(3)`)
	for _, dialog := range []string{"gallery", "data", "predict", "share", "export"} {
		p.run(labStore+`.open($0)`, dialog)
		p.waitFor("dialog[open]")
		labWaitForPanels(p)
		checkBothThemes(p, "the dialog "+dialog)
		p.press(kb.Escape)
		p.waitUntil(`!document.querySelector("dialog[open]")`)
	}
}

func TestLessonsAndTheEmbedPassAxe(t *testing.T) {
	p := openLab(t, "/lessons")
	p.waitFor(".lesson-tile")
	checkBothThemes(p, "the index")
	p.run(`location.hash = "/glossary"`)
	p.waitFor(".reference .katex")
	checkBothThemes(p, "the glossary")

	p.run(`location.hash = "momentum/zigzag"`)
	p.waitForStep("momentum", "zigzag", 0)
	p.click(`.choice[data-choice="0"]`)
	p.click(lessonNext)
	p.waitFor(`.choice[data-verdict=wrong]`)
	checkBothThemes(p, "an explained step")
	p.click(`[name=present]`)
	p.waitFor(".presenting")
	checkBothThemes(p, "a presented step")

	p = p.server.newTab().phone().language("zh-CN").open("/lessons#backpropagation/exercise")
	p.enter(`[name=entry]`, "0.4")
	p.waitFor(`[data-passed=false]`)
	checkBothThemes(p, "an exercise on a phone")
	p.open("/embed#preset=zigzag&epoch=20&paused")
	labWaitUntilWhole(p)
	checkBothThemes(p, "the embed")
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
	p.waitFor(`.panels.single [data-panel=error] table`)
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
