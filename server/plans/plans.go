// Package plans prepares experiments within the memory budget, and shares their data.
package plans

import (
	"context"
	"encoding/json"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/server/budget"
)

// Maker is safe for concurrent use.
type Maker struct {
	budget *budget.Budget
	table  func(id string) ([]byte, error)
}

// New returns a maker that finds a stored table's JSON with table. It never opens a file.
func New(memory *budget.Budget, table func(id string) ([]byte, error)) *Maker {
	return &Maker{budget: memory, table: table}
}

// Prepare checks an experiment's text, and makes its plan.
func (m *Maker) Prepare(ctx context.Context, text []byte) (*experiment.Plan, error) {
	document, err := Parse(ctx, text)
	if err != nil {
		return nil, err
	}
	return experiment.Prepare(document, m.Sources(ctx))
}

// Parse is [experiment.Parse], charged to the work.
func Parse(ctx context.Context, text []byte) (*experiment.Document, error) {
	if err := budget.Reserve(ctx, 4*len(text)); err != nil {
		return nil, err
	}
	return experiment.Parse(text)
}

// Sources are for preparing a document as part of the work.
func (m *Maker) Sources(context.Context) experiment.Sources {
	return experiment.Sources{Stored: func(id string) (rows dataset.Rows, err error) {
		content, err := m.table(id)
		if err == nil {
			err = json.Unmarshal(content, &rows)
		}
		return rows, err
	}}
}
