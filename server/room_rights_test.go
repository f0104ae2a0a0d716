package server

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/server/room"
)

func TestRoomStudentCannotUseTheTeachersRoutes(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	ticket := c.key.Ticket(time.Now().Add(time.Hour))
	for _, pass := range []string{"", c.Code, c.Invitation, ticket, "a.b", "."} {
		p := &person{c, ann.cookie + "; " + TeacherCookie + "=" + pass}
		for _, route := range []string{"POST ", "POST /CODE/orders", "POST /CODE/preview", "GET /CODE/addresses", "GET /CODE/results.csv", "DELETE /CODE"} {
			method, path, _ := strings.Cut(strings.Replace(route, "CODE", c.Code, 1), " ")
			p.request(method, "/api/rooms"+path, `{"ended":true}`).want(http.StatusForbidden, "Only the teacher")
		}
		if list := p.request("GET", "/api/rooms", "").want(http.StatusOK, `"teacher":false`); strings.Contains(list.body, c.Code) {
			t.Error("a student is told the codes")
		}
	}
	c.teacher.request("POST", "/api/rooms/"+c.Code+"/orders", `{"ended":true}`, "Origin", "http://elsewhere.test").want(http.StatusForbidden, "")
}

func TestRoomTeachersLinkWorksOnceAndItsSecretIsPrivate(t *testing.T) {
	c := openTestRoom(t)
	link, err := TeacherLink(c.options.DataDir, c.url, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(c.options.DataDir, room.KeyFile)
	secret, _ := os.ReadFile(path)
	if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the secret's file: %v, %v", info, err)
	}
	_, ticket, _ := strings.Cut(link, "#teacher=")
	redeem := func(ticket string) reply {
		return c.stranger("x").request("POST", "/teacher", `{"ticket":"`+ticket+`"}`)
	}
	cookie := redeem(ticket).want(http.StatusOK, "").header.Get("Set-Cookie")
	if !strings.Contains(cookie, "HttpOnly") || !strings.Contains(cookie, "SameSite=Strict") || strings.Contains(link+cookie, string(secret)) {
		t.Errorf("the link is %s, and the cookie %s", link, cookie)
	}
	c.restart()
	other, _ := room.LoadKey(t.TempDir())
	_, signature, _ := strings.Cut(c.key.Ticket(time.Now().Add(-time.Minute)), ".")
	for _, bad := range []string{ticket, c.key.Ticket(time.Now().Add(-time.Minute)), "9999999999-A." + signature, other.Ticket(time.Now().Add(time.Hour)), "", c.Code} {
		redeem(bad).want(http.StatusBadRequest, "bplab teacher")
	}

	// A new secret takes every browser's rights away.
	c.teacher.request("GET", "/api/rooms", "").want(http.StatusOK, c.Code)
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	c.restart()
	c.teacher.request("GET", "/api/rooms", "").want(http.StatusOK, `"teacher":false`)
}

func TestRoomRightsThatWereGivenUpWorkNowhere(t *testing.T) {
	c := openTestRoom(t)
	colleague := &person{class: c}
	colleague.signIn()
	phone := c.student("Ann").connect("follower")
	c.begin(false, "rate")
	lab, idle := c.present(twoSteps(500, ""), `,"epoch":50`), c.teacher.connect("")
	phone.expect("frame.epoch", 50)
	tabs := []*roomClient{lab, c.teacher.connect("desk"), c.teacher.connect("wall"), c.teacher.connect("spotlight&student=1")}
	kept := colleague.connect("desk")

	c.teacher.signIn() // a second link must not leave the first pass behind
	c.teacher.request("DELETE", "/teacher", "").want(http.StatusOK, "")
	idle.send(`"type":"present","room":"` + c.Code + `"`)
	for _, tab := range append(tabs, idle, c.teacher.connect("desk")) {
		tab.expect("room.gone.id", "room.notTeacher")
	}
	lab.do(`"type":"seek","epoch":70`) // it goes on as anyone's lab
	latecomer := c.student("Bob").connect("follower")
	latecomer.expect("frame.busy", false)
	latecomer.expect("frame.epoch", 50)
	kept.expect("room.students.1.number", 2)

	for range 2 {
		c.teacher.post("/orders", `{"names":true}`).want(http.StatusForbidden, "Only the teacher")
		colleague.post("/orders", `{"names":true}`).want(http.StatusOK, "")
		c.restart()
	}
}

func TestRoomStopsFollowingALabThatTeachesAnother(t *testing.T) {
	c := openTestRoom(t)
	lab, phone := c.present(twoSteps(500, ""), `,"epoch":50`), c.student("Ann").connect("follower")
	phone.expect("frame.epoch", 50)
	other, err := c.rooms.NewRoom(t.Context(), []byte(twoSteps(500, "")))
	if err != nil {
		t.Fatal(err)
	}
	lab.send(`"type":"present","room":"` + other.Code + `"`)
	lab.do(`"type":"seek","epoch":70`)
	phone.expect("room.room.teacherAway", true)
	if phone.at("frame.epoch") != 50.0 {
		t.Errorf("the first room is at epoch %v", phone.at("frame.epoch"))
	}
	c.teacher.connect("desk")
	phone.expect("room.room.teacherAway", nil)
}

