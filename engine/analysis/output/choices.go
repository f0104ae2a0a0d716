package output

import "github.com/bplab/bplab/engine/dataset"

// Choices is what the output panel offers for some data.
type Choices struct {
	Dimensions int    `json:"dimensions"`
	Kinds      []Kind `json:"kinds"`
	// Sets is empty where there are only training rows.
	Sets []Set `json:"sets,omitempty"`
	// DefaultSets holds the kinds that show rows and not the inputs' space, each with the set that it begins on.
	DefaultSets map[Kind]Set `json:"defaultSets"`
}

// ChoicesFor is nil without data.
func ChoicesFor(d *dataset.Data) *Choices {
	if d == nil {
		return nil
	}
	c := &Choices{Dimensions: Dimensions(d), Kinds: Kinds(d)}
	if sets := Sets(d); len(sets) > 1 {
		c.Sets = append(sets, AllRows)
	}
	onRows := c.Kinds[len(c.Kinds)-1]
	c.DefaultSets = map[Kind]Set{onRows: shownSet(d, onRows, "")}
	return c
}

// shownSet is Judging, except that a scatter plot has all rows unless one set is chosen.
func shownSet(d *dataset.Data, kind Kind, wanted Set) Set {
	if kind == ScatterKind && Judging(d, wanted) != wanted {
		wanted = AllRows
	}
	return Judging(d, wanted)
}
