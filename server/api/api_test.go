package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

// bareLab has no store and no listener.
func bareLab() *Lab {
	return &Lab{Plans: plans.New(budget.New(budget.Default), nil), Renderer: view.NewRenderer(slog.Default(), nil)}
}

func requestWith(body string) Request {
	return Request{Lang: words.Match("en"), Work: pool.New(1).NewAccount().Do, ReadBody: func(int64) ([]byte, error) { return []byte(body), nil }}
}

func ask[T any](t *testing.T, method func(context.Context, Request) (T, error), body string) T {
	t.Helper()
	answer, err := method(t.Context(), requestWith(body))
	if err != nil {
		t.Fatal(err)
	}
	return answer
}

func TestATableIsTrainedSavedAndExportedWithNoStore(t *testing.T) {
	const rows = 600 // more than would stay inline on a server
	lab, file := bareLab(), "x,y\n"
	for i := range rows {
		file += fmt.Sprintf("%g,%g\n", float64(i)/7, float64(i*37%101)/3)
	}
	if preview := ask(t, lab.PreviewTable, file); preview.Problem != nil || preview.Table.Count != rows {
		t.Fatalf("previewed as %+v", preview)
	}
	loaded := ask(t, lab.LoadTable, file)
	if len(loaded.Data.Inputs) != rows || loaded.Size.Inputs != 1 {
		t.Fatalf("loaded %d rows, as %+v", len(loaded.Data.Inputs), loaded.Size)
	}
	data, _ := json.Marshal(loaded.Data)
	text := fmt.Sprintf(`{"version":1,"data":%s,"network":{"hidden":[{"units":2}]},"stop":{"epochs":3},"runs":[{"algorithm":"rprop"}]}`, data)

	reopened, _ := json.Marshal(ask(t, lab.Open, string(ask(t, lab.Save, text).Content)))
	weights := ask(t, lab.Run, text).Runs[0].Weights
	if again := ask(t, lab.Run, string(reopened)).Runs[0].Weights; !slices.Equal(again, weights) {
		t.Errorf("reopened, it ends at %v, not %v", again, weights)
	}
	if points := ask(t, lab.Points, text); len(points.Inputs) != rows {
		t.Errorf("%d points", len(points.Inputs))
	}

	request, _ := json.Marshal(PredictionRequest{Experiment: reopened, Weights: weights})
	if predicted := ask(t, lab.Predict, string(request)+"\nx\n1\n2\n"); strings.Count(predicted.CSV, "\n") != 3 {
		t.Errorf("predicted %+v", predicted)
	}
	if figures := ask(t, lab.Figures, `{"experiment":`+text+`}`); !slices.ContainsFunc(figures, func(f Figure) bool { return f.Name == "error" }) {
		t.Errorf("offered %v", figures)
	}
	order := ExportRequest{Experiment: reopened, Order: figure.Order{Figure: "error", Format: "csv", Lang: words.Match("en")}}
	if exported, err := lab.Export(t.Context(), requestWith(""), order, nil); err != nil || bytes.Count(exported.Content, []byte("\n")) != 5 {
		t.Errorf("exported %q: %v", exported.Content, err)
	}
}

func TestALessonOpensWithNoStore(t *testing.T) {
	lab := bareLab()
	first := lab.Lessons.Course().Lessons[0]
	step, err := lab.Step(first.ID, first.Steps[0].ID)
	if err != nil {
		t.Fatal(err)
	}
	if page, err := lab.Page(t.Context(), requestWith(""), step); err != nil || page.Lesson != first.ID {
		t.Errorf("got %+v: %v", page, err)
	}
	_, err = lab.Step(first.ID, "none")
	if refusal, _ := errors.AsType[Error](err); refusal.Status != statusNotFound {
		t.Errorf("an unknown step: %v", err)
	}
}

func TestTheLabImportsNothingThatABrowserLacks(t *testing.T) {
	// This lists what the project's own packages import. The library that reads workbooks has net/http.
	const ownImports = "{{with .Module}}{{if .Main}}{{$.ImportPath}} imports {{$.Imports}}{{end}}{{end}}"
	list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", ownImports, ".", "../live", "../view")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	imports, err := list.CombinedOutput()
	if err != nil || !bytes.Contains(imports, []byte("server/live imports")) {
		t.Fatalf("%v: %s", err, imports)
	}
	for _, line := range regexp.MustCompile(`.*(/server/store|bbolt|gorilla|go-chi|net/http).*`).FindAll(imports, -1) {
		t.Errorf("%s", line)
	}
}
