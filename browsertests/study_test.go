package browsertests

import (
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"
)

const studyXOR = `"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", "init": "uniform", "spread": 1}, `

func studyWait(p *tab, selector string) {
	p.waitUntil(`document.querySelector($0) && !document.querySelector(".study-progress")`, selector)
}

// studyWaitForGoal waits until a run in the lab has reached the goal at just that epoch.
func studyWaitForGoal(p *tab, run, epoch int) {
	p.waitUntil(`((run) => run.stop === "goal" && run.epoch === $1)(`+diagnosisLab+`.frame.runs[$0])`, run, epoch)
}

// waitUntilIdle waits until the server uses next to no processor time, where the system tells.
func waitUntilIdle(t *testing.T, s *labServer) {
	ticks := func() (used int) {
		stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", s.process.Process.Pid))
		if fields := strings.Fields(string(stat)); len(fields) > 13 {
			used, _ = strconv.Atoi(fields[13])
		}
		return used
	}
	eventually(t, "the server to be idle", func() bool {
		before := ticks()
		time.Sleep(300 * time.Millisecond)
		return ticks() == before
	})
}

func TestTrialsMatchTheCommandAndOpenInTheLab(t *testing.T) {
	members := studyXOR + `"stop": {"epochs": 2000, "goal": 1e-3}, "study": {"kind": "trials", "seeds": 100},
		"runs": [{"algorithm": "heavy-ball", "params": {"rate": 2}}, {"algorithm": "rprop"}, {"algorithm": "gd", "params": {"rate": 2}}]`
	var printed struct {
		Study struct {
			Runs []struct {
				Solved int
				Epochs []int
			}
		}
	}
	must(t, json.Unmarshal(command(t, `{"version": 1, `+members+`}`, "run", "-"), &printed))
	p := openLab(t, diagnosisAddress(0, members))
	studyWait(p, ".study-trials-chart")
	for run, want := range printed.Study.Runs {
		p.waitForText(fmt.Sprintf(`.study-table [data-run="%d"] [data-name=solved]`, run), fmt.Sprint(want.Solved, "%"))
	}
	p.waitForText(`.study-table [data-run="1"] [data-name=failures]`, "Flat region")
	p.screenshot("study-trials")

	epochs := printed.Study.Runs[0].Epochs
	trial := 5
	for epochs[trial-1] == 0 {
		trial++
	}
	p.enter("[name=trial]", fmt.Sprint(trial))
	p.click("[name=open]")
	studyWaitForGoal(p, 0, epochs[trial-1])
}

func TestAStudyStopsGoesOnAndIsRefusedWhenTooLarge(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open(diagnosisAddress(0, studyXOR+`"stop": {"epochs": 200000}, "study": {"kind": "trials", "seeds": 10000}, "runs": [{"algorithm": "gd"}]`))
	const done = `document.querySelector(".study-progress progress")?.value`
	p.waitUntil(done + ` > 0`)
	p.click("[name=cancel]")
	p.waitFor(".study-progress[data-stopped=true]")
	stoppedAt := eval[int](p, done)
	waitUntilIdle(t, s)
	if now := eval[int](p, done); now != stoppedAt {
		t.Errorf("stopped at %d trials, but went on to %d", stoppedAt, now)
	}
	p.click("[name=cancel]")
	p.waitUntil(done+` > $0`, stoppedAt)

	p.run(diagnosisLab + `.edit((draft) => { draft.network.hidden[0].units = 200; draft.stop.epochs = 1e6; }, { epoch: 0 })`)
	p.waitForText("[data-panel=study] .notice", "epochs are too much for one study")
}

