package browsertests

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

func TestRoomWorksBehindAProxyWithAPathPrefix(t *testing.T) {
	const prefix = "/courses/bplab"
	needBrowser(t)
	routes := http.NewServeMux()
	front := httptest.NewServer(routes)
	t.Cleanup(front.Close)
	site := strings.Replace(front.URL, "127.0.0.1", lanHost, 1)
	server := startServer(t, "--public-url", site+prefix+"/")
	behind, err := url.Parse(server.URL)
	must(t, err)
	routes.Handle(prefix+"/", http.StripPrefix(prefix, &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(behind) }}))
	var neighboursCookies atomic.Value
	routes.HandleFunc("/neighbour", func(w http.ResponseWriter, r *http.Request) {
		neighboursCookies.Store(r.Header.Get("Cookie"))
		_, _ = w.Write([]byte(`<!doctype html><link rel="icon" href="data:,"><iframe src="` + prefix + `/embed#preset=xor" width="900" height="700"></iframe>`))
	})

	link := teacherLink(server)
	teacher := server.newTab().open(link)
	teacher.readGuide()
	teacher.click(`[name=open-room]`)
	teacher.waitForText(`.room-address`, prefix+"/class")
	student := server.newTab().phone().open(invitation(teacher))
	student.tap(`[name=join]`)
	teacher.waitFor(`[data-reached=true]`)

	// Behind the proxy the student is as local as the teacher, and the link has been used.
	if eval[bool](student, `(await (await fetch("api/rooms")).json()).teacher`) {
		t.Error("a student has the teacher's rights")
	}
	copier := server.newTab()
	copier.expectError("status of 400")
	copier.open(link).waitForText(`.toast`, "used already")

	teacher.click(`[name=teach]`)
	teacher.waitFor(`.room-presenter`)
	teacher.click(`[name=challenge]`)
	teacher.click(`[name=begin]`)
	student.waitFor(`[data-mode=challenge] .card`)
	student.tap(`[name=enter]`)
	student.waitForText(`[name=board]`, "Rank 1 · 124 epochs")
	teacher.click(`.room-bar a[href="class#wall"]`)
	if _, table := teacher.download(func() { teacher.click(`[name=csv]`) }); !strings.Contains(string(table), ",124,") {
		t.Errorf("the results are %s", table)
	}
	teacher.click(`[name=call-back]`)

	teacher.open(site + "/neighbour").waitUntil(`frames[0].document.querySelector(".card")`)
	if cookies, _ := neighboursCookies.Load().(string); strings.Contains(cookies, "bplab_teacher") {
		t.Error("the teacher's cookie goes to the rest of the site")
	}
	if eval[bool](teacher, `!!frames[0].document.querySelector(".room-bar")`) {
		t.Error("an embedded lab has the teacher's bar")
	}
	student.waitUntil(`document.querySelector("[data-mode=follow]") && ` + labStore + `.experiment.data.name === "two-steps"`)
}
