package browsertests

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const lessonNext = `.lesson-moves [name=next]`

func (p *tab) waitForStep(lesson, step string, phase int) {
	p.t.Helper()
	p.waitFor(fmt.Sprintf(`.lesson[data-lesson=%q][data-step=%q][data-phase="%d"] .panel`, lesson, step, phase))
}

// The tab itself fails the test on any console error, and a missing word is one.
func TestLessonsOpenEveryStepInBothLanguages(t *testing.T) {
	server := startServer(t)
	for _, language := range []string{"en", "zh"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			openEveryStep(server.newTabFor(t).language(language), language)
		})
	}
}

func openEveryStep(p *tab, language string) {
	t := p.t
	p.open("/lessons")
	p.waitFor(".lesson-tile")
	steps := eval[[][2]string](p, `(await (await fetch("api/lessons")).json()).lessons.filter((l) => l.kind === "course").flatMap((l) => l.steps.map((s) => [l.id, s.id]))`)
	if count := p.count(".lesson-tile"); count != 24+2 || len(steps) < 3*count {
		t.Errorf("the index has %d lessons, of %d steps", count, len(steps))
	}
	for _, at := range steps {
		panels := eval[[]string](p, `(await (await fetch("api/lessons/" + $0.join("/"))).json()).experiment.view.panels ?? []`, at)
		p.run(`location.hash = $0.join("/")`, at)
		p.waitUntil(`document.querySelector('.lesson[data-lesson="' + $0[0] + '"][data-step="' + $0[1] + '"] .panel')`, at)
		for phase := eval[int](p, `+document.querySelector(".lesson").dataset.phase`); phase < 2; phase++ {
			p.run(`document.querySelector($0).click()`, lessonNext)
			p.waitUntil(`document.querySelector(".lesson").dataset.phase == $0`, phase+1)
		}
		p.waitUntil(`$0.every((name) => document.querySelector(".panel[data-panel=" + name + "] .panel-body *"))`, panels)
		p.waitUntil(`!document.querySelector(".tex:not(:has(.katex, .katex-error))")`)
		faults := eval[[]string](p, `[...document.querySelectorAll(".katex-error, .katex [style*='#cc0000'], .lesson [role=alert], .toast.error")].map((e) => e.textContent)`)
		if len(faults) > 0 {
			t.Errorf("%v in %s shows %q", at, language, faults)
		}
		if chinese := eval[bool](p, `/\p{Script=Han}/u.test(document.querySelector("[data-part=explain] .prose").textContent)`); chinese != (language == "zh") {
			t.Errorf("%v in %s is explained in the other language", at, language)
		}
	}
	p.run(`location.hash = "/glossary"`)
	p.waitFor(".reference .katex")
	p.waitForText(`[data-algorithm=momentum]`, "traingdm")
	if p.count(".katex-error") > 0 {
		t.Errorf("the glossary in %s has a faulty formula", language)
	}
	p.run(`location.hash = "/backprop"`)
	p.waitForText(".reference pre", "func Backprop(")
}

func TestLessonsPredictTryExplainAndReload(t *testing.T) {
	p := openLab(t, "/lessons#momentum/escape")
	p.waitForStep("momentum", "escape", 0)
	if p.count(`[data-part=try], [data-part=explain], .choice[data-verdict=right], .sidebar, .card [data-name=rate]`) > 0 {
		t.Error("more is shown than the question and its one control")
	}
	p.click(`.choice[data-choice="0"]`)
	p.waitFor(`[data-part=try]`)
	p.enter(`.card input.number[name=momentum]`, "0.8")
	p.click(lessonNext)
	p.waitForText(`[data-part=explain]`, "124 epochs")
	p.waitFor(`.choice[data-choice="0"][data-verdict=wrong]`)

	waitForAnswer(p)
	p.reload().waitForStep("momentum", "escape", 2)
	p.waitFor(`.choice[data-choice="1"][data-verdict=right]`)
	p.waitUntil(`document.querySelector("input.number[name=momentum]").value === "0.8"`)

	p.click(`[data-name=open-in-lab]`)
	p.waitFor(".sidebar .current-problem")
	p.waitUntil(`document.querySelector("input.number[name=momentum]").value === "0.8"`)

	p.open("/lessons").waitForText(`[data-name=start]`, "Continue: Momentum")
	p.waitFor(`.lesson-tile[data-lesson=momentum] [aria-label="1 of 5 steps done"]`)
	p.click(`[data-name=start]`)
	p.waitForStep("momentum", "escape", 2)
	p.click(`[name=reset-step]`)
	p.waitUntil(`document.querySelector("input.number[name=momentum]").value === "0.9"`)
}

