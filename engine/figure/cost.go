package figure

import (
	"context"
	"slices"
	"strconv"

	"github.com/bplab/bplab/engine/analysis/diagnosis"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/numeric"
)

func init() {
	add(Figure{Panel: "cost", Title: "cost.title", Draw: drawCost, Table: summaryTable, Reported: true})
}

// verdicts diagnoses every run of the scene.
func (r Request) verdicts(ctx context.Context) ([]diagnosis.Verdict, error) {
	return Once(r, "verdicts "+strconv.Itoa(r.Scene.Epoch), func() ([]diagnosis.Verdict, error) {
		return diagnosis.OfScene(ctx, &r.Scene)
	})
}

func (r Request) verdictName(v diagnosis.Verdict) string {
	if v.Kind == diagnosis.Solved {
		return r.Say("diagnosis.kind.solved") // its title repeats the epochs
	}
	return v.Title.In(r.Lang)
}

// storedNumbers is how many numbers a run's method keeps besides the weights.
func storedNumbers(run replay.Snapshot) int {
	return run.Plan.Algorithm.Stores(len(run.Plan.Trained), run.Plan.Run.Params)
}

func (r Request) errorHeading() string {
	if hasNetwork(r.Scene.Plan) {
		return r.Say("cost.error")
	}
	return r.Say("cost.value")
}

func drawCost(ctx context.Context, r Request) (chart.Drawing, error) {
	verdicts, err := r.verdicts(ctx)
	if err != nil {
		return chart.Drawing{}, err
	}
	var answerErrors []float64
	for _, run := range r.Scene.Runs {
		answerErrors = append(answerErrors, answerPoint(ctx, run).Error)
	}
	// A paper's column has no room for the passes by kind.
	table := func(size chart.Size) chart.Table {
		t := chart.Table{Align: []chart.Align{chart.Left}}
		add := func(heading string, cell func(run int) string) {
			t.Head = append(t.Head, heading)
			for run := range t.Rows {
				t.Rows[run] = append(t.Rows[run], cell(run))
			}
		}
		runs := r.Scene.Runs
		t.Rows = make([][]string, len(runs))
		add(r.Say("cost.run"), r.RunName)
		add(r.Say("cost.epochs"), func(run int) string { return numeric.Count(runs[run].Epoch) })
		for kind, name := range passKinds() {
			if size == chart.Slide && slices.ContainsFunc(runs, func(run replay.Snapshot) bool { return passesOf(run)[kind] > 0 }) {
				add(r.Say(name), func(run int) string { return numeric.Count(passesOf(runs[run])[kind]) })
			}
		}
		add(r.Say("cost.passes"), func(run int) string { return numeric.Count(int(runs[run].Now.Cost)) })
		add(r.Say("cost.stored"), func(run int) string { return numeric.Count(storedNumbers(runs[run])) })
		add(r.errorHeading(), func(run int) string { return chart.Number(runs[run].Now.Error) })
		if slices.ContainsFunc(runs, wentBack) {
			add(r.Say("figure.column.answerEpoch"), func(run int) string { return numeric.Count(runs[run].AnswerEpoch) })
			add(r.Say("figure.column.answerError"), func(run int) string { return chart.Number(answerErrors[run]) })
		}
		add(r.Say("cost.verdict"), func(run int) string { return r.verdictName(verdicts[run]) })
		for run := range runs {
			key := r.Pen(run)
			key.Width = 0
			t.Keys = append(t.Keys, key)
		}
		return t
	}
	d := chart.Drawing{Subtitle: r.AtEpoch(), Notes: []string{r.Say("cost.about")}, Table: table}
	if hasNetwork(r.Scene.Plan) {
		d.Notes = append(d.Notes, r.Say("figure.trainingErrors"))
	}
	return d, ctx.Err()
}

func passKinds() []string {
	return []string{"cost.errors", "cost.gradients", "cost.jacobians", "cost.hessians"}
}

// passesOf counts a run's passes over the data, in the order of passKinds.
func passesOf(run replay.Snapshot) []int {
	e := run.Evaluations
	return []int{e.Errors, e.Gradients, e.Jacobians, e.Hessians}
}
