package server

import (
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/store"
)

// keep saves content in the store, charged to the request's browser.
func (s *Server) keep(r *http.Request, kind store.Kind, content []byte) (string, error) {
	owner := store.Teachers
	if !s.isTeacher(r) {
		owner = s.store.Browser(s.visitors.Of(r).ID)
	}
	if err := budget.Reserve(r.Context(), 2*len(content)); err != nil { // the store's pages
		return "", err
	}
	id, err := s.store.Put(kind, owner, content)
	if message, ok := errors.AsType[words.Message](err); ok {
		return "", refuse(http.StatusInsufficientStorage, message)
	}
	return id, err
}

// storeUsage lets a teacher see what fills the store.
func (s *Server) storeUsage(_ http.ResponseWriter, _ *http.Request) (any, error) {
	return s.store.Usage()
}

func (s *Server) deleteSaves(w http.ResponseWriter, r *http.Request) (any, error) {
	if err := s.store.Delete(store.Kind(chi.URLParam(r, "kind")), store.Owner(chi.URLParam(r, "owner"))); err != nil {
		return nil, err
	}
	return s.storeUsage(w, r)
}