func TestRoomRemovedStudentsNameIsFreeAndErased(t *testing.T) {
	c := openTestRoom(t)
	c.student("Rude Name")
	c.student("Bob")
	c.order(`{"remove":1}`)
	c.order(`{"remove":2}`)
	c.stranger("the real Bob").join("bob").want(http.StatusOK, "")
	if file, err := os.ReadFile(filepath.Join(c.options.DataDir, "bplab.db")); err != nil || strings.Contains(string(file), "Rude Name") {
		t.Errorf("the name is still in the store: %v", err)
	}
	c.restart()
	c.stranger("another").join("Rude Name").want(http.StatusOK, "")
	c.stranger("a third").join("Bob").want(http.StatusBadRequest, "already called")
}

func TestRoomStudentCannotSteerTheBroadcast(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	lab := c.present(twoSteps(500, ""), `,"epoch":50`)
	phone := ann.connect("follower")
	for _, command := range []string{`"type":"play"`, `"type":"pause"`, `"type":"step"`, `"type":"seek","epoch":3`, `"type":"speed","speed":1`, set(valley(1, 0, "", ""), "")} {
		phone.expectRefusal(command, "watching")
	}
	own := ann.connect("")
	own.do(set(valley(1, 0, "", ""), ""))
	own.send(`"type":"present","room":"` + c.Code + `"`)
	own.expect("room.gone.id", "room.notTeacher")
	lab.do(`"type":"step"`)
	phone.expect("frame.epoch", 51)
}

func TestRoomStudentCannotWatchAsTheTeacherOrWithoutJoining(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	c.begin(true, "rate")
	ann.enter(1, valley(5, 0.9, "", "")).want(http.StatusOK, "")
	expectNothing := func(socket *roomClient, why string) {
		t.Helper()
		socket.expect("room.gone.id", why)
		socket.send(`"type":"step"`)
		if socket.expect("refused.seq", 1); len(socket.frame) > 0 || socket.latest["task"] != nil || socket.latest["wall"] != nil {
			t.Errorf("it was sent %s", socket.heard.String())
		}
	}
	for _, role := range []string{"desk", "wall", "presenter", "spotlight&student=1", "spotlight&student=1&best"} {
		expectNothing(c.student("Bob").connect(role), "room.notTeacher")
	}
	expectNothing(c.stranger("outside").connect("follower"), "room.notMember")
	expectNothing((&person{class: c}).connect("worker&activity=1"), "room.notMember")
	c.stranger("outside").enter(1, valley(5, 0.9, "", "")).want(http.StatusBadRequest, "not joined")
	c.Code = "000000" // a socket gives a guesser the same answer for a wrong code
	expectNothing(c.stranger("outside").connect("follower"), "room.notMember")
}

func TestRoomStudentCannotReadAnothersWork(t *testing.T) {
	c := openTestRoom(t)
	ann, bob := c.student("Annabel"), c.student("Bob")
	c.begin(true, "rate", "momentum")
	ann.connect("worker&activity=1").do(set(valley(5.4321, 0.9, "", ""), ""))
	ann.enter(1, valley(5.4321, 0.9, "", "")).want(http.StatusOK, "")
	c.teacher.connect("wall").expect("wall.traces.1.params.rate", 5.4321)
	desk := c.teacher.connect("desk")
	for _, socket := range []*roomClient{bob.connect("worker&activity=1&student=1"), bob.connect("follower"), desk} {
		socket.expect("room.room.board.0.number", 1)
		for _, secret := range []string{"5.4321", "Annabel", "browser"} {
			if strings.Contains(socket.heard.String(), secret) {
				t.Errorf("%q is in %s", secret, socket.heard.String())
			}
		}
	}
	c.order(`{"names":true}`)
	desk.expect("room.students.0.name", "Annabel")
}

func TestRoomStudentCannotPoseAsAnother(t *testing.T) {
	c := openTestRoom(t)
	c.student("Ann Lée")
	for _, name := range []string{"ann lée", " AnnLée ", "Ａｎｎ Lée", "Ann\u200b Lée", "\u202eAnn Le\u0301e", "Ann\u3164Lée\ufe0f"} {
		c.stranger("bob").join(name).want(http.StatusBadRequest, "already called")
	}
	c.stranger("bob").join(strings.Repeat("长", 25)).want(http.StatusBadRequest, "at most 24")
	(&person{class: c}).join("Cy").want(http.StatusBadRequest, "cookies")

	bob := c.student("Bob")
	bob.join("Robert").want(http.StatusOK, "")
	c.begin(true, "rate")
	bob.post("/entries", `{"activity":1,"student":1,"number":1,"name":"Ann Lée","experiment":`+valley(5, 0.9, "", "")+`}`).want(http.StatusOK, "")
	if got := c.results(""); len(got) != 1 || !strings.HasPrefix(got[0], "1 1 2 Bob ") {
		t.Errorf("the results are %q", got)
	}
}

