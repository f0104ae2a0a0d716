package browsertests

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestALectureIsMadeInThePageAndOutlastsALostServer(t *testing.T) {
	const saved, caption = `[data-saved=true]`, "## No step {{here}}"
	server := startServer(t)
	p := server.newTab().open(teacherLink(server))
	p.waitFor(`[name=open-room]`)
	p.open("/#preset=zigzag&paused&epoch=7")
	labWaitForEpoch(p, 7)
	p.click(`[name=share]`)
	p.click(`[name=add-to-lecture]`)
	p.fill(`.lecture-dialog [name=text]`, caption)
	p.click(`[name=add-and-edit]`)
	p.upload(`.editor-form [name=picture]`, "../docs/lab.png")
	p.waitFor(`.editor-preview img`)

	p.click(`[name=add-step]`)
	p.waitFor(`.editor-step:nth-child(2)[data-open=true]`)
	p.choose(`[name=form]`, "epochs")
	p.enter(`.card[data-run="0"] input.number[name=rate]`, "0.07")
	p.waitForText(`.editor-tabs`, "differs")
	p.click(`[name=take-solution]`)
	p.waitForText(`[data-checked=false]`, "112")
	p.enter(`[data-name=exercise] [name=value]`, "115")
	p.waitFor(`[data-checked=true]`)

	// What is typed with no server is there when both have come back.
	p.waitFor(saved)
	server.stop()
	p.fill(`.editor-form [name=title]`, "Typed offline")
	p.waitFor(`.editor-trouble`)
	address := eval[string](p, `location.href`)
	p.open("about:blank")
	server.start()
	p.open(address)
	p.waitForText(`.editor-step[data-open=true]`, "Typed offline")
	p.waitFor(saved)

	name, content := p.download(func() { p.click(`[name=save-lecture]`) })
	if out := string(command(t, "", "lessons", "--check", p.file(name, string(content)))); !strings.HasPrefix(out, "ok") {
		t.Errorf("the file's check printed %s", out)
	}

	p.click(`.editor-step [name=step]`)
	p.waitFor(`.editor-step:first-child[data-open=true]`)
	p.click(`[name=teach]`)
	p.waitForText(`.lesson-body`, caption)
	p.waitUntil(`document.querySelector(".lesson-body img").naturalWidth > 0`)
	labWaitForEpoch(p, 7)

	// A stroke grows with its slide.
	p.click(`[name=present]`)
	p.waitFor(`[name=more-controls]`) // the step is projected as the lab that it was made in
	p.click(`[name=pen]`)
	p.click(`.lesson-body img`)
	p.click(`[name=pen]`)
	p.waitFor(`[name=pen][aria-pressed=false]`)
	p.click(`.lesson-body img`)
	p.waitUntil(`document.querySelector(".ink-layer[data-on-slide=true] > svg").getAttribute("width") > innerWidth - 20`)
	p.press(kb.PageUp)
	p.waitUntil(`!document.querySelector("img.enlarged")`)
	p.click(`[name=present]`)

	p.press(kb.PageDown)
	p.waitForText(`.lesson-body`, "within 115 epochs")
	p.enter(`.card[data-run="0"] input.number[name=rate]`, "0.07")
	p.click(`[name=check]`)
	p.waitFor(`[data-passed=true]`)
	p.press(kb.PageDown)
	p.waitFor(`[data-name=my-lectures] [data-name=edit]`)

	// The next step goes to the lecture last worked on, though another comes first by title.
	p.click(`[name=new-lecture]`)
	p.fill(`[name=lecture-title]`, "Week 2")
	p.waitFor(saved)
	p.open("/#preset=zigzag&paused")
	p.click(`[name=share]`)
	p.click(`[name=add-to-lecture]`)
	p.waitUntil(`document.querySelector(".lecture-dialog select").selectedOptions[0].text === "Week 2"`)

	// A question does not open on its answer, and an exercise opens on its own run.
	p.open("about:blank")
	p.open("/#preset=local-minimum&paused&epoch=500")
	labWaitForEpoch(p, 500)
	p.click(`[name=share]`)
	p.click(`[name=add-to-lecture]`)
	p.click(`[name=add-and-edit]`)
	p.waitForText(`.editor-tabs`, "epoch 500")
	labWaitForEpoch(p, 500)
	p.click(`[name=asks]`)
	p.waitForText(`.editor-tabs`, "epoch 0")
	p.choose(`[name=form]`, "score")
	p.waitUntil(`document.querySelector("[name=measure]")?.selectedOptions[0].text.includes("RMSE")`)
	p.click(`[name=reset-step]`)
	p.waitUntil(dataLab + `.chosen === 0`)
}
