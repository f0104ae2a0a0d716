package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// readGuide opens the Help on the student's guide, and closes it once the pictures show.
func (p *tab) readGuide() {
	p.t.Helper()
	p.click(`[name=help]`)
	p.click(`.help-text a[href*="help=student"]`)
	p.waitUntil(`((all) => all.length > 0 && all.every((one) => one.naturalWidth > 0))([...document.querySelectorAll(".help-text img")])`)
	p.click(`.help .dialog-head button`)
}

func TestHelpOpensOverTheLabAndIsSearched(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open("/#preset=zigzag&epoch=7&paused")
	labWaitForEpoch(p, 7)
	if eval[bool](p, `performance.getEntriesByType("resource").some(({name}) => /help\/(en|dialog)/.test(name))`) {
		t.Error("the Help came before it was asked for")
	}
	p.press("?")
	p.waitForText(`.help-keys`, "Play or pause")
	p.click(`.help-contents a[href$="=teacher"]`)
	p.click(`.help-text li a[href$="=install"]`)
	p.waitForText(`.help-text h1`, "Install")
	p.press(kb.ArrowRight) // not for the lab
	p.click(`.help [name=back]`)
	p.waitForText(`.help-text h1`, "Teacher")
	roomCheckAccess(p, "the Help")
	p.press(kb.Escape)
	p.waitUntil(`!document.querySelector("dialog")`)
	p.press(kb.ArrowRight)
	labWaitForEpoch(p, 8)

	phone := s.newTab().phone().language("zh-CN").open("/class?help=student")
	phone.waitForText(`.help-text h1`, "学生指南")
	phone.fill(`.help input`, "怎么批改作业？")
	phone.tap(`.help-found[href*="=teacher/批改作业"]`)
	phone.waitUntil(`((text) => text.scrollTop > 0 && text.querySelector("h2 mark") && text.scrollWidth <= text.clientWidth)(document.querySelector(".help-text"))`)
	phone.tap(`.help [name=contents]`)
	phone.tap(`.help-contents a[href$="=diagnosis"]`)
	phone.waitUntil(`[...document.querySelectorAll(".help-text table")].some((table) => table.scrollWidth > table.clientWidth)`)
}
