package browsertests

import (
	"math"
	"strings"
	"testing"
)

func TestRoomSeatsARosterSetsAnExerciseAndShowsThePen(t *testing.T) {
	server := startServer(t, "--public-url", "{lan}")
	p := server.newTab().open(teacherLink(server))
	p.click(`[name=open-room]`)
	scanned := invitation(p)
	p.click(`[name=open-roster]`)
	p.waitFor(`.room-roster-dialog`)
	p.upload(`[name=roster]`, p.file("class.csv", "学号,姓名\n007,张三\n008,李四\n"))
	p.waitForText(`.room-roster-dialog`, "2 absent")
	roomCheckAccess(p, "the roster")

	phone := server.newTab().phone().open(scanned)
	phone.fill(`[name=studentNumber]`, "007")
	phone.enter(`[name=name]`, "张三")
	phone.waitForText(`.room-me`, "张三")
	p.open(server.LANURL + "/lessons#backpropagation/exercise")
	p.click(`[name=set-exercise]`)
	p.waitForText(`.room-passed`, "0 of 1")
	phone.enter(`[name=entry]`, "0.6")
	p.waitForText(`.room-passed`, "1 of 1")
	if phone.count(`[data-part=explain]`) > 0 {
		t.Error("the phone has the explanation")
	}
	p.click(`[name=call-back]`)

	p.click(`[name=question]`)
	p.enter(`[name=prompt]`, markupName)
	phone.waitForText(`.room-typed`, markupName)
	phone.tap(`.room-typed [data-choice="1"]`)
	p.waitFor(`[data-votes="1"]`)
	p.click(`[name=end-question]`)

	// A stroke from the start's handle must draw, not drag, and begin at that handle on the phone too.
	p.open(server.LANURL + "/#preset=local-minimum&paused")
	p.click(`[name=present]`)
	p.click(`[name=pen]`)
	// The verdicts and the last picture of the surface have a say in where the handle lies.
	p.waitUntil(`document.querySelector(".room-status") && document.querySelector(".surface-runs") &&
		!document.querySelector(".verdict:not([data-kind]), [aria-busy=true]")`)
	start := p.at(`.surface-start`, 0.5, 0.5)
	p.drag(start, point{X: start.X - 30, Y: start.Y - 20}, point{X: start.X - 60, Y: start.Y - 40})
	p.waitFor(`.ink-line`)
	phone.reload() // a latecomer
	phone.waitFor(`.ink-line`)
	const onContour = `(async () => {
		const { plotsOn } = await import("./static/js/chart/canvas.js");
		const canvas = document.querySelector(".surface-grid"), line = document.querySelector(".ink-line");
		const [{ plot, shift }] = plotsOn.get(canvas), box = canvas.getBoundingClientRect();
		const { x, y } = line.getPointAtLength(0).matrixTransform(line.getScreenCTM());
		return { X: plot.x.invert(x - box.left - shift), Y: plot.y.invert(y - box.top) };
	})()`
	for _, screen := range []*tab{p, phone} {
		screen.waitUntil(`(({ X, Y }) => Math.hypot(X - 7, Y + 7) < 0.3)(await ` + onContour + `)`)
	}
	if now := p.at(`.surface-start`, 0.5, 0.5); math.Hypot(now.X-start.X, now.Y-start.Y) > 1 {
		t.Error("the pen moved the start")
	}
	p.click(`[name=erase]`)
	phone.waitUntil(`!document.querySelector(".ink-line")`)

	p.open(server.LANURL + "/class")
	_, table := p.download(func() { roomMenu(p, "students-csv") })
	if rows := strings.Split(string(table), "\r\n"); !strings.HasSuffix(rows[1], ",1,1,1,1,B,") || !strings.HasSuffix(rows[2], "absent") {
		t.Errorf("the results are %q", rows)
	}

	// The roster goes from the room to the homework, and from there to a new room.
	roomMenu(p, "rooms")
	p.click(`[name=room-roster]`)
	p.waitForText(`[data-name=roster]`, "students: 2")
	p.click(`[name=open-room]`)
	p.click(`[name=open-roster]`)
	p.click(`dialog [name=homework-roster]`)
	p.waitForText(`.room-roster-dialog`, "007")
	p.waitForText(`.room-roster-dialog`, "李四")
}
