package browsertests

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
)

const rateBox = `.slider[data-name=rate] input.number`

// makeRateExercise begins a teacher's lecture with a step that asks for a faster learning rate, from a start of each student's own.
// The step's experiment has any further members in more.
func makeRateExercise(p *tab, lecture, title, solution, more string) {
	p.t.Helper()
	p.open(p.server.LANURL + `/#experiment={"version":1,"data":{"name":"bowl"},"network":{"hidden":[],"weights":[-2.5,2,0],"train":[0,1]},` +
		`"stop":{"epochs":500,"goal":1e-6},"runs":[{"algorithm":"gd","params":{"rate":0.04}}]` + more + `}&paused`)
	p.click(`[name=share]`)
	p.click(`[name=add-to-lecture]`)
	p.fill(`dialog [name=name]`, lecture)
	p.fill(`dialog [name=title]`, title)
	p.click(`[name=add-and-edit]`)
	p.waitFor(`.editor-controls`)
	p.click(`.editor-controls [name=rate]`)
	p.click(`.editor-controls [name=params]`)
	p.choose(`select[name=form]`, "epochs")
	p.enter(`input[name=value]`, "130")
	p.enter(rateBox, solution)
	p.click(`[name=take-solution]`)
	p.click(`[name=vary-start]`)
	p.waitFor(`[data-checked=true]`)
}

// addNumberExercise adds a built-in step that asks for a number, as the second of the lecture in the editor.
func addNumberExercise(p *tab) {
	p.t.Helper()
	p.choose(`[name=add-builtin]`, "backpropagation/exercise")
	p.waitUntil(`document.querySelectorAll(".editor-step").length === 2`)
	p.waitFor(`[data-saved=true]`)
}

func TestALectureIsMadeTaughtGivenAsHomeworkAndMarked(t *testing.T) {
	packed(t) // so that the server finds the WebAssembly built
	server := startServer(t, "--public-url", "{lan}")
	p := server.newTab().open(teacherLink(server))
	p.click(`[name=open-room]`)
	phone := server.newTab().phone().open(invitation(p))
	phone.click(`[name=join]`)

	// Make it.
	makeRateExercise(p, "Week 3", "Faster", "0.0713", "")
	p.screenshot("week-editor")
	addNumberExercise(p)
	editor := eval[string](p, `location.href`)

	// Teach it.
	p.click(`[name=teach]`)
	p.click(`[name=set-exercise]`)
	phone.click(`[name=to-answer]`)
	phone.enter(`[name=entry]`, "0.6")
	phone.waitUntil(`document.querySelector("[data-passed]").getBoundingClientRect().bottom <= innerHeight + 1`)
	p.waitForText(`.room-passed`, "1 of 1")
	phone.open("about:blank")

	// Give it, and shut the laptop.
	p.open(editor)
	p.click(`[name=give-homework]`)
	p.waitFor(`dialog [data-name=roster]`)
	inGBK, err := simplifiedchinese.GBK.NewEncoder().String("学号,姓名\n007,张三\n008,李四\n009,王五\n")
	must(t, err)
	p.upload(`[name=homework-roster]`, p.file("class.csv", inGBK))
	p.waitForText(`dialog`, "Click the line that reads correctly")
	p.click(`[data-encoding=gb18030]`)
	p.waitForText(`[data-name=roster]`, "students: 3")
	p.waitUntil(`!document.querySelector("[data-encoding]")`)
	p.waitFor(`[name=give-file]:enabled`)
	p.screenshot("week-give")
	name, homework := p.download(func() { p.click(`[name=give-file]`) })
	p.open("about:blank")
	server.stop()

	// Do it. A second student at the same browser has none of the first one's work.
	student := fileTab(t).open(fileAddress(p.file(name, string(homework))))
	begin := func(number, name string) string {
		student.fill(`[name=student]`, number)
		student.enter(`[name=name]`, name)
		student.waitFor(rateBox)
		return student.text(`[data-name=own-values]`)
	}
	first := begin("007", "张三")
	student.enter(rateBox, "0.07")
	student.click(`[name=check]`)
	student.waitFor(`[data-passed=true]`)
	student.click(`[name=next]`)
	student.fill(`[name=entry]`, "0.6")
	student.reload()
	student.click(`[name=hand-in]`)
	file, handIn := student.download(func() { student.click(`[name=save-hand-in]`) })
	student.click(`dialog .icon-button`)
	student.click(`.lesson-trail > a`)
	student.click(`[name=other-student]`)
	if second := begin("008", markupName); second == first || student.text(rateBox) != "0.04" {
		t.Errorf("the second student has %q and a rate of %s", second, student.text(rateBox))
	}
	student.fill(rateBox, "0.0456") // with no Enter
	student.click(`[name=hand-in]`)
	text := student.text(`[name=hand-in-text]`)
	if !strings.Contains(text, `"rate":0.0456`) {
		t.Errorf("the rate that was typed last is not handed in: %s", text)
	}

	// Mark it.
	server.start()
	p.open(editor)
	p.click(`[data-name=mark-homework]`) // though a room is open
	p.drop(`.homework-drop`, p.file(file, string(handIn)))
	p.waitForText(`[data-student="007"] [data-name=total]`, "2")
	p.click(`[name=pasted]`)
	p.run(`document.execCommand("insertText", false, $0)`, "老师好 "+text)
	p.waitForText(`[data-student="008"]`, markupName)
	p.waitForText(`[data-name=missing]`, "009 王五")
	roomCheckAccess(p, "the marks")
	p.screenshot("week-marks")
	_, marks := p.download(func() { p.click(`[name=marks-csv]`) })
	if !strings.Contains(string(marks), "张三,1,1,2,\r\n") || !strings.Contains(string(marks), "王五,0,0,0,Absent") {
		t.Errorf("the marks are %s", marks)
	}
	p.click(`[data-student="007"] button`)
	p.waitUntil(`document.querySelector($0).value === "0.07"`, `dialog `+rateBox)
	p.canvasHash(`dialog .surface-grid`)
	p.screenshot("week-handed")
}
