package lesson

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
)

// Index lists the lessons, and what is wrong with those that are left out.
type Index struct {
	Lessons  []Entry   `json:"lessons"`
	Mistakes []Mistake `json:"mistakes"`
}

// Entry is a lesson in the index. Summary is HTML.
type Entry struct {
	ID      string      `json:"id"`
	Number  int         `json:"number,omitempty"`
	Title   string      `json:"title"`
	Summary string      `json:"summary"`
	Minutes int         `json:"minutes,omitempty"`
	Unit    string      `json:"unit,omitempty"`
	Paths   []int       `json:"paths,omitempty"`
	Steps   []StepEntry `json:"steps"`
}

// StepEntry is a step in the index.
type StepEntry struct {
	ID       string `json:"id"`
	Title    string `json:"title"`
	Question bool   `json:"question,omitempty"`
	Exercise bool   `json:"exercise,omitempty"`
}

// Entry describes the lesson. It runs nothing unless the summary has figures.
func (l *Lesson) Entry(ctx context.Context, each parallel.Every, lang words.Language) Entry {
	t := l.textIn(lang)
	e := Entry{l.ID, l.Number, t.title, l.summary(ctx, each, lang), l.Minutes, t.translate(l.Unit), l.Paths, nil}
	for i, step := range l.Steps {
		e.Steps = append(e.Steps, StepEntry{step.ID, t.steps[i].title, t.steps[i].choices != nil, step.exercise != nil})
	}
	return e
}

// Page is a whole step, as the Lessons page shows it.
type Page struct {
	Excerpt
	// Shown is the experiment that the explanation is about, where that is another.
	Shown *experiment.Document `json:"shown,omitempty"`
	// Later lists the panels that would give the answer away, and so wait for a prediction.
	Later   []string `json:"later,omitempty"`
	Speed   float64  `json:"speed"`
	Playing bool     `json:"playing"`
}

// Question asks for a prediction. Answer indexes Choices, unless it is withheld.
type Question struct {
	Prompt  string   `json:"prompt"`
	Choices []string `json:"choices"`
	Answer  *int     `json:"answer,omitempty"`
}

// Task is an exercise as it is set.
type Task struct {
	Prompt     string `json:"prompt"`
	Hint       string `json:"hint,omitempty"`
	AsksNumber bool   `json:"asksNumber,omitempty"`
}

// Page runs what the step's figures need, the first time that it is asked, and renders the step.
func (s *Step) Page(ctx context.Context, each parallel.Every, lang words.Language) (*Page, error) {
	written, t := s.textIn(lang), s.lesson.textIn(lang)
	values := s.values(ctx, each)
	var failed error
	render := func(p *passage, as func(string) string) string {
		if p == nil || failed != nil {
			return ""
		}
		var filled string
		filled, failed = fill(p.source, values)
		return as(filled)
	}
	part := func(kind string) string { return render(written.parts[kind], toHTML) }
	page := &Page{Later: s.later, Speed: s.speed, Playing: s.play != nil && *s.play, Excerpt: Excerpt{
		Lesson: s.lesson.ID, Step: s.ID, Title: written.title, Opening: part(opening), Try: part(try), Explain: part(explain),
		Epoch: s.epoch, Still: s.play != nil && !*s.play,
	}}
	if written.choices != nil {
		page.Question = &Question{Prompt: part(predict), Answer: new(written.answer)}
		for _, c := range written.choices {
			page.Question.Choices = append(page.Question.Choices, render(&c, inlineHTML))
		}
	}
	if s.exercise != nil {
		page.Exercise = &Task{part(task), part(hint), s.exercise.asksNumber}
	}
	for _, setting := range s.settings {
		setting.Label, setting.Names, setting.Choices = t.translate(setting.Label), slices.Clone(setting.Names), slices.Clone(setting.Choices)
		for i := range setting.Choices {
			setting.Names[i], setting.Choices[i] = t.translate(setting.Names[i]), setting.translate(setting.Choices[i], t)
		}
		page.Settings = append(page.Settings, setting)
	}
	var err error
	if page.Experiment, err = t.translateExperiment(s.document); err == nil && s.shown != nil {
		page.Shown, err = t.translateExperiment(s.shown)
	}
	return page, cmp.Or(ctx.Err(), failed, err)
}

func (t *text) translateExperiment(doc *experiment.Document) (*experiment.Document, error) {
	translated, _ := rename(treeOf(doc), "", "", t.translate).(tree)
	return documentOf(translated)
}

// Markdown is the step's prose with its figures filled in, for reading over.
func (s *Step) Markdown(ctx context.Context, each parallel.Every, lang words.Language) (string, error) {
	written := s.textIn(lang)
	text := "## " + written.title + "\n\n" + strings.TrimSpace(written.parts[opening].source) + "\n"
	for _, kind := range []string{predict, try, task, hint, explain} {
		if part := written.parts[kind]; part != nil {
			text += "\n### " + lang.Say("lesson.part."+kind) + "\n\n" + strings.TrimSpace(part.source) + "\n"
		}
		for i := 0; kind == predict && i < len(written.choices); i++ {
			text += fmt.Sprintf("- [%s] %s\n", map[bool]string{true: "x", false: " "}[i == written.answer], written.choices[i].source)
		}
	}
	return fill(text, s.values(ctx, each))
}

// values returns the function that gives a figure's text. It remembers each for the life of the step.
func (s *Step) values(ctx context.Context, each parallel.Every) func(string) (string, error) {
	in := newRunCache(ctx, each).scope(s, s.document, math.NaN(), 0)
	return func(source string) (string, error) {
		if known, ok := s.known.Load(source); ok {
			return known.(string), nil
		}
		value, err := s.compute(source, in)
		if err = cmp.Or(ctx.Err(), err); err == nil {
			s.known.Store(source, value)
		}
		return value, err
	}
}

func (s *Step) compute(source string, in scope) (string, error) {
	e := s.figures[source]
	if e == nil { // braces in a heading are only text
		return "{{" + source + "}}", nil
	}
	value, err := e.evaluate(in)
	if err != nil {
		return "", err
	}
	return format(value, usualDigits), nil
}

func fill(text string, value func(source string) (string, error)) (filled string, failed error) {
	filled = figure.ReplaceAllStringFunc(text, func(found string) string {
		written, err := value(figure.FindStringSubmatch(found)[1])
		failed = cmp.Or(failed, err)
		return written
	})
	return filled, failed
}
