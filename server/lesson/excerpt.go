package lesson

import "github.com/bplab/bplab/engine/experiment"

// The stages of a step, each of which shows more of it.
const (
	StagePredict = iota
	StageTry
	StageExplain
)

// Excerpt is as much of a [Page] as a class has been shown. It names its members one by one, so
// that nothing added to a page reaches a class unawares.
type Excerpt struct {
	Lesson   string         `json:"lesson"`
	Step     string         `json:"step"`
	Title    string         `json:"title"`
	Opening  string         `json:"opening"`
	Question *askedQuestion `json:"question,omitempty"`
	Try      string         `json:"try,omitempty"`
	Exercise *Task          `json:"exercise,omitempty"`
	Explain  string         `json:"explain,omitempty"`

	Experiment *experiment.Document `json:"experiment"`
	Settings   []Setting            `json:"settings,omitempty"`
	Epoch      int                  `json:"epoch"`
	Still      bool                 `json:"still,omitempty"`
	// Withheld is set until the explanation is in it.
	Withheld bool `json:"withheld,omitempty"`
}

type askedQuestion struct {
	Prompt  string   `json:"prompt"`
	Choices []string `json:"choices"`
	Answer  *int     `json:"answer,omitempty"`
}

// UpTo cuts a page off after a stage.
func (p *Page) UpTo(stage int) Excerpt {
	e := Excerpt{
		Lesson: p.Lesson, Step: p.Step, Title: p.Title, Opening: p.Opening,
		Experiment: p.Experiment, Settings: p.Settings, Epoch: p.Epoch, Still: p.Still, Withheld: stage < StageExplain,
	}
	if stage >= StageTry {
		e.Try = p.Try
	}
	if stage >= StageTry && p.Exercise != nil {
		e.Exercise = &Task{Prompt: p.Exercise.Prompt}
	}
	if !e.Withheld {
		e.Explain = p.Explain
	}
	if q := p.Question; q != nil {
		if e.Question = (&askedQuestion{Prompt: q.Prompt, Choices: q.Choices}); !e.Withheld {
			e.Question.Answer = &q.Answer
		}
	}
	return e
}
