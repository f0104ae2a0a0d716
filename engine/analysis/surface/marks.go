package surface

import "context"

// Of a kind with more marks than mostOfAKind only the first is named, and of flat regions the largest mostNamedFlats.
const mostOfAKind, mostNamedFlats = 4, 2

// Mark is a feature as it is shown, with its height as people see it.
type Mark struct {
	Feature
	// Label is the catalogue entry that names it.
	Label string `json:"label"`
	// Symbol is what is drawn at the place, if anything. A peak and a dip are as people see them.
	Symbol string `json:"symbol" ts:"\"\" | \"ring\" | \"cross\" | \"peak\" | \"dip\""`
	// Named has the label written. So has a start that lies within NamedFrom.
	Named     bool    `json:"named"`
	NamedFrom *Window `json:"namedFrom,omitempty"`
}

// IsNamed tells whether the label is written, given the start if there is one.
func (m Mark) IsNamed(start *Point) bool {
	return m.Named || m.NamedFrom != nil && start != nil && m.NamedFrom.Holds(*start)
}

func (s *Surface) marks(ctx context.Context, g *Grid) ([]Mark, error) {
	features, err := Features(ctx, s.height, g)
	marks := make([]Mark, len(features))
	for i, f := range features {
		f.Height *= s.Sign
		marks[i] = Mark{Feature: f, Label: "surface." + string(f.Kind)}
		switch {
		case s.Slice:
			marks[i].Label += ".slice"
		case s.Sign < 0:
			marks[i].Label += ".upturned"
		}
	}
	symbols := map[Kind]string{Lowest: "ring", LocalMinimum: "ring", Saddle: "cross", Maximum: "peak"}
	if s.Sign < 0 {
		symbols[Maximum] = "dip"
	}
	for i := range marks {
		m := &marks[i]
		if s.lowestOnly && m.Kind != Lowest {
			continue
		}
		earlier := count(marks[:i], m.Kind)
		m.Symbol, m.Named = symbols[m.Kind], earlier == 0 || count(marks, m.Kind) <= mostOfAKind
		if m.Kind == Flat && earlier >= mostNamedFlats {
			// A start on a flat region is the reason why a run is slow, however small the region.
			m.Named, m.NamedFrom = false, &Window{around(m.At[0], g.X.Span()/4), around(m.At[1], g.Y.Span()/4)}
		}
	}
	return marks, err
}

func count(marks []Mark, kind Kind) (n int) {
	for _, m := range marks {
		if m.Kind == kind {
			n++
		}
	}
	return n
}
