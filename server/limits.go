package server

import (
	"context"
	"net/http"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/visitor"
)

const (
	workTime = api.WorkTime
	// maxWorkingRequests share the cores; later ones wait their turn, unless they are a teacher's.
	maxWorkingRequests = 32
	maxBrowserRequests = 8
)

var errTooOften = refuse(http.StatusTooManyRequests, words.New("server.tooOften"))

// reserving is middleware that makes a request passing work: see [budget.Reserve].
func (s *Server) reserving(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		ctx, end := s.budget.Begin(r.Context(), s.isTeacher(r))
		defer end()
		next.ServeHTTP(w, r.WithContext(s.plans.Attach(ctx)))
	})
}

// compress is middleware that compresses an answer, unless memory is short.
func compress(next http.Handler) http.Handler {
	const compressorBytes = 1 << 20
	compressing := gzhttp.GzipHandler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if budget.ReserveIfFree(r.Context(), compressorBytes) {
			compressing.ServeHTTP(w, r)
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// limited is the middleware for a route's limit.
func (s *Server) limited(limit api.Limit) (checks []func(http.Handler) http.Handler) {
	if quota := limit.PerMinute; quota.Amount > 0 {
		checks = append(checks, s.perMinute(quota.Name, quota.Amount))
	}
	if quota := limit.AtOnce; quota.Amount > 0 {
		checks = append(checks, s.atOnce(quota.Name, quota.Amount))
	}
	return checks
}

// perMinute is middleware that lets a browser make only so many requests of a kind in a minute.
func (s *Server) perMinute(kind string, amount int) func(http.Handler) http.Handler {
	quota := visitor.Quota{Name: kind, Amount: amount, Period: time.Minute}
	return s.guard(func(r *http.Request) error {
		if !s.visitors.Of(r).Spend(quota, 1) {
			return errTooOften
		}
		return nil
	})
}

// atOnce is middleware that lets a browser have only so many requests of a kind under way. It
// counts them before their bodies are read, and so bounds the memory that those take.
func (s *Server) atOnce(kind string, limit int) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			release, ok := s.visitors.Of(r).Hold(kind, limit)
			if !ok {
				s.fail(w, r, errTooOften)
				return
			}
			defer release()
			next.ServeHTTP(w, r)
		})
	}
}

// work runs a request's computing on the pool, charged to its browser, for at most workTime. Read
// the body before and write the answer after, so that no core waits for the network.
func (s *Server) work(r *http.Request, class pool.Class, work func(ctx context.Context) error) error {
	browser := s.visitors.Of(r)
	release, ok := browser.Hold("requests", maxBrowserRequests)
	if !ok {
		return errTooOften
	}
	defer release()
	if !budget.ForTeacher(r.Context()) {
		select {
		case s.requests <- struct{}{}:
			defer func() { <-s.requests }()
		case <-time.After(workTime):
			return refuse(http.StatusServiceUnavailable, words.New("server.busy"))
		case <-r.Context().Done():
			return r.Context().Err()
		}
	}
	ctx, cancel := context.WithTimeout(r.Context(), workTime)
	defer cancel()
	return browser.Account.Do(ctx, class, work)
}
