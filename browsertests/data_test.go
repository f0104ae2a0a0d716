package browsertests

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"
)

// dataLab is the page's lab, in a script.
const dataLab = `(await import("./static/js/layout/lab.js")).currentLab.value`

// dataReadings has a row-number column, one missing input and one row without a target.
func dataReadings(rows int) string {
	text := "编号,温度,振动,状态\n"
	for i := range rows {
		heat, shake := 20+float64(i*37%61)+0.25, math.Sin(float64(i))
		text += fmt.Sprintf("%d,%g,%.6f,%s\n", i+1, heat, shake, map[bool]string{true: "故障", false: "正常"}[heat > 50])
	}
	return text + fmt.Sprintf("%d,?,0.5,正常\n%d,30,0.5,\n", rows+1, rows+2)
}

func dataTrain(p *tab) {
	p.waitFor("[name=train]:enabled")
	p.click("[name=train]")
	p.waitUntil(`!document.querySelector("dialog[open]")`)
}

// dataErrorsAt pauses at an epoch and returns each run's error there.
func dataErrorsAt(p *tab, epoch int) string {
	p.run(`((lab) => (lab.pause(), lab.seek($0)))(`+dataLab+`)`, epoch)
	return dataErrorsOnceAt(p, epoch)
}

func dataErrorsOnceAt(p *tab, epoch int) string {
	p.waitFor(".lab")
	p.waitUntil(`((lab) => !lab.playing && !lab.frame.busy && lab.frame.runs.every((run) => run.epoch === $0))(`+dataLab+`)`, epoch)
	return eval[string](p, dataLab+`.frame.runs.map((run) => run.error).join()`)
}

// dataOpen opens the data dialog over a lab that is paused and has one small panel, and so loads quickly.
func dataOpen(p *tab) *tab {
	p.open("/#preset=local-minimum&paused")
	p.waitUntil(`performance.getEntriesByType("resource").some((entry) => entry.name.endsWith("data/drop.js"))`)
	p.click("[name=your-file]")
	p.waitFor(".data-zone")
	return p
}

func TestDataInGBKTrainsThenIsSharedSavedAndReopened(t *testing.T) {
	s := startServer(t)
	p := dataOpen(s.newTab())
	gbk, err := simplifiedchinese.GBK.NewEncoder().String(dataReadings(600))
	must(t, err)
	p.drop(".data-zone", p.file("传感器.csv", gbk))
	p.waitForText("[data-encoding=gb18030]", "编号,温度,振动,状态")
	p.click("[data-encoding=gb18030]")
	p.waitForText(".data-counts", "1 row without a target is left out")
	p.waitForText(".table-grid", "row numbers")
	dataTrain(p)
	p.waitForText(".data-summary", "1 missing input takes the training mean")
	want := dataErrorsAt(p, 40)
	p.waitUntil(`location.hash.includes("stored") && location.hash.length < 1500`)

	p.click("[name=share]")
	p.waitForText("[data-reach=computer]", "only on this computer")
	link := eval[string](p, `document.querySelector("[name=link]").value`)
	name, file := p.download(func() { p.click("[name=save]") })
	if name != "传感器.bplab.json" || !strings.Contains(string(file), `"classes":["故障","正常"]`) {
		t.Errorf("saved %s as %.300s", name, file)
	}
	var result struct{ Runs []struct{ Error []float64 } }
	must(t, json.Unmarshal(command(t, string(file), "run", "-"), &result))
	for i, shown := range strings.Split(want, ",") {
		if value, _ := strconv.ParseFloat(shown, 64); math.Abs(value/result.Runs[i].Error[40]-1) > 1e-4 {
			t.Errorf("run %d: the page shows %s, the file gives %g", i, shown, result.Runs[i].Error[40])
		}
	}
	fragment := eval[string](p, "location.hash")

	s.kill()
	s.start()
	if got := dataErrorsOnceAt(s.newTab().open(link), 40); got != want {
		t.Errorf("the link gives %s, want %s", got, want)
	}

	other := startServer(t).newTab().open("/" + fragment)
	other.waitForText(".toast", "another server")
	other.click("[name=share]")
	other.upload("[name=experiment]", other.file(name, string(file)))
	if got := dataErrorsOnceAt(other, 40); got != want {
		t.Errorf("the file gives %s, want %s", got, want)
	}
	other.waitForText(".data-summary", "传感器.csv")
}

