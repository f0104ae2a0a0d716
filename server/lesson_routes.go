package server

import "github.com/go-chi/chi/v5"

// lessonRoutes adds the routes for lessons.
func (s *Server) lessonRoutes(chi.Router) error { return nil }
