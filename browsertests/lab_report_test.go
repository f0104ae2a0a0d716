package browsertests

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"fmt"
	"image/png"
	"io/fs"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
)

// flatPrices is a workbook with a title, an ID, dates, a category and gaps. The noise in its prices is ±10.
func flatPrices(t *testing.T) string {
	book, random := excelize.NewFile(), rand.New(rand.NewPCG(1, 1))
	must(t, book.SetCellValue("Sheet1", "A1", "二手房成交记录"))
	must(t, book.SetSheetRow("Sheet1", "A2", &[]any{"编号", "成交日期", "面积（㎡）", "房龄", "区域", "总价（万元）"}))
	for i := range 100 {
		area, age, district := 45+random.IntN(110), 1+random.IntN(30), random.IntN(3)
		price := float64(area)*[]float64{1.8, 1.5, 3}[district]*(1-float64(age)/100) + 10*random.NormFloat64()
		day := time.Date(2024, 1, 1+3*i, 0, 0, 0, 0, time.UTC)
		row := []any{fmt.Sprintf("A%03d", i+1), day, area, age, []string{"城东", "城西", "市中心"}[district], price}
		switch i % 50 {
		case 3, 20:
			row[3] = nil
		case 7:
			row[5] = nil
		}
		must(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+3), &row))
	}
	content, err := book.WriteToBuffer()
	must(t, err)
	return content.String()
}

// reportTable waits for a whole study of four runs, and returns its table as text.
func reportTable(p *tab) string {
	studyWait(p, `.study-table [data-run="3"] [data-name=rmse]`)
	return p.text(".study-table")
}

func TestAWorkbookBecomesALabReport(t *testing.T) {
	s := startServer(t)
	p := dataOpen(s.newTab().language("zh-CN"))
	p.drop(".data-zone", p.file("房价.xlsx", flatPrices(t)))
	p.waitForText(".data-counts", "98 个样本")
	p.waitForText(".data-counts", "4 个缺失的输入")
	if ignored := eval[string](p, `[...document.querySelectorAll("th.column-ignored")].map((cell) => cell.textContent).join()`); ignored != "编号,成交日期" {
		t.Errorf("ignored %s", ignored)
	}
	dataTrain(p)

	p.click("[name=add-run]")
	p.choose(`.card[data-run="3"] [name=algorithm]`, "lm")
	p.enter("[name=patience]", "10")
	p.waitUntil(`((lab) => lab.accepted.stop.patience === 10 && lab.frame.runs[3].stop === "validation")(` + dataLab + `)`)
	p.click("[name=compare]")
	table := reportTable(p)
	p.waitForText(`.study-table [data-run="3"] [data-name=failures]`, "提前停止")
	shown, _, _ := strings.Cut(p.text(`.study-table [data-run="3"] [data-name=rmse]`), " ")
	if rmse, _ := strconv.ParseFloat(shown, 64); rmse < 5 || rmse > 40 || strings.Contains(table, "∞") {
		t.Errorf("the comparison tells nothing:\n%s", table)
	}
	p.screenshot("homework-study")

	p.click("[name=export]")
	p.waitFor(exportPreview)
	_, report := saveExport(p, "report")
	checkLabReport(t, report, shown)
	p.click(".export .dialog-head button")

	p.click("[name=share]")
	p.waitFor("[data-reach=computer]")
	link := p.text("[name=link]")
	s.stop()
	s.start()
	p = s.newTab().language("zh-CN").phone().open(link)
	if again := reportTable(p); strings.Join(strings.Fields(again), "") != strings.Join(strings.Fields(table), "") {
		t.Errorf("the link gives\n%s\nin place of\n%s", again, table)
	}
	p.screenshot("homework-next-day")
}

// checkLabReport looks for three figures, and a table whose last run has the RMSE that the page showed.
func checkLabReport(t *testing.T, report []byte, rmse string) {
	archive, err := zip.NewReader(bytes.NewReader(report), int64(len(report)))
	must(t, err)
	read := func(name string) []byte {
		content, err := fs.ReadFile(archive, name)
		must(t, err)
		return content
	}
	for _, name := range []string{"error", "output", "study", "study-table"} {
		_, err := png.DecodeConfig(bytes.NewReader(read("figures/" + name + ".png")))
		must(t, err)
		if bytes.Contains(read("figures/"+name+".svg"), []byte("NaN")) || !bytes.HasPrefix(read("figures/"+name+".pdf"), []byte("%PDF")) {
			t.Errorf("the figure %s is broken", name)
		}
	}
	if !bytes.Contains(read("report.html"), []byte("对比实验汇总表 · ")) {
		t.Error("the study's table has the caption of its picture")
	}
	rows, err := csv.NewReader(bytes.NewReader(read("study-table.csv"))).ReadAll()
	must(t, err)
	const column = 8
	if value, _ := strconv.ParseFloat(rows[4][column], 64); rows[0][column] != "测试集 RMSE · 中位数" || rows[4][1] != "100" || fmt.Sprintf("%.3g", value) != rmse {
		t.Errorf("the page shows %s, the report %v", rmse, rows)
	}
}
