package server

import (
	"context"
	"encoding/json"
	"errors"
	"math"
	"net/http"
	"sync"

	"github.com/klauspost/compress/gzhttp"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/api"
)

func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	asked := s.request(w, r)
	order, err := asked.ReadExport(r.Context())
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "no-store")
	makeFile := func(progress func(float64)) (api.File, error) {
		file, err := s.lab.Export(r.Context(), asked, order, progress)
		if errors.Is(err, context.DeadlineExceeded) {
			err = refuse(http.StatusUnprocessableEntity, words.New("export.tooSlow", "seconds", workTime.Seconds()))
		}
		return file, err
	}
	if order.Progress {
		return s.exportWithProgress(w, r, makeFile)
	}
	file, err := makeFile(nil)
	if err != nil {
		return err
	}
	return s.sendFile(w, r, file)
}

// exportWithProgress ends its lines with one that describes the file, or with the refusal.
func (s *Server) exportWithProgress(w http.ResponseWriter, r *http.Request, makeFile func(progress func(float64)) (api.File, error)) error {
	lines := &progressLines{w: w}
	file, err := lines.during(makeFile)
	if err == nil && !wantsHeld(r) {
		lines.send(file.File)
		_, _ = w.Write(file.Content) // the reader has gone, and there is no one to tell
		return nil
	}
	var held api.Download
	if err == nil {
		held, err = s.hold(r, file)
	}
	switch {
	case err == nil:
		lines.send(held)
	case lines.begun:
		_, refusal := s.refusalOf(r, err)
		lines.send(refusal)
	default:
		return err
	}
	return nil
}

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

// during sends the progress of makeFile, which never waits for the network: what cannot be sent at once is dropped.
func (l *progressLines) during(makeFile func(progress func(float64)) (api.File, error)) (api.File, error) {
	shares := make(chan float64, 1)
	var sending sync.WaitGroup
	defer sending.Wait()
	defer close(shares)
	sending.Go(func() {
		sent := 0.0
		for share := range shares {
			if share > sent {
				sent = share
				l.send(api.Progress{Progress: share})
			}
		}
	})
	return makeFile(func(share float64) {
		select {
		case shares <- math.Floor(100*share) / 100:
		default:
		}
	})
}
