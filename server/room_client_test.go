package server

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/server/room"
	"github.com/bplab/bplab/server/visitor"
)

// valley is one run from the start of the scene "Local minimum". Each more is added to its object.
func valley(rate, momentum float64, moreRun, more string) string {
	return fmt.Sprintf(`{"version":1,"data":{"name":"two-steps"},"stop":{"epochs":500,"goal":1e-6},
		"network":{"hidden":[{"units":2,"activation":"tanh"}],"output":"linear","weights":[4,4,7,-7,1,0.5,0],"train":[2,3]},
		"runs":[{"algorithm":"momentum","params":{"rate":%v,"momentum":%v}%s}]%s}`, rate, momentum, moreRun, more)
}

// testRoom is a room on a server of its own, with its teacher signed in.
type testRoom struct {
	*testServer
	room.Summary
	teacher *person
}

// person is one browser.
type person struct {
	class  *testRoom
	cookie string
}

func openTestRoom(t *testing.T) *testRoom {
	t.Helper()
	return openTestRoomWith(t, Options{})
}

func openTestRoomWith(t *testing.T, options Options) *testRoom {
	t.Helper()
	c := &testRoom{testServer: startTestServer(t, options)}
	c.teacher = &person{class: c}
	c.teacher.signIn()
	opened := c.teacher.request("POST", "/api/rooms", `{"experiment":`+valley(5, 0.9, "", "")+`}`).want(http.StatusOK, "")
	if err := json.Unmarshal([]byte(opened.body), &c.Summary); err != nil {
		t.Fatal(err)
	}
	return c
}

// signIn opens a teacher's link.
func (p *person) signIn() {
	answer := p.request("POST", "/teacher", `{"ticket":"`+p.class.key.Ticket(time.Now().Add(time.Hour))+`"}`)
	p.cookie, _, _ = strings.Cut(answer.header.Get("Set-Cookie"), ";")
}

// restart stops the server, and starts another on the same data.
func (c *testRoom) restart() {
	c.t.Helper()
	if err := c.Close(); err != nil {
		c.t.Fatal(err)
	}
	s, err := New(Options{DataDir: c.options.DataDir})
	if err != nil {
		c.t.Fatal(err)
	}
	front := httptest.NewServer(s)
	c.t.Cleanup(func() {
		_ = s.Close()
		front.Close()
	})
	c.testServer = &testServer{s, c.t, front.URL}
}

func (c *testRoom) stranger(id string) *person { return &person{c, visitor.CookieName + "=" + id} }

func (c *testRoom) student(name string) *person {
	c.t.Helper()
	p := c.stranger(fmt.Sprintf("browser-%x", name))
	p.join(name).want(http.StatusOK, "")
	return p
}

func (c *testRoom) order(order string) {
	c.t.Helper()
	c.teacher.post("/orders", order).want(http.StatusOK, "")
}

// begin hands out the valley, with these controls open.
func (c *testRoom) begin(challenge bool, controls ...string) {
	c.t.Helper()
	list, _ := json.Marshal(controls)
	c.order(fmt.Sprintf(`{"begin":{"challenge":%v,"controls":%s,"speed":60,"experiment":%s}}`, challenge, list, valley(5, 0.9, "", "")))
}

type reply struct {
	t      *testing.T
	what   string
	status int
	body   string
	header http.Header
}

func (r reply) want(status int, text string) reply {
	r.t.Helper()
	if r.status != status || !strings.Contains(r.body, text) {
		r.t.Fatalf("%.400s: got %d %s, want %d with %q", r.what, r.status, r.body, status, text)
	}
	return r
}

func (p *person) request(method, path, body string, headers ...string) reply {
	t := p.class.t
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, p.class.url+path, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	request.Close = true
	request.Header.Set("Cookie", p.cookie)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return reply{t, path + " " + body, response.StatusCode, string(text), response.Header}
}

func (p *person) post(rest, body string) reply {
	p.class.t.Helper()
	return p.request("POST", "/api/rooms/"+p.class.Code+rest, body)
}

func (p *person) join(name string) reply {
	body, _ := json.Marshal(object{"name": name, "invitation": p.class.Invitation})
	return p.post("/join", string(body))
}

func (p *person) enter(activity int, document string) reply {
	return p.post("/entries", fmt.Sprintf(`{"activity":%d,"experiment":%s}`, activity, document))
}

// roomClient is a socket that keeps the latest message of each type, and the text of all.
type roomClient struct {
	*labClient
	latest map[string]object
	heard  strings.Builder
}

func (p *person) connect(query string) *roomClient {
	p.class.t.Helper()
	if query != "" {
		query = "?room=" + p.class.Code + "&as=" + query
	}
	return &roomClient{labClient: p.class.dial(query, http.Header{"Cookie": {p.cookie}}), latest: map[string]object{}}
}

// expect reads until the value at a path, such as "room.seat.name" or "frame.epoch", prints as want.
func (c *roomClient) expect(path string, want any) {
	c.t.Helper()
	done := func() bool { return fmt.Sprint(c.at(path)) == fmt.Sprint(want) }
	defer func() {
		if !done() {
			c.t.Logf("%s is %v, want %v", path, c.at(path), want)
		}
	}()
	if done() {
		return
	}
	c.until(func() bool {
		text, _ := json.Marshal(c.last)
		c.heard.Write(text)
		c.latest[c.last["type"].(string)] = c.last
		return done()
	})
}

func (c *roomClient) at(path string) any {
	c.latest["frame"] = c.frame
	keys := strings.Split(path, ".")
	var value any = c.latest[keys[0]]
	for _, key := range keys[1:] {
		members, _ := value.(object)
		list, _ := value.([]any)
		value = members[key]
		for i, item := range list {
			if key == fmt.Sprint(i) {
				value = item
			}
		}
	}
	return value
}

// present opens the teacher's lab on an experiment, and makes it the broadcast.
func (c *testRoom) present(document, more string) *roomClient {
	lab := c.teacher.connect("")
	lab.do(set(document, more))
	lab.send(`"type":"present","room":"` + c.Code + `","place":{"lesson":"momentum","step":"escape"}`)
	lab.expect("room.presenting", true)
	return lab
}
