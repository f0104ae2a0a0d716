package perceptron

import (
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/analysis/explain/walkthrough"
	"github.com/bplab/bplab/engine/words"
)

// Explain writes out the last sample's turn: what the unit answered, then what the rule did about it.
func (m *Moment) Explain() []words.Message {
	turn := m.Turn
	if turn == nil {
		return []words.Message{words.New("perceptron.start", "w", list(m.unit(m.Weights)))}
	}
	x, signal := list(append(slices.Clip(turn.Inputs), 1)), "("+number(turn.Target)+" − "+walkthrough.Factor(turn.Output, 4)+")"
	if m.run.Plan.Algorithm.Blind {
		signal = walkthrough.Factor(turn.Target, 4)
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

func number(x float64) string { return walkthrough.Write(x, 4) }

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
