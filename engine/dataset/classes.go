package dataset

import (
	"cmp"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"
)

// ClassNames lists the classes, or is nil for a regression.
func (d *Data) ClassNames() []string {
	if d.Classes != nil {
		return d.Classes
	}
	return d.coded
}

// ClassOf is a row's index into ClassNames.
func (d *Data) ClassOf(row int) int {
	switch t := d.Targets[row]; {
	case d.Classes != nil:
		return int(t[0])
	case len(t) > 1:
		return floats.MaxIdx(t)
	case t[0] == 1:
		return 1
	}
	return 0
}

// recogniseCodes finds targets that are class codes already: all 0/1 or all -1/+1,
// in one column or with a single 1 in each row.
func (d *Data) recogniseCodes() {
	if d.Classes != nil {
		return
	}
	low := slices.MinFunc(d.TargetRanges, func(a, b [2]float64) int { return cmp.Compare(a[0], b[0]) })[0]
	if low != 0 && low != -1 {
		return
	}
	for _, t := range d.Targets {
		ones := floats.Count(func(x float64) bool { return x == 1 }, t)
		if ones+floats.Count(func(x float64) bool { return x == low }, t) != len(t) || len(t) > 1 && ones != 1 {
			return
		}
	}
	d.codeLow = low
	switch {
	case len(d.TargetNames) > 1:
		d.coded = d.TargetNames
	case d.TargetRanges[0][1] == 1:
		d.coded = []string{strconv.Itoa(int(low)), "1"}
	}
}
