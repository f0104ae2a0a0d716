package browsertests

import (
	"fmt"
	"strings"
	"testing"
)

// watchCopying stands in for plain http, where a page has no navigator.clipboard, and notes what is copied.
const watchCopying = `(Object.defineProperty(navigator, "clipboard", {value: undefined}),
	addEventListener("copy", (event) => { window.copied = event.clipboardData.getData("text/html") }))`

func TestResultsLeadOnOwnDataAndGoIntoAReport(t *testing.T) {
	p := dataOpen(startServer(t).newTab())
	p.drop(".data-zone", p.file("传感器.csv", dataReadings(60)))
	dataTrain(p)
	p.run(`((lab) => (lab.pause(), lab.seek(200)))(` + dataLab + `)`)
	p.waitForText(".panels > [data-place=results]", "Baseline: commonest class")
	p.waitForText("[data-name=finding]", "every run beats")
	p.run(watchCopying)
	p.click("[data-panel=results] [name=copy]")
	p.waitUntil(`/<table.*accuracy.*test set.* ms</.test(window.copied)`)

	p.click("[data-panel=results] [data-value=roc]")
	p.waitForText(".results-legend", "AUC")
	p.click("[data-panel=results] [name=download]")
	p.waitUntil(`document.querySelector("[name=label-x]")?.placeholder === "false positive rate"`)
	p.fill("[name=label-title]", "Pump faults")
	p.click(".export [name=copy]")
	p.waitUntil(`document.querySelector(".export-outcome").textContent !== ""  && !document.querySelector(".export progress")`)
	p.click(".export [data-name=format] [data-value=png]")
	p.click(".export [name=copy]") // on a slow machine the first came too long after its click
	p.waitUntil(`window.copied.startsWith('<img src="data:image/png') && window.copied.includes("Pump faults")`)

	p.choose(".export select[name=figure]", "results-samples")
	p.click(".export [data-name=format] [data-value=csv]")
	if _, table := saveExport(p, "save"); !strings.Contains(string(table), "\r\n62,no target,,正常,") {
		t.Errorf("the row without a target is not predicted: %s", table)
	}
}

func TestAWideTableOpensWithEveryPanelWholeOnALaptop(t *testing.T) {
	table := "a,b,c,grade\n"
	for i := range 60 {
		table += fmt.Sprintf("%d,%d,%d,%c\n", i*37%61, i*11%23, i%7, "ABC"[i*37%61/21])
	}
	p := dataOpen(startServer(t).newTab().newcomer().resize(1366, 768))
	p.drop(".data-zone", p.file("grades.csv", table))
	dataTrain(p)
	p.waitFor(".panels > [data-place=results]")
	p.waitFor(".column [data-panel=network]")
	p.waitUntil(dataLab + `.epoch > 100`)
	if hidden := eval[int](p, `((e) => e.scrollHeight - e.clientHeight)(document.querySelector(".panels .column"))`); hidden > 0 {
		t.Errorf("%d px of the column are out of sight", hidden)
	}
}
