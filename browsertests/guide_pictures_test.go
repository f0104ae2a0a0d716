package browsertests

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var renewPictures = flag.Bool("pictures", false, "follow the guides, and renew their pictures and the README's")

// guide follows docs/teacher.md and docs/student.md in one language.
type guide struct {
	*testing.T
	server  *labServer
	chinese bool
}

func TestRenewThePicturesOfTheGuides(t *testing.T) {
	if !*renewPictures {
		t.Skip("it writes into docs; ask for it with -pictures")
	}
	for _, lang := range []string{"en", "zh"} {
		for name, part := range map[string]func(guide){"lab": guide.lab, "room": guide.room, "homework": guide.homework, "report": guide.report} {
			t.Run(lang+"/"+name, func(t *testing.T) { part(guide{t, startServer(t, "--public-url", "{lan}"), lang == "zh"}) })
		}
	}
}

func (g guide) say(english, chinese string) string {
	if g.chinese {
		return chinese
	}
	return english
}

// newTab is small, so that its type can still be read in a picture as wide as the Help.
func (g guide) newTab() *tab {
	return g.server.newTab().newcomer().language(g.say("en", "zh-CN")).resize(1180, 680)
}

// capture writes a file under docs, once the page has stopped changing.
func (g guide) capture(p *tab, name string, how page.CaptureScreenshotParams) {
	p.hover(point{})
	p.run(`document.activeElement.blur()`)
	var picture []byte
	same := 0
	eventually(g, name+" to keep still", func() bool {
		shot, err := chromedp.Call(p.ctx, page.CaptureScreenshot, how)
		must(g, err)
		if same++; string(shot.Data) != string(picture) {
			picture, same = shot.Data, 0
		}
		return same == 5
	})
	name = filepath.Join("../docs", name)
	must(g, os.MkdirAll(filepath.Dir(name), 0o755))
	must(g, os.WriteFile(name, picture, 0o644))
}

// picture holds all that the selector matches. It is small, since every take-home file carries it.
func (g guide) picture(p *tab, name, selector string, width float64) {
	p.waitFor(selector)
	clip := eval[page.Viewport](p, `((boxes) => {
		const [x, y] = ["left", "top"].map((side) => Math.max(Math.min(...boxes.map((box) => box[side])) - 6, 0));
		const end = (side, most) => Math.min(Math.max(...boxes.map((box) => box[side])) + 6, most);
		return {x: x + scrollX, y: y + scrollY, width: end("right", innerWidth) - x, height: end("bottom", innerHeight) - y, scale: 1 / devicePixelRatio};
	})([...document.querySelectorAll($0)].map((one) => one.getBoundingClientRect()))`, selector)
	clip.Scale *= min(width/clip.Width, 1)
	how := page.CaptureScreenshotParams{Format: page.CaptureScreenshotFormatWebp, Quality: new(int64(60)), Clip: &clip}
	g.capture(p, filepath.Join(g.say("", "zh"), "pictures", name+".webp"), how)
}

func (g guide) lab() {
	p := g.newTab().resize(1440, 860).open("/#preset=local-minimum&epoch=300&paused")
	p.waitFor(`[name=remedy]`)
	g.capture(p, g.say("lab.png", "lab.zh.png"), page.CaptureScreenshotParams{})
	p.resize(1366, 768)
	g.picture(p, "lab", "#app", 900)

	p.open(diagnosisAddress(400, `"data": {"formula": "sin(3x)", "ranges": [[-1, 1]], "samples": 21}, "stop": {"epochs": 400, "goal": 0.002},
		"network": {"hidden": [{"units": 5}], "output": "logistic"}, "runs": [{"algorithm": "rprop"}]`))
	p.waitFor(`[name=remedy]`)
	p.click(`[name=evidence]`)
	p.waitFor(`.reason [data-name=targets]`)
	g.picture(p, "why", ".reason", 700)
}

func (g guide) room() {
	p := g.newTab().resize(1366, 768).open(teacherLink(g.server))
	p.click(`[name=open-room]`)
	var phones []*tab
	for range 3 {
		phone := g.newTab().phone().open(invitation(p))
		phone.tap(`[name=join]`)
		phones = append(phones, phone)
	}
	p.waitFor(`[data-reached=true]`)
	p.open(g.server.LANURL + "/lessons#momentum/escape")
	p.click(`[name=present]`)
	p.click(`[name=ask]`)
	for i, phone := range phones {
		phone.tap(fmt.Sprintf(`[data-choice="%d"]`, min(i, 1)))
	}
	p.waitFor(`[data-votes="3"]`)
	p.canvasHash(`.surface-grid`)
	g.picture(phones[1], "phone", ".header, .room-text .choices", 330)
	g.picture(p, "room", "#app", 800)
	p.click(`[name=reveal]`)
	p.waitFor(`.choice-count`)
}

