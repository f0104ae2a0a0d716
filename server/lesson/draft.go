package lesson

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

// Draft is a lesson as the editor's forms hold it. Its steps inherit nothing, so they can stand in any order,
// and they may be unfinished.
type Draft struct {
	ID      string `json:"id"`
	Title   string `json:"title"`
	Summary string `json:"summary"`
	// Language is that of the words which the forms write.
	Language words.Language `json:"language"`
	// Figures is set where the summary's {{…}} are to be worked out.
	Figures  bool              `json:"figures,omitempty"`
	Minutes  int               `json:"minutes,omitempty"`
	Unit     string            `json:"unit,omitempty"`
	Paths    []int             `json:"paths,omitempty"`
	Labels   map[string]string `json:"labels,omitempty"`
	Steps    []DraftStep       `json:"steps"`
	Pictures Pictures          `json:"pictures,omitempty"`
}

// DraftStep is a step of a [Draft]. One that has Use has only Title, Text and Vary besides.
type DraftStep struct {
	// Key is what the editor calls the step, and Name is its ID in the lesson.
	Key     string `json:"key"`
	Name    string `json:"name,omitempty"`
	Use     string `json:"use,omitempty"`
	Title   string `json:"title,omitempty"`
	Text    string `json:"text,omitempty"`
	Try     string `json:"try,omitempty"`
	Explain string `json:"explain,omitempty"`
	// Figures is set where {{…}} is to be worked out, as in a lesson written by hand.
	Figures  bool           `json:"figures,omitempty"`
	Question *DraftQuestion `json:"question,omitempty"`
	Exercise *DraftExercise `json:"exercise,omitempty"`

	Experiment *experiment.Document `json:"experiment,omitempty"`
	Controls   []string             `json:"controls,omitempty"`
	Epoch      int                  `json:"epoch,omitempty"`
	Speed      *float64             `json:"speed,omitempty"`
	Play       *bool                `json:"play,omitempty"`
	// Vary is the lab block's "vary".
	Vary any `json:"vary,omitempty"`
	// More is the YAML of the lab block's fields that have no form.
	More string `json:"more,omitempty"`
}

// DraftQuestion is a choice. Answer indexes Choices, and is nil until one is marked.
type DraftQuestion struct {
	Prompt  string   `json:"prompt"`
	Choices []string `json:"choices"`
	Answer  *int     `json:"answer,omitempty"`
	// Claim proves the answer, in a lesson written by hand.
	Claim string `json:"claim,omitempty"`
}

// Draft is the lesson's text in a language, with each built-in step reused.
func (l *Lesson) Draft(lang words.Language) *Draft {
	t := l.textIn(lang)
	d := &Draft{
		ID: l.ID, Title: t.title, Summary: trimmed(t.summary.source), Language: cmp.Or(t.language, lang), Figures: l.SummaryHasFigures(lang),
		Minutes: l.Minutes, Unit: l.Unit, Paths: l.Paths, Labels: maps.Clone(t.front.Labels), Pictures: maps.Clone(l.pictures),
	}
	for i, s := range l.Steps {
		step := DraftStep{Use: s.address()}
		if own := t.steps[i]; s.used != nil {
			step.Title, step.Text, step.Figures = own.title, trimmed(own.parts[opening].source), s.hasFigures(own)
			_, fields := s.labFields()
			step.Vary = asJSON(fields["vary"])
		} else if step.Use == "" {
			step = s.draft(d.Language)
		}
		step.Key, step.Name = s.ID, s.ID
		d.Steps = append(d.Steps, step)
	}
	return d
}

// Expand writes a reused step out, so that it can be changed.
func (d *Draft) Expand(i int) error {
	own := d.Steps[i]
	if own.Use == "" {
		return nil
	}
	lessonID, stepID, _ := strings.Cut(own.Use, "/")
	used, err := Builtin().Step(lessonID, stepID)
	if err != nil {
		return err
	}
	step := used.draft(d.Language)
	step.Key, step.Name, step.Title = own.Key, own.Name, cmp.Or(own.Title, step.Title)
	if own.Vary != nil {
		step.Vary = own.Vary
	}
	step.Text, step.Figures = trimmed(own.Text+"\n\n"+step.Text), step.Figures || own.Figures
	labels := map[string]string{}
	maps.Copy(labels, used.lesson.textIn(d.Language).front.Labels)
	maps.Copy(labels, d.Labels)
	d.Steps[i], d.Labels = step, labels
	return nil
}

