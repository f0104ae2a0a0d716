package server

import (
	"context"
	"net/http"
	"time"

	"github.com/bplab/bplab/engine/experiment/result"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/visitor"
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

// maxExperimentBytes leaves room for a table of the largest size, with its rows inline.
const maxExperimentBytes = 64 << 20

var runQuota = visitor.Quota{Name: "runs", Amount: 600, Period: time.Minute}

// run is `bplab run` over HTTP. When its time is up it answers with what it has.
func (s *Server) run(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, maxExperimentBytes)
	if err != nil {
		return err
	}
	var answer *result.Result
	err = s.work(r, pool.Occasional, func(ctx context.Context) error {
		plan, err := s.plans.Prepare(ctx, body)
		if err == nil {
			err = budget.Reserve(ctx, result.Bytes(plan, pool.Workers(ctx)))
		}
		if err == nil {
			answer, err = result.Compute(ctx, plan, pool.Every)
		}
		return err
	})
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