func TestLessonsCheckExercisesOnAPhone(t *testing.T) {
	p := startServer(t).newTab().phone().open("/lessons#learning-rate/exercise")
	p.waitForStep("learning-rate", "exercise", 1)
	p.click(`[name=check]`)
	p.waitForText(`[data-passed=false]`, "after 158 epochs")
	p.enter(`.card input.number[name=rate]`, "0.4")
	p.click(`[name=check]`)
	p.waitForText(`[data-passed=true]`, "after 17 epochs")
	p.waitFor(`[data-part=explain]`)
	p.waitFor(`.lesson-pips [aria-current][data-done=true]`)
	if eval[bool](p, `document.documentElement.scrollWidth > innerWidth`) {
		t.Error("the step is wider than the phone")
	}

	p.open("/lessons#backpropagation/exercise").waitForStep("backpropagation", "exercise", 1)
	for _, c := range [][2]string{{"six", ".lesson-mark.bad"}, {"0.4", "[data-passed=false]"}, {"０。６", "[data-passed=true]"}} {
		p.enter(`[name=entry]`, c[0])
		p.waitFor(c[1])
	}
}

// What the panels write into the experiment must be what the server lets through.
func TestLessonsAcceptWhatTheirControlsDo(t *testing.T) {
	p := startServer(t).newTab().language("zh").open("/lessons")
	for lesson, boxes := range map[string]map[string]string{
		"neuron":       {"w1": "-1", "w2": "-1", "threshold": "-1.5"},
		"perceptron":   {"network.weights.2": "-1", "network.weights.5": "1.5"},
		"flat-regions": {"network.spread": "2"},
		"local-minima": {"start-2": "-10"},
		"sample-order": {"rate": "0.03"},
	} {
		p.run(`location.hash = $0 + "/exercise"`, lesson)
		p.waitForStep(lesson, "exercise", 1)
		for name, value := range boxes {
			p.enter(fmt.Sprintf(`input.number[name=%q]`, name), value)
		}
		p.click(`[name=check]`)
		p.waitFor(`[data-passed=true]`)
	}
}

func TestLessonsFollowAClickerAlongAPath(t *testing.T) {
	p := openLab(t, "/lessons")
	p.click(`[data-name=path] [data-value="45"]`)
	p.waitUntil(`!document.querySelector(".lesson-tile[data-lesson=sample-order]")`)
	p.run(`location.hash = "learning-rate/normalise?path=45"`)
	p.waitForStep("learning-rate", "normalise", 0)
	const size = `parseFloat(getComputedStyle(document.querySelector(".lesson .prose")).fontSize)`
	usual := eval[float64](p, size)
	p.click(`[name=present]`)
	p.waitUntil(size+` > 1.3 * $0`, usual)

	p.press(kb.PageDown)
	p.waitForStep("learning-rate", "normalise", 1)
	p.press(kb.PageDown)
	p.waitUntil(`document.querySelector(".playhead").dataset.epoch > 0`)
	p.run(`document.querySelector(".card input[type=range]").focus()`)
	p.press(kb.PageDown)
	p.waitForText(".outcome", "Solved in 1 epoch") // the explanation's own experiment
	p.press(kb.PageDown)
	p.waitForStep("learning-rate", "wine", 0)
	p.press(kb.ArrowLeft)
	p.waitForStep("learning-rate", "normalise", 2)
	p.press(kb.PageUp)
	p.waitForStep("learning-rate", "normalise", 1)

	p.run(`location.hash = "local-minima/exercise?path=45"`)
	p.waitForStep("local-minima", "exercise", 1)
	p.press(kb.ArrowRight)
	p.waitForStep("local-minima", "exercise", 2)
	p.press(kb.ArrowRight)
	p.waitForStep("momentum", "zigzag", 0) // the path leaves out the lesson between
}

