package perceptron

import (
	"context"

	"github.com/bplab/bplab/engine/words"
)

// Verdict says how the learning stands, and why.
type Verdict struct {
	// Kind is blind for a rule, such as Hebb's, that does not look at its mistakes.
	Kind      string          `json:"kind" ts:"'solved' | 'learning' | 'cycling' | 'impossible' | 'blind'"`
	Sentences []words.Message `json:"sentences"`

	proof Separation
}

// patience is how many epochs a hopeless run gets to show its cycle before the reason is given anyway.
const patience = 8

// Judge gives the verdict at the moment.
func (m *Moment) Judge(ctx context.Context) (Verdict, error) {
	plan, blind := m.run.Plan, m.run.Plan.Algorithm.Blind
	if m.Mistakes() == 0 {
		return Verdict{Kind: "solved", Sentences: []words.Message{words.New("perceptron.allRight")}}, nil
	}
	v := Verdict{Kind: "learning", Sentences: []words.Message{words.New("perceptron.wrong", "wrong", m.Mistakes(), "all", m.Samples)}}
	say := func(id string, pairs ...any) { v.Sentences = append(v.Sentences, words.New(id, pairs...)) }
	separation, err := Separate(ctx, m.seen, m.high)
	if err != nil {
		return v, err
	}
	divider := words.New("perceptron.plane")
	if len(m.seen[0]) == 2 {
		divider = words.New("perceptron.line")
	}
	separable, inseparable := words.New("perceptron.separable", "divider", divider), words.New("perceptron.none", "divider", divider)
	// The unit may see other numbers than the inputs in the picture, where no line need part the classes.
	if m.last() > 0 {
		separable, inseparable = words.New("perceptron.separableInHidden"), words.New("perceptron.noneInHidden")
	} else if len(plan.Coding.Data.Features) > 0 {
		separable, inseparable = words.New("perceptron.separableWithFeatures"), words.New("perceptron.noneWithFeatures")
	}
	cycle := 0
	if !blind && separation.Inseparable() && m.Turn != nil && m.Turn.Rate > 0 {
		cycle = period(ctx, m.run)
	}
	switch {
	case separation.Inseparable() && (cycle > 0 || m.run.Epoch >= patience):
		if v.Kind, v.proof = "impossible", separation; cycle > 0 {
			v.Kind = "cycling"
			say("perceptron.cycle", "count", cycle)
		}
		v.Sentences = append(v.Sentences, inseparable)
	case !separation.Separable():
	case blind && m.run.Epoch > 1:
		v.Kind = "blind"
		say("perceptron.hebbBlind", "separable", separable)
	case !blind && len(plan.Trained) == len(m.unit(m.Weights)):
		say("perceptron.willConverge", "separable", separable)
	}
	return v, ctx.Err()
}
