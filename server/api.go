package server

import (
	"context"
	"net/http"
	"time"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/result"
	"github.com/bplab/bplab/engine/words"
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

func (s *Server) socket(w http.ResponseWriter, r *http.Request) error {
	if !s.ownOrigin(r) {
		return errOrigin
	}
	s.hub.Serve(w, r, s.visitors.OfSocket(r))
	return nil
}

// maxExperimentBytes leaves room for a table of the largest size, with its rows inline.
const maxExperimentBytes = 64 << 20

// maxRecordedEpochs bounds the results held at once, each of which lists every epoch's error.
const maxRecordedEpochs = 20_000_000

func epochsOf(plan *experiment.Plan) (epochs int64) {
	for _, run := range plan.Runs {
		epochs += int64(*run.Stop.Epochs)
	}
	return epochs
}

var runQuota = visitor.Quota{Name: "runs", Amount: 600, Period: time.Minute}

// run is `bplab run` over HTTP. When its time is up it answers with what it has.
func (s *Server) run(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, maxExperimentBytes)
	if err != nil {
		return err
	}
	var answer any
	var reserved int64
	defer func() { s.recordedEpochs.Release(reserved) }()
	err = s.work(r, pool.Occasional, func(ctx context.Context) error {
		plan, err := s.prepare(body)
		if err != nil {
			return err
		}
		epochs := min(epochsOf(plan), maxRecordedEpochs)
		if pool.Aside(ctx, func() { err = s.recordedEpochs.Acquire(ctx, epochs) }); err != nil {
			return refuse(http.StatusServiceUnavailable, words.New("server.busy"))
		}
		reserved = epochs
		answer, err = result.Compute(ctx, plan, pool.Every)
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, answer)
}
