package perceptron

import (
	"context"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/analysis/output"
	"github.com/bplab/bplab/engine/analysis/surface"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

// Picture is all that the panel and its figure show of a moment.
type Picture struct {
	Space
	// HasHidden is set where the last hidden layer's outputs can be the axes.
	HasHidden bool `json:"hasHidden"`
	// Where names the epoch and the sample. Moved is set if that sample changed the weights.
	Where   words.Message   `json:"where"`
	Moved   bool            `json:"moved"`
	Working []words.Message `json:"working"`
	Verdict Verdict         `json:"verdict"`
	Rings   []Ring          `json:"rings,omitempty"`
	// Turn is how a cube stands until it is turned: about the upright axis, then towards the viewer, in radians.
	Turn [2]float64 `json:"turn"`

	model output.Model
}

// Ring marks the sample whose turn it was, or the point that shows the classes to be inseparable.
type Ring struct {
	// Kind is also the ring's label, as the catalogue entry perceptron.KIND.
	Kind string    `json:"kind" ts:"'meeting' | 'moved-it' | 'this-sample'"`
	At   []float64 `json:"at"`
}

// Show pictures a run after so many samples of an epoch. A run at any other epoch is shown at that epoch's end.
func Show(ctx context.Context, run replay.Snapshot, epoch, shown int, hidden bool) (*Picture, error) {
	if epoch != run.Epoch {
		shown = 0
	}
	m, err := At(ctx, run, shown)
	if err != nil {
		return nil, err
	}
	verdict, err := m.Judge(ctx)
	if err != nil {
		return nil, err
	}
	p := &Picture{
		Space: m.Space(hidden, verdict), HasHidden: HasHiddenSpace(run.Plan.Shape),
		Where: words.New("perceptron.before-first"), Working: m.Working(), Verdict: verdict, Turn: [2]float64{-2, 0.35},
		model: output.NewModel(run.Plan.Coding.Data, run.Plan.Shape, m.Weights),
	}
	if p.meeting != nil {
		p.Rings = append(p.Rings, Ring{"meeting", p.meeting})
	}
	if m.Turn != nil {
		p.Where, p.Moved = words.New("perceptron.where", "epoch", run.Epoch, "shown", m.Shown, "all", m.Samples), m.Turn.Changed
		ring := Ring{"this-sample", p.Points[m.Shown-1]}
		if p.Moved {
			ring.Kind = "moved-it"
		}
		p.Rings = append(p.Rings, ring)
	}
	return p, nil
}

// Regions gives the class at each cell of a square whose boundary is not straight, and is nil for any other
// picture. It has at most side cells a side, and fewer where they would take more than so much work.
func (p *Picture) Regions(ctx context.Context, side int, work float64) (*output.Field, error) {
	if p.Flat || len(p.Box) != 2 {
		return nil, nil
	}
	return p.model.Field(ctx, surface.Window{X: p.Box[0], Y: p.Box[1]}, output.Affordable(p.model.Shape, side, work), surface.Invisible)
}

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
