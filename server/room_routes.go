package server

import "github.com/go-chi/chi/v5"

// roomRoutes adds the routes for classrooms.
func (s *Server) roomRoutes(chi.Router) error { return nil }