func TestDataPastedIsCorrectedAndPredictsInItsOwnUnits(t *testing.T) {
	p := dataOpen(startServer(t).newTab())
	cells := "price\tarea\tnoise\n"
	for i := range 20 {
		cells += fmt.Sprintf("%d\t%d\t%d\n", 1000+30*(50+5*i), 50+5*i, i*7%5)
	}
	p.run(`((clipboardData) => (clipboardData.setData("text/plain", $0),
		document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }))))(new DataTransfer())`, cells+"tbc\t70\t1\n")
	p.waitForText(".refusal", "Row 22, column 1 (price) holds “tbc”")
	p.clickText("Count “tbc” as missing")
	p.waitFor(".data-counts")
	p.choose("[name=target]", "price")
	p.waitFor(`[data-name=task] [data-value=regression][aria-pressed=true]`)
	p.choose(`[aria-label="Use of column noise"]`, "ignored")
	p.waitFor("td.column-ignored")
	dataTrain(p)
	dataErrorsAt(p, 300)

	p.click(".data-summary [name=predict]")
	p.enter("[name=input-0]", "60")
	p.waitUntil(`Math.abs(document.querySelector("[data-name=predictions] tr:last-child b")?.textContent - 2800) < 40`)
	p.enter("[name=input-0]", "900")
	p.waitForText("dialog", "area lies outside the data")

	p.choose("dialog [name=run]", "2")
	p.upload("[name=inputs]", p.file("flats.csv", "flat;size\n=A1;120,5\n"))
	p.waitForText("[data-name=matches]", "Choose a column for each")
	p.choose("[name=column-0]", "size")
	for _, epoch := range []int{2, 300} {
		dataErrorsAt(p, epoch)
		p.waitForText("[data-name=file-epoch]", fmt.Sprintf("at epoch %d.", epoch))
	}
	_, sheet := p.download(func() { p.click("[name=download-predictions]") })
	last, found := strings.CutPrefix(strings.TrimSpace(string(sheet)), "\uFEFFflat,size,predicted price\r\n'=A1,\"120,5\",")
	if price, _ := strconv.ParseFloat(last, 64); !found || math.Abs(price-4615) > 40 {
		t.Errorf("got %q", sheet)
	}
}

func TestDataFormulaIsFittedAndAMistakeChangesNothing(t *testing.T) {
	p := dataOpen(startServer(t).newTab())
	p.enter("[name=formula]", "sin(")
	p.waitFor("dialog .refusal")
	p.waitUntil(dataLab + `.experiment.data.name === "two-steps"`)
	p.enter("[name=formula]", "x*y")
	p.waitForText(".data-summary", "x*y")
	p.waitUntil(dataLab + `.plan.data.columns.length === 2`)
}

