package output

import (
	"slices"

	"github.com/bplab/bplab/engine/dataset"
)

// Set names a share of the rows.
type Set string

// The sets. AllRows is the three together.
const (
	Training   Set = "training"
	Validation Set = "validation"
	Test       Set = "test"
	AllRows    Set = "all"
)

// Sets lists the sets that have rows.
func Sets(d *dataset.Data) []Set {
	return slices.DeleteFunc([]Set{Training, Validation, Test}, func(set Set) bool { return len(Rows(d, set)) == 0 })
}

// Judging is the set on which to judge a network: the one wanted if it has rows, or else the last that training never saw.
func Judging(d *dataset.Data, wanted Set) Set {
	sets := Sets(d)
	if slices.Contains(sets, wanted) || wanted == AllRows && len(sets) > 1 {
		return wanted
	}
	return sets[len(sets)-1]
}

// shownSet is Judging, except that a scatter plot has all rows unless one set is chosen.
func shownSet(d *dataset.Data, kind Kind, wanted Set) Set {
	if kind == ScatterKind && Judging(d, wanted) != wanted {
		wanted = AllRows
	}
	return Judging(d, wanted)
}

// Sets lists those whose rows are in the picture.
func (p Picture) Sets(d *dataset.Data) []Set {
	if p.Set == "" || p.Set == AllRows {
		return Sets(d)
	}
	return []Set{p.Set}
}

// Rows indexes a set's rows.
func Rows(d *dataset.Data, set Set) []int {
	switch set {
	case Training:
		return d.Training
	case Validation:
		return d.Validation
	case Test:
		return d.Test
	default:
		return slices.Concat(d.Training, d.Validation, d.Test)
	}
}

// Thin keeps at most limit rows, evenly spread.
func Thin(rows []int, limit int) []int {
	if len(rows) <= limit {
		return rows
	}
	kept := make([]int, limit)
	for i := range kept {
		kept[i] = rows[i*len(rows)/limit]
	}
	return kept
}
