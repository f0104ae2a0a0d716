package table

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	// targetName leaves out "class", "类别" and "y", which also name inputs.
	targetName = regexp.MustCompile(`^(target|label|output|response|outcome)s?(value|variable|class)?$|^classlabel$|` +
		`^(类别|分类)?(标签|標籤)值?$|^(期望|目标|目標)?(输出|輸出)(值|变量)?$|^(预测)?(目标|目標)(值|变量)?$|^因(变量|變量)$`)
	// answerName is the likeliest of several columns beside a numbered family.
	answerName = regexp.MustCompile(`^(y|class|category|species|type|diagnosis|result|grade)$|(类别|類別|分类|种类|品种|等级|结果|含量|浓度)$`)
	timeName   = regexp.MustCompile(`^(t|x|time|timestamp|year|month|step|时间|時間|时刻|年份?|月份?)$`)
	numeral    = regexp.MustCompile(`\d+([.,]\d+)?|[一二三四五六七八九十]+`)
)

// likeliestTarget is the last column that can be one, unless a name says otherwise, or the last
// is one of a numbered family, such as the bands of a spectrum, and another column stands by.
func (t *Table) likeliestTarget() *Column {
	candidates := slices.DeleteFunc(slices.Clone(t.Columns), func(c *Column) bool {
		return c.isEmpty(t.Count) || c.holdsRemarks() || c.holdsDates() || c.namesRows() || c.holdsNames(t.Count) && nameName.MatchString(c.Name)
	})
	if len(candidates) == 0 || candidates[len(candidates)-1] == t.Columns[0] { // nothing would be left to learn from
		return t.Columns[min(1, len(t.Columns)-1)]
	}
	for _, c := range slices.Backward(candidates) {
		if targetName.MatchString(squeeze(c.Name)) && !c.holdsNames(t.Count) {
			return c
		}
	}
	last := candidates[len(candidates)-1]
	if len(candidates) == 2 && strings.EqualFold(candidates[0].Name+last.Name, "yx") {
		return candidates[0]
	}
	family, others := t.familyOf(last, candidates)
	others = slices.DeleteFunc(others, func(c *Column) bool {
		return !answerName.MatchString(squeeze(c.Name)) &&
			(t.reasonToIgnore(slices.Index(t.Columns, c)) != "" || timeName.MatchString(squeeze(c.Name)) || c.isConstant())
	})
	stem, _ := last.stem()
	switch {
	case len(others) == 0 || len(family) < 2:
		return last
	case len(family) == 2 && (len(others) > 1 || !areConsecutive(family[0], family[1])):
		return last
	case stem == "y" || targetName.MatchString(stem): // y1, y2, y3 are the outputs
		return last
	}
	for _, c := range slices.Backward(others) {
		if answerName.MatchString(squeeze(c.Name)) {
			return c
		}
	}
	return others[len(others)-1]
}

// namesRows tells an ID or a count of the rows from a quantity that is merely called an index.
func (c *Column) namesRows() bool {
	if !c.isNamedIndex() {
		return false
	}
	n, _ := c.numbering()
	return idName.MatchString(c.Name) || n.isDense() || 2*n.steps >= n.present
}

// familyOf finds the columns that are named like last but for a number, and those in no family at all.
func (t *Table) familyOf(last *Column, columns []*Column) (family, others []*Column) {
	if t.Header == 0 { // nothing but a lone column of words stands out, and only from a long row of numbers
		others = slices.DeleteFunc(slices.Clone(columns), func(c *Column) bool { return c.Kind == Number })
		if len(others) != 1 || len(columns) < 16 || fewValues(last.values) {
			return nil, nil
		}
		return slices.DeleteFunc(slices.Clone(columns), func(c *Column) bool { return c.Kind != Number }), others
	}
	members := map[string][]*Column{}
	for _, c := range columns {
		if stem, numbered := c.stem(); numbered {
			members[stem] = append(members[stem], c)
		}
	}
	for _, c := range columns {
		if stem, numbered := c.stem(); !numbered || len(members[stem]) == 1 {
			others = append(others, c)
		} else if c == last {
			family = members[stem]
		}
	}
	return family, others
}

// stem is a name without its numbers: "band" for Band_12 and "nm" for 900.5 nm.
func (c *Column) stem() (stem string, numbered bool) {
	if c.unnamed {
		return "unnamed", true
	}
	return squeeze(strings.NewReplacer("(", "", ")", "").Replace(numeral.ReplaceAllString(c.Name, ""))), numeral.MatchString(c.Name)
}

// areConsecutive tells x1 and x2 from PM2.5 and PM10.
func areConsecutive(a, b *Column) bool {
	first, err := strconv.Atoi(numeral.FindString(a.Name))
	return err == nil && strconv.Itoa(first+1) == strings.TrimLeft(numeral.FindString(b.Name), "0")
}

func (c *Column) isConstant() bool {
	var s statistics
	for _, value := range c.values {
		if !math.IsNaN(value) {
			s.add(value)
		}
	}
	return s.low == s.high
}
