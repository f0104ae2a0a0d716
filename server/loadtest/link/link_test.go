package link

import (
	"bytes"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// The clock in these tests is synctest's, which passes only while all wait.

const ms = time.Millisecond

// oneSegmentAMillisecond is a speed at which times are easy to work out.
const oneSegmentAMillisecond = (segmentBytes + overheadBytes) * 8 / 1000.0

func connect(t *testing.T, q *queue) (server, client net.Conn) {
	server, near := net.Pipe()
	client, far := net.Pipe()
	go q.join(t.Context(), near, far)
	return server, client
}

func TestASegmentArrivesWhenTCPWouldDeliverIt(t *testing.T) {
	for name, c := range map[string]struct {
		sentAt []time.Duration
		lost   []int // counted over all sendings, from 1
		want   []time.Duration
	}{
		"its turn and half a round trip": {[]time.Duration{0, 0, 100 * ms}, nil, []time.Duration{26 * ms, 27 * ms, 126 * ms}},
		"a later one shows the loss":     {[]time.Duration{0, 0}, []int{1}, []time.Duration{78 * ms, 78 * ms}},
		"the next frame shows it":        {[]time.Duration{0, 60 * ms}, []int{1}, []time.Duration{137 * ms, 137 * ms}},
		"the last waits for a time-out":  {[]time.Duration{0, 0}, []int{2}, []time.Duration{26 * ms, 278 * ms}},
		"a lost one shows nothing":       {[]time.Duration{0, 0}, []int{1, 2}, []time.Duration{277 * ms, 303 * ms}},
		"a second time-out is doubled":   {[]time.Duration{0}, []int{1, 2}, []time.Duration{728 * ms}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				q, sendings, began := newQueue(Settings{Megabits: oneSegmentAMillisecond, RoundTrip: 50 * ms}), 0, time.Now()
				q.lose = func() bool { sendings++; return slices.Contains(c.lost, sendings) }
				server, client := connect(t, q)
				go func() {
					for _, at := range c.sentAt {
						time.Sleep(at - time.Since(began))
						_, _ = server.Write(make([]byte, segmentBytes))
					}
				}()
				for i, want := range c.want {
					_, err := io.ReadFull(client, make([]byte, segmentBytes))
					if got := time.Since(began).Round(ms); err != nil || got != want {
						t.Errorf("segment %d came at %v, want %v: %v", i, got, want, err)
					}
				}
			})
		})
	}
}

func TestAllShareTheSpeedInBothDirectionsAndLoseNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const connections, segments = 40, 200
		q, began := newQueue(Settings{20, 50 * ms, 1}), time.Now()
		var all sync.WaitGroup
		took := make([]float64, connections)
		for i := range connections {
			from, to := connect(t, q)
			if i%2 == 1 {
				from, to = to, from
			}
			content := make([]byte, segments*segmentBytes)
			_, _ = rand.NewChaCha8([32]byte{byte(i)}).Read(content)
			all.Go(func() {
				_, _ = from.Write(content)
				_ = from.Close()
			})
			all.Go(func() {
				if got, err := io.ReadAll(to); err != nil || !bytes.Equal(got, content) {
					t.Errorf("connection %d got %d bytes of %d: %v", i, len(got), len(content), err)
				}
				took[i] = time.Since(began).Seconds()
			})
		}
		all.Wait()
		if again := float64(q.Carried())/(connections*segments*(segmentBytes+overheadBytes)) - 1; math.Abs(again-0.01) > 0.004 {
			t.Errorf("%.4f of the segments were sent again", again)
		}
		slices.Sort(took)
		if full := float64(q.Carried()) * 8 / 20e6; took[connections-1] < full || took[connections/2] > 1.1*full || took[0] < 0.7*full {
			t.Errorf("the link needs %v s, and the connections took %v", full, took)
		}
	})
}

func TestAWriterIsHeldUpByTheWindow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server, client := connect(t, newQueue(Settings{Megabits: 1000, RoundTrip: 50 * ms}))
		write := func() int {
			_ = server.SetWriteDeadline(time.Now().Add(990 * ms))
			n, _ := server.Write(make([]byte, 1<<20))
			return n / segmentBytes
		}
		if got := write(); got != windowSegments {
			t.Errorf("%d segments were taken for a client that does not read", got)
		}
		go func() { _, _ = io.Copy(io.Discard, client) }()
		if got := write(); got != 20*windowSegments {
			t.Errorf("%d segments were taken in 20 round trips", got)
		}
	})
}
