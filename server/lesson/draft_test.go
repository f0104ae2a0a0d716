package lesson

import (
	"encoding/json"
	"fmt"
	"html"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
)

// reread saves a draft as the store and as a file would, and opens that file.
func reread(t *testing.T, d *Draft) *Lesson {
	t.Helper()
	var kept Draft
	if content, err := json.Marshal(d); err != nil || json.Unmarshal(content, &kept) != nil {
		t.Fatal(err)
	}
	l, wrong := Read(d.ID+".md", kept.Markdown())
	if _, problems := kept.Lesson(); wrong != nil || len(problems) > 0 {
		t.Fatalf("%v %v in\n%.3000s", wrong, problems, kept.write(kept.Steps))
	}
	return l
}

func TestTheWholeCourseSurvivesTheEditorInAnotherOrder(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		skipIfLong(t, l)
		for _, lang := range words.Languages() {
			d := l.expanded(lang)
			rand.New(rand.NewPCG(1, 1)).Shuffle(len(d.Steps), func(i, j int) { d.Steps[i], d.Steps[j] = d.Steps[j], d.Steps[i] })
			again := reread(t, d)
			for _, want := range l.Steps {
				if got, want := everything(again.Step(want.ID), lang), everything(want, lang); got != want {
					t.Errorf("in %s, got\n%s\nwant\n%s", lang, got, want)
				}
			}
		}
	})
}

// everything describes a step without running it.
func everything(s *Step, lang words.Language) string {
	written := s.textIn(lang)
	doc, _ := s.Experiment(lang)
	all := []any{s.ID, written.title, written.answer, doc, s.variants, s.shown, s.settings, s.later, s.speed, s.epoch, s.play}
	for _, part := range written.passages() {
		all = append(all, strings.Join(strings.Fields(part.source), " "))
	}
	for _, claim := range s.claims {
		all = append(all, claim.source)
	}
	if e := s.exercise; e != nil {
		all = append(all, e.goal.source, e.entry)
	}
	return asYAML(all)
}

func TestCommentsAndFieldsWithoutAFormAreKept(t *testing.T) {
	d := only(t, load("a.md", edit(t, halving, "speed: 2", "speed: 2\n# slowly, for the back row\nlater: [error] # it tells"))).Draft(words.English)
	if want := "# slowly, for the back row\nlater: [error] # it tells\nclaims:\n  - near(run1.at(2).error, 1/16, 1e-6)"; d.Steps[0].More != want {
		t.Errorf("kept %q", d.Steps[0].More)
	}
}

func TestAReusedStepKeepsWhatVaries(t *testing.T) {
	d := &Draft{ID: "a", Language: words.English, Steps: []DraftStep{{Key: "k", Name: "k", Use: "momentum/exercise", Vary: []any{"start"}}}}
	l := reread(t, d)
	for _, back := range []*Draft{l.Draft(words.English), l.expanded(words.English)} {
		if got := back.Steps[0].Vary; !reflect.DeepEqual(got, d.Steps[0].Vary) {
			t.Errorf("it varies %v", got)
		}
	}
}

func halvingDraft(t *testing.T) *Draft {
	step := only(t, load("a.md", halving)).Draft(words.English).Steps[0]
	return &Draft{ID: "a", Language: words.English, Steps: []DraftStep{{Key: "k", Name: "one", Experiment: step.Experiment, Controls: step.Controls}}}
}

func TestATeachersTextStaysText(t *testing.T) {
	for _, text := range []string{
		"## Not a step", "### Explain", "# Title", "```", "```lab\nspeed: x\n```", "~~~", "{{ run9.x }}", "{{", "w[i](t)", "![a](b.png)",
		"[1]: Rumelhart", "[a]: data:x", "<javascript:alert(1)>", "<b>", "a {#b}", "2 ** 3",
	} {
		d := halvingDraft(t)
		d.Title, d.Summary, d.Steps[0].Title, d.Steps[0].Text = text, text, text, text
		d.Steps[0].Question = &DraftQuestion{Prompt: "- [x] no choice", Choices: []string{text, "", "b"}, Answer: new(2)}
		l := reread(t, d)
		page := pageOf(t, l.Steps[0], words.English)
		if page.Opening != "<p>"+html.EscapeString(text)+"</p>" || page.Title != oneLine(text) || l.Title(words.English) != oneLine(text) {
			t.Errorf("%q shows as %q, under %q and %q", text, page.Opening, page.Title, l.Title(words.English))
		}
		if q := page.Question; len(q.Choices) != 2 || *q.Answer != 1 || q.Prompt != "<p>- [x] no choice</p>" {
			t.Errorf("with %q the question is %+v", text, q)
		}
		if wrong := l.Check(t.Context(), parallel.EveryInTurn, Builtin()); wrong != nil {
			t.Errorf("%q: %v", text, wrong)
		}
	}
}