func TestRoomStudentCannotChangeWhatIsNotOpen(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	c.begin(true, "rate")
	phone, usual := ann.connect("worker&activity=1"), valley(5, 0.9, "", "")
	edit := func(from, to string) string { return strings.Replace(usual, from, to, 1) }
	for field, document := range map[string]string{
		"params.momentum": valley(5, 0.8, "", ""),
		"stop.goal":       edit("1e-6", "1"),
		"stop.epochs":     edit("500", "5000"),
		"network.weights": edit("7,-7", "-3,3"),
		"network.train":   edit("[2,3]", "[2,3,4]"),
		"data":            edit("two-steps", "sine"),
		"loss":            valley(5, 0.9, "", `,"loss":"sse"`),
		"algorithm":       edit(`"algorithm":"momentum","params":{"rate":5,"momentum":0.9}`, `"algorithm":"lm"`),
		"runs.0.stop":     valley(5, 0.9, `,"stop":{"goal":1}`, ""),
		"runs.0.changes":  valley(5, 0.9, `,"changes":[{"epoch":3,"params":{"rate":9}}]`, ""),
		"runs.1":          edit(`"runs":[`, `"runs":[{"algorithm":"momentum","params":{"rate":5,"momentum":0.9}},`),
	} {
		phone.expectRefusal(set(document, ""), field)
		ann.enter(1, document).want(http.StatusBadRequest, field)
	}
	// How it is shown is their own affair.
	phone.do(set(valley(6, 0.9, `,"label":"mine"`, `,"view":{"lead":"error"},"surface":{"x":2,"y":3,"xRange":[-1,1],"yRange":[-1,1]}`), ""))
}

func TestRoomStudentCannotMakeUpAScore(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	c.begin(true, "params", "network")
	usual := valley(5, 0.9, "", "")
	ann.post("/entries", `{"activity":1,"epochs":1,"solved":true,"score":1,"experiment":`+usual+`}`).want(http.StatusOK, `"epochs":124`)
	ann.enter(1, valley(5, 0.9, `,"search":{}`, "")).want(http.StatusBadRequest, "search")
	ann.enter(1, strings.Replace(usual, "7,-7", "-3,3", 1)).want(http.StatusBadRequest, "network.weights")
	ann.enter(1, strings.Replace(usual, `,"weights":[4,4,7,-7,1,0.5,0],"train":[2,3]`, "", 1)).want(http.StatusOK, "")
	ann.enter(1, valley(5, 0.9, "", `,"view":{"options":{"a":"`+strings.Repeat("x", 40_000)+`"}}`)).want(http.StatusBadRequest, "too long")
	c.order(`{"working":false}`)
	ann.enter(1, usual).want(http.StatusBadRequest, "not taking entries")
	c.begin(false, "rate")
	ann.enter(1, usual).want(http.StatusBadRequest, "not taking entries")
	ann.enter(2, usual).want(http.StatusBadRequest, "not taking entries")
}

func TestRoomStudentCannotWorkWhilePausedOrRemoved(t *testing.T) {
	c := openTestRoom(t)
	ann, usual := c.student("Ann"), valley(5, 0.9, "", "")
	c.begin(true, "rate")
	phone := ann.connect("worker&activity=1")
	phone.do(set(usual, ""))
	c.order(`{"paused":true}`)
	again := ann.connect("worker&activity=1")
	again.do(set(usual, ""))
	for _, socket := range []*roomClient{phone, again} {
		socket.expect("frame.held", true)
		socket.expectRefusal(`"type":"step"`, "paused")
	}
	ann.enter(1, usual).want(http.StatusBadRequest, "paused")
	c.order(`{"paused":false}`)
	phone.do(`"type":"step"`)
	ann.enter(1, usual).want(http.StatusOK, "")

	c.order(`{"remove":1}`)
	phone.expect("room.gone.id", "room.removed")
	ann.enter(1, usual).want(http.StatusBadRequest, "removed")
	ann.join("Ann again").want(http.StatusBadRequest, "removed")
	if got := c.results("?all"); got != nil {
		t.Errorf("the results still hold %q", got)
	}
}

func TestRoomSlowsAGuesserButNotTheClassAtTheSameAddress(t *testing.T) {
	c := openTestRoom(t)
	ann, guesser := c.student("Ann"), c.stranger("guesser")
	guess := func(p *person) reply { return p.request("POST", "/api/rooms/000000/knock", `{}`) }
	for range 10 {
		guess(guesser).want(http.StatusNotFound, "no room")
	}
	poll(t, "the guesser is stopped", func() bool { return guess(guesser).status == http.StatusTooManyRequests })
	for i := range 150 { // more than the wrong codes that the server answers at once
		c.stranger(fmt.Sprint("typist", i)).post("/knock", `{}`).want(http.StatusOK, c.Invitation)
	}
	guesser.join("by the QR code").want(http.StatusOK, "")
	for range 20 {
		ann.post("/knock", `{}`).want(http.StatusOK, "")
	}
}
