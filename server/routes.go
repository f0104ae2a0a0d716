package server

import (
	"encoding/json"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/server/help"
)

// routes is every address that the server answers, with its guards and limits. Those that need no other person are in [api.Routes].
func (s *Server) routes() (http.Handler, error) {
	root := chi.NewRouter()
	root.Use(securityHeaders, s.guard(s.checkHost), s.checkOrigin(), s.reserving)
	root.NotFound(s.handle(func(http.ResponseWriter, *http.Request) (any, error) {
		return nil, refuse(http.StatusNotFound, words.New("server.notFound"))
	}))
	root.MethodNotAllowed(s.handle(func(_ http.ResponseWriter, r *http.Request) (any, error) {
		return nil, refuse(http.StatusMethodNotAllowed, words.New("server.badMethod", "method", r.Method))
	}))

	root.Get("/ws", s.handle(s.socket))
	root.Get("/healthz", s.handle(s.health))
	root.Get("/api/catalog", s.asset(".json", api.Catalog))
	for _, lang := range words.Languages() {
		root.Get("/words/"+string(lang)+".json", s.asset(".json", func() ([]byte, error) { return json.Marshal(words.Catalogue(lang)) }))
		root.Get("/"+help.Address(lang), s.asset(".json", func() ([]byte, error) { return help.JSON(lang) }))
	}

	r := root.With(compress)
	for path, page := range map[string]string{"/": "lab", "/lessons": "lessons", "/lecture": "lecture", "/class": "class", "/embed": "embed"} {
		r.Get(path, s.shell(page))
		r.Head(path, s.shell(page))
	}

	for _, route := range api.Routes() {
		r.With(s.limited(route.Limit)...).Method(route.Method, route.Path, s.serve(route))
	}

	r.With(s.limited(api.DataLimit)...).Post("/api/links", s.handle(s.makeLink))
	links := r.With(s.perMinute("links", 3000)) // a whole class may open one without a cookie, from one address
	links.Get("/api/links/{id}", s.handle(s.readLink))
	links.Get("/s/{id}", s.handle(s.followLink))

	r.With(s.perMinute("copies", 120), s.atOnce("copies", 2)).Post("/api/take-home", s.handle(s.takeHome))
	r.Get("/api/downloads/{id}/{name}", s.sendHeld)
	r.Head("/api/downloads/{id}/{name}", s.sendHeld)

	anyone := r.With(s.perMinute("rooms", 120))
	anyone.Post("/teacher", s.handle(s.signIn))
	anyone.Delete("/teacher", s.handle(s.signOut))
	anyone.Get("/api/rooms", s.handle(s.listRooms))
	anyone.Post("/api/rooms/{code}/knock", s.asStudent(s.knock))
	anyone.Post("/api/rooms/{code}/join", s.asStudent(s.join))
	anyone.Post("/api/rooms/{code}/vote", s.asStudent(s.vote))
	r.With(s.perMinute("entries", 30)).Post("/api/rooms/{code}/entries", s.asStudent(s.enter))
	r.With(s.perMinute("entries", 30)).Post("/api/rooms/{code}/attempts", s.asStudent(s.attempt))

	teacher := r.With(s.guard(s.teachersOnly))
	teacher.Post("/api/rooms", s.handle(s.openRoom))
	teacher.Post("/api/rooms/{code}/orders", s.asTeacher(s.order))
	teacher.Post("/api/rooms/{code}/preview", s.asTeacher(s.previewTask))
	teacher.Get("/api/rooms/{code}/addresses", s.asTeacher(s.roomAddresses))
	teacher.Get("/api/rooms/{code}/results.csv", s.asTeacher(s.entriesCSV))
	teacher.Get("/api/rooms/{code}/students.csv", s.asTeacher(s.studentsCSV))
	teacher.Get("/api/rooms/{code}/students.xlsx", s.asTeacher(s.studentsXLSX))
	teacher.Get("/api/rooms/{code}/roster", s.asTeacher(s.showRoster))
	teacher.Post("/api/rooms/{code}/roster", s.asTeacher(s.loadRoster))
	teacher.Delete("/api/rooms/{code}/roster", s.asTeacher(s.dropRoster))
	teacher.Delete("/api/rooms/{code}", s.asTeacher(s.deleteRoom))
	teacher.Get("/api/store", s.handle(s.storeUsage))
	teacher.Delete("/api/store/{kind:tables|links}/{owner}", s.handle(s.deleteSaves))

	return root, s.assetRoutes(root)
}