func (g guide) homework() {
	packed(g)
	p := g.newTab().open(teacherLink(g.server))
	p.waitFor(`[name=open-room]`)
	makeRateExercise(p, g.say("Week 3", "第 3 周"), g.say("Choose a learning rate", "选择学习率"), "0.07", `,"view":{"panels":["surface"]}`)
	p.enter(`[name=epoch]`, "130")
	p.waitFor(`[data-saved=true]`)
	p.run(`document.querySelector(".editor-controls").scrollIntoView()`)
	g.picture(p, "editor", "#app", 860)
	addNumberExercise(p)

	name := func(i int) string { return g.say("Student ", "学生") + g.say("ABC"[i:i+1], "甲乙丙"[3*i:3*i+3]) }
	roster := g.say("Student number,Name\n", "学号,姓名\n")
	for i := range 3 {
		roster += fmt.Sprintf("%d,%s\n", 1001+i, name(i))
	}
	p.click(`[name=give-homework]`)
	p.waitFor(`dialog [data-name=roster]`)
	p.upload(`[name=homework-roster]`, p.file(g.say("class.csv", "名单.csv"), roster))
	p.waitForText(`[data-name=roster]`, "3")
	file, content := p.download(func() { p.click(`[name=give-file]`) })
	p.click(`dialog .icon-button`)
	p.click(`[data-name=mark-homework]`)
	p.waitFor(`.homework-drop`)

	for i, answer := range []string{"0.6", "0.5"} {
		student := g.newTab().open(fileAddress(p.file(file, string(content))))
		student.fill(`[name=student]`, fmt.Sprint(1001+i))
		student.enter(`[name=name]`, name(i))
		student.enter(rateBox, "0.07")
		student.enter(`[name=epoch]`, "130")
		student.click(`[name=check]`)
		student.waitFor(`[data-passed=true]`)
		if i == 0 {
			g.picture(student, "homework", "#app", 800)
		}
		student.click(`[name=next]`)
		student.fill(`[name=entry]`, answer)
		student.click(`[name=hand-in]`)
		file, handIn := student.download(func() { student.click(`[name=save-hand-in]`) })
		p.drop(`.homework-drop`, p.file(file, string(handIn)))
		p.waitForText(fmt.Sprintf(`[data-student="%d"] [data-name=total]`, 1001+i), fmt.Sprint(2-i))
	}
	g.picture(p.resize(1180, 1000), "marks", ".homework-drop, .homework-sheet", 800)
}

func (g guide) report() {
	random, rows := rand.New(rand.NewPCG(1, 1)), []string{g.say("ID,temperature,minutes,yield", "编号,温度,时间,产率")}
	for i := range 150 {
		heat, minutes := 40+60*random.Float64(), 10+50*random.Float64()
		off := (heat - 75) / 25
		yield := 90*math.Exp(-off*off)*(1-math.Exp(-minutes/20)) + 2*random.NormFloat64()
		rows = append(rows, fmt.Sprintf("S%03d,%.1f,%.0f,%.1f", i+1, heat, minutes, yield))
	}
	p := g.newTab().open("/#preset=local-minimum&paused")
	p.waitUntil(`performance.getEntriesByType("resource").some((entry) => entry.name.endsWith("data/drop.js"))`)
	p.drop(`.lab`, p.file(g.say("yield.csv", "产率.csv"), strings.Join(rows, "\n")))
	dataTrain(p)
	p.click(`[name=choose-units]`)
	p.click(`[name=apply-units]`)
	p.waitUntil(`!document.querySelector("dialog[open]")`)
	p.waitUntil(dataLab + `.frame.ended`)
	g.picture(p, "results", "[data-panel=results]", 700)
	p.click(`[name=fold-start]`)
	p.click(`[name=compare]`)
	studyWait(p, `.study-table [data-run="2"] [data-name=rmse]`)
	p.click(`[name=export]`)
	p.waitFor(exportPreview)
	saveExport(p, "report")
}
