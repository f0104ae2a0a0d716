package perceptron

import (
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

// Working writes out the last sample's turn: what the unit answered, then what the rule did about it.
func (m *Moment) Working() []words.Message {
	turn := m.Turn
	if turn == nil {
		return []words.Message{words.New("perceptron.start", "w", list(m.unit(m.Weights)))}
	}
	x, signal := list(append(slices.Clip(turn.Inputs), 1)), "("+number(turn.Target)+" − "+factor(turn.Output)+")"
	if m.run.Plan.Algorithm.Blind {
		signal = factor(turn.Target)
	}
	answer := words.New("perceptron.answer", "x", list(turn.Inputs), "net", number(turn.Net), "y", number(turn.Output), "t", number(turn.Target))
	if m.last() > 0 {
		answer.ID = "perceptron.hiddenAnswer"
	}
	if !turn.Changed {
		return []words.Message{answer, words.New("perceptron.stays", "w", list(turn.After))}
	}
	id := "perceptron.moves"
	if len(m.run.Plan.Trained) < len(turn.After) {
		id = "perceptron.movesSome"
	}
	return []words.Message{answer, words.New(id, "before", list(turn.Before), "rate", number(turn.Rate), "signal", signal, "x", x, "after", list(turn.After))}
}

func number(x float64) string { return numeric.ByHand.Format(x, 4) }
func factor(x float64) string { return numeric.ByHand.Factor(x, 4) }

func list(values []float64) string {
	const most = 7
	var texts []string
	for _, x := range values[:min(len(values), most)] {
		texts = append(texts, number(x))
	}
	if len(values) > most {
		texts = append(texts, "…")
	}
	return "(" + strings.Join(texts, ", ") + ")"
}
