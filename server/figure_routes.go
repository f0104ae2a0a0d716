package server

import "github.com/go-chi/chi/v5"

// figureRoutes adds the routes for exports.
func (s *Server) figureRoutes(chi.Router) error { return nil }
