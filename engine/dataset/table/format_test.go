package table

import (
	"math"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// styled is a value under a format code, or the number of a built-in format.
type styled struct{ value, format any }

// workbookOf writes rows from A1 on. Text that starts with = is a formula without a result.
func workbookOf(t testing.TB, rows [][]any, merges ...string) []byte {
	book := excelize.NewFile()
	for i, row := range rows {
		for j, value := range row {
			cell, _ := excelize.CoordinatesToCellName(j+1, i+1)
			if s, ok := value.(styled); ok {
				style := &excelize.Style{CustomNumFmt: new("0.0")}
				if code, ok := s.format.(string); ok {
					style.CustomNumFmt = &code
				}
				id, err := book.NewStyle(style)
				must(t, err)
				if number, ok := s.format.(int); ok {
					book.Styles.CellXfs.Xf[id].NumFmtID = &number
				}
				must(t, book.SetCellStyle("Sheet1", cell, cell, id))
				value = s.value
			}
			if text, _ := value.(string); strings.HasPrefix(text, "=") {
				must(t, book.SetCellFormula("Sheet1", cell, text[1:]))
			} else if value != nil {
				must(t, book.SetCellValue("Sheet1", cell, value))
			}
		}
	}
	for _, merge := range merges {
		from, to, _ := strings.Cut(merge, ":")
		must(t, book.MergeCell("Sheet1", from, to))
	}
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.Bytes()
}

func TestAFormatChangesNoNumber(t *testing.T) {
	for _, format := range []any{
		`0.0 "Mpa"`, `0.0\ \M\a\y`, `0.0 mm`, `0 "days"`, `General" h"`, `0.00"年"`, `0"-"0`, `0.0,"k"`, `[Red]0.00;[Blue]-0.00`, `0.00E+00`, "@",
		"0.0%", `"¥"#,##0.00`, `[$€-407] #,##0.00`, `_($* #,##0.00_);_($* (#,##0.00)`, "[DBNum1][$-804]General", "# ?/?", "# ??/16", "?/8",
		"mm:ss", "mm:ss.0", "[h]:mm:ss", "[mm]:ss", "h:mm AM/PM", `m"分"s"秒"`, "[$-F400]h:mm:ss", 9, 12, 13, 20, 21, 33, 44, 45, 46, 47, 48,
	} {
		rows := [][]any{{"a", "y"}, {1.5, styled{57.125, format}}, {2.5, styled{0.3, format}}, {0.5, styled{2, format}}}
		table, err := Read(workbookOf(t, rows), Options{})
		if err != nil || !reflect.DeepEqual(table.Columns[1].values, []float64{57.125, 0.3, 2}) || table.Task != Regression {
			t.Errorf("%v: got %v, %v", format, table, err)
		}
	}
}

func TestADateIsToldByItsFormat(t *testing.T) {
	for _, format := range []any{14, 15, 17, 22, 27, 28, 29, 30, 31, 32, 36, 50, 52, 54, 57, 58, `yyyy"年"m"月"d"日"`, "yyyymmdd", "d.m.yy", "mmm", "[$-804]aaaa", "[$-F800]dddd", "yyyy-mm-dd hh:mm:ss.000"} {
		rows := [][]any{{"when", "a", "y"}, {styled{45353, format}, 1.5, 2}, {styled{45353.5, format}, 2.5, 1}}
		table := read(t, string(workbookOf(t, rows)), Options{})
		if head := table.Head(); head[0][0] != "2024-03-02" || head[1][0] != "2024-03-02 12:00:00" || table.Columns[0].Role != Ignored {
			t.Errorf("%v: got %v, %s", format, head, table.Columns[0].Role)
		}
	}
}

func TestMergedCells(t *testing.T) {
	for name, c := range map[string]struct {
		rows         [][]any
		merges, want string
	}{
		"labels and numbers down": {[][]any{{"a", "b", "y"}, {1.5, 7, "甲"}, {2.5}, {3.5, 8, "乙"}, {4.5}}, "B2:B3 C2:C3 B4:B5 C4:C9", "a b y: 1.5 7 甲, 2.5 7 甲, 3.5 8 乙, 4.5 8 乙"},
		"a number across":         {[][]any{{"a", "b", "y"}, {1.5, nil, 3}, {2.5, 7, 4}}, "A2:B2", "a b y: 1.5 1.5 3, 2.5 7 4"},
		"title, heading and note": {[][]any{{"2024年数据"}, {}, {"a", "b", "y"}, {1.5, 2, 3}, {"第二组"}, {2.5, 7, 4}, {"注：无"}}, "A1:C2 A5:C5 A7:C7", "a b y: 1.5 2 3, 2.5 7 4"},
		"a group and a name down": {[][]any{{"输入", nil, "状态"}, {"温度", "振动"}, {1.5, 2, "好"}, {2.5, 7, "坏"}}, "A1:B1 C1:C2", "温度 振动 状态: 1.5 2 好, 2.5 7 坏"},
		"one name under a group":  {[][]any{{"输入", "状态"}, {"温度"}, {1.5, "好"}, {2.5, "坏"}, {3.5, "好"}}, "B1:B2", "输入 状态: 1.5 好, 2.5 坏, 3.5 好"},
		"twins under two groups":  {[][]any{{"T", nil, "P", nil, "y"}, {"lo", "hi", "lo", "hi"}, {1, 2, 3, 4, 5}, {2, 3, 4, 5, 7}}, "A1:B1 C1:D1 E1:E2", "T lo T hi P lo P hi y: 1 2 3 4 5, 2 3 4 5 7"},
		"numbers under a group":   {[][]any{{"fat", "nm"}, {nil, 400, 450}, {1.5, 2, 3}, {2.5, 7, 4}}, "A1:A2 B1:C1", "fat nm 400 nm 450: 1.5 2 3, 2.5 7 4"},
		"wide columns, high rows": {[][]any{{"a", "y"}, {1.5, 2}, {}, {2.5, 7}}, "B1:C1 A2:A3 B2:C3 A4:A5 B4:C5", "a y: 1.5 2, 2.5 7"},
		"a total across":          {[][]any{{"组", "a", "y"}, {"甲", 1.5, 2}, {nil, 2.5, 7}, {"合计", nil, 9}}, "A2:A3 A4:B4", "组 a y: 甲 1.5 2, 甲 2.5 7"},
		"a subtotal in its group": {[][]any{{"组", "id", "y"}, {"甲", 1, 2}, {nil, 2, 7}, {nil, "Total", 9}, {"乙", 3, 4}}, "A2:A4", "组 id y: 甲 1 2, 甲 2 7, 乙 3 4"},
	} {
		table, err := Read(workbookOf(t, c.rows, strings.Fields(c.merges)...), Options{})
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		var rows []string
		for _, cells := range table.Head() {
			rows = append(rows, strings.Join(cells, " "))
		}
		if got := strings.Join(table.Names(), " ") + ": " + strings.Join(rows, ", "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestFormulasWithoutResultsMatterWhereTheyAreUsed(t *testing.T) {
	for name, c := range map[string]struct {
		rows    [][]any
		refused bool
	}{
		"the target":  {[][]any{{"a", "b", "y"}, {1.5, 2, "=A2*2"}, {2.5, 7, "=A3*2"}}, true},
		"an input":    {[][]any{{"a", "b", "y"}, {1.5, "=A2*2", 2}, {2.5, "=A3*2", 7}}, true},
		"one cell":    {[][]any{{"a", "y"}, {1.5, 2}, {2.5, "=A3*2"}, {3.5, 4}}, true},
		"every cell":  {[][]any{{"a", "y"}, {"=1", "=2"}, {"=3", "=4"}}, true},
		"the total":   {[][]any{{"a", "y"}, {1.5, 2}, {2.5, 7}, {"Total", "=SUM(B2:B3)"}}, false},
		"row numbers": {[][]any{{"序号", "a", "y"}, {"=ROW()-1", 1.5, 2}, {"=ROW()-1", 2.5, 7}}, false},
	} {
		if _, err := Read(workbookOf(t, c.rows), Options{}); (err != nil) != c.refused || err != nil && !strings.Contains(err.Error(), "Excel or WPS and save it first") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	const zeros = `<row><c><v>1.5</v></c><c><f>A1*2</f><v>0</v></c></row><row><c><v>2.5</v></c><c><f>A2*2</f><v>0</v></c></row>`
	parts := partsOf(zeros, "")
	read(t, string(zipOf(t, parts)), Options{Task: Regression})
	parts["xl/workbook.xml"] += `<calcPr fullCalcOnLoad="1"/>`
	if _, err := Read(zipOf(t, parts), Options{Task: Regression}); err == nil || !strings.Contains(err.Error(), "never been calculated") {
		t.Errorf("zeros that stand in for results: got %v", err)
	}
}

func TestWorkbooksFromAnotherProgram(t *testing.T) {
	for _, name := range []string{"merged", "unit-format", "empty-last", "totals"} {
		content, err := os.ReadFile("testdata/" + name + ".xlsx")
		must(t, err)
		table := read(t, string(content), Options{})
		target := table.with(Target)[0]
		if table.Count != 18 || table.LeftOut != 0 || target.Name != "强度" || len(table.with(Input)) != 2 || math.Abs(*table.with(Input)[0].Mean-824.45/18) > 1e-9 {
			t.Errorf("%s: got %+v", name, table)
		}
		if name == "merged" && !reflect.DeepEqual(table.Classes, map[string]int{"甲": 6, "乙": 6, "丙": 6}) || name != "merged" && math.Abs(*target.Mean-752.1/18) > 1e-9 {
			t.Errorf("%s: the target is %+v", name, target)
		}
	}
}
