package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"net/http"
	"slices"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/live"
)

// maxPaintedRows is the most points that can be edited by hand; the page has the same limit.
const maxPaintedRows = 1000

// saveExperiment answers with the experiment as a file that opens anywhere.
func (s *Server) saveExperiment(w http.ResponseWriter, r *http.Request) error {
	_, plan, err := s.planInBody(w, r, live.MaxMessage)
	if err != nil {
		return err
	}
	if data := plan.Data; data != nil {
		// The encoder holds the text in a growing buffer, and in two copies.
		if err := budget.Reserve(r.Context(), 4*(textBytes(data.Inputs)+textBytes(data.Targets))); err != nil {
			return err
		}
	}
	content, err := experimentFile(plan.Saved())
	if err != nil {
		return err
	}
	return s.sendFile(w, r, cmp.Or(plan.Document.Title, "experiment")+".bplab.json", "application/json", content)
}

// textBytes is the most that a matrix takes as JSON.
func textBytes(matrix dataset.Matrix) (size int) {
	for _, row := range matrix {
		size += 2
		for _, x := range row {
			if size += 5; x != math.Trunc(x) || math.Abs(x) >= 1000 {
				size += 20
			}
		}
	}
	return size
}

// experimentFile is indented for reading, unless a table would make it many times as long.
func experimentFile(document *experiment.Document) ([]byte, error) {
	content, err := json.Marshal(document)
	if err != nil || len(content) > maxInlineBytes {
		return append(content, '\n'), err
	}
	var indented bytes.Buffer
	err = json.Indent(&indented, append(content, '\n'), "", "  ")
	return indented.Bytes(), err
}

// openExperiment checks an experiment file, and answers with it in the light form that the page holds.
func (s *Server) openExperiment(w http.ResponseWriter, r *http.Request) error {
	written, _, err := s.planInBody(w, r, maxExperimentBytes)
	if err != nil {
		return err
	}
	if err := s.lighten(r, written.Data); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, written)
}

// editablePoints writes out the rows of a curve, or of classes on two inputs, to paint on.
func (s *Server) editablePoints(w http.ResponseWriter, r *http.Request) error {
	_, plan, err := s.planInBody(w, r, live.MaxMessage)
	if err != nil {
		return err
	}
	data := plan.Data
	if !canBePainted(data) {
		return words.New("data.not-paintable")
	}
	if len(data.Inputs) > maxPaintedRows {
		return words.New("data.too-many-points", "limit", maxPaintedRows)
	}
	say := func(name string) string { return data.Say(name).In(languageOf(r)) }
	rows := dataset.Rows{TargetNames: []string{say(data.TargetNames[0])}, Inputs: data.Inputs, Targets: data.Targets}
	for _, column := range data.Columns {
		rows.Columns = append(rows.Columns, dataset.Column{Name: say(column.Name)})
	}
	for _, name := range data.ClassNames() {
		rows.Classes = append(rows.Classes, say(name))
	}
	if rows.Classes != nil {
		rows.Targets = make(dataset.Matrix, len(data.Inputs))
		for i := range rows.Targets {
			rows.Targets[i] = []float64{float64(data.ClassOf(i))}
		}
	}
	return writeJSON(w, http.StatusOK, rows)
}

func canBePainted(data *dataset.Data) bool {
	if data == nil || len(data.Parts) > 0 ||
		slices.ContainsFunc(data.Columns, func(c dataset.Column) bool { return c.Categories != nil }) ||
		slices.ContainsFunc(data.Inputs, func(row []float64) bool { return slices.ContainsFunc(row, math.IsNaN) }) {
		return false
	}
	if data.ClassNames() != nil {
		return len(data.Columns) == 2
	}
	return len(data.Columns) == 1 && len(data.TargetNames) == 1
}
