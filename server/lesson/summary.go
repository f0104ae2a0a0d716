package lesson

import (
	"context"

	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
)

// SummaryHasFigures reports whether describing the lesson may take training.
func (l *Lesson) SummaryHasFigures(lang words.Language) bool {
	return figure.MatchString(l.textIn(lang).summary.source)
}

// summary is the text under the title as HTML, with the figures of the first step.
// One that fails is a dash, since it must not cost the reader the whole index.
func (l *Lesson) summary(ctx context.Context, each parallel.Every, lang words.Language) string {
	filled, _ := fill(l.textIn(lang).summary.source, orNoNumber(l.Steps[0].values(ctx, each)))
	return toHTML(filled)
}

// orNoNumber gives a dash for a figure that cannot be worked out, unless that is for want of memory.
func orNoNumber(value func(source string) (string, error)) func(string) (string, error) {
	return func(source string) (string, error) {
		text, err := value(source)
		switch {
		case err == nil:
			return text, nil
		case budget.Refused(err):
			return noNumber, err
		}
		return noNumber, nil
	}
}
