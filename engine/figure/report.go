package figure

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/results"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
)

// report is a zip file in the making.
type report struct {
	Request
	archive *zip.Writer
	look    chart.Look
	missing []rune
	// pictures are for report.html, which comes last.
	pictures []reportPicture
}

type reportPicture struct {
	caption string
	png     []byte
}

// writeReport packs all that a lab report needs: the figures, the numbers, and the experiment that gives them again.
func writeReport(ctx context.Context, out io.Writer, r Request, look chart.Look) (missing []rune, err error) {
	p := &report{Request: r, archive: zip.NewWriter(out), look: look}
	steps := []func() error{p.experiment}
	addTable := func(name string, table func(context.Context, Request, *csv.Writer) error) {
		steps = append(steps, func() error {
			return p.add(name+".csv", func(file io.Writer) error { return writeTable(ctx, file, p.Request, table) })
		})
	}
	addTable("summary", summaryTable)
	addTable("history", historyTable)
	addTable("weights", weightsTable)
	if hasNetwork(r.Scene.Plan) {
		addTable("predictions", predictionsTable)
		for _, format := range []chart.Format{Python, MATLAB} {
			steps = append(steps, func() error {
				return p.add("model."+string(format), func(file io.Writer) error { return p.writeCode(ctx, file, format, "") })
			})
		}
	}
	for _, f := range r.reported() {
		for _, choice := range r.choicesFor(f) {
			steps = append(steps, func() error { return p.figure(ctx, f, choice) })
		}
		if f.hasOwnTable() {
			addTable(f.Name(), f.Table)
		}
	}
	steps = append(steps, func() error {
		return p.add("report.html", func(file io.Writer) error { return p.writeHTML(ctx, file) })
	})
	for i, step := range steps {
		p.workers.Progress = func(share float64) { r.Progress((float64(i) + share) / float64(len(steps))) }
		if err := step(); err != nil {
			return nil, err
		}
		p.Progress(1)
	}
	return p.missing, p.archive.Close()
}

// hasOwnTable is false where a figure's numbers are one of the tables that every report has, or another figure's.
func (f Figure) hasOwnTable() bool {
	return f.Table != nil && !slices.Contains([]string{"error", "network", "cost"}, f.Panel) && !f.listsPredictions() &&
		f.Tab != string(results.FutureTab)
}

func (f Figure) listsPredictions() bool {
	return f.Panel == "results" && slices.Contains([]results.Tab{results.SamplesTab, results.ErrorsTab, results.FitTab}, results.Tab(f.Tab))
}

func (r Request) reported() []Figure {
	return slices.DeleteFunc(For(r.Scene.Plan), func(f Figure) bool { return !r.reports(f) })
}

// reports leaves out, unless the page shows them, a surface that is only a slice through many weights, and
// the charts of results for a built-in problem that has only training rows.
func (r Request) reports(f Figure) bool {
	plan := r.Scene.Plan
	view := plan.Document.View
	switch shown := view != nil && slices.Contains(view.Panels, f.Panel); {
	case !f.Reported || shown:
	case f.Panel == "surface" && view != nil:
		return leadsWithSurface(plan) || slices.ContainsFunc(plan.Runs, func(run *experiment.RunPlan) bool { return run.Exact })
	case f.Panel == "results" && f.Tab != "" && f.Tab != string(results.SearchTab):
		return plan.Data.Name == "" || len(output.Sets(plan.Data)) > 1
	}
	return f.Reported
}

// choice is a run and a target to draw a figure for, in place of those chosen in the page.
type choice struct {
	run, target int
	// ending tells its files from those of the figure's other choices.
	ending string
}

// choicesFor repeats a figure for each target and run that it asks for, as far as that gives only a few.
func (r Request) choicesFor(f Figure) []choice {
	const most = 6
	plan, choices := r.Scene.Plan, []choice{{run: r.Run()}}
	if !hasNetwork(plan) {
		return choices
	}
	choices[0].target = r.target()
	if targets := len(r.answerNames()); f.EachTarget && targets > 1 && targets <= most {
		choices = nil
		for target := range targets {
			choices = append(choices, choice{r.Run(), target, fmt.Sprint("-target", target+1)})
		}
	}
	if !f.EachRun || len(plan.Runs) == 1 || len(choices)*len(plan.Runs) > most {
		return choices
	}
	var each []choice
	for _, c := range choices {
		for run := range plan.Runs {
			each = append(each, choice{run, c.target, fmt.Sprint(c.ending, "-run", run+1)})
		}
	}
	return each
}

func (p *report) add(name string, write func(file io.Writer) error) error {
	modified := cmp.Or(p.workers.Now, time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)) // the first date that a zip file can hold
	file, err := p.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
	if err != nil {
		return err
	}
	return write(file)
}

func (p *report) experiment() error {
	return p.add("experiment.json", func(file io.Writer) error {
		encoder := json.NewEncoder(file)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(p.Scene.Plan.Saved())
	})
}

func (p *report) figure(ctx context.Context, f Figure, c choice) error {
	r := p.Request
	if hasNetwork(r.Scene.Plan) && c.target != r.target() {
		r.labels = nil // they were written for the target on screen
	}
	r.choice = &c
	d, err := f.Drawing(ctx, r)
	if err != nil {
		return err
	}
	var png bytes.Buffer
	for _, format := range chart.Formats() {
		err := p.add("figures/"+f.Name()+c.ending+"."+string(format), func(file io.Writer) error {
			if format == chart.PNG {
				file = io.MultiWriter(file, &png)
			}
			missing, err := d.Write(file, format, p.look)
			p.missing = append(p.missing, missing...)
			return cmp.Or(err, ctx.Err())
		})
		if err != nil {
			return err
		}
	}
	if f.Panel != "results" || d.Table == nil { // report.html has those tables as text
		caption := r.caption(f, d)
		// A study's picture and its table have one heading.
		if slices.ContainsFunc(p.pictures, func(earlier reportPicture) bool { return earlier.caption == caption }) {
			caption = dotted(r.Say(f.Title), caption)
		}
		p.pictures = append(p.pictures, reportPicture{caption, png.Bytes()})
	}
	return nil
}

// caption names the target too where there are several, since each has a figure of the same title.
func (r Request) caption(f Figure, d chart.Drawing) string {
	if f.EachTarget && len(r.answerNames()) > 1 {
		return dotted(d.Title, r.answerNames()[r.target()], d.Subtitle)
	}
	return dotted(d.Title, d.Subtitle)
}