func TestLessonsKeepThePath(t *testing.T) {
	p := openLab(t, "/lessons#momentum/escape?path=45")
	p.waitForStep("momentum", "escape", 0)
	p.doubleClick(lessonNext)
	p.waitForStep("momentum", "escape", 1)
	p.open("/lessons").waitForText(`[data-name=start]`, "45-minute path")
	p.click(`[data-name=start]`)
	p.waitForStep("momentum", "escape", 1)
	p.waitUntil(`location.hash.endsWith("?path=45")`)

	p.run(`location.hash = "forgetting/stages?path=45"`)
	p.waitForStep("forgetting", "stages", 0)
	p.click(`.choice`)
	p.click(lessonNext)
	p.waitFor(`.prose a[href="#sample-order?path=45"]`)
	p.click(`.lesson-trail > a`)
	p.waitForText(`[data-name=start]`, "Forgetting (45-minute path)")
	p.click(`[data-name=path] [data-value="0"]`)
	p.waitFor(`[data-name=start][href="#forgetting/stages"]`)
}

func TestLessonsKeepEditsInTheOtherLanguage(t *testing.T) {
	p := openLab(t, "/lessons#neuron/exercise")
	p.waitForStep("neuron", "exercise", 1)
	for name, value := range map[string]string{"w1": "-1", "w2": "-1", "threshold": "-1.5"} {
		p.enter(fmt.Sprintf(`input.number[name=%q]`, name), value)
	}
	p.click(`[name=check]`)
	p.waitFor(`[data-passed=true]`)
	waitForAnswer(p)
	p.run(`location.hash = "learning-rate/small"`)
	p.waitForStep("learning-rate", "small", 0)
	p.enter(`.card[data-run="0"] input.number[name=rate]`, "0.0123")
	p.waitUntil(`JSON.parse(new URLSearchParams(document.querySelector("[data-name=open-in-lab]").hash.slice(1)).get("experiment")).runs[0].params.rate === 0.0123`)
	waitForAnswer(p)

	p.click(`[name=language]`)
	p.waitForText(`.card[data-run="0"] h2`, "小学习率")
	p.waitUntil(`document.querySelector(".card input.number[name=rate]").value === "0.0123"`)
	p.run(`location.hash = "neuron/exercise"`)
	p.waitForStep("neuron", "exercise", 2)
	p.click(`[name=check]`)
	p.waitFor(`[data-passed=true]`)
}

func TestLessonsOfATeacherStayText(t *testing.T) {
	dir := t.TempDir()
	const markup = `<img src=x onerror="window.ran = true">`
	text := "# 我的课 " + markup + "\n## 一步\n```lab\npreset: xor\n```\n" + markup + ` $\href{javascript:window.ran=true}{x}$`
	must(t, os.WriteFile(filepath.Join(dir, "我的课.md"), []byte(text), 0o600))
	must(t, os.WriteFile(filepath.Join(dir, "broken.md"), []byte("# Broken\n## Step\n```lab\npreset: nowhere\n```\n"), 0o600))
	p := startServer(t, "--lessons", dir).newTab().open("/lessons")
	p.waitForText(`[data-name=mistakes]`, "broken.md:4: preset has “nowhere”")
	p.click(`.lesson-tile h4 a`)
	p.waitForStep("我的课", "1", 1)
	p.waitFor(".tex .katex")
	if !strings.Contains(p.text(".lesson-body"), markup) || p.count(`.lesson-text img, .lesson-body a`) > 0 || eval[bool](p, `"ran" in window`) {
		t.Errorf("the text became markup: %s", eval[string](p, `document.querySelector(".lesson-body").innerHTML`))
	}
}
