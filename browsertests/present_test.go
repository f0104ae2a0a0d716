package browsertests

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// lecture is a teacher presenting in Chinese, and a student's phone that follows.
type lecture struct{ teacher, student *tab }

func TestALectureReadsFromTheBackRowAndThePhonesFollow(t *testing.T) {
	server := startServer(t, "--public-url", "{lan}")
	p := server.newTab().newcomer().language("zh-CN").open(teacherLink(server))
	p.click(`[name=open-room]`)
	student := server.newTab().newcomer().phone().language("zh-CN").open(invitation(p))
	student.tap(`[name=join]`)
	p.click(`[name=teach]`)
	p.waitFor(`.room-presenter`)
	p.click(`[name=present]`)

	l := lecture{p, student}
	l.classicScenes()
	l.improvedAlgorithms()
	l.allWeights()
	p.resize(1920, 1080)
	l.scene("局部极小点")
	l.legible("lecture-1920", 20)
	p.resize(1366, 768)
	l.lessonSteps()
}

func (l lecture) lessonSteps() {
	p := l.teacher
	p.click(`.header a[href=lessons]`)
	p.waitFor(`.lesson-tile`)
	p.run(`location.hash = "momentum/escape"`)
	p.waitForStep("momentum", "escape", 0)
	p.waitFor(`[name=ask]`)
	l.legible("lecture-question", 15)
	p.click(lessonNext)
	p.press(kb.End)
	l.both(`.verdict[data-kind=solved]`, "124")
	// Back at the question, the lab must not show the answer.
	p.press(kb.PageUp)
	p.waitForStep("momentum", "escape", 0)
	labWaitForEpoch(p, 0)

	// The phone's first request for the next step is lost.
	l.student.run(`((real) => { window.fetch = (...all) => String(all[0]).includes("api/lessons/")
		? (window.fetch = real, Promise.reject(new TypeError("offline"))) : real(...all) })(window.fetch.bind(window))`)
	p.run(`location.hash = "adaptive-rate/both"`)
	p.waitForStep("adaptive-rate", "both", 0)
	l.student.waitForText(`.room-text h2`, "再加上动量")
	p.click(lessonNext)
	p.click(lessonNext)
	p.waitFor(`.study-table [data-run="2"] [data-name=solved]`)
	p.waitUntil(`((box) => box.scrollHeight <= box.clientHeight + 1)(document.querySelector(".study-trials"))`)
	l.legible("lecture-study", 15)
}

// scene opens one from the header, and goes to its last epoch.
func (l lecture) scene(name string) {
	l.teacher.clickTextIn("header", name)
	l.teacher.waitUntil(`((lab) => lab.playing && lab.experiment === lab.accepted)(` + surfaceLab + `)`)
	l.teacher.press(kb.End)
}

// both waits until the projector and the phone say the same.
func (l lecture) both(selector, text string) {
	l.teacher.t.Helper()
	l.teacher.waitForText(selector, text)
	l.student.waitUntil(`[...document.querySelectorAll($0)].some((one) => one.textContent.includes($1))`, selector, text)
}

// legible checks that the projector needs no scrolling, that its header is in reach, and that no panel or card has type under so many pixels.
func (l lecture) legible(name string, pixels int) {
	p := l.teacher
	p.t.Helper()
	p.waitUntil(`(({scrollWidth, scrollHeight}) => scrollWidth <= innerWidth && scrollHeight <= innerHeight)(document.documentElement)`)
	p.waitUntil(`[...document.querySelectorAll(":is(.panel, .card) :is(p, li, h2, td, .badge)")]
		.every((one) => parseFloat(getComputedStyle(one).fontSize) >= $0)`, pixels)
	// The room's bar lies over the header, and must cover none of it.
	p.waitUntil(`[...document.querySelectorAll(".header :is(a, [name=present], [data-scene])")].filter((one) => one.checkVisibility()).every((one) => {
		const {left, right, top, height} = one.getBoundingClientRect();
		return [left + 3, right - 3].every((x) => document.elementFromPoint(x, top + height / 2) === one);
	})`)
	p.screenshot(name)
}

func (l lecture) classicScenes() {
	p := l.teacher
	l.scene("平坦区域")
	l.both(`.verdict[data-kind=flat-region]`, "已饱和")
	surfaceWaitForLabel(p, "平坦区域", true)
	p.click(`[name=more-controls]`)
	p.click(`[name=evidence]`)
	p.canvasHash(`.net-inputs canvas`)
	p.click(`[name=evidence]`) // in full screen the browser keeps Escape for itself
	p.waitUntil(`!document.querySelector(".menu")`)
	p.click(`[name=more-controls]`)

	l.scene("局部极小点")
	l.both(`.verdict[data-kind=local-minimum]`, "四周都是上坡")
	l.both(`.verdict[data-kind=solved]`, "124")
	surfaceWaitForLabel(p, "鞍点", true)
	l.legible("lecture-local-minimum", 15)
	p.clickTextIn(surfacePanel, "三维")
	l.both(`.surface-note`, "拖动可旋转")
	p.clickTextIn(surfacePanel, "等高线")
}

func (l lecture) improvedAlgorithms() {
	p := l.teacher
	p.press(kb.Home + kb.ArrowRight + kb.ArrowRight)
	p.waitUntil(surfaceLab + `.frame.epoch === 2`)
	p.click(`[name=show-step]`)
	for _, step := range [][2]string{
		{"heavy-ball", "动量项"}, {"adaptive", "η"}, {"rprop", "现在的步长"},
		{"cg-polak-ribiere", "搜索直线"}, {"bfgs", "二次模型"}, {"lm", "高斯-牛顿"},
	} {
		p.choose(`.card.chosen [name=algorithm]`, step[0])
		l.both(`.surface-step[data-epoch="2"] .surface-step-words`, step[1])
		p.waitUntil(`document.querySelector(".surface-step-picture").clientWidth >= 300`)
		p.waitUntil(`((words) => words.scrollHeight <= words.clientHeight + 1)(document.querySelector(".surface-step-words"))`)
		l.legible(fmt.Sprint("lecture-step-", step[0]), 15)
	}
	p.click(`[name=close-step]`)
	p.waitFor(`[data-panel=error]`)
}

func (l lecture) allWeights() {
	l.scene("异或")
	l.both(`.verdict[data-kind=solved]`, "55")
	l.legible("lecture-xor", 15)
	l.teacher.click(`[name=more-controls]`)
	l.teacher.click(`[name=show-surface]`)
	l.both(`[data-name=variance]`, "轨迹太长")
	l.legible("lecture-plane", 15)
}
