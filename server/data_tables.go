package server

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

// tableTrouble is why a table cannot be used as it is read, and its other readings to choose from.
// It is an answer and no refusal, since the dialog goes on from there.
type tableTrouble struct {
	Problem  *words.Message  `json:"problem,omitempty"`
	Readings []table.Reading `json:"readings,omitempty"`
}

// troubleWith returns any error that is not about the table.
func troubleWith(content []byte, options table.Options, err error) (trouble tableTrouble, other error) {
	message, ok := errors.AsType[words.Message](err)
	if err != nil && !ok || budget.Refused(err) {
		return trouble, err
	} else if ok {
		trouble.Problem = &message
	}
	if message.ID == "table.encoding" || options.Encoding != "" {
		trouble.Readings = table.Readings(content)
	}
	return trouble, nil
}

// withTable runs work on the pool, with the file in the body and the reading options in the query.
func (s *Server) withTable(w http.ResponseWriter, r *http.Request, work func(content []byte, options table.Options) error) error {
	var options table.Options
	if err := decodeWithin(r.Context(), []byte(cmp.Or(r.URL.Query().Get("options"), "{}")), &options); err != nil {
		return err
	}
	content, err := readBody(w, r, table.MaxBytes)
	if err != nil {
		return err
	}
	return s.work(r, pool.Occasional, func(ctx context.Context) error {
		options.Interrupt, options.Reserve = ctx.Err, func(bytes int) error { return budget.Reserve(ctx, bytes) }
		return work(content, options)
	})
}

// previewTable says how a table is read, and keeps nothing.
func (s *Server) previewTable(w http.ResponseWriter, r *http.Request) error {
	var answer struct {
		Table *table.Table `json:"table"`
		Head  [][]string   `json:"head"`
		tableTrouble
	}
	err := s.withTable(w, r, func(content []byte, options table.Options) error {
		t, err := table.Survey(content, options)
		answer.Table, answer.Head = t, t.Head()
		answer.tableTrouble, err = troubleWith(content, options, err)
		return err
	})
	if err != nil {
		return err
	}
	return writeWithin(w, r, answer)
}

// loadTable turns a table into an experiment's data, with the sizes that a network for it needs.
func (s *Server) loadTable(w http.ResponseWriter, r *http.Request) error {
	data, giveBack := &experiment.Data{}, budget.Mark(r.Context())
	err := s.withTable(w, r, func(content []byte, options table.Options) error {
		t, err := table.Read(content, options)
		if err != nil {
			return err
		}
		data.Rows = t.Rows()
		return data.Check()
	})
	if err != nil {
		return err
	}
	giveBack() // the file and its reading, of which only the rows are left
	if err := budget.Reserve(r.Context(), data.Bytes()); err != nil {
		return err
	}
	size := map[string]int{"rows": len(data.Inputs), "classes": len(data.Classes)}
	for _, column := range data.Columns {
		size["inputs"] += max(1, len(column.Categories))
	}
	if err := s.lighten(r, data); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, map[string]any{"data": data, "size": size})
}
