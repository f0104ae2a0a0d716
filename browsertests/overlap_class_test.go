package browsertests

import "fmt"

// classVisits have a teacher's browser of their own, and some a student's.
func classVisits() []visit {
	return []visit{
		{"class/joining", visitJoining}, {"class/lecture", visitLecture}, {"class/explore", visitActivity("explore")},
		{"class/challenge", visitActivity("challenge")}, {"class/editor", visitEditor}, {"homework/week", visitHomework},
	}
}

func (in *inspector) teacher() *inspector {
	in.t.Helper()
	teacher := in.another()
	teacher.open(teacherLink(in.server)).waitFor(`[name=open-room]`)
	return teacher
}

// room opens one, and seats a student in it.
func (in *inspector) room() (teacher, student *inspector) {
	in.t.Helper()
	teacher, student = in.teacher(), in.another()
	teacher.activate(`[name=open-room]`)
	student.open(invitation(teacher.tab)).enter(`[name=nickname]`, "欧阳小明")
	student.waitFor(`.room-me`)
	return teacher, student
}

// checkAfter clicks, waits for what that brings, and checks it.
func (in *inspector) checkAfter(control, brought string) {
	in.t.Helper()
	in.activate(control)
	in.waitFor(brought)
	in.checkScreens("after " + control)
}

func visitJoining(in *inspector) {
	teacher, student := in.teacher(), in.another()
	teacher.checkScreens("the rooms")
	teacher.checkAfter(`[name=open-room]`, `.room-invitation img`)
	student.open(invitation(teacher.tab)).waitFor(`[name=join]`)
	student.checkScreens("the form")
	student.checkAfter(`[name=join]`, `.room-me`)
	teacher.checkAfter(`[name=open-roster]`, `.room-roster-dialog`)
	teacher.open(in.server.LANURL + "/class?desk=").waitFor(`[data-room] a`)
	teacher.checkAfter(`.storage summary`, `.storage[open]`)
}

func visitLecture(in *inspector) {
	teacher, student := in.room()
	teacher.open(in.server.LANURL + "/lessons#momentum/escape")
	teacher.checkAfter(`[name=ask]`, `[name=reveal]`)
	student.checkAfter(`[data-choice="0"]:enabled`, `[data-choice="0"][aria-pressed=true]`)
	teacher.checkAfter(`[name=reveal]`, `.choice-count`)
	teacher.activate(`[name=done]`)
	teacher.explain()
	teacher.run(`(await pageLab()).pause()`)
	teacher.pauseAt(tellingEpoch)
	student.waitFor(`[data-verdict=right]`)
	student.checkScreens("the answer")
	student.show(screens[3])
	student.settle()
	if foot := eval[float64](student.tab, `document.querySelector("[data-verdict=right]").getBoundingClientRect().bottom + scrollY`); foot > 844 {
		in.t.Errorf("on a phone the revealed answer is %.0f pixels down", foot)
	}
	teacher.checkAfter(`[name=question]`, `[name=prompt]`)
}

func visitActivity(kind string) func(*inspector) {
	return func(in *inspector) {
		teacher, student := in.room()
		teacher.open(in.server.LANURL + "/#preset=local-minimum&paused").waitFor(`.room-presenter`)
		teacher.checkScreens("teaching")
		teacher.checkAfter(`[name=`+kind+`]`, `[name=begin]`)
		teacher.activate(`[name=begin]`)
		student.waitFor(`[data-mode=` + kind + `] .slider`)
		student.checkScreens("the student's lab")
		if kind == "challenge" {
			student.activate(`[name=enter]`)
			student.waitFor(`.toast`)
			student.check("entered")
		}
		teacher.open(in.server.LANURL + "/class#wall").waitFor(`[data-trace]`)
		teacher.checkScreens("the wall")
	}
}

// newLecture makes one of a step from the lab and a built-in exercise, and leaves it in the editor.
func (in *inspector) newLecture(look func(what string)) {
	in.t.Helper()
	in.open(in.server.LANURL + "/#preset=zigzag&paused&epoch=7")
	in.activate(`[name=share]`)
	in.activate(`[name=add-to-lecture]`)
	in.waitFor(`.lecture-dialog`)
	look("adding a step")
	in.run(`document.querySelector("[name=add-and-edit]").click()`)
	in.waitFor(`.editor-form`)
	in.choose(`select[name=form]`, "epochs")
	in.waitFor(`[data-name=exercise]`)
	look("an exercise")
	in.choose(`select[name=form]`, "")
	steps := in.count(`.editor-step`)
	in.choose(`[name=add-builtin]`, "learning-rate/exercise")
	in.waitFor(fmt.Sprintf(`.editor-step:nth-child(%d)`, steps+1))
	in.waitFor(`[data-saved=true]`)
	look("a built-in step")
}

func visitEditor(in *inspector) {
	teacher := in.teacher()
	teacher.newLecture(teacher.checkScreens)
	teacher.checkAfter(`[name=give-homework]`, `[name=give-file]:enabled`)
}

func visitHomework(in *inspector) {
	packed(in.t) // so that the server finds the WebAssembly built
	teacher, student := in.teacher(), in.another()
	teacher.newLecture(func(string) {})
	teacher.activate(`[name=give-homework]`)
	name, homework := teacher.download(func() { teacher.click(`[name=give-file]`) })

	student.open(fileAddress(in.file(name, string(homework)))).waitFor(`[name=student]`)
	student.checkScreens("the student's name")
	student.fill(`[name=student]`, "2027010007")
	student.enter(`[name=name]`, "欧阳小明")
	student.waitFor(`.panel`)
	student.checkScreens("a step")
	student.checkAfter(`[name=hand-in]`, `[name=save-hand-in]`)
	name, handIn := student.download(func() { student.click(`[name=save-hand-in]`) })

	teacher.open(in.server.LANURL+"/class?desk=").drop(`.homework-drop`, in.file(name, string(handIn)))
	teacher.waitFor(`[data-student] [data-name=total]`)
	teacher.checkScreens("the marks")
}
