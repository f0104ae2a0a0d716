package table

import (
	"archive/zip"
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// untidyWorkbook has a cover sheet, a title, a margin, dates, and a format that hides digits.
func untidyWorkbook(t testing.TB) []byte {
	book := excelize.NewFile()
	must(t, book.SetCellValue("Sheet1", "A1", "Read me"))
	_, err := book.NewSheet("数据")
	must(t, err)
	must(t, book.SetCellValue("数据", "B1", "Lab 3"))
	must(t, book.SetSheetRow("数据", "B3", &[]any{"day", "heat", "shake", "state"}))
	for i, x := range cleanRows.Inputs {
		cell, _ := excelize.CoordinatesToCellName(2, 4+i)
		day := time.Date(2024, 3, 2+3*i, 0, 0, 0, 0, time.UTC)
		must(t, book.SetSheetRow("数据", cell, &[]any{day, x[0], x[1], cleanRows.Classes[int(cleanRows.Targets[i][0])]}))
	}
	rounded, err := book.NewStyle(&excelize.Style{NumFmt: 1})
	must(t, err)
	must(t, book.SetCellStyle("数据", "C4", "D9", rounded))
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.Bytes()
}

func TestWorkbookReadsLikeText(t *testing.T) {
	table := read(t, string(untidyWorkbook(t)), Options{})
	if got := trainedOn(table); !reflect.DeepEqual(got, cleanRows) || table.Sheet != "数据" || table.Head()[0][0] != "2024-03-02" {
		t.Errorf("got %v from %s, starting %v", got, table.Sheet, table.Head()[0])
	}
	if _, err := Read(untidyWorkbook(t), Options{Sheet: "Sheet1"}); err == nil {
		t.Error("the cover was read as a table")
	}
}

func TestWorkbookIsBoundedUnpacked(t *testing.T) {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	_, err := archive.Create("[Content_Types].xml")
	must(t, err)
	_, err = archive.CreateRaw(&zip.FileHeader{Name: "xl/worksheets/sheet1.xml", Method: zip.Deflate, UncompressedSize64: MaxUnpacked + 1})
	must(t, err)
	must(t, archive.Close())
	if _, err := Read(content.Bytes(), Options{}); err == nil || !strings.Contains(err.Error(), "100 MB") {
		t.Errorf("got %v", err)
	}
}