func TestASweepsCellMovesTheSliders(t *testing.T) {
	p := openLab(t, diagnosisAddress(300, diagnosisTwoSteps(-6, 7)+`"runs": [{"algorithm": "heavy-ball", "params": {"rate": 1, "momentum": 0.5}}],
		"study": {"kind": "sweep", "x": {"param": "rate", "values": [0.3, 1, 2]}, "y": {"param": "momentum", "values": [0, 0.4, 0.6, 0.8]}}`))
	const chart = "[data-panel=study] canvas"
	studyWait(p, chart)
	p.click("[name=best]")
	studyWaitForGoal(p, 0, 21)
	p.clickAt(p.at(chart, 0.2, 0.1)) // rate 0.3, momentum 0.8
	studyWaitForGoal(p, 0, 80)
	p.run(`document.querySelector($0).focus()`, chart)
	p.press(kb.ArrowDown + kb.ArrowDown) // to the middle, then down
	p.waitForText(".study-key", "rate 1, momentum 0.4; Solved, epoch 87")
	p.press(kb.Enter)
	studyWaitForGoal(p, 0, 87)
}

func TestTheDefaultSweepAndOneOverHiddenUnits(t *testing.T) {
	s := startServer(t)
	p := s.newTab().open(diagnosisAddress(300, diagnosisTwoSteps(7, -7)+`"view": {"panels": ["study", "surface", "error"]},
		"runs": [{"algorithm": "gd"}, {"algorithm": "momentum", "params": {"rate": 5}}]`))
	p.click("[data-name=kind] [data-value=sweep]")
	studyWait(p, "[name=best]")
	p.screenshot("study-sweep")
	p.click("[name=best]")
	diagnosisWait(p, 1, "solved")

	p = s.newTab().open(diagnosisAddress(60, `"data": {"name": "sine", "samples": 40, "noise": 0.2, "split": {"validation": 0.5}}, "stop": {"epochs": 60},
		"network": {"hidden": [{"units": 12}]}, "runs": [{"algorithm": "lm"}], "view": {"panels": ["study", "output"], "options": {"study.choice": {"kind": "sweep"}}}`))
	p.click("[name=axes]")
	p.choose(".study-axes [name=x]", "hidden units")
	p.choose(".study-axes [name=y]", "nothing")
	p.waitForText(".study-key", "validation error")
	p.press(kb.Escape)
	studyWait(p, "[name=best]")
	p.screenshot("study-hidden")
	p.click("[name=best]")
	p.waitUntil(diagnosisLab + `.plan.document.network.hidden[0].units < 12`)
}

func TestBasinsStartTheRaceWhereTheyAreClicked(t *testing.T) {
	p := openLab(t, diagnosisAddress(0, diagnosisTwoSteps(7, -7)+`"runs": [{"algorithm": "gd", "params": {"rate": 5}}, {"algorithm": "momentum", "params": {"rate": 5}}],
		"view": {"panels": ["surface"], "options": {"basins.choice": {"size": 32}}}`))
	p.click("[data-panel=surface] [data-value=basins]")
	studyWait(p, ".study-basin-key")
	p.waitForText(".study-basin-key [data-kind=local-minimum]", "(0.17, -3.81) at error 0.164")
	if maps := p.count(".study-basin-map canvas"); maps != 2 {
		t.Errorf("%d maps", maps)
	}
	p.screenshot("study-basins")
	p.canvasHash(".study-basin-map canvas") // a map has no tooltip until its surface has come
	spot := p.at(".study-basin-map canvas", 0.45, 0.25)
	p.hover(spot)
	p.waitForText(".tooltip", "Solved")
	var epochs int
	tip := p.text(".tooltip")
	_, err := fmt.Sscanf(tip[strings.LastIndex(tip, "in "):], "in %d epochs", &epochs)
	must(t, err)
	p.clickAt(spot)
	studyWaitForGoal(p, 0, epochs)

	p.click(".study-zoom [name=zoom-in]")
	p.waitUntil(diagnosisLab + `.plan.surface.xRange[1] < 10`)
	p.drag(p.at(".study-basin-map canvas", 0.8, 0.5), p.at(".study-basin-map canvas", 0.4, 0.5))
	p.waitUntil(diagnosisLab + `.plan.surface.xRange[1] > 15`)
	studyWaitForGoal(p, 0, epochs) // a drag is not a click
}