// FreeName is the wanted name, or a numbered one, that no step has yet.
func (d *Draft) FreeName(wanted string) string {
	for n := len(d.Steps) + 1; ; n++ {
		if stepName.MatchString(wanted) && !slices.ContainsFunc(d.Steps, func(s DraftStep) bool { return s.Name == wanted }) {
			return wanted
		}
		wanted = "step-" + strconv.Itoa(n)
	}
}

// stepName is a name that cannot be taken for a step's number.
var stepName = regexp.MustCompile(`^[\pN_-]*\pL[\pL\pN_-]*$`)

func (s *Step) hasFigures(written *stepText) bool {
	return !s.plain && slices.ContainsFunc(written.passages(), func(p passage) bool { return figure.MatchString(p.source) })
}

// draft takes a step that reuses none apart for the forms.
func (s *Step) draft(lang words.Language) DraftStep {
	written := s.textIn(lang)
	part := func(kind string) string { return trimmed(cmp.Or(written.parts[kind], &passage{}).source) }
	step := DraftStep{
		Title: written.title, Text: part(opening), Try: part(try), Explain: part(explain), Figures: s.hasFigures(written),
		Experiment: withoutControls(s.document), Controls: s.document.View.Controls, Epoch: s.epoch, Speed: new(s.speed), Play: s.play,
	}
	source, fields := s.labFields()
	step.Vary, step.More = asJSON(fields["vary"]), fieldsWithoutForm(source, fields)
	if written.choices != nil {
		step.Question = &DraftQuestion{Prompt: part(predict), Answer: new(written.answer)}
		for _, c := range written.choices {
			step.Question.Choices = append(step.Question.Choices, oneLine(c.source))
		}
		if claim := s.claims[0].source; claim != takenOnTrust {
			step.Question.Claim = claim
		}
	}
	if s.exercise != nil {
		e := formOf(s.exercise.goal.source)
		e.Hint, e.Result = part(hint), part(feedback)
		if s.shown != nil || !s.exercise.asksNumber {
			e.Solution = withoutControls(s.variants[solution])
		}
		if s.exercise.asksNumber {
			e.Entry = s.exercise.entry
		}
		if !slices.ContainsFunc(words.Languages(), func(l words.Language) bool { return e.ask(s.document).In(l) == part(task) }) {
			e.Prompt = part(task)
		}
		if slices.ContainsFunc(words.Languages(), func(l words.Language) bool { return e.answer(l) == step.Explain }) {
			step.Explain = ""
		}
		step.Exercise = &e
	}
	return step
}

// labFields is the step's lab block, as typed and as read.
func (s *Step) labFields() (source string, fields tree) {
	source = cmp.Or(s.lesson.main.steps[s.index].lab, &passage{}).source
	_ = yaml.Unmarshal([]byte(source), &fields) // it was read before
	return source, fields
}

func withoutControls(doc *experiment.Document) *experiment.Document {
	doc = new(*doc)
	doc.View = new(*cmp.Or(doc.View, &experiment.View{}))
	doc.View.Controls = nil
	return doc
}

var (
	fieldsWithForm = strings.Fields("use plain preset from experiment panels controls options speed epoch play answer goal solution vary")
	fieldLine      = regexp.MustCompile(`(?m)^(\w+):`)
)

// fieldsWithoutForm cuts those that have one out of a lab block, and keeps the rest as it was typed, comments included.
func fieldsWithoutForm(source string, fields tree) string {
	if len(fieldLine.FindAllString(source, -1)) != len(fields) { // it is indented, or between braces
		content, _ := yaml.Marshal(fields)
		source = string(content)
	}
	var kept strings.Builder
	keeping := true
	for line := range strings.Lines(source) {
		if found := fieldLine.FindStringSubmatch(line[:min(len(line), 20)]); found != nil {
			keeping = !slices.Contains(fieldsWithForm, found[1])
		}
		if keeping {
			kept.WriteString(line)
		} else if comment := strings.TrimLeft(line, " "); strings.HasPrefix(comment, "#") {
			kept.WriteString(comment)
		}
	}
	return trimmed(kept.String())
}
