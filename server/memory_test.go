package server

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/server/budget"
)

// largeLab keeps a matrix of 2 MB, and so takes about 20.
func largeLab(seed int) string {
	return fmt.Sprintf(`{"version":1,"seed":%d,"data":{"name":"xor"},"network":{"hidden":[{"units":20},{"units":20}]},"runs":[{"algorithm":"bfgs"}]}`, seed)
}

func (s *testServer) teacherHeader() http.Header {
	p := &person{class: &testRoom{testServer: s}}
	answer := p.request("POST", "/teacher", `{"ticket":"`+s.key.Ticket(time.Now().Add(time.Hour))+`"}`)
	cookie, _, _ := strings.Cut(answer.header.Get("Set-Cookie"), ";")
	return http.Header{"Cookie": {cookie}}
}

func (s *testServer) expectAllGivenBack() {
	s.t.Helper()
	poll(s.t, "all memory is given back", func() bool { s.Forget(); return s.budget.Used() == 0 })
}

func TestAFullServerRefusesLargeLabsOnlyAndOnlyWhileItIsFull(t *testing.T) {
	s := startTestServer(t, Options{Memory: 128 * budget.MB})
	var class []*labClient
	for seed := range s.hub.Capacity(experimenttest.Plan(t, experimenttest.Parse(t, largeLab(0))), nil) {
		class = append(class, s.dial("", nil))
		class[seed].do(set(largeLab(seed), `,"epoch":20`))
	}
	if len(class) < 2 {
		t.Fatalf("room for only %d", len(class))
	}
	late := s.dial("", nil)
	late.expectRefusal(set(strings.Replace(largeLab(0), `"bfgs"}`, `"bfgs"},{"algorithm":"bfgs"}`, 1), ""), "MB of memory")

	late.do(set(twoSteps(500, ""), `,"epoch":500`))
	class[0].do(set(largeLab(99), ""))
	for _, c := range []*labClient{late, class[0]} {
		if c.send(`"type":"watch","id":1,"view":"output"`); c.await("view")["error"] != nil {
			t.Errorf("no picture: %v", c.last["text"])
		}
	}

	for _, c := range class {
		_ = c.conn.Close()
	}
	poll(t, "the class has left", func() bool { _, labs := s.hub.Count(); return labs == 1 })
	late.do(set(largeLab(0), `,"epoch":0`))
	_ = late.conn.Close()
	s.expectAllGivenBack()
}

func TestATeacherGetsInWhenSocketsLabsAndMemoryHaveRunOut(t *testing.T) {
	s := startTestServer(t, Options{MaxClients: 2, MaxJobs: 2})
	teacher := s.teacherHeader()
	for range 2 {
		s.dial("", nil).do(set(twoSteps(5, ""), ""))
	}
	for s.budget.OpenPassing(false, true).ResizeIfFree(64 << 10) {
		continue
	}
	s.dial("", nil).await("closing")
	c := s.dial("", teacher)
	c.do(set(largeLab(1), `,"epoch":3`))
	if c.send(`"type":"watch","id":1,"view":"verdicts"`); c.await("view")["error"] != nil {
		t.Errorf("no verdict: %v", c.last["text"])
	}
	(&person{&testRoom{testServer: s}, teacher.Get("Cookie")}).request("POST", "/api/run", twoSteps(5, "")).want(http.StatusOK, `"runs"`)
}

func TestARefusedExperimentDoesNotTakeALab(t *testing.T) {
	s := startTestServer(t, Options{MaxJobs: 1})
	s.dial("", nil).expectRefusal(set(`{"version":1}`, ""), "run")
	s.dial("", nil).do(set(twoSteps(5, ""), ""))
}

func longResult(parts string) string {
	return `{"version":1,"data":{"name":"sine","samples":4000,"split":{"validation":0.25,"test":0.25},"parts":[` + parts + `]},
		"network":{"hidden":[{"units":9}]},"stop":{"epochs":1000000},"runs":[` + strings.Repeat(`{"algorithm":"gd"},`, 19) + `{"algorithm":"gd"}]}`
}

func TestRunRefusesAResultThatCannotBeHeldAndEndsWhenItsClientLeaves(t *testing.T) {
	s := startTestServer(t, Options{})
	anyone := &person{class: &testRoom{testServer: s}}
	anyone.request("POST", "/api/run", longResult(`{"name":"a"},{"name":"b"},{"name":"c"}`)).want(http.StatusRequestEntityTooLarge, "fewer epochs")

	ctx, leave := context.WithCancel(t.Context())
	request, _ := http.NewRequestWithContext(ctx, "POST", s.url+"/api/run", strings.NewReader(longResult("")))
	go http.DefaultClient.Do(request) //nolint:errcheck,bodyclose // it is cancelled
	poll(t, "the run has begun", func() bool { return s.budget.Used() > 450*budget.MB })
	leave()
	// This waits for the first one's memory, for less long than that one would have trained.
	quick := strings.Replace(longResult(""), `"epochs"`, `"goal":1e9,"epochs"`, 1)
	anyone.request("POST", "/api/run", quick).want(http.StatusOK, `"stop":"goal"`)
	s.expectAllGivenBack()
}

func TestALongBodyIsRefusedWhileMemoryIsShort(t *testing.T) {
	s := startTestServer(t, Options{Memory: 64 * budget.MB})
	others := s.budget.Open(false)
	others.Record(52 * budget.MB)
	post := func(status int) {
		t.Helper()
		response, err := http.Post(s.url+"/api/run", "", strings.NewReader(twoSteps(5, "")+strings.Repeat(" ", 100_000)))
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		if body, _ := io.ReadAll(response.Body); response.StatusCode != status {
			t.Errorf("%d %.200s", response.StatusCode, body)
		}
	}
	post(http.StatusServiceUnavailable)
	others.Release()
	post(http.StatusOK)
}
