package server

import (
	"net/http"
)

// run writes its answer in pieces, since it may be very long.
func (s *Server) run(w http.ResponseWriter, r *http.Request) error {
	answer, err := s.lab.Run(r.Context(), s.request(w, r))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	// A reader that has gone fails the next write.
	if err := answer.Write(w); err != nil && r.Context().Err() == nil {
		s.log.Warn("a result was cut short", "error", err)
	}
	return nil
}
