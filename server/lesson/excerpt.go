package lesson

import "github.com/bplab/bplab/engine/experiment"

// The phases of a step, each of which shows more of it.
const (
	PhasePredict = iota
	PhaseTry
	PhaseExplain
)

// Excerpt is the part of a [Page] that a class may be shown. Its prose is HTML that cannot run scripts; Title is plain text.
type Excerpt struct {
	Lesson   string    `json:"lesson"`
	Step     string    `json:"step"`
	Title    string    `json:"title"`
	Opening  string    `json:"opening"`
	Question *Question `json:"question,omitempty"`
	Try      string    `json:"try,omitempty"`
	Exercise *Task     `json:"exercise,omitempty"`
	Explain  string    `json:"explain,omitempty"`

	Experiment *experiment.Document `json:"experiment" ts:"Go.experiment.Document"`
	Settings   []Setting            `json:"settings,omitempty"`
	Epoch      int                  `json:"epoch"`
	// Still is set where the step is about one moment, and a clicker must not start the run.
	Still bool `json:"still,omitempty"`
	// Withheld is set while the answer and the explanation are left out.
	Withheld bool `json:"withheld,omitempty"`
}

// UpTo cuts a page off after a phase. It copies the members one by one, so that a new one does not reach a class unawares.
func (p *Page) UpTo(phase int) Excerpt {
	e := Excerpt{
		Lesson: p.Lesson, Step: p.Step, Title: p.Title, Opening: p.Opening,
		Experiment: p.Experiment, Settings: p.Settings, Epoch: p.Epoch, Still: p.Still, Withheld: phase < PhaseExplain,
	}
	if q := p.Question; q != nil {
		e.Question = &Question{Prompt: q.Prompt, Choices: q.Choices}
	}
	if phase >= PhaseTry {
		e.Try = p.Try
	}
	if phase >= PhaseTry && p.Exercise != nil {
		e.Exercise = &Task{Prompt: p.Exercise.Prompt}
	}
	if !e.Withheld {
		e.Question, e.Explain = p.Question, p.Explain
	}
	return e
}
