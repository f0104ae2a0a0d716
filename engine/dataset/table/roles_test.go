package table

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

// measurements makes 18 rows under a header. A column's letter gives its values: counting, numbers, labels, IDs, dates or empty.
func measurements(header, kinds string) string {
	text := header + "\n"
	for row := range 18 {
		var cells []string
		for column, kind := range kinds {
			cells = append(cells, map[rune]string{
				'c': fmt.Sprint(row + 1), 'r': fmt.Sprint(row%6 + 1), 'n': fmt.Sprintf("%.4f", math.Sin(float64(7*row*row+column))),
				'l': "abc"[row%3:][:1], 'i': fmt.Sprint("S", 100+row), 'd': fmt.Sprint("2024-03-0", 1+row%4), 'k': "5", 'e': "",
			}[kind])
		}
		text += strings.Join(cells, ",") + "\n"
	}
	return text
}

func TestAnIndexIsToldByItsName(t *testing.T) {
	for role, names := range map[Role]string{
		Ignored: "序号|序 号|編號|样本ID|样品编号|试验号|学号|编号(No.)|No|No.|NO|#|№|n|S/N|Sr. No.|id|Index|PassengerId|sample_id|userid|Row|Obs|Sample|Case number|Unnamed: 0|",
		Input:   "年龄|age|Age (years)|day|month|周次|楼层|t|x|time|dose|层数|hours|acid|humid",
	} {
		for name := range strings.SplitSeq(names, "|") {
			if got := read(t, measurements(name+",a,b", "cnn"), Options{}).Columns[0].Role; got != role {
				t.Errorf("%q is %s", name, got)
			}
		}
	}
	for name, role := range map[string]Role{"序号": Ignored, "型号": Input, "类别编号": Input, "Mach number": Input} {
		if got := read(t, measurements(name+",a,b", "rnn"), Options{}).Columns[0].Role; got != role {
			t.Errorf("%q, starting again in each group, is %s", name, got)
		}
	}
}

func TestIDsAreToldWithoutAHeader(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]struct {
		first   func(row int) int
		follows bool // the target rises down the table
		want    Role
	}{
		"case numbers, a few twice": {func(row int) int { return 1000025 + 1237*(row-row/15) }, false, Ignored},
		"student numbers":           {func(row int) int { return 2023010000 + row*7919%3001 }, true, Ignored},
		"a population":              {func(row int) int { return 1000025 + 1237*row }, true, Input},
		"incomes":                   {func(int) int { return 100000 + random.IntN(900000) }, false, Input},
		"frequencies":               {func(row int) int { return 100000 + 5000*row }, false, Input},
		"areas, sorted":             {func(row int) int { return 853 + 37*row }, false, Input},
	} {
		text := ""
		for row := range 60 {
			target := random.Float64()
			if c.follows {
				target += float64(row) / 10
			}
			text += fmt.Sprintf("%d,%d,%.3f\n", c.first(row), random.IntN(10), target)
		}
		if got := read(t, text, Options{}).Columns[0].Role; got != c.want {
			t.Errorf("%s: the first column is %s", name, got)
		}
	}
}

func TestTheLikeliestColumnIsTheTarget(t *testing.T) {
	for _, c := range [][3]string{
		{"a,b,c", "nnn", "c"}, {"x,y,z", "nnn", "z"}, {"类别,面积,房龄,价格", "lnnn", "价格"},
		{"a,b,predicted", "nne", "b"}, {"a,b,预测值,误差,备注", "nneel", "b"},
		{"a,b,id", "nnc", "b"}, {"a,b,name", "nni", "b"}, {"a,b,when", "nnd", "b"},
		{"label,a,b", "lnn", "label"}, {"a,目标值,b", "nnn", "目标值"}, {"label,a,b", "inn", "b"},
		{"样本ID,含量,吸光度1,吸光度2,吸光度3", "cnnnn", "含量"}, {"y,x1,x2", "nnn", "y"},
		{"x1,x2,kind,x3,x4", "nnlnn", "kind"}, {"octane,900nm,902nm,904nm", "nnnn", "octane"},
		{"octane,900,902,904,906", "nnnnn", "octane"}, {"name,fat,4000.5,3998.6,3996.7,3994.8", "innnnn", "fat"},
		{"digit,1x1,1x2,2x1,2x2", "rnnnn", "digit"}, {"等级,指标一,指标二,指标三", "lnnn", "等级"},
		{"fat,R(1),R(2),R(3),G(1),G(2),G(3)", "nnnnnnn", "fat"}, {"class,age,f_01,f_02,f_03", "lnnnn", "class"},
		{"CO2,band 1,band 2,band 3", "nnnn", "CO2"}, {"id,fat,,,", "cnnnn", "fat"},
		{"y,x", "nn", "y"}, {"fat,900,902,904", "nnnn", "fat"}, {"age,q1,q2,q3", "nlll", "age"}, {"digit,1,2,3,4,5,6,7,8", "rrrrrrrrr", "digit"},
		{"x1,x2,x3,y", "nnnn", "y"}, {"x1,x2,x3", "nnn", "x3"}, {"a,y1,y2,y3", "nnnn", "y3"}, {"wind,PM2.5,PM10", "nnn", "PM10"},
		{"id,x1,x2,x3", "cnnn", "x3"}, {"time,s1,s2,s3", "nnnn", "s3"}, {"batch,s1,s2,s3", "knnn", "s3"},
		{"", "l" + strings.Repeat("n", 20), "x1"}, {"", "lnnnn", "x5"},
	} {
		table, err := Read([]byte(measurements(c[0], c[1])), Options{})
		if err != nil {
			t.Errorf("%s: %v", c[0], err)
		} else if got := table.with(Target)[0].Name; got != c[2] || table.Count != 18 {
			t.Errorf("%s: the target is %s in %d rows, want %s", c[0], got, table.Count, c[2])
		}
	}
}

