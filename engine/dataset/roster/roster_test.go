package roster

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/words"
)

func TestRostersAsTeachersHaveThem(t *testing.T) {
	const chinese, english = "[{007 张三} {202301010012345678 李四}]", "[{007 Ann Lee} {s12 Bo van Dam}]"
	for text, want := range map[string]string{
		"学号,姓名\n007,张三\n202301010012345678,李四\n":  chinese,
		"007,张三\n202301010012345678,李四\n":         chinese,
		"张三\t007\n李四\t202301010012345678\n":       chinese,
		"007 张 三\n202301010012345678 李四 男\n":      chinese,
		"1,007,张三,男\n2,202301010012345678,李四,男\n": chinese,
		"2027 春 点名册\n教师：王五\n\n序号,班级,姓 名,学 号\n1,1班,张　三,００７\n2,1班,李四,202301010012345678\n合计,2": chinese,
		"学号,姓名,学号,姓名\n007,张三,202301010012345678,李四\n":                                        chinese,
		"姓,名,学号/工号\n张,三,\"=\"\"007\"\"\"\n李,四,'202301010012345678\n张,三,007\n":                chinese,
		"No.;Student ID;Name\n1;007;Ann Lee\n2;s12;Bo van Dam\n":                             english,
		"No.,Name,Card\n1,Ann Lee,007\n2,Bo van Dam,s12\n":                                   english,
		"First name,Surname,ID number,Email\nAnn,Lee,007,a@b.c\nBo,van Dam,s12,b@b.c\n":      english,
		"Student,ID,SIS User ID\nPoints Possible,,\nAnn Lee,51,007\nBo van Dam,52,s12\n":     english,
		"Student ID Name\n007 Ann Lee\ns12 Bo van Dam\n":                                     english,
		"student,name\n007,Ann Lee\ns12,Bo van Dam\n":                                        english,
		"Username,Name\nalee,Ann Lee\nbdam,Bo\n":                                             "[{alee Ann Lee} {bdam Bo}]",
		"id,name\n1,Ann\n2,Bo\n":                                                             "[{1 Ann} {2 Bo}]",
		"2023001.0\n2023002.0\n":                                                             "[{2023001 } {2023002 }]",
	} {
		if got, err := Read([]byte(text), table.Options{}); err != nil || fmt.Sprint(got) != want {
			t.Errorf("%q gives %v (%v), want %s", text, got, err, want)
		}
	}
}

func TestRostersThatWouldLoseAStudentAreRefused(t *testing.T) {
	var long strings.Builder
	for i := range MaxStudents + 1 {
		fmt.Fprintf(&long, "%d,Ann\n", 100000+i)
	}
	for text, want := range map[string]string{
		"学号,姓名\n007,张三\n007,李四\n":          "roster.twice",
		"学号,姓名\n2.02301E+11,张三\n":          "roster.rounded",
		"学号,姓名\n007,张三\n,李四\n008,王五\n":     "roster.noNumber",
		"007,张三\n#N/A,李四\n008,王五\n":        "roster.noNumber",
		"姓名\n张三\n李四\n":                     "roster.noNumbers",
		"":                                 "roster.noNumbers",
		"007,\xd5\xc5\xc8\xfd\n008,\xc0\n": "table.encoding",
		long.String():                      "roster.tooMany",
	} {
		_, err := Read([]byte(text), table.Options{})
		if why, _ := errors.AsType[words.Message](err); why.ID != want {
			t.Errorf("%.40q gives %v, want %s", text, err, want)
		}
	}
}

func TestAWorkbooksNumbersAreReadAsShown(t *testing.T) {
	book := excelize.NewFile()
	padded, err := book.NewStyle(&excelize.Style{CustomNumFmt: new("000")})
	var file bytes.Buffer
	if err = errors.Join(err,
		book.SetSheetRow("Sheet1", "A1", &[]any{"名单"}), book.MergeCell("Sheet1", "A1", "B1"),
		book.SetSheetRow("Sheet1", "A2", &[]any{"学号", "姓名"}),
		book.SetSheetRow("Sheet1", "A3", &[]any{7, "张三"}), book.SetCellStyle("Sheet1", "A3", "A3", padded),
		book.SetSheetRow("Sheet1", "A4", &[]any{202301010012.0, "李四"}), book.Write(&file)); err != nil {
		t.Fatal(err)
	}
	if got, err := Read(file.Bytes(), table.Options{}); fmt.Sprint(got) != "[{007 张三} {202301010012 李四}]" {
		t.Error(got, err)
	}
}

func TestFindForgivesOnlyWhatCannotConfuse(t *testing.T) {
	class := Roster{{Number: "007"}, {Number: "07"}, {Number: "12"}, {Number: "s3"}}
	for typed, want := range map[string]int{"007": 0, "０７": 1, "7": -1, "0012": 2, " S 3": 3, "": -1, "13": -1} {
		if got := class.Index().Find(typed); got != want {
			t.Errorf("%q is found at %d, want %d", typed, got, want)
		}
	}
}
