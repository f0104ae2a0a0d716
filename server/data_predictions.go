package server

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"net/http"
	"slices"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/pool"
)

// The page follows a run on a file's first rows, whose values must fit in a view's options.
const (
	firstRows   = 5
	firstValues = 600
)

// predictionRequest is the first line of the body. The file of inputs follows it.
type predictionRequest struct {
	Experiment json.RawMessage `json:"experiment"`
	Run        int             `json:"run"`
	// Weights may be left out, to learn only how the file is read.
	Weights []float64     `json:"weights"`
	Options table.Options `json:"options"`
	// Name is that of the download, for ?hold.
	Name string `json:"name"`
}

type predictionAnswer struct {
	tableTrouble
	Sheet   string        `json:"sheet,omitempty"`
	Sheets  []string      `json:"sheets,omitempty"`
	Header  int           `json:"header"`
	Skipped int           `json:"skipped"`
	Columns []string      `json:"columns"`
	Matches []table.Match `json:"matches"`
	// Cells and Inputs are the first rows, as they are written and as the network takes them.
	Cells  [][]string     `json:"cells"`
	Inputs dataset.Matrix `json:"inputs"`
	Rows   int            `json:"rows"`
	// Unpredicted counts the rows that the network cannot take, and Faults gives the first of them.
	Unpredicted int        `json:"unpredicted"`
	Faults      []rowFault `json:"faults"`
	Filled      int        `json:"filled"`
	Outside     int        `json:"outside"`
	CSV         string     `json:"csv"`
}

type rowFault struct {
	Index int           `json:"index"`
	Line  int           `json:"line"`
	Why   words.Message `json:"why"`
}

// predictFile applies a run's weights to a table of new inputs.
func (s *Server) predictFile(w http.ResponseWriter, r *http.Request) error {
	body, err := readBody(w, r, table.MaxBytes+2*live.MaxMessage)
	if err != nil {
		return err
	}
	line, content, _ := bytes.Cut(body, []byte("\n"))
	var request predictionRequest
	var answer predictionAnswer
	var csv bytes.Buffer
	err = s.work(r, pool.Occasional, func(ctx context.Context) error {
		if err := decodeWithin(ctx, line, &request); err != nil {
			return err
		}
		model, err := s.modelToPredictWith(ctx, request)
		if err != nil {
			return err
		}
		data, lang, options := model.Coding.Data, languageOf(r), request.Options
		options.Interrupt, options.Reserve = ctx.Err, func(bytes int) error { return budget.Reserve(ctx, bytes) }
		inputs, err := table.ReadInputs(content, options, output.Trained(data, lang))
		if budget.Refused(err) {
			return err
		}
		answer = describeInputs(data, inputs)
		if answer.tableTrouble, err = troubleWith(content, options, err); err != nil || answer.Problem != nil || request.Weights == nil && !wantsHeld(r) {
			return err
		}
		return output.WritePredictions(ctx, reservingWriter{ctx, &csv}, model, request.Weights, inputs, lang)
	})
	switch {
	case err != nil:
		return err
	case wantsHeld(r) && answer.Problem != nil:
		return *answer.Problem
	case wantsHeld(r):
		return s.sendFile(w, r, cmp.Or(request.Name, "predictions.csv"), "text/csv; charset=utf-8", bytes.Clone(csv.Bytes()))
	}
	answer.CSV = csv.String()
	return writeWithin(w, r, answer)
}

func (s *Server) modelToPredictWith(ctx context.Context, request predictionRequest) (*experiment.Model, error) {
	plan, err := s.plans.Prepare(ctx, request.Experiment)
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

func describeInputs(data *dataset.Data, inputs *table.Inputs) predictionAnswer {
	t := inputs.Table
	first := min(len(inputs.Values), firstRows, max(1, firstValues/len(data.Columns)))
	a := predictionAnswer{
		Sheet: t.Sheet, Sheets: t.Sheets, Header: t.Header, Skipped: t.Skipped, Columns: t.Names(), Matches: inputs.Matches,
		Cells: t.Head(), Inputs: inputs.Values[:first], Rows: t.Count, Unpredicted: len(inputs.Faults),
	}
	a.Cells = a.Cells[:min(len(a.Cells), firstRows)]
	for _, index := range slices.Sorted(maps.Keys(inputs.Faults))[:min(len(inputs.Faults), firstRows)] {
		a.Faults = append(a.Faults, rowFault{index, inputs.Line(index), inputs.Faults[index].Message()})
	}
	a.Filled, a.Outside = output.Doubts(data, inputs)
	return a
}

// reservingWriter asks the budget before its buffer grows.
type reservingWriter struct {
	ctx    context.Context
	buffer *bytes.Buffer
}

func (w reservingWriter) Write(content []byte) (int, error) {
	// A buffer that doubles holds the old bytes beside the new, or at the end beside their copy.
	if err := budget.Reserve(w.ctx, 3*len(content)); err != nil {
		return 0, err
	}
	return w.buffer.Write(content)
}
