package server

import (
	"net/http"
	"net/url"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/server/lesson"
)

func (s *Server) findStep(r *http.Request) (*lesson.Step, error) {
	name := func(key string) string {
		value := chi.URLParam(r, key)
		// chi routes on the escaped path when that differs from Go's own way of escaping it.
		if plain, err := url.PathUnescape(value); err == nil && r.URL.RawPath != "" {
			return plain
		}
		return value
	}
	return s.lab.Step(name("lesson"), name("step"))
}

func (s *Server) lessonStep(w http.ResponseWriter, r *http.Request) error {
	step, err := s.findStep(r)
	if err != nil {
		return err
	}
	page, err := s.lab.Page(r.Context(), s.request(w, r), step)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, s.partFor(r, page))
}

// partFor keeps from a class what its teacher has not shown yet, on the Class page and on the Lessons page alike.
func (s *Server) partFor(r *http.Request, page *lesson.Page) any {
	browser := s.visitors.Of(r)
	if code := r.URL.Query().Get("room"); code != "" {
		return page.UpTo(s.rooms.PhaseShown(browser, code, page.Lesson, page.Step))
	}
	if page.Question != nil && !s.isTeacher(r) && s.rooms.AwaitsAnswer(browser, page.Lesson, page.Step) {
		return page.UpTo(lesson.PhasePredict)
	}
	return page
}

func (s *Server) markAttempt(w http.ResponseWriter, r *http.Request) error {
	step, err := s.findStep(r)
	if err != nil {
		return err
	}
	mark, err := s.lab.Mark(r.Context(), s.request(w, r), step)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, mark)
}
