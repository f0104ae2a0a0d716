package server

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/server/lesson"
	simulated "github.com/bplab/bplab/server/loadtest/link"
	"github.com/bplab/bplab/server/pack"
)

// haveEngine spares the server its build. The engine is so many bytes of nothing.
func (c *testRoom) haveEngine(size int) {
	engine := fstest.MapFS{"lab": {}, "full": {Data: make([]byte, size)}, "wasm_exec.js": {}, "licences.txt": {}}
	lab, err := pack.Assemble(engine, pack.Options{Source: fstest.MapFS{}})
	if err != nil {
		c.t.Fatal(err)
	}
	c.packed.attempt = &packAttempt{done: make(chan struct{}), cancel: func() {}, lab: lab}
	close(c.packed.attempt.done)
}

// orderCopy returns the path at which the copy waits.
func (p *person) orderCopy(order string) string {
	p.class.t.Helper()
	var held api.Download
	if err := json.Unmarshal([]byte(p.request("POST", "/api/take-home", order).want(http.StatusOK, "address").body), &held); err != nil {
		p.class.t.Fatal(err)
	}
	return "/" + held.Address
}

func TestACopyHoldsItsTableAndItsLessonAndCanBeResumed(t *testing.T) {
	folder := t.TempDir()
	const own = "# Mine\n\nA summary.\n\n## One\n\nText.\n\n```lab\npreset: zigzag\n```\n"
	for _, name := range []string{"mine.md", "exam.md"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(own), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	c := openTestRoomWith(t, Options{LessonsDir: folder})
	c.haveEngine(1000)
	_, id := c.privateTable(700, 3, "")
	path := c.teacher.orderCopy(`{"open":"./#x","name":"a/实验","lesson":"mine","table":"` + id + `"}`)
	file := c.stranger("a").request("GET", path, "").want(http.StatusOK, "<!doctype html>")
	_, text, _ := strings.Cut(file.body, `id="contents">`)
	var contents pack.Contents
	if err := json.NewDecoder(strings.NewReader(text)).Decode(&contents); err != nil {
		t.Fatal(err)
	}
	if contents.Open != "./#x" || !bytes.Contains(contents.Tables[id], []byte(telltale)) || len(contents.Own) != 1 || string(contents.Own["mine.md"]) != own {
		t.Errorf("the contents are %.300s", text)
	}
	if !strings.HasPrefix(file.header.Get("Content-Disposition"), "attachment") {
		t.Error("the copy would open on the server's own origin")
	}
	rest := c.stranger("a").request("GET", path, "", "Range", "bytes=5000-", "If-Range", file.header.Get("ETag"))
	if rest.status != http.StatusPartialContent || rest.body != file.body[5000:] {
		t.Errorf("the rest is %d bytes, with status %d", len(rest.body), rest.status)
	}

	ann := c.student("Ann")
	ann.request("GET", ann.orderCopy(`{"lessons":{"a.md":"text"}}`), "").want(http.StatusOK, base64.StdEncoding.EncodeToString([]byte("text")))
	ann.request("POST", "/api/take-home", `{"site":true}`).want(http.StatusForbidden, "")
	ann.request("POST", "/api/take-home", `{"table":"guessed"}`).want(http.StatusBadRequest, "store.noTable")
	c.teacher.request("GET", c.teacher.orderCopy(`{"site":true}`), "").want(http.StatusOK, "bplab-offline.js")
}

func TestAClassGetsNoCopyWhileAQuestionIsOpen(t *testing.T) {
	c := openTestRoom(t)
	c.haveEngine(1000)
	ann := c.student("Ann")
	lab := c.present(valley(5, 0.9, "", ""), "")
	ann.request("POST", "/api/take-home", `{}`).want(http.StatusConflict, "take-home.after-answer")
	c.teacher.orderCopy(`{}`)
	c.goTo(lab, "escape", lesson.PhaseExplain)
	ann.orderCopy(`{}`)
}

// The clock here is synctest's, which passes only while all wait.
func TestCopiesShareAFixedPartOfTheNetworkInTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const phones, size = 3 * pacedAtOnce, pacedBytesPerSecond
		var inClass atomic.Bool
		inClass.Store(true)
		p, began := newPacer(inClass.Load), time.Now()
		send := func(ctx context.Context) (time.Duration, error) {
			w, end := p.pace(httptest.NewRecorder(), httptest.NewRequestWithContext(ctx, http.MethodGet, "/", nil))
			defer end()
			_, err := w.Write(make([]byte, size))
			return time.Since(began), err
		}
		var all sync.WaitGroup
		took := make([]time.Duration, phones)
		for i := range took {
			all.Go(func() { took[i], _ = send(t.Context()) })
			synctest.Wait()
		}
		leaving, leave := context.WithTimeout(t.Context(), time.Second)
		defer leave()
		if _, err := send(leaving); err == nil {
			t.Error("a download that was given up went on")
		}
		all.Wait()
		for i, got := range took {
			if want := float64((i/pacedAtOnce + 1) * pacedAtOnce); got.Seconds() < want-0.5 || got.Seconds() > want+0.5 {
				t.Errorf("copy %d was whole after %v, want %v s", i, got, want)
			}
		}
		inClass.Store(false)
		began = time.Now()
		if got, err := send(t.Context()); got != 0 || err != nil {
			t.Errorf("with no class a copy took %v: %v", got, err)
		}
	})
}

