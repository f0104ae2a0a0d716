//go:build linux

package browsertests

import (
	"strings"
	"testing"
)

func TestLabLessonAndRoomInOtherBrowsers(t *testing.T) {
	for name, start := range map[string]func(*testing.T, string) driver{"Firefox": startFirefox, "WebKit": startWebKit} {
		t.Run(name, func(t *testing.T) {
			server := startServer(t, "--public-url", "{lan}")
			w := window{t, start(t, server.startProxy())}
			defer w.checkFaults()
			w.do(setWindowRect, object{"width": 1366, "height": 900})
			w.useTheLab(server)
			w.takeALessonStep(server)
			w.do(setWindowRect, object{"width": 500, "height": 900}) // the narrowest that Firefox allows
			w.joinARoom(server)
		})
	}
}

func (w window) useTheLab(server *labServer) {
	w.open(server.LANURL + "/?lang=en#preset=local-minimum&epoch=30&paused")
	for _, panel := range []string{"surface", "error", "output", "network"} {
		w.waitForDrawing(`[data-panel=` + panel + `] canvas`)
	}
	w.enter(`.card[data-run="0"] input[name=rate]`, "0,5")
	w.waitForText(`.card[data-run="0"] input[name=rate]`, "0.5")

	w.click(`.card[data-run="1"] [name=more]`)
	w.click(`.menu [name=duplicate]`)
	w.waitForText(`.card[data-run="3"]`, "")

	w.click(`[name=more-controls]`)
	w.click(`[data-panel=error] [name=download]`)
	w.click(`.export [name=show]`)
	w.waitUntil(`document.querySelector("[data-name=picture] img").naturalWidth > 1000`)
	w.click(`.export .dialog-head button`)

	w.click(`[name=play]`)
	w.waitUntil(`document.querySelector(".playhead").dataset.epoch > 40`)
}

func (w window) takeALessonStep(server *labServer) {
	w.open(server.LANURL + "/lessons?lang=zh#momentum/zigzag")
	w.waitForDrawing(`.lesson [data-panel=surface] canvas`)
	w.click(`.choice[data-choice="0"]`)
	w.click(lessonNext)
	w.waitForText(`.choice[data-verdict=right]`, "")
	w.waitForText(`.lesson .katex`, "")
}

func (w window) joinARoom(server *labServer) {
	teacher := server.newTabFor(w.t).open(strings.TrimSpace(string(command(w.t, "", "teacher", "--data-dir", server.DataDir))))
	teacher.click(`[name=open-room]`)
	teacher.waitFor(`.room-invitation img`)
	w.open(eval[string](teacher, `document.querySelector(".room-invitation img").dataset.url`))
	w.enter(`[name=nickname]`, "Lin")
	w.waitForText(`.room-me`, "Lin")

	teacher.click(`[name=teach]`)
	teacher.enter(`[data-run="1"] input[name=rate]`, "4.5")
	w.waitForText(`[data-run="1"] input[name=rate]`, "4.5")
	w.waitForDrawing(`[data-panel=surface] canvas`)

	teacher.click(`[name=challenge]`)
	teacher.click(`[name=begin]`)
	w.click(`[data-mode=challenge] [name=enter]`)
	w.waitForText(`[name=board]`, "1")
}
