package table

import (
	"math"
	"regexp"
	"slices"
)

// Reason is why a column is ignored unasked.
type Reason string

// The reasons.
const (
	RowNumber  Reason = "rowNumber"  // in a table sorted by class, it gives the answer away
	Identifier Reason = "identifier" // names or dates: labels that hardly repeat
	Remarks    Reason = "remarks"
	Empty      Reason = "empty"
)

var numberingName = regexp.MustCompile(`(?i)^(#|№|no\.|nr\.?|idx|index|row|rownames|unnamed: ?0|(.*[ _.-])?id|(row|sample|serial|case)[ _.]?(no\.?|num|number)|.*(序号|编号|学号|行号|序號|編號)|样本号?)$|^No$`)

var dateName = regexp.MustCompile(`(?i:(^|[^a-z])(date|datum|day)([^a-z]|$))|[a-z]Date$|日期|年月日|(成交|交易|记录|采样|发布|创建)时间`)

var remarksName = regexp.MustCompile(`(?i)^(remarks?|notes|comments?|备注|備註|说明)$`)

func (c *Column) holdsRemarks() bool {
	return remarksName.MatchString(c.Name) && (c.Kind == Category || c.Mean == nil)
}

func (t *Table) reasonToIgnore(index int) Reason {
	c := t.Columns[index]
	present := t.Count - c.Missing
	switch {
	case present == 0:
		return Empty
	case c.holdsRemarks():
		return Remarks
	case c.Kind == Category && (c.distinct > MaxClasses || present >= 6 && 10*c.distinct > 8*present):
		return Identifier
	case c.Kind == Number && c.numbersRows(index == 0, t.Header > 0):
		return RowNumber
	case c.Kind == Number && c.holdsDates():
		return Identifier
	}
	return ""
}

// numbersRows tells whole numbers that count the rows, or hardly repeat under a name like "id".
func (c *Column) numbersRows(first, headed bool) bool {
	seen := map[float64]bool{}
	low, high, present, stepping := math.Inf(1), math.Inf(-1), 0, true
	for i, value := range c.values {
		if math.IsNaN(value) {
			continue
		}
		if value != math.Trunc(value) || value < 0 {
			return false
		}
		stepping = stepping && (present == 0 || value == c.values[i-1]+1 || math.IsNaN(c.values[i-1]))
		seen[value], low, high, present = true, min(low, value), max(high, value), present+1
	}
	if numberingName.MatchString(c.Name) || first && headed && c.unnamed {
		return 10*len(seen) > 8*present
	}
	if present < 5 || len(seen) < present || high-low >= float64(len(c.values))*1.1 {
		return false
	}
	isYear := low >= 1800 && high <= 2100
	return stepping && low <= 1 || first && (low <= 1 && present >= 10 || stepping && low > 100 && !isYear)
}

// holdsDates tells, under a name that says so, a spreadsheet's count of days or dates like 20240302.
func (c *Column) holdsDates() bool {
	return dateName.MatchString(c.Name) && !slices.ContainsFunc(c.values, func(value float64) bool {
		const serial1970, serial2064 = 25569, 60000
		return value < serial1970 || value > serial2064 && value < 1900_01_01 || value > 2100_12_31
	})
}