func TestAQuantityCalledIndexCanBeTheTarget(t *testing.T) {
	if table := read(t, "a,b,index\n1.5,2,57\n2.5,1,130\n0.5,4,88\n", Options{}); table.Columns[2].Role != Target {
		t.Errorf("the target is %s", table.with(Target)[0].Name)
	}
}

func TestTotalsAreNoSamples(t *testing.T) {
	const first, second = "Ann,1.5,10\nBo,2.5,30\nCy,5,20\n", "Di,4,50\nEd,0.5,70\nFay,1.5,60\n"
	for word := range strings.SplitSeq("合  计|合\u3000计：|總計|小计|甲组 小计|汇总|累计|总和|Total|TOTALS|Sub-total|Grand Total|Total (all)|Group A total|Sum|Σ", "|") {
		for _, rows := range []string{
			first + second + "WORD,15,240\n", "WORD,15,240\n" + first + second,
			first + "WORD,9,60\n" + second + "WORD,6,180\nTotal,15,240\nMean,2.5,40\nStd. Dev.,1.7,23.7\nMax,5,70\n最小值,0.5,10\nSource: us,,\n",
		} {
			for _, numbered := range []bool{false, true} {
				text := "who,a,y\n" + swap(rows, "WORD", word)
				if numbered {
					text = swap(text, "who", "id", "Ann", "1", "Bo", "2", "Cy", "3", "Di", "4", "Ed", "5", "Fay", "6")
				}
				if table, err := Read([]byte(text), Options{}); err != nil || table.Count != 6 || *table.Columns[2].Mean != 40 {
					t.Errorf("got %+v, %v from\n%s", table, err, text)
				}
			}
		}
	}
	for rows, want := range map[string]int{
		first + second + ",15,240\n":                               6,
		first + second + "全年,15,240\n":                             6,
		first + second + "Max,5,70\n":                              6,
		first + "平均值,3,20\n" + second + "Average,2.5,40\n":         6,
		first + second + "Max,3,45\n":                              7,
		first + "Min,3,45\nTotal,1,15\n" + second:                  8,
		"good,1,5\naverage,2,7\npoor,4,6\ngood,3,1\naverage,9,2\n": 5,
		"均值,1,5\n中值,2,7\n高斯,4,6\n均值,3,1\n联合计划,9,2\n":               5,
		first + second + "Statistics,,\nMedian,2,40\n":             6,
		"a,1,0\na,0,1\nb,0,0\nb,0,0\na,0,0\nb,1,1\n":               6,
	} {
		if got := read(t, "who,a,y\n"+rows, Options{}).Count; got != want {
			t.Errorf("got %d rows, want %d\n%s", got, want, rows)
		}
	}
}

func TestAFileThatIsNoTableIsToldWhatIsRead(t *testing.T) {
	for want, content := range map[string]string{
		"picture": "\x89PNG\r\n\x1a\n", "PDF": "%PDF-1.4\n1 0 obj\n", "old .xls": "\xD0\xCF\x11\xE0",
		"Word": string(zipOf(t, map[string]string{"word/document.xml": ""})), "Unpack": string(zipOf(t, map[string]string{"a.csv": clean})),
		"OpenDocument": string(zipOf(t, map[string]string{"content.xml": ""})), "neither": "\x7FELF\x02\x01\x01\x00\x00\x00\x00\x00\x02\x00>\x00",
	} {
		_, err := Read([]byte(content), Options{})
		if got := fmt.Sprint(err); !strings.Contains(got, want) || !strings.Contains(got, "CSV, text, .xlsx or .mat") || strings.Contains(got, "UTF") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyTheTotalsOfARandomTableAreDropped(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		width, groups, size, spread := 2+random.IntN(5), 1+random.IntN(3), 6+random.IntN(5), []int{2, 10, 1000}[random.IntN(3)]
		word := []string{"", "Total", "小计", "Mean"}[random.IntN(4)]
		text := "kind," + strings.Join(strings.Split("abcdef"[:width], ""), ",") + "\n"
		for range groups {
			sums := make([]float64, width)
			for range size {
				text += []string{"good", "poor"}[random.IntN(2)]
				for j := range sums {
					x := random.IntN(spread)
					text, sums[j] = text+fmt.Sprint(",", x), sums[j]+float64(x)
				}
				text += "\n"
			}
			if word != "" {
				text += word
				for _, sum := range sums {
					if word == "Mean" {
						sum /= float64(size)
					}
					text += fmt.Sprintf(",%.2f", sum)
				}
				text += "\n"
			}
		}
		if table := read(t, text, Options{Task: Regression}); table.Count != groups*size {
			t.Fatalf("got %d rows from\n%s", table.Count, text)
		}
	}
}
