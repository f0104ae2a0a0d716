package server

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/check"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/predict"
	"github.com/bplab/bplab/engine/sheet"
	"github.com/bplab/bplab/engine/table"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/pool"
)

// predictionRequest is the first line of the body. The file of inputs follows it.
type predictionRequest struct {
	Experiment json.RawMessage `json:"experiment"`
	Run        int             `json:"run"`
	Weights    []float64       `json:"weights"`
	Options    table.Options   `json:"options"`
}

type predictionAnswer struct {
	tableTrouble
	// CSV is the file with Added columns of predictions; Head holds its header and first rows.
	CSV     string  `json:"csv"`
	Head    [][]any `json:"head"`
	Added   int     `json:"added"`
	Rows    int     `json:"rows"`
	Filled  int     `json:"filled"`
	Outside int     `json:"outside"`
}

// predictFile applies a run's weights to a table of new inputs.
func (s *Server) predictFile(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, table.MaxBytes+2*live.MaxMessage)
	if err != nil {
		return err
	}
	line, content, _ := bytes.Cut(body, []byte("\n"))
	var answer predictionAnswer
	err = s.work(r, pool.Occasional, func(ctx context.Context) error {
		var request predictionRequest
		if err := decodeRequest(line, &request); err != nil {
			return err
		}
		model, err := s.modelToPredictWith(request)
		if err != nil {
			return err
		}
		data, lang := model.Coding.Data, languageOf(r)
		columns := slices.Clone(data.Columns)
		for i := range columns {
			columns[i].Name = data.Say(columns[i].Name).In(lang) // as the user sees them
		}
		request.Options.Interrupt = ctx.Err
		inputs, err := table.ReadInputs(content, request.Options, columns)
		if err != nil {
			answer.tableTrouble, err = troubleWith(content, request.Options, err)
			return err
		}
		predictions, err := predict.Rows(ctx, model, request.Weights, inputs.Values)
		if err != nil {
			return err
		}
		return answer.fill(data, inputs, predictions, lang)
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, answer)
}

func (s *Server) modelToPredictWith(request predictionRequest) (*experiment.Model, error) {
	plan, err := s.prepare(request.Experiment)
	switch {
	case err != nil:
		return nil, err
	case plan.Data == nil:
		return nil, words.New("data.no-network")
	}
	if err := check.Whole("run", request.Run, 0, len(plan.Runs)-1); err != nil {
		return nil, err
	}
	return plan.Runs[request.Run].Model, nil
}

func (a *predictionAnswer) fill(data *dataset.Data, inputs *table.Inputs, predictions []predict.Prediction, lang words.Language) error {
	var header []any
	for _, name := range inputs.Names {
		header = append(header, name)
	}
	var classes []string
	for _, name := range data.ClassNames() {
		classes = append(classes, data.Say(name).In(lang))
	}
	if classes != nil && len(data.TargetNames) > 1 {
		header = append(header, lang.Say("data.predicted-column", "name", words.New("data.class")))
	} else {
		for _, name := range data.TargetNames {
			header = append(header, lang.Say("data.predicted-column", "name", data.Say(name)))
		}
	}
	withProbability := slices.ContainsFunc(predictions, func(p predict.Prediction) bool { return !math.IsNaN(p.Probability) })
	if withProbability {
		header = append(header, lang.Say("data.probability"))
	}

	var text strings.Builder
	out := sheet.NewWriter(&text)
	write := func(row []any) {
		if out.Row(row...); len(a.Head) <= 5 {
			a.Head = append(a.Head, withoutNaN(row))
		}
	}
	write(header)
	for i, p := range predictions {
		row := inputs.Cells[i]
		switch {
		case classes == nil:
			for _, value := range p.Values {
				row = append(row, value)
			}
		case p.Class < 0:
			row = append(row, nil)
		default:
			row = append(row, classes[p.Class])
		}
		if withProbability {
			row = append(row, p.Probability)
		}
		write(row)
	}
	err := out.Flush()
	a.CSV, a.Added, a.Rows = text.String(), len(header)-len(inputs.Names), len(predictions)
	a.Filled, a.Outside = predict.Doubts(data, inputs.Values)
	return err
}

func withoutNaN(row []any) []any {
	row = slices.Clone(row)
	for i, cell := range row {
		if x, ok := cell.(float64); ok && !numeric.Finite(x) {
			row[i] = nil
		}
	}
	return row
}