func TestDataIsPaintedMovedErasedAndDrawn(t *testing.T) {
	p := dataOpen(startServer(t).newTab())
	const surface = ".output-paint canvas"
	wait := func(condition string) {
		t.Helper()
		p.waitUntil(`(({ inputs, targets }) => ` + condition + `)(` + dataLab + `.accepted.data)`)
	}
	p.click("[name=edit-present]")
	p.drag(p.at(surface, 0.3, 0.2), p.at(surface, 0.5, 0.2))
	wait(`inputs.length > 30`)

	p.click("[name=your-file]")
	p.click("[name=paint]")
	p.waitFor(`[data-name=brush] [data-value="1"]`)
	p.clickAt(p.at(surface, 0.3, 0.2))
	wait(`inputs.length === 1 && inputs[0][0] < 0 && inputs[0][1] > 0`)
	p.click(`[data-name=brush] [data-value="1"]`)
	p.drag(p.at(surface, 0.4, 0.6), p.at(surface, 0.9, 0.6))
	wait(`inputs.length > 4 && targets.filter(([label]) => label === 0).length === 1`)
	p.click("[data-name=brush] [data-value=move]")
	p.drag(p.at(surface, 0.3, 0.2), p.at(surface, 0.8, 0.2))
	wait(`inputs[0][0] > 0`)
	p.click("[data-name=brush] [data-value=erase]")
	p.drag(p.at(surface, 0.35, 0.6), p.at(surface, 0.95, 0.6))
	wait(`inputs.length === 1`)
	p.run("history.back()")
	wait(`inputs.length > 4`)
	p.click("[name=add-class]")
	p.waitUntil(dataLab + `.plan.data.classes.length === 3`)

	p.click("[name=your-file]")
	p.click("[name=curve]")
	p.waitFor("[data-name=brush] [data-value=curve]")
	p.drag(p.at(surface, 0.25, 0.7), p.at(surface, 0.9, 0.1))
	wait(`inputs.length > 30 && targets.every(([y], i) => i === 0 || y > targets[i - 1][0])`)
}

func TestDataEmbedShowsWhatWasChosenAndOnlyItMayBeFramed(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open(exportedRace)
	p.click("[name=share]")
	p.click("[data-name=embed] summary")
	p.run(`document.querySelectorAll(".share-ticks:first-of-type :checked").forEach((box) => box.name !== "error" && box.click())`)
	p.waitUntil(`document.querySelector("[name=snippet]").value.includes("panels=error&amp;controls=params")`)
	p = s.newTab().open(eval[string](p, `document.querySelector("[data-name=embed] a").href`))
	p.waitFor("[data-panel=error] canvas")
	p.waitUntil(dataLab + `.epoch > 5`)
	if p.count("[data-panel]") != 1 || p.count("header, [data-problem]") != 0 || p.count("[type=range]") < 3 {
		t.Errorf("the frame shows %s", p.text("body"))
	}
	for path, framed := range map[string]bool{"/embed": true, "/": false, "/class": false, "/lessons": false} {
		response, err := http.Get(strings.TrimSuffix(s.URL, "/") + path)
		must(t, err)
		must(t, response.Body.Close())
		if policy := response.Header.Get("Content-Security-Policy"); strings.Contains(policy, "frame-ancestors 'none'") == framed {
			t.Errorf("%s has the policy %s", path, policy)
		}
	}
}

func TestDataPicturesHoldStillUnderTheBrush(t *testing.T) {
	server := startServer(t)
	for _, p := range []*tab{server.newTab(), server.newTab().newcomer()} {
		dataOpen(p).click("[name=paint]")
		p.waitUntil(`document.querySelectorAll(".output-paint").length === 3`)
		p.at(".output-paint canvas", 0, 0)
		const boxes = `[...document.querySelectorAll(".output-paint")].map(e => e.getBoundingClientRect()).flatMap(box => [box.top, box.height])`
		before := eval[[]float64](p, boxes)

		p.clickAt(p.at(".output-paint canvas", 0.4, 0.2))
		p.click(`[data-name=brush] [data-value="1"]`)
		p.clickAt(p.at(".output-paint canvas", 0.8, 0.6))
		p.waitUntil(dataLab + `.accepted.data.targets.join() === "0,1" && !` + dataLab + `.option("data.cleared")`)
		p.waitFor(`[data-panel=network] [data-name=epoch-note]`)
		p.waitForText(`.output-tile[data-run="2"]`, "100% right")
		for i, now := range eval[[]float64](p, boxes) {
			if math.Abs(now-before[i]) > 1 {
				t.Errorf("picture %d has moved by %g px since a run stopped", i/2, now-before[i])
			}
		}
		if p.count("[name=show-surface]") > 0 {
			t.Error("a link that loads late stands among the brushes, and may wrap their row")
		}
	}
}
