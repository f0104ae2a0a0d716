package loadtest_test

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"flag"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

var (
	program = flag.String("peaks", "", "a built bplab, whose peak memory to measure under each flood (Linux)")
	address = flag.String("addr", "127.0.0.1:0", "where that server listens")
)

// TestPeaks gives each flood a fresh server under a cap of 4 GB, with an ordinary lab playing beside it.
func TestPeaks(t *testing.T) {
	if *program == "" {
		t.Skip("needs -peaks")
	}
	for _, flood := range floods {
		t.Run(flood.name, func(t *testing.T) {
			s := startCapped(t)
			flood.send(s)
			s.clients.Go(func() {
				time.Sleep(floodTime / 2)
				s.lab("ordinary", experiment(`"name":"xor-cloud"`, `{"units":4}`, 1, "gd"), 60)
			})
			peak := s.watch()
			t.Logf("peak %d MB; %v", peak, s.outcomes)
			if peak >= 1500 || s.outcomes["ordinary plays"] == 0 || s.outcomes["server killed"] > 0 {
				t.Fail()
			}
		})
	}
}

// A flood lasts floodTime, or up to longestFlood while a request or a lab has had no answer.
const floodTime, longestFlood = 12 * time.Second, 3 * time.Minute

// capped is a server in a process of its own.
type capped struct {
	ctx        context.Context
	leave      func()
	url        string
	pid        int
	clients    sync.WaitGroup
	unanswered atomic.Int32

	mu       sync.Mutex
	outcomes map[string]int
}

func startCapped(t *testing.T) *capped {
	process := exec.Command("sh", "-c", `ulimit -v 4194304 && exec "$0" serve --addr "$1" --data-dir "$2" --open=false`, *program, *address, t.TempDir())
	out, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = process.Process.Kill(), process.Wait() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	s := &capped{url: regexp.MustCompile(`http://\S+/`).FindString(line), pid: process.Process.Pid, outcomes: map[string]int{}}
	if s.url == "" {
		t.Fatalf("the server said %q", line)
	}
	s.ctx, s.leave = context.WithCancel(t.Context())
	return s
}

// watch lets the flood run, and returns the kernel's high-water mark of resident memory, in MB.
func (s *capped) watch() (peak int) {
	defer s.clients.Wait()
	defer s.leave()
	for began := time.Now(); time.Since(began) < floodTime || s.unanswered.Load() > 0 && time.Since(began) < longestFlood; time.Sleep(20 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
		found := regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)
		if found == nil {
			s.note("server killed")
			break
		}
		kilobytes, _ := strconv.Atoi(string(found[1]))
		peak = kilobytes * 1024 / 1e6
	}
	return peak
}

func (s *capped) note(outcome string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outcomes[outcome]++
}

// each starts that many clients.
func (s *capped) each(count int, client func(i int)) {
	for i := range count {
		s.clients.Go(func() { client(i) })
	}
}

// post sends a request as a browser of its own, and returns the start of the answer.
func (s *capped) post(path string, body []byte) string {
	s.unanswered.Add(1)
	defer s.unanswered.Add(-1)
	request, _ := http.NewRequestWithContext(s.ctx, http.MethodPost, s.url+path, bytes.NewReader(body))
	request.Header.Set("Cookie", "bplab_browser="+rand.Text())
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.note("unanswered")
		return ""
	}
	defer func() { _ = response.Body.Close() }()
	start, _ := io.ReadAll(io.LimitReader(response.Body, 4096))
	_, _ = io.Copy(io.Discard, response.Body)
	s.note(strings.TrimSpace(fmt.Sprint(response.StatusCode, " ", reason(start))))
	return string(start)
}

var messageID = regexp.MustCompile(`"(?:message|error|failed|problem)":\{"id":"([^"]+)"`)

func reason(text []byte) string {
	if found := messageID.FindSubmatch(text); found != nil {
		return string(found[1])
	}
	return ""
}

func (s *capped) dial() *websocket.Conn {
	conn, response, err := websocket.DefaultDialer.DialContext(s.ctx, "ws"+strings.TrimPrefix(s.url, "http")+"ws", nil)
	if err != nil {
		s.note("no socket")
		return nil
	}
	_ = response.Body.Close()
	context.AfterFunc(s.ctx, func() { _ = conn.Close() })
	return conn
}

// lab plays an experiment with the page's views and any others, and moves its rate slider, if it has one, each second.
func (s *capped) lab(name, document string, speed int, views ...string) {
	s.unanswered.Add(1)
	answered := sync.OnceFunc(func() { s.unanswered.Add(-1) })
	defer answered()
	conn := s.dial()
	if conn == nil {
		return
	}
	var framed atomic.Bool
	s.clients.Go(func() {
		say := func(format string, args ...any) {
			_ = conn.WriteMessage(websocket.TextMessage, fmt.Appendf(nil, format, args...))
		}
		say(`{"type":"set","playing":true,"speed":%d,"experiment":%s}`, speed, document)
		for id, view := range append(views, `"output"`, `"network.units"`, `"verdicts"`) {
			say(`{"type":"watch","id":%d,"view":%s}`, id, view)
		}
		for move := 1; strings.Contains(document, `"rate":0.1`) && s.ctx.Err() == nil; move++ {
			if time.Sleep(time.Second); framed.Swap(false) { // the page, too, waits for an answer
				say(`{"type":"set","experiment":%s}`, strings.Replace(document, `"rate":0.1`, fmt.Sprintf(`"rate":0.1%d`, move), 1))
			}
		}
	})
	seen := map[string]bool{}
	for {
		kind, message, err := conn.ReadMessage()
		if err != nil {
			return
		}
		outcome := reason(message[:min(len(message), 400)])
		switch {
		case outcome != "" && kind == websocket.BinaryMessage:
			outcome = "view " + outcome
		case outcome == "" && bytes.HasPrefix(message, []byte(`{"type":"frame"`)):
			outcome = "plays"
			framed.Store(true)
		}
		if outcome != "" && !seen[outcome] {
			seen[outcome] = true
			s.note(name + " " + outcome)
			answered()
		}
	}
}
