package figure_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/dataset"
	tables "github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/words"
)

// onFile prepares an experiment whose data's file holds the text.
func onFile(t testing.TB, text string, options tables.Options, document string) *experiment.Plan {
	plan, err := experiment.Prepare(experimenttest.Parse(t, document), experiment.Sources{File: func(*experiment.Data) (dataset.Rows, error) {
		read, err := tables.Read([]byte(text), options)
		if err != nil {
			return dataset.Rows{}, err
		}
		return read.Rows(), nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// doubling answers y = 2x, untrained.
const doubling = `{"version": 1, "title": "<b>加倍</b>", "data": {"file": "f.csv", "scale": "none", "split": {"test": 0.34, "shuffle": false}},
	"network": {"hidden": [], "output": "linear", "weights": [2, 0]}, "stop": {"epochs": 0}, "runs": [{"algorithm": "gd", "label": "=A"}]}`

const withQuestions = "id,x,y\n007,1.5,3.5\n008,5,\n009,,4.5\n010,,\n011,2.5,4.25\n"

func TestPredictionsHaveEveryRowOfTheFile(t *testing.T) {
	for name, c := range map[string]struct {
		plan *experiment.Plan
		want []string
	}{
		"numbers": {onFile(t, withQuestions, tables.Options{}, doubling), []string{
			"id|set|true y|'=A · predicted y|'=A · error in y (predicted − true)",
			`="007"|training set|3.5|3|-0.5`, `="008"|no target||10|`, `="009"|training set|4.5|3|-1.5`, `="010"|no target|||`, `="011"|test set|4.25|5|0.75`,
		}},
		"classes": {onFile(t, "x,kind\n-1.5,a\n3.5,\n2.5,a\n1.5,b\n", tables.Options{}, doubling), []string{
			"row|set|true kind|'=A · predicted kind|'=A · right", "1|training set|a|a|yes", "2|no target||b|", "3|training set|a|b|no", "4|test set|b|b|yes",
		}},
		"series": {prepared(t, strings.Replace(doubling, `"file": "f.csv"`, `"lags": 1, "targets": [[1], [3], [5], [7]],
			"source": {"ids": [{"name": "year", "cells": ["2001", "2002", "2003", "2004", "2005", "2006"]}], "unanswered": [4, 5], "inputs": [[], []], "targets": [[null], [null]]}`, 1)), []string{
			"year|set|true y|'=A · predicted y|'=A · error in y (predicted − true)",
			"2001|history only|1||", "2002|training set|3|2|-1", "2003|training set|5|6|1", "2004|test set|7|10|3", "2005|no target||14|", "2006|no target||28|",
		}},
	} {
		_, content := exported(t, c.plan, figure.Order{Figure: "results-samples", Format: figure.CSV})
		var got []string
		for _, cells := range cellsOf(t, content) {
			got = append(got, strings.Join(cells, "|"))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got\n%s", name, strings.Join(got, "\n"))
		}
	}
}

func TestReportPageStandsAloneAndKeepsTextAsText(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	var content bytes.Buffer
	order := figure.Order{Format: figure.Report, Lang: words.Chinese, Labels: map[string]figure.Labels{"results-samples": {Title: "我的图"}}}
	if _, err := figure.Export(t.Context(), &content, onFile(t, withQuestions, tables.Options{}, doubling), order, figure.Workers{Clock: time.Now}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(content.Bytes()), int64(content.Len()))
	if err != nil {
		t.Fatal(err)
	}
	file, _ := fs.ReadFile(archive, "report.html")
	page := imageData.ReplaceAllString(string(file), "")
	for _, want := range []string{
		"<h1>&lt;b&gt;加倍&lt;/b&gt;</h1>", "基准：最小二乘", ">0.75<", ">用时<", "我的图", "误差直方图", "学习率 = ", "批大小 = 全部", "给定的初始权值",
		"无目标值各行的预测结果 · y", ">008</th>\n<td class=\"number\">10.000</td>\n</tr>\n</tbody></table>",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if strings.Count(page, `src="`) != strings.Count(page, `src="data:`) || untranslated.MatchString(page) || strings.Contains(page, "report.") {
		t.Errorf("the page needs another file, or is not in words: %s", page)
	}
	if predictions, _ := fs.ReadFile(archive, "predictions.csv"); len(cellsOf(t, predictions)) != 1+5 {
		t.Errorf("the predictions are %s", predictions)
	}
}

func TestCaptionsTellTargetsApart(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	plan := prepared(t, `{"version": 1, "data": {"inputs": [[0], [1], [2]], "targets": [[1, 5], [2, 3], [4, 2]]},
		"network": {"hidden": []}, "stop": {"epochs": 0}, "runs": [{"algorithm": "gd"}], "view": {"lead": "results"}}`)
	_, content := exported(t, plan, figure.Order{Format: figure.Report})
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		t.Fatal(err)
	}
	page, _ := fs.ReadFile(archive, "report.html")
	var captions []string
	for _, rest := range strings.Split(string(page), ` alt="`)[1:] {
		caption, _, _ := strings.Cut(rest, `"`)
		captions = append(captions, caption)
	}
	if different := slices.Compact(slices.Sorted(slices.Values(captions))); len(captions) < 8 || len(different) < len(captions) {
		t.Errorf("the captions are %q", captions)
	}
}

func TestAxesCanBeRenamed(t *testing.T) {
	plan := onFile(t, withQuestions, tables.Options{}, doubling)
	for _, name := range []string{"results-fit", "results-samples", "error"} {
		file, _ := exported(t, plan, figure.Order{Figure: name, Format: chart.SVG, Preview: true})
		d := drawingOf(t, plan, name, 0, words.English)
		d.AxisNames = [2]string{"across", ""}
		if texts := figuretest.Texts(d); !slices.Contains(texts, "across") || slices.Contains(texts, file.Axes[0]) || !slices.Contains(texts, file.Axes[1]) {
			t.Errorf("%s has the axes %q, and once renamed the texts %q", name, file.Axes, texts)
		}
	}
}
