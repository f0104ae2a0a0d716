package server

import (
	"encoding/binary"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"go.uber.org/goleak"

	"github.com/bplab/bplab/server/compact"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// testServer is a real server on loopback.
type testServer struct {
	*Server
	t   *testing.T
	url string
}

func startTestServer(t *testing.T, options Options) *testServer {
	t.Helper()
	options.DataDir = t.TempDir()
	s, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	front := httptest.NewServer(s)
	t.Cleanup(func() {
		_ = s.Close()
		front.Close()
	})
	return &testServer{s, t, front.URL}
}

type object = map[string]any

// labClient is a client written from docs/protocol.md alone.
type labClient struct {
	t    *testing.T
	conn *websocket.Conn
	seq  float64
	// frame and runs are all the patches so far, applied; last is the latest message as it came.
	frame, last object
	runs        []object
	received    int
	// decoder is set for a client that asked for the compact form.
	decoder *compact.Decoder
}

func (s *testServer) dial(query string, header http.Header) *labClient {
	s.t.Helper()
	conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(s.url, "http")+"/ws"+query, header)
	if err != nil {
		s.t.Fatal(err)
	}
	_ = response.Body.Close()
	s.t.Cleanup(func() { _ = conn.Close() })
	return &labClient{t: s.t, conn: conn, frame: object{}}
}

// send adds the next seq to a message's members.
func (c *labClient) send(members string) {
	c.t.Helper()
	c.seq++
	seq, _ := json.Marshal(c.seq)
	if err := c.conn.WriteMessage(websocket.TextMessage, []byte(`{"seq":`+string(seq)+","+members+"}")); err != nil {
		c.t.Fatal(err)
	}
}

// do sends a command, and reads until a frame shows all of its effect.
func (c *labClient) do(members string) {
	c.t.Helper()
	c.send(members)
	c.until(func() bool {
		if c.last["type"] == "refused" && c.last["seq"] == c.seq {
			c.t.Fatalf("refused: %v", c.last["text"])
		}
		return c.frame["seq"] == c.seq && c.frame["busy"] == false
	})
}

// await reads up to the next message of a type, where "view" stands for a binary one.
func (c *labClient) await(kind string) object {
	c.t.Helper()
	c.until(func() bool { return c.last["type"] == kind })
	return c.last
}

// until reads at least one message.
func (c *labClient) until(done func() bool) {
	c.t.Helper()
	_ = c.conn.SetReadDeadline(time.Now().Add(time.Minute))
	for c.read(); !done(); {
		c.read()
	}
}

func (c *labClient) read() {
	c.t.Helper()
	kind, message, err := c.conn.ReadMessage()
	if err != nil {
		c.t.Fatalf("%v, after %.300v", err, c.last["text"])
	}
	c.received += len(message)
	c.last = object{}
	if kind == websocket.BinaryMessage && c.decoder != nil {
		c.readCompact(message)
		return
	}
	if kind == websocket.BinaryMessage {
		end := 4 + binary.BigEndian.Uint32(message)
		c.last["type"], c.last["files"], message = "view", string(message[end:]), message[4:end]
	}
	if err := json.Unmarshal(message, &c.last); err != nil {
		c.t.Fatalf("%v in %s", err, message)
	}
	if c.last["type"] == "frame" {
		c.apply(c.last)
	}
}

func (c *labClient) apply(patch object) {
	if patch["reset"] == true {
		c.frame, c.runs = object{}, nil
	}
	plan, _ := c.frame["plan"].(object)
	c.frame = patched(c.frame, patch)
	if changed, ok := patch["plan"].(object); ok {
		c.frame["plan"] = patched(plan, changed)
	}
	patches, ok := patch["runs"].([]any)
	if !ok {
		return
	}
	old := append(c.runs, make([]object, len(patches))...)
	c.runs = nil
	for i, runPatch := range patches {
		run := patched(old[i], runPatch.(object))
		for _, name := range []string{"history", "path"} {
			if rows, ok := runPatch.(object)[name].(object); ok {
				table, _ := old[i][name].(map[string][]any)
				run[name] = spliced(table, rows)
			}
		}
		c.runs = append(c.runs, run)
	}
}

func patched(old, patch object) object {
	merged := object{}
	maps.Copy(merged, old)
	maps.Copy(merged, patch)
	maps.DeleteFunc(merged, func(_ string, value any) bool { return value == nil })
	return merged
}

func spliced(table map[string][]any, rows object) map[string][]any {
	from, count := int(rows["from"].(float64)), int(rows["count"].(float64))
	next := map[string][]any{"epoch": nil}
	for name := range rows {
		if name != "from" && name != "count" {
			next[name] = nil
		}
	}
	for name, column := range table {
		if from > 0 {
			next[name] = column[:from:from]
		}
	}
	for name := range next {
		sent, _ := rows[name].([]any)
		for i := range count {
			if sent == nil {
				next[name] = append(next[name], float64(from+i))
			} else {
				next[name] = append(next[name], sent[min(i, len(sent)-1)])
			}
		}
	}
	return next
}

func (c *labClient) column(run int, table, name string) []any {
	return c.runs[run][table].(map[string][]any)[name]
}

// poll waits for a condition that no message announces.
func poll(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never came about: %s", what)
		}
	}
}
