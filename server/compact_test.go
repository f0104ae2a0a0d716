package server

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/bplab/bplab/server/compact"
)

// readCompact is [labClient.read] for a binary message in the compact form.
func (c *labClient) readCompact(message []byte) {
	c.t.Helper()
	m, head := c.decoder.Read(message)
	if m == nil {
		return
	}
	if err := json.Unmarshal(m.Text, &c.last); err != nil {
		c.t.Fatalf("%v in %s", err, m.Text)
	}
	if head == nil {
		c.apply(c.last)
		return
	}
	var files bytes.Buffer
	for _, picture := range m.Pictures {
		files.Write(picture.PNG())
	}
	c.last["type"], c.last["files"], c.last["id"], c.last["epoch"] = "view", files.String(), float64(head[0]), float64(head[3])
}

func TestTheCompactFormSaysTheSameInFewerBytes(t *testing.T) {
	s := startTestServer(t, Options{})
	plain, small := s.dial("", nil), s.dial("?compact=1", nil)
	small.decoder = &compact.Decoder{}
	for _, c := range []*labClient{plain, small} {
		c.do(set(`{"version":1,"data":{"name":"xor-cloud"},"network":{"hidden":[{"units":1}]},"runs":[{"algorithm":"gd"},{"algorithm":"adam"}]}`, `,"epoch":200`))
		c.send(`"type":"watch","id":-9,"view":"network.units","options":{"limit":4}`)
		c.await("view")
		c.received = 0
	}
	for range 20 {
		for _, c := range []*labClient{plain, small} {
			c.send(`"type":"step"`)
			c.await("view")
		}
		for _, member := range []string{"id", "epoch", "data", "files"} {
			if !reflect.DeepEqual(plain.last[member], small.last[member]) {
				t.Fatalf("the views differ in %s", member)
			}
		}
		if !reflect.DeepEqual(plain.frame, small.frame) || !reflect.DeepEqual(plain.runs, small.runs) {
			t.Fatalf("the frames differ at epoch %v", plain.frame["epoch"])
		}
	}
	if small.received >= plain.received {
		t.Errorf("%d bytes against %d", small.received, plain.received)
	}
	small.send(`"type":"unwatch","id":-9`)
	if kind, message, err := small.conn.ReadMessage(); err != nil || kind != websocket.BinaryMessage || len(message) != 1 {
		t.Errorf("the channel was not closed: %q, %v", message, err)
	}
}
