package server

import (
	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/experiment"
)

// dataRoutes adds the routes for tables and shared links.
func (s *Server) dataRoutes(chi.Router) error { return nil }

// sources is where experiments sent to this server may find their data: never in a file.
func (s *Server) sources() experiment.Sources { return experiment.Sources{Cache: s.prepared} }