func TestNoTextBreaksTheFile(t *testing.T) {
	pieces := strings.Split("\n|\n|\n\n|\r| |  |    |#|## |### |```|`|~~~|lab|{{|}}|$|$$|[|]|(|)|![|: |- [x] |> |- |---|\\|<|>|a|学|1e-3|\"|'|\t|{#a}|\u2028|\x01", "|")
	random := rand.New(rand.NewPCG(1, 2))
	text := func() (text string) {
		for range random.IntN(14) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	d := halvingDraft(t)
	d.Steps = append(d.Steps, DraftStep{Key: "last", Name: "last", Use: "momentum/escape"})
	for range map[bool]int{true: 30, false: 400}[testing.Short()] {
		s, label := &d.Steps[0], text()
		d.Title, d.Summary, s.Title, s.Text, s.Try, s.Experiment.Runs[0].Label = text(), text(), text(), text(), text(), label
		s.Question = &DraftQuestion{Prompt: text(), Choices: []string{"a" + text(), text() + "b"}, Answer: new(1)}
		l := reread(t, d)
		if written := l.Steps[0].textIn(words.English); len(l.Steps) != 2 || len(written.choices) != 2 || written.answer != 1 || l.Steps[0].document.Runs[0].Label != label {
			t.Fatalf("read wrongly:\n%s", d.Markdown())
		}
	}
}

func TestEachFormIsJudgedAndReadBack(t *testing.T) {
	d := halvingDraft(t)
	withRate := func(rate float64) *experiment.Document {
		doc, _ := documentOf(treeOf(d.Steps[0].Experiment))
		doc.Runs[0].Params["rate"] = rate
		return doc
	}
	otherGoal := withRate(0.25)
	otherGoal.Stop.Goal = new(0.5)
	for _, c := range []struct {
		DraftExercise
		reached, problem string
	}{
		{DraftExercise{Form: formEpochs, Value: 1, Solution: withRate(0.5)}, "Your number of epochs is 1.", ""},
		{DraftExercise{Form: formEpochs, Value: 1, Solution: withRate(0.4)}, "Your number of epochs is 3.", "lecture.unsolved"},
		{DraftExercise{Form: formEpochs, Value: 5, Solution: withRate(0.5)}, "Your number of epochs is 1.", "lecture.too-easy"},
		{DraftExercise{Form: formEpochs, Value: 1}, "", "lecture.no-solution"},
		{DraftExercise{Form: formEpochs, Value: 1, Solution: otherGoal}, "", "lecture.not-offered"},
		{DraftExercise{Form: formScore, Measure: accuracy, Value: 0.9, Solution: withRate(0.5)}, "", "lecture.no-measure"},
		{DraftExercise{Form: formVerdict, Verdict: "oscillating", Solution: withRate(1)}, "Your solution ends as “Oscillating”.", ""},
		{DraftExercise{Form: formReading, Measure: "error", Epoch: new(2), Within: 0.01, Entry: 0.0625}, "Your training error is 0.0625.", ""},
		{DraftExercise{Form: formNumber, Entry: -1e-7, Within: 1e-9}, "", ""},
	} {
		d.Steps[0].Exercise = &c.DraftExercise
		review, err := d.Review(t.Context(), parallel.EveryInTurn, d.Steps[0])
		reached, problem := "", ""
		if review.Reached != nil {
			reached = review.Reached.In(words.English)
		}
		if len(review.Problems) > 0 {
			problem = review.Problems[0].ID
		}
		if err != nil || reached != c.reached || problem != c.problem {
			t.Errorf("%s: %q, %v, %v", c.goal(), reached, review.Problems, err)
		}
		if back := formOf(c.goal()); back.Form != c.Form || back.goal() != c.goal() {
			t.Errorf("%s is read as %+v", c.goal(), back)
		}
		if c.problem != "" {
			continue
		}
		l := reread(t, d)
		if wrong := l.Check(t.Context(), parallel.EveryInTurn, Builtin()); wrong != nil {
			t.Errorf("%s: %v", c.goal(), wrong)
		}
		if explained := pageOf(t, l.Steps[0], words.English).Explain; explained == "" || l.Draft(words.English).Steps[0].Explain != "" {
			t.Errorf("%s is explained as %q", c.goal(), explained)
		}
		if back := l.Draft(words.English).Steps[0].Exercise; back.Prompt != "" || back.Entry != c.Entry || c.Solution != nil && back.Solution.Runs[0].Params["rate"] != c.Solution.Runs[0].Params["rate"] {
			t.Errorf("%s comes back as %+v", c.goal(), back)
		}
	}
}

func TestAnExerciseNamesItsRunAsTheCardDoes(t *testing.T) {
	doc := &experiment.Document{Runs: []experiment.Run{
		{Algorithm: "trainlm"}, {Algorithm: "lm", Search: &experiment.Search{}}, {Algorithm: "lm", Label: "甲"},
	}}
	for run, want := range []string{"Run 1 (Levenberg-Marquardt)", "Run 2 (GA-BP · Levenberg-Marquardt)", "Run 3 (甲)"} {
		if got := (DraftExercise{Form: formEpochs, Value: 5, Run: run}).ask(doc).In(words.English); !strings.HasPrefix(got, want) {
			t.Errorf("%q does not begin with %q", got, want)
		}
	}
}

func TestOneBadStepCostsOnlyItsOwnPart(t *testing.T) {
	d := halvingDraft(t)
	unfinished, mistyped := d.Steps[0], d.Steps[0]
	unfinished.Key, unfinished.Name, unfinished.Question = "q", "q", &DraftQuestion{Choices: []string{"a", "b"}}
	mistyped.Key, mistyped.Name, mistyped.More, mistyped.Text = "m", "m", "claims: [\n```", "Kept."
	d.Steps = append(d.Steps, unfinished, mistyped)
	l, problems := d.Lesson()
	if len(l.Steps) != 3 || len(problems) != 2 || problems["q"].ID != "lecture.unfinished-question" || pageOf(t, l.Steps[2], words.English).Opening != "<p>Kept.</p>" {
		t.Errorf("%d steps, and %v", len(l.Steps), problems)
	}
}

func tableDraft(rows int) *Draft {
	data := &experiment.Data{Rows: dataset.Rows{Columns: []dataset.Column{{Name: "1e3"}, {Name: "温度: #1"}}}}
	for i := range rows {
		data.Inputs, data.Targets = append(data.Inputs, []float64{float64(i) * 1.5e-9, -float64(i % 7)}), append(data.Targets, []float64{1e21 * float64(i)})
	}
	d := &Draft{ID: "a", Language: words.English}
	for i, stop := range []*experiment.Stop{{Epochs: new(3)}, nil} {
		doc := &experiment.Document{Version: 1, Data: data, Network: &experiment.Network{}, Stop: stop, Runs: []experiment.Run{{Algorithm: "gd"}}}
		d.Steps = append(d.Steps, DraftStep{Key: fmt.Sprint(i), Name: fmt.Sprint("s", i), Experiment: doc})
	}
	return d
}

func TestTablesAndPicturesAreInTheFileOnce(t *testing.T) {
	d := tableDraft(200)
	_, address := picture(2)
	d.Pictures, d.Steps[1].Text = Pictures{"shown": address, "unused": address}, "![](shown) ![](shown)"
	file, l := string(d.Markdown()), reread(t, d)
	if strings.Count(file, `"inputs"`) != 1 || strings.Count(file, address) != 1 || !strings.Contains(pageOf(t, l.Steps[1], words.English).Opening, address) {
		t.Errorf("wrote %s", file)
	}
	if got := l.Steps[1].document; got.Stop != nil || !reflect.DeepEqual(got.Data, d.Steps[1].Experiment.Data) {
		t.Errorf("the second step has %+v", got)
	}
}

// expanded is [Lesson.Draft] with the built-in steps written out.
func (l *Lesson) expanded(lang words.Language) *Draft {
	d := l.Draft(lang)
	for i := range d.Steps {
		_ = d.Expand(i) // the lesson was read, so its steps exist
	}
	return d
}
