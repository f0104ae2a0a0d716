package loadtest

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/room"
	"github.com/bplab/bplab/server/visitor"
)

// window is the time that is measured.
type window struct{ opens, closes time.Time }

func (w window) holds(t time.Time) bool { return !t.Before(w.opens) && t.Before(w.closes) }

// student is one browser. It shares the cores with the server, so it reads only the few members
// of a message that it needs, and parses no JSON.
type student struct {
	address, role string
	// cookie is set for those in a room, and room for its teacher.
	cookie, room string
	// plain asks for JSON and PNG, and not for the compact form that the page uses.
	plain  bool
	script script
	number int
	period window
	// seated, if not nil, is closed at the first frame.
	seated chan struct{}

	mu      sync.Mutex // of writing, and of what follows
	conn    *websocket.Conn
	seq     int
	waiting map[int]time.Time // slider moves not yet shown, by seq

	frames, bytes, viewBytes int
	tweakMillis              []float64
	pictures                 [raceRuns]int
	trouble                  error
}

// mostPictures counts those of the run that got most, since one that has stopped needs no new ones.
func (s *student) mostPictures() float64 { return float64(slices.Max(s.pictures[:])) }

// attend stays connected until ctx is done.
func (s *student) attend(ctx context.Context) {
	if !s.plain {
		address, _ := url.Parse(s.address)
		address.RawQuery = strings.TrimPrefix(address.RawQuery+"&compact=1", "&")
		s.address = address.String()
	}
	dialer := websocket.Dialer{ReadBufferSize: 16 << 10}
	if s.conn, _, s.trouble = dialer.DialContext(ctx, s.address, http.Header{"Cookie": {s.cookie}}); s.trouble != nil { //nolint:bodyclose // gorilla's needs no closing
		return
	}
	ctx, leave := context.WithCancel(ctx)
	var acting sync.WaitGroup
	defer acting.Wait()
	defer leave()
	context.AfterFunc(ctx, func() { _ = s.conn.Close() })
	s.waiting = map[int]time.Time{}
	acting.Go(func() { s.act(ctx) })
	if s.role == "stalled" {
		<-ctx.Done()
		return
	}
	if err := s.listen(); ctx.Err() == nil {
		s.trouble = err
	} else if s.frames == 0 {
		s.trouble = errors.New("no frame came")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, moved := range s.waiting { // a move that never showed counts with the time that it had
		s.tweakMillis = append(s.tweakMillis, time.Since(moved).Seconds()*1000)
	}
}

// act opens the lab as the page does, then moves a slider every second.
func (s *student) act(ctx context.Context) {
	random := rand.New(rand.NewPCG(uint64(s.number), 1))
	race := s.script.begin(random)
	if s.role != "follower" {
		speed := s.script.speed
		if s.role == "stalled" {
			speed = 0 // to fill its socket soon
		}
		s.send(fmt.Sprintf(`"type":"set","playing":true,"speed":%d,"epoch":%d,"experiment":%s`, speed, random.IntN(s.script.startBy), race.json()), false)
	}
	if s.room != "" {
		s.send(`"type":"present","room":"`+s.room+`"`, false)
	}
	for id, watch := range s.script.watches {
		s.send(fmt.Sprintf(`"type":"watch","id":%d,%s`, id, watch), false)
	}
	next := time.Now().Add(time.Duration(random.Int64N(int64(time.Second))))
	for ; s.role != "follower" && pause(ctx, time.Until(next)); next = next.Add(time.Second) {
		race.tweak(random)
		s.send(`"type":"set","experiment":`+race.json(), true)
	}
}

func (s *student) send(members string, timed bool) {
	s.mu.Lock()
	s.seq++
	text := fmt.Appendf(nil, `{"seq":%d,%s}`, s.seq, members)
	if now := time.Now(); timed && s.period.holds(now) {
		s.waiting[s.seq] = now
	}
	_ = s.conn.WriteMessage(websocket.TextMessage, text) // the reader finds the same fault
	s.mu.Unlock()
}

func (s *student) listen() error {
	var buffer bytes.Buffer
	decoder := compact.Decoder{SkipPictures: true}
	var shown int
	var busy bool
	for {
		kind, body, err := s.conn.NextReader()
		if err != nil {
			return err
		}
		buffer.Reset()
		if _, err := buffer.ReadFrom(body); err != nil {
			return err
		}
		message, now := buffer.Bytes(), time.Now()
		counted, size := s.period.holds(now), onTheWire(len(message))
		if counted {
			s.bytes += size
		}
		if kind == websocket.BinaryMessage {
			var watch int
			if message, watch = s.open(message, &decoder); watch >= 0 {
				if err := s.seeView(message, watch, size, counted); err != nil {
					return err
				}
				continue
			}
		}
		status := message[:min(len(message), 120)]
		if bytes.HasPrefix(status, []byte(`{"type":"refused"`)) || bytes.HasPrefix(status, []byte(`{"type":"closing"`)) {
			return errors.New(string(message))
		}
		if !bytes.HasPrefix(status, []byte(`{"type":"frame"`)) {
			continue
		}
		if counted {
			s.frames++
		}
		if s.seated != nil && shown == 0 {
			close(s.seated)
		}
		shown = max(shown, numberAfter(status, `"seq":`))
		busy = bytes.Contains(status, []byte(`"busy":true`)) || busy && !bytes.Contains(status, []byte(`"busy":false`))
		if !busy {
			s.seeTweaks(shown, now)
		}
		if s.role != "follower" && bytes.Contains(status, []byte(`"ended":true`)) {
			s.send(`"type":"play"`, false)
		}
	}
}

func (s *student) seeTweaks(shown int, now time.Time) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for seq, moved := range s.waiting {
		if seq <= shown {
			s.tweakMillis = append(s.tweakMillis, now.Sub(moved).Seconds()*1000)
			delete(s.waiting, seq)
		}
	}
}

