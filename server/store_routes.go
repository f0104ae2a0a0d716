package server

import (
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/store"
)

// storeRoutes lets a teacher see what fills the store, and delete part of it.
func (s *Server) storeRoutes(r chi.Router) {
	s.store.OnDamage(func(damage words.Message) { s.log.Warn(damage.Error()) })
	r = r.With(s.teachersOnly)
	r.Get("/api/store", s.handle(s.storeUsage))
	r.Delete("/api/store/{shelf:tables|links}/{owner}", s.handle(s.deleteSaves))
}

func (s *Server) storeUsage(w http.ResponseWriter, _ *http.Request) error {
	usage, err := s.store.Usage()
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, usage)
}

func (s *Server) deleteSaves(w http.ResponseWriter, r *http.Request) error {
	if err := s.store.Delete(store.Shelf(chi.URLParam(r, "shelf")), store.Owner(chi.URLParam(r, "owner"))); err != nil {
		return err
	}
	return s.storeUsage(w, r)
}
