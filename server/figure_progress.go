package server

import (
	"context"
	"encoding/json"
	"math"
	"net/http"

	"github.com/klauspost/compress/gzhttp"

	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/server/pool"
)

// progressLines sends lines of JSON while an export is being made.
type progressLines struct {
	w     http.ResponseWriter
	begun bool
}

func (l *progressLines) send(line any) {
	if !l.begun {
		l.begun = true
		l.w.Header().Set("Content-Type", "application/octet-stream")
		l.w.Header().Set("X-Accel-Buffering", "no") // or nginx holds the lines back
		l.w.Header().Set(gzhttp.HeaderNoCompression, "1")
	}
	// A reader that has gone ends the request's context, which stops the work.
	_ = json.NewEncoder(l.w).Encode(line)
	_ = http.NewResponseController(l.w).Flush()
}

// follow reports the workers' progress until stop is called. The work never waits for the network:
// what cannot be sent at once is dropped.
func (l *progressLines) follow(ctx context.Context, workers *figure.Workers) (stop func()) {
	shares, done := make(chan float64, 1), make(chan struct{})
	workers.Progress = func(share float64) {
		select {
		case shares <- math.Floor(100*share) / 100:
		default:
		}
	}
	go func() {
		defer close(done)
		sent := 0.0
		for share := range shares {
			if share > sent {
				sent = share
				l.send(map[string]float64{"progress": share})
			}
		}
	}()
	return func() {
		close(shares)
		pool.Aside(ctx, func() { <-done })
	}
}

// statusSent is a response whose status has already gone out.
type statusSent struct{ http.ResponseWriter }

func (statusSent) WriteHeader(int) {}
