package figure

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// Request is what a figure is drawn from.
type Request struct {
	Scene replay.Scene
	Lang  words.Language
	Grey  bool
	// Whole is the last scene of an animation, which sets the axes of every frame. It is nil for a still picture.
	Whole *replay.Scene

	workers Workers
	kept    map[string]any
	labels  map[string]Labels
	choice  *choice
}

// Final is the scene that sets the axes.
func (r Request) Final() replay.Scene {
	if r.Whole != nil {
		return *r.Whole
	}
	return r.Scene
}

// Say renders a catalogue entry.
func (r Request) Say(id string, pairs ...any) string { return r.Lang.Say(id, pairs...) }

// Each runs count independent pieces of work, perhaps at once.
func (r Request) Each(ctx context.Context, count int, piece func(ctx context.Context, i int) error) error {
	if r.workers.Each != nil {
		return r.workers.Each(ctx, count, piece)
	}
	return parallel.EachInTurn(ctx, count, piece)
}

// Progress tells whoever waits what share of the work is done.
func (r Request) Progress(share float64) {
	if r.workers.Progress != nil {
		r.workers.Progress(share)
	}
}

// Once computes a value once for a whole export: for every frame of an animation, or for a figure
// and its table in a report. It is not for use inside Each.
func Once[T any](r Request, key string, compute func() (T, error)) (T, error) {
	if value, ok := r.kept[key].(T); ok {
		return value, nil
	}
	value, err := compute()
	if err == nil && r.kept != nil {
		r.kept[key] = value
	}
	return value, err
}

// Option returns one of the page's choices from the experiment's view.options. Like the page,
// it takes the fallback where the choice is absent or of another type.
func Option[T any](r Request, key string, fallback T) T {
	view := r.Scene.Plan.Document.View
	if view == nil || view.Options[key] == nil {
		return fallback
	}
	var value T
	if text, err := json.Marshal(view.Options[key]); err != nil || json.Unmarshal(text, &value) != nil {
		return fallback
	}
	return value
}

// Run is the index of the run chosen in the page.
func (r Request) Run() int {
	if r.choice != nil {
		return r.choice.run
	}
	return slices.Index(r.Scene.Plan.Runs, chosenRun(r.Scene.Plan))
}

// Pen is a run's colour, dash and marker.
func (r Request) Pen(run int) chart.Pen { return chart.RunPen(r.Scene.Plan.Runs[run].Style, r.Grey) }

// RunName is a run's label or its algorithm's name, numbered where two would read alike.
func (r Request) RunName(run int) string { return r.Scene.Plan.RunName(run, r.Lang) }

// name translates a name in the data, if it is a built-in one.
func (r Request) name(name string) string { return r.Scene.Plan.Data.Say(name).In(r.Lang) }

// names lists the texts that a user may have written, and that can so be of any length.
func (r Request) names() []string {
	plan := r.Scene.Plan
	names := []string{plan.Document.Title}
	for _, run := range plan.Runs {
		names = append(names, run.Run.Name().In(r.Lang))
	}
	if !hasNetwork(plan) {
		return append(names, plan.Document.Function.Formula)
	}
	inputs := plan.Data.InputNames()
	for _, name := range slices.Concat(inputs[:min(len(inputs), mostUnits)], plan.Data.TargetNames, plan.Data.ClassNames()) {
		names = append(names, r.name(name))
	}
	for _, part := range plan.Data.Parts {
		names = append(names, r.name(part.Name))
	}
	return names
}

// dotted joins the parts of a caption that are not empty.
func dotted(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// AtEpoch names the scene's epoch, for a subtitle.
func (r Request) AtEpoch() string { return r.Say("figure.atEpoch", "epoch", r.Scene.Epoch) }

// DivergedNotes says which runs are shown as they were before they diverged.
func (r Request) DivergedNotes() []string {
	return r.divergedNotes(func(int) bool { return true })
}

func (r Request) divergedNotes(shown func(run int) bool) (notes []string) {
	var names []string
	for i, run := range r.Scene.Runs {
		if run.Stop == train.StopDiverged && shown(i) {
			names = append(names, r.Say("figure.afterEpoch", "run", r.RunName(i), "epoch", run.Epoch))
		}
	}
	const mostNamed = 3
	if len(names) > mostNamed {
		return []string{r.Say("figure.manyDiverged", "count", len(names))}
	}
	if names != nil {
		notes = append(notes, r.Say("figure.diverged", "runs", strings.Join(names, r.Say("figure.comma"))))
	}
	return notes
}

// pictured lists the runs whose pictures the output panel shows: all, or the chosen one alone.
func (r Request) pictured() (runs []int) {
	for run := range r.Scene.Runs {
		if run == r.Run() || !Option(r, "output.alone", false) {
			runs = append(runs, run)
		}
	}
	return runs
}