// onTheWire adds the WebSocket's own header to a message's size.
func onTheWire(size int) int {
	if size < 126 {
		return size + 2
	}
	return size + 4
}

// open returns a binary message's JSON, and the watch that it answers, or -1 if it is no view's.
func (s *student) open(message []byte, decoder *compact.Decoder) (text []byte, watch int) {
	if s.plain {
		header := message[4 : 4+binary.BigEndian.Uint32(message)]
		return header, numberAfter(header, `"id":`)
	}
	switch m, head := decoder.Read(message); {
	case m == nil:
		return nil, -1
	case head == nil:
		return m.Text, -1
	default:
		return m.Text, int(head[0])
	}
}

func (s *student) seeView(header []byte, watch, size int, counted bool) error {
	if bytes.Contains(header[:min(len(header), 100)], []byte(`,"error":{"id"`)) {
		return errors.New(string(header))
	}
	if !counted {
		return nil
	}
	if s.viewBytes += size; watch < raceRuns {
		s.pictures[watch]++
	}
	return nil
}

func numberAfter(text []byte, key string) int {
	_, rest, _ := bytes.Cut(text, []byte(key))
	n, _ := strconv.Atoi(string(rest[:max(0, bytes.IndexAny(rest, ",}"))]))
	return n
}

// classroom is a room on the server under test, with the cookie of everyone in it.
type classroom struct {
	room.Summary
	teacher  string
	students []string
}

// openRoom signs a teacher in, opens a room, and has the students join it as their pages would.
func openRoom(ctx context.Context, site, ticket string, shown string, students int) (*classroom, error) {
	client := &http.Client{Transport: &http.Transport{}}
	defer client.CloseIdleConnections()
	c := &classroom{}
	post := func(path, cookie string, body map[string]any) (answer []byte, err error) {
		text, _ := json.Marshal(body)
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, site+path, bytes.NewReader(text))
		if err != nil {
			return nil, err
		}
		request.Header.Set("Cookie", cookie)
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer func() { _ = response.Body.Close() }()
		for _, pass := range response.Cookies() {
			c.teacher = pass.Name + "=" + pass.Value
		}
		if answer, err = io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", path, answer)
		}
		return answer, err
	}
	if _, err := post("/teacher", "", map[string]any{"ticket": ticket}); err != nil {
		return nil, err
	}
	opened, err := post("/api/rooms", c.teacher, map[string]any{"experiment": json.RawMessage(shown)})
	if err == nil {
		err = json.Unmarshal(opened, &c.Summary)
	}
	for i := 0; i < students && err == nil; i++ {
		c.students = append(c.students, fmt.Sprint(visitor.CookieName, "=student-", i))
		_, err = post("/api/rooms/"+c.Code+"/join", c.students[i], map[string]any{"invitation": c.Invitation})
	}
	return c, err
}
