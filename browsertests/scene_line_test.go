package browsertests

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestTheLineFollowsTheRaceAndTheGallery(t *testing.T) {
	const sentence, title = ".scene-sentence", "[name=experiment-title]"
	p := openLab(t, "/#preset=local-minimum&paused")
	p.waitForText(sentence, "Watch which of them")
	p.enter(`[name=epoch]`, "200")
	p.waitForText(sentence, "Momentum coasted past")

	const typed = `<b>实验一</b> & "two"`
	p.enter(title, typed)
	p.waitUntil(`document.title === $0 + " · BP Lab" && decodeURIComponent(location.hash).includes("实验一")`, typed)
	p.fill(title, "a slip")
	p.press(kb.Escape)
	labSettle(p)
	if !eval[bool](p, `(lab => lab.epoch === 200 && lab.accepted.title === $0)(`+labStore+`)`, typed) {
		t.Error("editing the title moved the race, or Escape kept the text")
	}

	p.enter(`[name=epoch]`, "500")
	p.waitForText(sentence, "0.5: it gets stuck too")
	p.enter(`input.number[name=momentum]`, "0.5")
	p.waitForText(sentence, "Local minimum: all 3 runs.")

	p.click(`[name=more-problems]`)
	p.click(`[name=gallery-tools]`)
	p.click(`[data-problem=walkthrough]`)
	p.waitFor(`[data-panel=walkthrough]`)
	p.waitForText(sentence, "Every number")
	p.click(`.scene-lesson`)
	p.waitUntil(`document.title.startsWith("One BP step by hand")`)
	if p.count(".scene-line") > 0 {
		t.Error("a lesson shows the line")
	}
}
