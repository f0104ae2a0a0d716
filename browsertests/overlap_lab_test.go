package browsertests

import (
	"fmt"
	"slices"
)

// tellingEpoch is late enough for verdicts and long numbers, and early enough to be cheap.
const tellingEpoch = 300

func allVisits(in *inspector) []visit {
	in.open("/class")
	return slices.Concat(presetVisits(in), panelVisits(), ownTableVisits(), dialogVisits(in), menuVisits(), lessonVisits(in), pageVisits(), classVisits())
}

// goTo comes to a page with nothing open over it, and with the lab's folds all open or as a newcomer finds them.
// It loads the page only if it must.
func (in *inspector) goTo(path string, unfolded bool) {
	in.t.Helper()
	if !eval[bool](in.tab, `location.origin + location.pathname === $0 && "unfolded" in localStorage === $1 &&
		!document.querySelector("dialog[open], .menu, .toast")`, in.server.URL+path, unfolded) {
		in.run(map[bool]string{true: `localStorage.setItem("unfolded", ` + allFolds + `)`, false: `localStorage.removeItem("unfolded")`}[unfolded])
		in.open(path).waitFor("main > *")
	}
	in.settle()
}

func (in *inspector) pauseAt(epoch int) {
	in.t.Helper()
	in.settle()
	in.run(`pauseAt($0)`, epoch)
	in.settle()
}

func (in *inspector) openPreset(name string) {
	in.t.Helper()
	in.goTo("/", true)
	in.loadPreset(name)
}

func (in *inspector) loadPreset(name string) {
	in.t.Helper()
	in.run(`(await pageModule("lab/problem.js")).openPreset(await pageLab(), $0)`, name)
	in.settle()
}

// addRuns adds runs as the button does, until there are so many.
func (in *inspector) addRuns(count int) {
	in.t.Helper()
	for range count - eval[int](in.tab, `(await pageLab()).plan.runs.length`) {
		in.run(`(await pageModule("lab/runs.js")).addRun(await pageLab())`)
	}
}

// activate clicks by script, which reaches a control on whichever screen the last check ended.
func (in *inspector) activate(selector string) {
	in.t.Helper()
	in.waitUntil(`document.querySelector($0)`, selector)
	in.run(`document.querySelector($0).click()`, selector)
	in.settle()
}

// checkTabs checks each tab of a panel.
func (in *inspector) checkTabs(panel string) {
	in.t.Helper()
	in.settle()
	tabs := fmt.Sprintf(`[data-panel=%s] :is([data-name=tabs] button, [name=tabs] option)`, panel)
	names := eval[[]string](in.tab, `[...document.querySelectorAll($0)].map((tab) => tab.dataset.value ?? tab.value)`, tabs)
	if len(names) == 0 {
		in.checkScreens(panel)
	}
	for _, name := range names {
		in.run(`(await pageLab()).setOption($0 + ".tab", $1)`, panel, name)
		in.checkScreens(panel + " " + name)
	}
}

// presetVisits check each preset as a newcomer finds it, and then with every control and more runs.
func presetVisits(in *inspector) []visit {
	var visits, crowded []visit
	for _, preset := range eval[[]struct{ Name, Kind string }](in.tab, `(await (await fetch("api/catalog")).json()).presets`) {
		visits = append(visits, visit{"preset/" + preset.Name, func(in *inspector) {
			in.goTo("/", false)
			in.loadPreset(preset.Name)
			in.pauseAt(tellingEpoch)
			in.checkScreens("as it is")
			if preset.Name == "local-minimum" {
				in.run(`(await pageLab()).show({ lead: "study" })`)
				in.checkScreens("with a study")
			}
		}})
		crowded = append(crowded, visit{"eight-runs/" + preset.Name, func(in *inspector) {
			in.openPreset(preset.Name)
			if preset.Kind == "scene" {
				in.addRuns(4)
				in.pauseAt(tellingEpoch)
				in.checkScreens("four runs")
			}
			in.addRuns(8)
			in.pauseAt(tellingEpoch / 10)
			in.checkScreens("eight runs")
		}})
	}
	return append(visits, crowded...)
}

