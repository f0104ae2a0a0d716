package walkthrough

import (
	"slices"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
)

// Label is a text in the diagram of the network. A later label replaces an earlier one at the same place.
type Label struct {
	// Of says what is labelled. At is a weight's position, or else a layer and a unit; layer -1 is the inputs.
	Of   string `json:"of" ts:"'weight' | 'output' | 'delta' | 'target'"`
	At   []int  `json:"at"`
	Text string `json:"text"`
	// Pending marks a symbol that stands for a number still to be found, and Moved a weight's new value.
	Pending bool `json:"pending,omitempty"`
	Moved   bool `json:"moved,omitempty"`
}

// LabelAt is the label at a place once so many steps are done. Where there is none, its text is empty.
func (w *Walk) LabelAt(done int, of string, at ...int) (latest Label) {
	look := func(labels []Label) {
		if i := slices.IndexFunc(labels, func(l Label) bool { return l.Of == of && slices.Equal(l.At, at) }); i >= 0 {
			latest = labels[i]
		}
	}
	look(w.Labels)
	for _, step := range w.Steps[:done] {
		look(step.Labels)
	}
	return latest
}

// short writes a number with as many digits as the diagram has room for.
func short(value float64) string { return numeric.ByHand.Format(value, 4) }

// firstLabels is the diagram before the first step.
func (w *writer) firstLabels() (labels []Label) {
	for i, x := range w.Input {
		labels = append(labels, Label{Of: "output", At: []int{-1, i}, Text: short(x)})
	}
	for l, layer := range w.Shape.Layers {
		for u := range layer.Units {
			labels = append(labels, Label{Of: "output", At: []int{l, u}, Text: w.output(l, u).symbols, Pending: true})
		}
	}
	for k, target := range w.Target {
		symbol := "t"
		if len(w.Target) > 1 {
			symbol = w.target(k).symbols
		}
		labels = append(labels, Label{Of: "target", At: []int{w.last, k}, Text: symbol + " = " + short(target)})
	}
	for position, weight := range w.Weights {
		labels = append(labels, Label{Of: "weight", At: []int{position}, Text: w.weightText(position, weight)})
	}
	return labels
}

// labelsOf is what a step writes into the diagram.
func (w *writer) labelsOf(step Step) (labels []Label) {
	switch step.Kind {
	case "output", "newOutput":
		labels = append(labels, Label{Of: "output", At: step.Units[0][:], Text: short(step.Value)})
	case "delta":
		labels = append(labels, Label{Of: "delta", At: step.Units[0][:], Text: "δ = " + short(step.Value)})
	case "weight":
		for _, position := range step.Links {
			labels = append(labels, Label{Of: "weight", At: []int{position}, Text: w.weightText(position, step.Value), Moved: true})
		}
	}
	return labels
}

// weightText names a bias or a width, which has no link to stand on.
func (w *writer) weightText(position int, value float64) string {
	switch place := w.Shape.Locate(position); {
	case place.Input != network.Bias:
		return short(value)
	case w.Shape.Layers[place.Layer].Activation == network.Gaussian:
		return "σ = " + short(value)
	}
	return "b = " + short(value)
}
