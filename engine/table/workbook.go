package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/bplab/bplab/engine/words"
)

// glance is how many rows of a sheet are read to judge it.
const glance = 40

var shownAsDate = regexp.MustCompile(`\d[-/:年月]\d|\d[- ][A-Z][a-z]{2}|^[A-Z][a-z]{2,8}[- ]\d|^\d+\.\d+\.\d+`)

// readWorkbook reads the named sheet, or else the first that holds a table.
func readWorkbook(content []byte, sheet string, interrupt func() error) (g grid, err error) {
	g.interrupt = interrupt
	defer func() {
		if recover() != nil { // excelize trusts the indexes in a damaged file
			err = words.New("table.badWorkbook")
		}
	}()
	if err := checkUnpackedSize(content); err != nil {
		return g, err
	}
	// Equal limits keep excelize from writing temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked})
	if err != nil || book.SheetCount == 0 {
		return g, words.New("table.badWorkbook")
	}
	defer func() { _ = book.Close() }()

	if hasEndlessRow(book) {
		return g, tooManyColumns()
	}
	g.sheets = slices.DeleteFunc(book.GetSheetList(), func(name string) bool {
		visible, _ := book.GetSheetVisible(name)
		return !visible
	})
	switch {
	case len(g.sheets) == 0:
		return g, words.New("table.badWorkbook")
	case sheet == "":
		sheet = firstTable(book, g.sheets)
	case !slices.Contains(g.sheets, sheet):
		return g, words.New("table.badOption", "option", "sheet", "value", shorten(sheet), "allowed", strings.Join(g.sheets, ", "))
	}
	g.sheet = sheet
	if err := g.addSheet(book, sheet, true, MaxRows+margin+1); err != nil {
		return g, err
	}
	var shown grid
	if err := shown.addSheet(book, sheet, false, glance); err != nil {
		return g, err
	}
	g.restoreKinds(shown)
	return g, nil
}

// checkUnpackedSize goes by the sizes that the archive states, to which archive/zip holds it.
func checkUnpackedSize(content []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return words.New("table.badWorkbook")
	}
	var size uint64
	for _, file := range archive.File {
		if size += min(file.UncompressedSize64, MaxUnpacked+1); size > MaxUnpacked {
			return words.New("table.tooLargeUnpacked", "limit", MaxUnpacked>>20)
		}
	}
	return nil
}

// hasEndlessRow looks for more cells than a sheet has columns, since excelize reads a row whole.
func hasEndlessRow(book *excelize.File) (found bool) {
	book.Pkg.Range(func(_, part any) bool {
		content, _ := part.([]byte)
		for row := range bytes.SplitSeq(content, []byte("</row>")) {
			found = found || len(row) > excelize.MaxColumns && cellsIn(row) > excelize.MaxColumns
		}
		return !found
	})
	return found
}

func cellsIn(row []byte) int {
	return bytes.Count(row, []byte("<c ")) + bytes.Count(row, []byte("<c>")) + bytes.Count(row, []byte("<c/>"))
}

// firstTable passes over covers and notes: sheets with far fewer numbers than the fullest.
func firstTable(book *excelize.File, sheets []string) string {
	if len(sheets) == 1 {
		return sheets[0]
	}
	scores := make([]int, min(len(sheets), 20))
	for i := range scores {
		var g grid
		_ = g.addSheet(book, sheets[i], true, glance) // a sheet that cannot be read scores nothing
		for _, r := range g.records {
			for _, cell := range r.cells {
				if isNumber(cell) {
					scores[i] += 10
				} else if cell != "" {
					scores[i]++
				}
			}
		}
	}
	best := slices.Max(scores)
	return sheets[slices.IndexFunc(scores, func(score int) bool { return 3*score >= best })]
}

// addSheet adds rows until the grid holds limit of them. Raw values keep every digit, whatever
// the cell's format shows.
func (g *grid) addSheet(book *excelize.File, sheet string, raw bool, limit int) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return words.New("table.badWorkbook")
	}
	defer func() { _ = rows.Close() }()
	for line := 1; len(g.records) < limit && line <= excelize.TotalRows && rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: raw})
		if errors.Join(err, rows.Error()) != nil {
			return words.New("table.badWorkbook")
		}
		if err := g.add(line, cells); err != nil {
			return err
		}
	}
	return nil
}

// restoreKinds turns dates and truth values, which a workbook keeps as numbers, back into text,
// in the columns whose first rows mostly show them so.
func (g *grid) restoreKinds(shown grid) {
	raw := map[int]record{}
	for _, r := range g.records[:min(len(g.records), glance)] {
		raw[r.line] = r
	}
	numbers, dates, truths := map[int]int{}, map[int]int{}, map[int]int{}
	for _, r := range shown.records {
		for place, cell := range r.cells {
			if !isNumber(raw[r.line].at(place)) {
				continue
			}
			numbers[place]++
			if cell == "TRUE" || cell == "FALSE" {
				truths[place]++
			} else if shownAsDate.MatchString(cell) {
				dates[place]++
			}
		}
	}
	for place, count := range numbers {
		isDate, isTruth := 2*dates[place] > count, 2*truths[place] > count
		if !isDate && !isTruth {
			continue
		}
		for _, r := range g.records {
			value, err := strconv.ParseFloat(r.at(place), 64)
			if err != nil {
				continue
			}
			if isTruth {
				r.cells[place] = strings.ToUpper(strconv.FormatBool(value != 0))
			} else if date, err := excelize.ExcelDateToTime(value, false); err == nil {
				r.cells[place] = strings.TrimSuffix(date.Format("2006-01-02 15:04:05"), " 00:00:00")
			}
		}
	}
}
