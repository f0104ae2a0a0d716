package perceptron

import (
	"strings"

	"github.com/bplab/bplab/engine/walkthrough"
	"github.com/bplab/bplab/engine/words"
)

// Explain writes out the last sample's turn: what the unit answered, then what the rule did about it.
func (m *Moment) Explain() []words.Message {
	turn := m.Turn
	if turn == nil {
		return []words.Message{words.New("perceptron.start", "w", list(m.unit(m.Weights)))}
	}
	x, signal := list(append(turn.Inputs[:len(turn.Inputs):len(turn.Inputs)], 1)), "("+number(turn.Target)+" − "+factor(turn.Output)+")"
	if m.run.Plan.Algorithm.Name == "hebb" {
		signal = factor(turn.Target)
	}
	answer := words.New("perceptron.answer", "x", list(turn.Inputs), "net", number(turn.Net), "y", number(turn.Output), "t", number(turn.Target))
	if !turn.Changed {
		return []words.Message{answer, words.New("perceptron.stays", "w", list(turn.After))}
	}
	id := "perceptron.moves"
	if len(m.run.Plan.Trained) < len(turn.After) {
		id = "perceptron.movesSome"
	}
	return []words.Message{answer, words.New(id, "before", list(turn.Before), "rate", number(turn.Rate), "signal", signal, "x", x, "after", list(turn.After))}
}

func number(x float64) string {
	if x > -1e-12 && x < 1e-12 {
		x = 0 // what is left of 0.1 + 0.2 - 0.3
	}
	return walkthrough.Write(x, 4)
}

func factor(x float64) string {
	if x < 0 {
		return "(" + number(x) + ")"
	}
	return number(x)
}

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
