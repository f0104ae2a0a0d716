package server

import (
	"net/http"
)

const program = "bplab"

// Health is the answer of /healthz.
type Health struct {
	Status  string `json:"status"`
	Program string `json:"program"`
	Version string `json:"version"`
	Sockets int    `json:"sockets"`
	Labs    int    `json:"labs"`
}

func (s *Server) health(w http.ResponseWriter, _ *http.Request) error {
	sockets, labs := s.hub.Count()
	return writeJSON(w, http.StatusOK, Health{"ok", program, s.options.Version, sockets, labs})
}
