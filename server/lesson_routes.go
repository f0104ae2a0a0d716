package server

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/go-chi/chi/v5"
	"golang.org/x/sync/singleflight"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/visitor"
)

// course serves the lessons. The built-in ones are read when first asked for, and a step's
// experiments run when it is first opened.
type course struct {
	*Server
	folder *lesson.Folder
	// opening lets a whole class wait for one computation of a step's figures.
	opening singleflight.Group
}

const maxAttemptBytes = 1 << 20

var attemptQuota = visitor.Quota{Name: "attempts", Amount: 120, Period: time.Minute}

// lessonRoutes adds the routes for lessons.
func (s *Server) lessonRoutes(r chi.Router) error {
	folder, err := lesson.OpenFolder(s.options.LessonsDir)
	if err != nil {
		return err
	}
	for _, mistake := range folder.Own().Mistakes {
		s.log.Warn("a lesson is left out: " + mistake.Error())
	}
	c := &course{Server: s, folder: folder}
	r.Get("/api/lessons", s.handle(c.index))
	r.Get("/api/labels", s.handle(c.labels))
	r.Get("/api/glossary", s.handle(c.glossary))
	r.Get("/api/lessons/{lesson}/{step}", s.handle(c.step))
	r.With(s.limit(attemptQuota)).Post("/api/lessons/{lesson}/{step}/check", s.handle(c.mark))
	return nil
}

func (c *course) index(w http.ResponseWriter, r *http.Request) error {
	library := c.folder.Course()
	entries, mistakes := []lesson.Entry{}, append([]lesson.Mistake{}, library.Mistakes...)
	for _, l := range library.Lessons {
		describe := func(ctx context.Context) error {
			entries = append(entries, l.Entry(ctx, pool.Every, languageOf(r)))
			return nil
		}
		if !l.SummaryHasFigures(languageOf(r)) {
			_ = describe(r.Context())
		} else if err := c.work(r, pool.Picture, describe); err != nil {
			return err
		}
	}
	return writeJSON(w, http.StatusOK, lesson.Index{Lessons: entries, Mistakes: mistakes})
}

func (c *course) glossary(w http.ResponseWriter, r *http.Request) error {
	reference, err := lesson.ReferenceIn(languageOf(r))
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, reference)
}

func (c *course) labels(w http.ResponseWriter, r *http.Request) error {
	return writeJSON(w, http.StatusOK, c.folder.Course().Labels(languageOf(r), r.URL.Query().Get("lesson")))
}

func (c *course) find(r *http.Request) (*lesson.Step, error) {
	name := func(key string) string {
		value := chi.URLParam(r, key)
		// chi routes on the escaped path when that differs from Go's own way of escaping it.
		if plain, err := url.PathUnescape(value); err == nil && r.URL.RawPath != "" {
			return plain
		}
		return value
	}
	step, err := c.folder.Course().Step(name("lesson"), name("step"))
	if err != nil {
		return nil, refuse(http.StatusNotFound, words.Of(err))
	}
	return step, nil
}

func (c *course) step(w http.ResponseWriter, r *http.Request) error {
	step, err := c.find(r)
	if err != nil {
		return err
	}
	lang := languageOf(r)
	page, err, _ := c.opening.Do(fmt.Sprintf("%p %s", step, lang), func() (any, error) {
		var page *lesson.Page
		// Others may be waiting, so the work outlives the request that began it.
		err := c.work(r.WithContext(context.WithoutCancel(r.Context())), pool.Picture, func(ctx context.Context) (err error) {
			page, err = step.Page(ctx, pool.Every, lang)
			return err
		})
		return page, err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, c.partFor(r, page.(*lesson.Page)))
}

// partFor keeps from a class what its teacher has not shown yet, on the Class page and on the Lessons page alike.
func (c *course) partFor(r *http.Request, page *lesson.Page) any {
	browser := c.visitors.Of(r)
	if code := r.URL.Query().Get("room"); code != "" {
		return page.UpTo(c.rooms.PhaseShown(browser, code, page.Lesson, page.Step))
	}
	if page.Question != nil && !c.isTeacher(r) && c.rooms.AwaitsAnswer(browser, page.Lesson, page.Step) {
		return page.UpTo(lesson.PhasePredict)
	}
	return page
}

func (c *course) mark(w http.ResponseWriter, r *http.Request) error {
	step, err := c.find(r)
	if err != nil {
		return err
	}
	body, err := readBody(w, r, maxAttemptBytes)
	if err != nil {
		return err
	}
	var sent lesson.CheckRequest
	if json.Unmarshal(body, &sent) != nil || sent.Experiment == nil {
		return words.New("lesson.badAttempt")
	}
	var mark lesson.Mark
	err = c.work(r, pool.Occasional, func(ctx context.Context) error {
		document, err := plans.Parse(ctx, sent.Experiment)
		if err == nil {
			mark, err = step.Mark(ctx, pool.Every, lesson.Attempt{Experiment: document, Entry: sent.Entry}, languageOf(r))
		}
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, mark)
}