var wifi = flag.Float64("wifi", 0, "measure a class that takes the lab home over a shared link of so many Mbit/s")

// TestMeasureAClassTakingItHome prints the figures in docs/performance.md.
func TestMeasureAClassTakingItHome(t *testing.T) {
	if *wifi == 0 {
		t.Skip("a measurement: give -wifi")
	}
	const students, period = 120, 8 * time.Second
	c := openTestRoom(t)
	c.haveEngine(9_000_000)
	site, err := url.Parse(c.url)
	if err != nil {
		t.Fatal(err)
	}
	port, _ := strconv.Atoi(site.Port())
	front, err := simulated.Open(simulated.Settings{Megabits: *wifi}, port)
	if err != nil {
		t.Fatal(err)
	}
	defer front.Close()
	lab := c.present(`{"version":1,"data":{"name":"spirals"},"stop":{"epochs":100000},"network":{"hidden":[{"units":4,"activation":"tanh"}]},
		"runs":[{"algorithm":"gd"},{"algorithm":"momentum"},{"algorithm":"adam"}]}`, `,"playing":true,"speed":60`)
	c.goTo(lab, "", 0)
	c.url = "http://" + front.Address()
	var frames [students]atomic.Int64
	count := func(socket *roomClient, frames *atomic.Int64) {
		_ = socket.conn.SetReadDeadline(time.Time{})
		for _, message, err := socket.conn.ReadMessage(); err == nil; _, message, err = socket.conn.ReadMessage() {
			if message[0] == '{' && bytes.Contains(message, []byte(`"type":"frame"`)) {
				frames.Add(1)
			}
		}
	}
	go count(lab, new(atomic.Int64))
	var class []*person
	for i := range students {
		class = append(class, c.student(fmt.Sprint("s", i)))
		phone := class[i].connect("follower")
		phone.send(`"type":"watch","id":1,"view":"output","options":{}`)
		go count(phone, &frames[i])
	}
	var paced atomic.Bool
	c.pacer.inClass = paced.Load
	for _, name := range []string{"nobody takes it", "all take it", "all take it, unpaced"} {
		paced.Store(name == "all take it")
		ctx, end := context.WithTimeout(t.Context(), period)
		var all sync.WaitGroup
		var taken atomic.Int64
		for i, student := range class {
			if frames[i].Store(0); name == "nobody takes it" {
				continue
			}
			all.Go(func() {
				request, _ := http.NewRequestWithContext(ctx, "GET", c.url+student.orderCopy(`{}`), nil)
				if response, err := http.DefaultClient.Do(request); err == nil {
					n, _ := io.Copy(io.Discard, response.Body)
					taken.Add(n)
					_ = response.Body.Close()
				}
			})
		}
		<-ctx.Done()
		var rates []float64
		for i := range frames {
			rates = append(rates, float64(frames[i].Load())/period.Seconds())
		}
		all.Wait()
		end()
		slices.Sort(rates)
		t.Logf("%s: %.1f frames a second (5th percentile), %.1f MB/s of copies", name, rates[students/20], float64(taken.Load())/1e6/period.Seconds())
	}
}