// panelVisits put a panel in the large place, and go through its tabs.
func panelVisits() (visits []visit) {
	for _, c := range [][2]string{
		{"error", "wine"}, {"output", "iris"}, {"network", "local-minimum"}, {"network", "iris"}, {"results", "iris"}, {"results", "monthly"},
		{"surface", "zigzag"}, {"surface", "xor"}, {"cost", "xor-race"}, {"gauges", "flat-region"}, {"study", "xor"},
		{"walkthrough", "walkthrough"}, {"yours", "xor"}, {"genetic", "genetic"}, {"application", "plant-control"},
	} {
		panel, preset := c[0], c[1]
		visits = append(visits, visit{"panel/" + panel + "/" + preset, func(in *inspector) {
			in.openPreset(preset)
			in.pauseAt(tellingEpoch / 10)
			in.run(`(await pageModule("lab/panels.js")).togglePanel(await pageLab(), $0, true)`, panel)
			in.run(`(await pageLab()).show({ lead: $0 })`, panel)
			in.checkTabs(panel)
		}})
	}
	return visits
}

// flats is a table with long names, and a column of categories that become three inputs.
func flats() (table string, ownNames []string) {
	districts := []string{"城东高新技术开发区", "城西老工业区", "市中心"}
	table = "建筑面积（平方米）,Distance to the nearest station (km),区域,成交总价（万元）\n"
	for i := range 40 {
		table += fmt.Sprintf("%d,%d.5,%s,%d.5\n", 45+i*37%110, i*7%13, districts[i%3], 90+i*37%110*(2+i%3))
	}
	ownNames = []string{"建筑面积（平方米）", "Distance to the nearest station (km)", "成交总价（万元）"}
	for _, district := range districts {
		ownNames = append(ownNames, "区域 = "+district)
	}
	return table, ownNames
}

func (in *inspector) openDialog(name string) {
	in.t.Helper()
	if name == "help" {
		in.activate("[name=help]")
	} else {
		in.run(`(await pageLab()).open($0)`, name)
	}
	in.waitFor("dialog[open]")
	in.settle()
}

func (in *inspector) dropFlats() {
	in.t.Helper()
	table, names := flats()
	in.openPreset("xor")
	in.openDialog("data")
	in.upload("dialog [type=file]", in.file("flats.csv", table))
	in.waitFor(".data-counts")
	in.ownNames = names
}

func (in *inspector) trainOnFlats() {
	in.t.Helper()
	in.dropFlats()
	dataTrain(in.tab)
	in.pauseAt(tellingEpoch / 10)
}

func ownTableVisits() []visit {
	lead := func(panel string) func(*inspector) {
		return func(in *inspector) {
			in.trainOnFlats()
			in.run(`(await pageLab()).show({ lead: $0 })`, panel)
			in.checkTabs(panel)
		}
	}
	return []visit{
		{"own-table/reading", func(in *inspector) { in.dropFlats(); in.checkScreens("the preview") }},
		{"own-table/results", lead("results")},
		{"own-table/network", lead("network")},
		{"own-table/predict", func(in *inspector) { in.trainOnFlats(); in.openDialog("predict"); in.checkScreens("predict") }},
	}
}

// dialogVisits leave the teacher's dialogs to classVisits.
func dialogVisits(in *inspector) (visits []visit) {
	for _, name := range eval[[]string](in.tab, `["help", ...(await pageModule("lab/parts.js")).dialogs.keys()].filter((name) => name !== "lecture")`) {
		visits = append(visits, visit{"dialog/" + name, func(in *inspector) {
			in.openPreset("iris")
			in.pauseAt(tellingEpoch / 10)
			in.openDialog(name)
			in.checkScreens(name)
			if name == "gallery" {
				in.activate("[name=gallery-tools]")
				in.checkScreens("its tools")
			}
		}})
	}
	return visits
}

// menuVisits open each menu anew on each screen that has its button, since a menu is placed as it opens.
func menuVisits() (visits []visit) {
	for _, preset := range []string{"local-minimum", "iris"} {
		visits = append(visits, visit{"menu/" + preset, func(in *inspector) {
			in.openPreset(preset)
			in.pauseAt(tellingEpoch)
			const buttons = `[...document.querySelectorAll("button[aria-expanded][name]:not([name^=fold-], [name=more-controls])")].filter((button) => button.checkVisibility())`
			in.tally.states++
			for _, s := range screens {
				in.show(s)
				in.settle()
				for _, name := range eval[[]string](in.tab, `[...new Set(`+buttons+`.map(({ name }) => name).filter((name) => !/^unit-(?!0-0)/.test(name)))]`) {
					const toggle = buttons + `.find(({ name }) => name === $0)`
					in.run(`((button) => (button.scrollIntoView({ block: "nearest" }), button.click()))(`+toggle+`)`, name)
					in.check(name)
					in.run(toggle+`?.click()`, name)
					in.settle()
				}
			}
		}})
	}
	return visits
}
