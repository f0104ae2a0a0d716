package table

import (
	"math"
	"regexp"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// Reason is why a column is ignored unasked.
type Reason string

// The reasons.
const (
	RowNumber  Reason = "rowNumber"  // in a table sorted by class, it gives the answer away
	Identifier Reason = "identifier" // names or dates: labels that hardly repeat
	Remarks    Reason = "remarks"
	Empty      Reason = "empty"
	Time       Reason = "time" // of a series
)

// The names of an index. All but idName are matched squeezed.
var (
	// serialName is one even where it starts again in each group.
	serialName = regexp.MustCompile(`^(no|nr|idx|index|row(s|names?|no|num|number|index)?|unnamed0|(s|sr|sl|serial|seq|lfd)(no|nr|num|number)|serial|[行序][号號]|序列?|.*序[号號]|索引|行次)$`)
	// idName is one where its values hardly repeat.
	idName = regexp.MustCompile(`(?i:^(.*[^a-z])?(id|uid)$|^id[^a-z]|(sample|case|user|row|record|student|subject|patient|specimen|obs|item|test|run|trial)[ _.]?(id|no\.?|num|number|#)$)|` +
		`[a-z]I[dD]$|[编編][号號码碼]|(学|學|工|考|证|样|樣|样本|樣本|样品|试件|试验|实验|记录|流水)[号號]$|^[样樣][本品]$`)
	// counterName is one where its values count the rows.
	counterName = regexp.MustCompile(`^(n|i|j|k|sn|num|sample|case|obs|observation|record|item|entry|line|instance|example|point|pattern|seq|sequence|order|key|` +
		`run|trial|test|exp|experiment|subject|student|patient|participant|specimen|person|nummer|probe|numéro|n°|nº|次序|顺序|順序|[组組][别別]?|[试实]验|试[样件]|学生)$|` +
		`(no|nr|number|index|code|[号號码碼])$`)
	nameName = regexp.MustCompile(`(?i)name$|姓名|名称|名稱|名字`)
)

var (
	dateName    = regexp.MustCompile(`(?i:(^|[^a-z])(date|datum|day)([^a-z]|$))|[a-z]Date$|日期|年月日|(成交|交易|记录|采样|发布|创建)时间`)
	writtenDate = regexp.MustCompile(`^(19|20)\d\d[-/年]\d\d?[-/月]\d`)
	remarksName = regexp.MustCompile(`(?i)^(remarks?|notes|comments?|备注|備註|说明)$`)
)

func (c *Column) holdsRemarks() bool {
	return remarksName.MatchString(c.Name) && (c.Kind == Category || c.Mean == nil)
}

func (c *Column) isEmpty(rows int) bool { return c.Missing == rows && !c.uncalculated }

// holdsNames tells labels that hardly repeat.
func (c *Column) holdsNames(rows int) bool {
	present := rows - c.Missing
	named := idName.MatchString(c.Name) || nameName.MatchString(c.Name) || c.hasSerialName()
	return c.Kind == Category && (c.distinct > MaxClasses || (present >= 6 || named) && 10*c.distinct > 8*present)
}

func (t *Table) reasonToIgnore(index int) Reason {
	switch c := t.Columns[index]; {
	case c.isEmpty(t.Count):
		return Empty
	case c.holdsRemarks():
		return Remarks
	case c.holdsNames(t.Count):
		return Identifier
	case c.isNamedIndex() || c.unnamed && (c.isUnnamedIndex(index == 0, t.Header > 0) || index == 0 && t.opensWithIDs()):
		return RowNumber
	case c.holdsDates():
		return Identifier
	}
	return ""
}

// numbering describes a column of whole numbers from 0 up.
type numbering struct {
	present, distinct int
	steps             int // values that are one more than the one before
	low, high         float64
}

func (c *Column) numbering() (n numbering, whole bool) {
	seen := map[float64]bool{}
	n.low, n.high = math.Inf(1), math.Inf(-1)
	for i, value := range c.values {
		if math.IsNaN(value) {
			continue
		}
		if value != math.Trunc(value) || value < 0 {
			return n, false
		}
		if n.present > 0 && (value == c.values[i-1]+1 || math.IsNaN(c.values[i-1])) {
			n.steps++
		}
		seen[value], n.low, n.high, n.present = true, min(n.low, value), max(n.high, value), n.present+1
	}
	n.distinct = len(seen)
	return n, true
}

func (n numbering) hardlyRepeats() bool { return 10*n.distinct > 8*n.present }
func (n numbering) countsUp() bool      { return n.steps == n.present-1 }

// isDense tells a count of the rows in any order, of which a few may have been deleted.
func (n numbering) isDense() bool {
	return n.present >= 5 && n.distinct == n.present && n.high-n.low < float64(n.present)*1.1
}

func (c *Column) hasSerialName() bool {
	return !c.unnamed && (c.Name != "NO" && serialName.MatchString(squeeze(c.Name)) || slices.Contains([]string{"#", "＃", "№", "...1"}, c.Name))
}

// isNamedIndex goes by the name first, since ages and days can count up as well as rows do.
func (c *Column) isNamedIndex() bool {
	serial, id := c.hasSerialName(), idName.MatchString(c.Name)
	if c.Kind != Number || c.unnamed || !serial && !id && !counterName.MatchString(squeeze(c.Name)) {
		return false
	}
	n, whole := c.numbering()
	switch {
	case !whole:
		return false
	case n.present == 0:
		return serial // as =ROW()-1, never calculated
	case serial && 2*n.steps >= n.present, (serial || id) && n.hardlyRepeats():
		return true
	}
	return n.isDense() || n.present >= 5 && n.hardlyRepeats() && 10*n.steps >= 8*(n.present-1)
}

// isUnnamedIndex has only the values to go by, and the gap that pandas and R leave in the header.
func (c *Column) isUnnamedIndex(first, headed bool) bool {
	n, whole := c.numbering()
	if c.Kind != Number || !whole {
		return false
	}
	if first && headed {
		return n.hardlyRepeats()
	}
	isYear := n.low >= 1800 && n.high <= 2100
	return n.isDense() && (n.countsUp() && n.low <= 1 || first && (n.low <= 1 && n.present >= 10 || n.countsUp() && n.low > 100 && !isYear))
}

// opensWithIDs tells a first column of serial numbers, which a table without a header does not name. They are long,
// not round, and hardly repeat. They share their first digits as student numbers do, or else rise down the table.
func (t *Table) opensWithIDs() bool {
	const fewestRows, sixDigits, eightDigits = 20, 1e5, 1e7
	first := t.Columns[0]
	n, whole := first.numbering()
	if first.Kind != Number || !whole || t.Count < fewestRows || n.present < t.Count || !n.hardlyRepeats() {
		return false
	}
	var long, round, rising int
	for i, value := range first.values {
		if value >= sixDigits {
			long++
		}
		if math.Mod(value, 10) == 0 {
			round++
		}
		if i > 0 && value >= first.values[i-1] {
			rising++
		}
	}
	if 10*long < 9*t.Count || 2*round > t.Count {
		return false
	}
	// A quantity that rises, such as a population year by year, takes some other column with it.
	return n.low >= eightDigits && n.high < 1.01*n.low || 10*rising >= 9*(t.Count-1) && !slices.ContainsFunc(t.Columns[1:], (*Column).hasTrend)
}

// hasTrend tells values that go up or down with the row's place.
func (c *Column) hasTrend() bool {
	var places, values []float64
	for i, value := range c.values {
		if !math.IsNaN(value) {
			places, values = append(places, float64(i)), append(values, value)
		}
	}
	return len(values) > 1 && math.Abs(stat.Correlation(places, values, nil)) > 0.5
}

// holdsDates tells dates that are written out, or under a name that says so, a spreadsheet's count
// of days or numbers like 20240302.
func (c *Column) holdsDates() bool {
	if c.Kind == Category {
		return c.dates
	}
	return c.Mean != nil && dateName.MatchString(c.Name) && !slices.ContainsFunc(c.values, func(value float64) bool {
		const serial1970, serial2064 = 25569, 60000
		return value < serial1970 || value > serial2064 && value < 1900_01_01 || value > 2100_12_31
	})
}
