package server

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bplab/bplab/server/api"
)

func TestLessonRoutes(t *testing.T) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"第一课 (甲) 100%.md": "# 第一课\n## 下降 {#下降}\n```lab\npreset: local-minimum\n```\n<b>共 {{run2.epochs}} 次</b>",
		"broken.md":       "# Broken\n## Step\n```lab\npreset: nowhere\n```\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	s := startTestServer(t, Options{LessonsDir: dir})
	attempt := func(momentum, goal string) string {
		return `{"experiment": {"version": 1, "data": {"name": "two-steps"}, "stop": {"epochs": 500, "goal": ` + goal + `},
			"network": {"hidden": [{"units": 2}], "weights": [4, 4, 7, -7, 1, 0.5, 0], "train": [2, 3]},
			"runs": [{"algorithm": "momentum", "params": {"rate": 2, "momentum": ` + momentum + `}}]}}`
	}
	const check = "/api/lessons/momentum/exercise/check"
	own := "/api/lessons/" + url.PathEscape("第一课 (甲) 100%")
	for _, c := range []struct {
		path, body string
		status     int
		want       string
	}{
		{"/api/lessons", "", 200, `{"lessons":[{"id":"第一课 (甲) 100%"`},
		{"/api/lessons", "", 200, `"mistakes":[{"file":"broken.md","line":4,`},
		{"/api/lessons?lang=zh", "", 200, `"title":"附加动量法"`},
		{"/api/glossary?lang=zh", "", 200, "净输入"},
		{"/api/glossary?lang=zh", "", 200, "func Backprop("},
		{"/api/lessons/backpropagation/update", "", 200, `href=\"#/backprop\"`},
		{"/api/lessons/backpropagation/update?lang=zh", "", 200, `href=\"#/backprop\"`},
		{own + "/1", "", 200, `lt;b\u0026gt;共 124 次`},
		{strings.NewReplacer("%28", "(", "%29", ")").Replace(own) + "/" + url.PathEscape("下降"), "", 200, "124"},
		{"/api/lessons/broken/1", "", 404, "no lesson"},
		{"/api/lessons/momentum/99", "", 404, "no step"},
		{check, attempt("0.95", "1e-6"), 200, `"passed":true`},
		{check, attempt("0.5", "1e-6"), 200, `"passed":false`},
		{check, attempt("0.5", "0.5"), 400, "stop.goal"},
		{check, attempt("7", "1e-6"), 400, "runs[0].params.momentum"},
		{check, `{"experiment": null}`, 400, "error"},
		{check, `{"experiment": {"version": 1, "runs": []}}`, 400, "error"},
		{check, "[]", 400, "JSON object"},
		{check, strings.Repeat(" ", api.MaxAttemptBytes+1), 413, "error"},
		{"/api/lessons/momentum/escape/check", attempt("0.95", "1e-6"), 400, "no exercise"},
	} {
		method := http.MethodGet
		if c.body != "" {
			method = http.MethodPost
		}
		if got := s.ask(method, c.path, c.body); got.Code != c.status || !strings.Contains(got.Body.String(), c.want) {
			t.Errorf("%s answers %d %.300s; want %d with %s", c.path, got.Code, got.Body, c.status, c.want)
		}
	}
}

func TestAMissingLessonsFolderIsRefused(t *testing.T) {
	if _, err := New(Options{DataDir: t.TempDir(), LessonsDir: filepath.Join(t.TempDir(), "none")}); err == nil || !strings.Contains(err.Error(), "--lessons") {
		t.Errorf("got %v", err)
	}
}
