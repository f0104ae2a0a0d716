package live

import (
	"encoding/json"
	"io"
	"time"

	"github.com/bplab/bplab/engine/words"
)

const (
	// MaxMessage is the longest message that a client may send.
	MaxMessage = 1 << 20
	beatTime   = 15 * time.Second
	// closeTime is how long a connection that is being closed gets to read why.
	closeTime = time.Second
)

// Transport carries one connection's messages, whole and in order. One goroutine receives and
// another sends. What is sent may wait until Flush, but the bytes are the caller's again at once.
type Transport interface {
	// Receive waits for the next message, which can be read until the next call.
	Receive() (io.Reader, error)
	SendText(text []byte)
	// SendBinary sends one message, made of these pieces.
	SendBinary(pieces ...[]byte)
	// Ping asks for a sign of life, where a peer can vanish unnoticed.
	Ping()
	// SendEnd asks the peer to close, because the server is restarting or else full.
	SendEnd(restarting bool)
	// Flush sends what waits, and returns its size. It fails if anything could not be sent.
	Flush() (size int, err error)
	// Lag is how long messages are held up on their way, beyond what is ordinary.
	Lag() time.Duration
	// Close fails any call that is waiting. Any goroutine may call it, and more than once.
	Close() error
}

// sendClosing says why the connection ends, if the peer is still there to hear it.
func sendClosing(t Transport, why words.Message) {
	retry, restarting := 5, why.ID == errStopping.ID
	if restarting {
		retry = 1
	}
	closing, _ := json.Marshal(Closing{"closing", why, why.Error(), retry})
	t.SendText(closing)
	t.SendEnd(restarting)
	_, _ = t.Flush()
}

// reject ends a connection that was never let in.
func reject(t Transport, why words.Message) {
	sendClosing(t, why)
	defer time.AfterFunc(closeTime, func() { _ = t.Close() }).Stop()
	drain(t)
	_ = t.Close()
}

// drain reads until either end closes. Closing with input unread would reset a network
// connection, and the client might lose the reason.
func drain(t Transport) {
	for {
		if _, err := t.Receive(); err != nil {
			return
		}
	}
}
