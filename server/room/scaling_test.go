package room

import (
	"fmt"
	"io"
	"log/slog"
	"net/url"
	"sync"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/experiment/scalingtest"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/store"
	"github.com/bplab/bplab/server/view"
	"github.com/bplab/bplab/server/visitor"
)

// phone is the [live.Transport] of a student who sends nothing.
type phone struct {
	*io.PipeReader
	seated func()
}

func (p phone) Receive() (io.Reader, error) {
	p.seated()
	_, err := p.Read(make([]byte, 1))
	return nil, err
}

func (phone) SendText([]byte)      {}
func (phone) SendBinary(...[]byte) {}
func (phone) Ping()                {}
func (phone) SendEnd(bool)         {}
func (phone) Flush() (int, error)  { return 0, nil }
func (phone) Lag() time.Duration   { return 0 }

// class is a room, with a browser for each student of its roster.
type class struct {
	*Room
	b        *testing.B
	list     roster.Roster
	browsers []*visitor.Visitor
}

func (c *class) check(err error) {
	if err != nil {
		c.b.Fatal(err)
	}
}

func openClass(b *testing.B, students int) *class {
	cores, memory, log := pool.New(1), budget.New(1<<30), slog.New(slog.DiscardHandler)
	config := Config{Store: scalingtest.Must(store.Open(b.TempDir(), store.Limits{})), Pool: cores, Plans: plans.New(memory, nil), Log: log}
	config.Hub = live.NewHub(live.Config{Pool: cores, Budget: memory, Plans: config.Plans, Log: log, Renderer: view.NewRenderer(log, nil)})
	c := &class{Room: &Room{rooms: scalingtest.Must(Open(config))}, b: b}
	config.Hub.Extend(c.rooms)
	b.Cleanup(func() {
		config.Hub.Close()
		c.rooms.Close()
		c.check(config.Store.Close())
	})
	for i := range students {
		c.list = append(c.list, roster.Student{Number: fmt.Sprint(202600000 + i), Name: fmt.Sprintf("张%c", '一'+rune(i))})
	}
	c.join()
	return c
}

const xor = `{"version": 1, "data": {"name": "xor"}, "network": {"hidden": [{"units": 2}]}, "runs": [{"algorithm": "gd"}]}`

// join has everyone take their seat in a new room.
func (c *class) join() {
	c.Room = scalingtest.Must(c.rooms.Room(scalingtest.Must(c.rooms.NewRoom(c.b.Context(), []byte(xor))).Code))
	c.check(c.SetRoster(c.list))
	registry := visitor.NewRegistry(c.rooms.config.Pool)
	c.browsers = nil
	for i, student := range c.list {
		c.browsers = append(c.browsers, registry.BySecret(student.Number, false))
		scalingtest.Must(c.Join(c.browsers[i], StudentRequest{StudentNumber: student.Number, Name: student.Name}, words.English))
	}
}

// connect gives everyone a socket.
func (c *class) connect() (leave func()) {
	var seated, serving sync.WaitGroup
	line, _ := io.Pipe()
	for _, browser := range c.browsers {
		seated.Add(1)
		peer := live.Peer{Visitor: browser, Query: url.Values{"room": {c.code}, "as": {string(worker)}}}
		serving.Go(func() { c.rooms.config.Hub.Serve(phone{line, sync.OnceFunc(seated.Done)}, peer) })
	}
	seated.Wait()
	return func() {
		_ = line.Close()
		serving.Wait()
	}
}

func (c *class) compete() {
	c.check(c.Apply(Order{Begin: &Task{Experiment: []byte(xor), Challenge: true}}))
	for i, browser := range c.browsers {
		score := Score{Solved: true, Epochs: i * 7919 % 1000}
		c.check(c.Enter(browser, Entry{entry{Score: score, Activity: c.saved.Activity.ID, RunKey: "run", Experiment: []byte(xor)}}))
	}
	c.rooms.visit((*Room).refresh)
}

// vote happens while the leaderboard is up, which every message to a student includes.
func (c *class) vote() {
	c.check(c.Apply(Order{Ask: &Asked{question: question{Typed: &typedQuestion{"Which?", []string{"a", "b"}}}}}))
	for _, browser := range c.browsers {
		c.check(c.Vote(browser, Ballot{Poll: c.saved.Poll.ID}))
	}
	c.check(c.Apply(Order{Reveal: true}))
}

func (c *class) exercise() {
	c.check(c.Apply(Order{Begin: &Task{Experiment: []byte(xor), Exercise: &Exercise{"lesson", fmt.Sprint(c.saved.Activity.ID)}}}))
	for _, browser := range c.browsers {
		c.check(c.NoteAttempt(browser, StudentRequest{Activity: c.saved.Activity.ID}, lesson.Mark{Passed: true}))
	}
}

func BenchmarkScaling(b *testing.B) {
	// Each has a class of its own, which it first takes through the given steps.
	compare := func(name string, work func(*class), before ...func(*class)) {
		scalingtest.Compare(b, name+"/students", 120, func(b *testing.B, n int) func() {
			c := openClass(b, n)
			for _, step := range before {
				step(c)
			}
			return func() { work(c) }
		})
	}
	online := func(c *class) { c.b.Cleanup(c.connect()) }
	compare("join", (*class).join)
	compare("roster", func(c *class) { c.check(c.SetRoster(c.list)) })
	compare("connect", func(c *class) { c.connect()() }, (*class).compete)
	compare("challenge", (*class).compete, online)
	compare("vote", (*class).vote, online, (*class).compete)
	compare("exercise", (*class).exercise, online)
	compare("results", func(c *class) {
		scalingtest.Must(c.Students(words.English))
		scalingtest.Must(c.Entries(words.English, true))
	}, (*class).exercise, (*class).compete, (*class).vote)
}
