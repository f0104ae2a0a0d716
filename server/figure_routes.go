package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/visitor"
)

const (
	maxExportBytes = 64 << 20
	// maxBrowserExports allows a download, a preview, and the previews that were just abandoned for it.
	maxBrowserExports = 4
)

// figureRoutes adds the routes for exports, and for the files that are held for download.
func (s *Server) figureRoutes(r chi.Router) error {
	r.Get("/api/downloads/{id}/{name}", s.sendHeld)
	r.Head("/api/downloads/{id}/{name}", s.sendHeld)
	r = r.With(s.limit(visitor.Quota{Name: "exports", Amount: 120, Period: time.Minute}))
	r.With(s.atOnce("exports", maxBrowserExports)).Post("/api/export", s.handle(s.export))
	r.With(s.atOnce("uploads", maxBrowserRequests)).Post("/api/export/figures", s.handle(s.listFigures))
	return nil
}

// exportRequest is the body of both routes.
type exportRequest struct {
	Experiment json.RawMessage `json:"experiment"`
	figure.Order
	// Progress asks for lines of JSON ahead of the file.
	Progress bool `json:"progress"`
}

func readExportRequest(w http.ResponseWriter, r *http.Request) (exportRequest, error) {
	request := exportRequest{Order: figure.Order{Lang: languageOf(r)}}
	body, err := readBody(w, r, maxExperimentBytes)
	if err != nil {
		return request, err
	}
	if err := decodeWithin(r.Context(), body, &request); err != nil {
		return request, err
	}
	if request.Experiment == nil {
		return request, check.Missing("experiment")
	}
	return request, nil
}

func (s *Server) listFigures(w http.ResponseWriter, r *http.Request) error {
	request, err := readExportRequest(w, r)
	if err != nil {
		return err
	}
	var offers []map[string]any
	err = s.work(r, pool.Occasional, func(ctx context.Context) error {
		plan, err := s.plans.Prepare(ctx, request.Experiment)
		if err != nil {
			return err
		}
		for _, f := range figure.For(plan) {
			offers = append(offers, map[string]any{"name": f.Name(), "panel": f.Panel, "tab": f.Tab, "title": f.Title, "formats": f.Formats()})
		}
		return nil
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, offers)
}

func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	request, err := readExportRequest(w, r)
	if err != nil {
		return err
	}
	w.Header().Set("Cache-Control", "no-store")
	content, lines := &boundedBuffer{}, &progressLines{w: w}
	var file figure.File
	err = s.work(r, pool.Occasional, func(ctx context.Context) error {
		plan, err := s.plans.Prepare(ctx, request.Experiment)
		if err != nil {
			return err
		}
		work, _ := figure.Bytes(plan, request.Order) // the file is reserved as it grows
		work += replay.SceneBytes(plan)
		if err := budget.Reserve(ctx, work); err != nil {
			return err
		}
		defer func() { _ = budget.Reserve(ctx, -work) }() // before a slow reader can keep it
		content.reserve = func(bytes int) error { return budget.Reserve(ctx, bytes) }
		workers := figure.Workers{Each: pool.Each, Recall: s.renderer.Canvas().Recall, Now: time.Now()}
		if request.Progress {
			defer lines.follow(ctx, &workers)()
		}
		file, err = figure.Export(ctx, content, plan, request.Order, workers)
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = refuse(http.StatusUnprocessableEntity, words.New("export.tooSlow", "seconds", workTime.Seconds()))
	}
	if err == nil {
		err = s.sendExport(w, r, lines, request.Progress, file, content.bytes)
	}
	if err != nil && lines.begun {
		s.fail(statusSent{w}, r, err) // the refusal is itself a line of JSON
		return nil
	}
	return err
}

// heldExport is the answer to an export that asks to be held.
type heldExport struct {
	figure.File
	Address string `json:"address"`
}

func (s *Server) sendExport(w http.ResponseWriter, r *http.Request, lines *progressLines, withProgress bool, file figure.File, content []byte) error {
	switch {
	case wantsHeld(r):
		held, err := s.hold(r, file.Name, file.Type, content)
		if err != nil {
			return err
		}
		if file.Name = held.Name; !withProgress {
			return writeJSON(w, http.StatusOK, heldExport{file, held.Address})
		}
		lines.send(heldExport{file, held.Address})
	case withProgress:
		lines.send(file)
		_, _ = w.Write(content) // the reader has gone, and there is no one to tell
	default:
		return s.sendFile(w, r, file.Name, file.Type, content)
	}
	return nil
}

// boundedBuffer holds a file until it is whole, so that a failure never leaves the user half of one.
type boundedBuffer struct {
	bytes   []byte
	reserve func(bytes int) error
}

func (b *boundedBuffer) Write(p []byte) (int, error) {
	size, room := len(b.bytes)+len(p), cap(b.bytes)
	if size > maxExportBytes {
		return 0, refuse(http.StatusUnprocessableEntity, words.New("export.tooLarge", "limit", maxExportBytes>>20))
	}
	if size > room {
		larger := min(max(size, room*3/2), maxExportBytes)
		if err := b.reserve(larger); err != nil {
			return 0, err
		}
		b.bytes = append(make([]byte, 0, larger), b.bytes...)
		_ = b.reserve(-room) // giving back cannot fail
	}
	b.bytes = append(b.bytes, p...)
	return len(p), nil
}
