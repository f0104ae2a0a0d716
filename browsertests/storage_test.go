package browsertests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestATeacherLearnsOfADamagedStoreAndDeletesAStudentsLinks(t *testing.T) {
	s := startServer(t)
	s.stop()
	must(t, os.Truncate(filepath.Join(s.DataDir, "bplab.db"), 9000))
	s.start()

	const share = `await fetch("api/links", {method: "POST", body: JSON.stringify({version: 1, title: $0,
		data: {name: "xor"}, network: {}, runs: [{algorithm: "gd"}]})}).then(r => r.json()).then(link => link.id)`
	student := s.newTab().open("/class")
	teacher := s.newTab().language("zh-CN").open(strings.TrimSpace(string(command(t, "", "teacher", "--data-dir", s.DataDir))))
	teacher.waitForText(`[role=alert]:not([hidden])`, "bplab.db.damaged")
	lost, kept := eval[string](student, share, "a student's"), eval[string](teacher, share, "a teacher's")

	teacher.reload().click(`.storage summary`)
	teacher.waitFor(`[data-owner=students]`)
	teacher.screenshot("storage")
	teacher.doubleClick(`[data-owner=students] [name=delete-links]`)
	teacher.click(`[name=really-delete]`)
	teacher.waitUntil(`!document.querySelector("[data-owner=students]") && document.querySelector("[data-owner=teachers]")`)

	student.expectError("status of 40")
	const status = `(await fetch($0, {method: $1})).status`
	for path, want := range map[string]int{"api/links/" + lost: 404, "api/links/" + kept: 200, "api/store": 403} {
		if got := eval[int](student, status, path, "GET"); got != want {
			t.Errorf("%s gave %d, want %d", path, got, want)
		}
	}
	if got := eval[int](student, status, "api/store/links/teachers", "DELETE"); got != 403 {
		t.Errorf("a student's deleting gave %d", got)
	}
}
