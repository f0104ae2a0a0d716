package server

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/store"
	"github.com/bplab/bplab/server/visitor"
)

// maxInlineBytes is the most data that stays inside an experiment, which rides in the page's
// address and in every slider's message. More goes to the store.
const maxInlineBytes = 8 << 10

var (
	dataQuota = visitor.Quota{Name: "data", Amount: 300, Period: time.Minute}
	// A whole class may open a link without a cookie, from one address.
	linkQuota = visitor.Quota{Name: "links", Amount: 3000, Period: time.Minute}
)

// dataRoutes adds the routes for tables, experiment files, predictions and shared links.
func (s *Server) dataRoutes(r chi.Router) error {
	posts := r.With(s.limit(dataQuota), s.atOnce("uploads", maxBrowserRequests))
	posts.Post("/api/tables/preview", s.handle(s.previewTable))
	posts.Post("/api/tables", s.handle(s.loadTable))
	posts.Post("/api/predictions", s.handle(s.predictFile))
	posts.Post("/api/experiments/save", s.handle(s.saveExperiment))
	posts.Post("/api/experiments/open", s.handle(s.openExperiment))
	posts.Post("/api/experiments/points", s.handle(s.editablePoints))
	posts.Post("/api/links", s.handle(s.makeLink))
	gets := r.With(s.limit(linkQuota))
	gets.Get("/api/links/{id}", s.handle(s.readLink))
	gets.Get("/s/{id}", s.handle(s.followLink))
	s.storeRoutes(r)
	return nil
}

// keep saves content in the store, charged to the request's browser.
func (s *Server) keep(r *http.Request, shelf store.Shelf, content []byte) (string, error) {
	owner := store.Teachers
	if !s.isTeacher(r) {
		owner = s.store.Browser(s.visitors.Of(r).ID)
	}
	if err := budget.Reserve(r.Context(), 2*len(content)); err != nil { // the store's pages
		return "", err
	}
	id, err := s.store.Put(shelf, owner, content)
	if message, ok := errors.AsType[words.Message](err); ok {
		return "", refuse(http.StatusInsufficientStorage, message)
	}
	return id, err
}

// lighten moves data's rows to the store unless they are few.
func (s *Server) lighten(r *http.Request, data *experiment.Data) error {
	if data == nil || data.Inputs == nil {
		return nil
	}
	// A matrix writes its own text, which the encoder then copies.
	text := textBytes(data.Inputs) + textBytes(data.Targets) + jsonBytes(reflect.ValueOf([]any{data.Columns, data.TargetNames, data.Classes}))
	if err := budget.Reserve(r.Context(), (1+marshalCopies)*text); err != nil {
		return err
	}
	content, err := json.Marshal(data.Rows)
	if err != nil || len(content) <= maxInlineBytes {
		return err
	}
	data.Stored, err = s.keep(r, store.Tables, content)
	data.Rows = dataset.Rows{}
	return err
}

// planInBody checks the experiment that a request holds, and returns it as written and as prepared.
func (s *Server) planInBody(w http.ResponseWriter, r *http.Request, limit int64) (written *experiment.Document, plan *experiment.Plan, err error) {
	giveBack := budget.Mark(r.Context())
	body, err := readBody(w, r, limit)
	if err != nil {
		return nil, nil, err
	}
	err = s.work(r, pool.Occasional, func(ctx context.Context) (err error) {
		if written, err = plans.Parse(ctx, body); err == nil {
			plan, err = experiment.Prepare(written, s.plans.Sources(ctx))
		}
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	if data, prepared := written.Data, plan.Document.Data; data != nil {
		data.Scale = prepared.Scale                                   // its default depends on where the rows are kept
		data.Inputs, data.Targets = prepared.Inputs, prepared.Targets // equal, and shared
	}
	giveBack()
	return written, plan, budget.Reserve(r.Context(), (1+marshalCopies)*plan.Bytes())
}
