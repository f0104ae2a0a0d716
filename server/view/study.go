package view

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/bplab/bplab/engine/analysis/study"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(studyView(), studyCellView()) }

// studyKey names the plan alone: a study does not depend on the playhead.
func studyKey(plan *experiment.Plan) string {
	parts := []any{plan.Model.ModelKey, plan.Surface, plan.Document.Study, int(*plan.Document.Seed)}
	for _, r := range plan.Runs {
		if parts = append(parts, r.Key, r.Run.Label, r.Style); r.Network != nil {
			parts = append(parts, string(r.Network.Init), *r.Network.Spread)
		}
	}
	return Key(parts...)
}

// Recall gives a study the cells kept from earlier ones. Cells are only ever filled in, each with the one value
// that it can have. Sharing them lets a cancelled study go on, spares the other runs when one run's slider
// moves, and lets an export use what the page has computed.
func (c *Canvas) Recall(s *study.Study) {
	for _, series := range s.Series {
		series.Cells, _ = Shared(c, series.Key, func() (study.Cells, int, error) { return series.Cells, s.Bytes(), nil })
	}
}

// studyView fills a study in, and shows it as it goes.
func studyView() View {
	const firstPreview, betweenPreviews = 60 * time.Millisecond, 300 * time.Millisecond
	return Define(Spec[study.Choice, studyData]{
		Name: "study", Class: pool.Study, Bytes: Sizes.Study,
		Key: func(in Input[study.Choice]) string { return studyKey(in.Scene.Plan) },
		Draw: func(ctx context.Context, c *Canvas, in Input[study.Choice]) (Result[studyData], error) {
			s, err := in.Options.Study(in.Scene.Plan)
			if err != nil {
				return Result[studyData]{}, err
			}
			if err := budget.Reserve(ctx, s.WorkBytes(pool.Workers(ctx))); err != nil {
				return Result[studyData]{}, err
			}
			c.Recall(s)
			began := time.Now()
			var due atomic.Int64
			due.Store(int64(firstPreview))
			err = pool.Each(ctx, s.Pieces(), func(ctx context.Context, piece int) error {
				s.Compute(ctx, piece)
				if at := due.Load(); int64(time.Since(began)) > at && due.CompareAndSwap(at, int64(time.Hour<<10)) {
					start := time.Now()
					c.Preview(showStudy(s.Report(), in.Options))
					due.Store(int64(time.Since(began) + max(betweenPreviews, 10*time.Since(start))))
				}
				return nil
			})
			if err != nil {
				return Result[studyData]{}, err
			}
			return showStudy(s.Report(), in.Options), nil
		},
	})
}

type studyCellOptions struct {
	study.Choice
	Cell int `json:"cell"`
}

// studyCell holds the members of the experiment that change when one cell is opened in the lab.
type studyCell struct {
	Network  *experiment.Network  `json:"network,omitempty"`
	Function *experiment.Function `json:"function,omitempty"`
	Runs     []experiment.Run     `json:"runs"`
	Surface  *experiment.Surface  `json:"surface,omitempty"`
}

func studyCellView() View {
	return Define(Spec[studyCellOptions, studyCell]{
		Name: "study-cell", Class: pool.Picture, Bytes: Sizes.StudyCell,
		Key: func(in Input[studyCellOptions]) string {
			doc := in.Scene.Plan.Document
			return Key(studyKey(in.Scene.Plan), doc.Network, doc.Function, doc.Runs, doc.Surface)
		},
		Draw: func(_ context.Context, _ *Canvas, in Input[studyCellOptions]) (Result[studyCell], error) {
			s, err := in.Options.Study(in.Scene.Plan)
			if err != nil {
				return Result[studyCell]{}, err
			}
			doc, err := s.Open(in.Options.Cell)
			if err != nil {
				return Result[studyCell]{}, err
			}
			return Result[studyCell]{Data: studyCell{doc.Network, doc.Function, doc.Runs, doc.Surface}}, nil
		},
	})
}
