package surface

import (
	"cmp"
	"slices"

	"github.com/bplab/bplab/engine/numeric"
)

// hollow is a grid point lower than all around it, and the height of the lowest way out of it.
type hollow struct {
	bottom int
	brim   float64
}

// hollows joins the grid's points from the lowest up, and returns its hollows away from the edge, the deepest first.
func (g *Grid) hollows() []hollow {
	var rising []int
	for i, height := range g.Values {
		if numeric.Finite(height) {
			rising = append(rising, i)
		}
	}
	slices.SortFunc(rising, func(a, b int) int { return cmp.Or(cmp.Compare(g.Values[a], g.Values[b]), a-b) })

	const dry = -1
	drainsTo := slices.Repeat([]int{dry}, len(g.Values))
	bottomOf := func(i int) int {
		for drainsTo[i] != i {
			drainsTo[i] = drainsTo[drainsTo[i]]
			i = drainsTo[i]
		}
		return i
	}
	var found []hollow
	spill := func(bottom, over int) {
		if g.Values[over] > g.Values[bottom] && !g.onEdge(bottom) {
			found = append(found, hollow{bottom, g.Values[over]})
		}
	}
	for _, i := range rising {
		drainsTo[i] = i
		for other := range g.neighbours(i) {
			if drainsTo[other] == dry {
				continue
			}
			deep, shallow := bottomOf(other), bottomOf(i)
			if g.Values[shallow] < g.Values[deep] {
				deep, shallow = shallow, deep
			}
			if deep != shallow {
				spill(shallow, i)
				drainsTo[shallow] = deep
			}
		}
	}
	if len(rising) > 0 {
		spill(bottomOf(rising[0]), rising[len(rising)-1])
	}
	slices.SortStableFunc(found, func(a, b hollow) int {
		return cmp.Compare(b.brim-g.Values[b.bottom], a.brim-g.Values[a.bottom])
	})
	return found
}
