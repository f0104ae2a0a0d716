package server

import (
	"context"
	"encoding/json"
	"errors"
	"mime"
	"net/http"
	"strconv"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/check"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/visitor"
)

const (
	maxExportBytes = 64 << 20
	// maxBrowserExports allows a download, a preview, and the previews that were just abandoned for it.
	maxBrowserExports = 4
)

// figureRoutes adds the routes for exports.
func (s *Server) figureRoutes(r chi.Router) error {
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
	if err := decodeRequest(body, &request); err != nil {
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
	err = s.work(r, pool.Occasional, func(context.Context) error {
		plan, err := s.prepare(request.Experiment)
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
		plan, err := s.prepare(request.Experiment)
		if err != nil {
			return err
		}
		workers := figure.Workers{Each: pool.Each, Recall: s.studio.Canvas().Recall, Now: time.Now()}
		if request.Progress {
			defer lines.follow(ctx, &workers)()
		}
		file, err = figure.Export(ctx, content, plan, request.Order, workers)
		return err
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = refuse(http.StatusUnprocessableEntity, words.New("export.tooSlow", "seconds", workTime.Seconds()))
	}
	switch {
	case err != nil && lines.begun:
		s.fail(statusSent{w}, r, err) // the refusal is itself a line of JSON
		return nil
	case err != nil:
		return err
	case request.Progress:
		lines.send(file)
	default:
		w.Header().Set("Content-Type", file.Type)
		w.Header().Set("Content-Length", strconv.Itoa(len(content.bytes)))
		w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	}
	_, _ = w.Write(content.bytes) // the reader has gone, and there is no one to tell
	return nil
}

// boundedBuffer holds a file until it is whole, so that a failure never leaves the user half of one.
type boundedBuffer struct{ bytes []byte }

func (b *boundedBuffer) Write(p []byte) (int, error) {
	if len(b.bytes)+len(p) > maxExportBytes {
		return 0, refuse(http.StatusUnprocessableEntity, words.New("export.tooLarge", "limit", maxExportBytes>>20))
	}
	b.bytes = append(b.bytes, p...)
	return len(p), nil
}
