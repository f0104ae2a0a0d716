package browsertests

import (
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	surfaceLab   = `(await import("./static/js/layout/lab.js")).currentLab.value`
	surfacePanel = "[data-panel=surface] "
	surfaceGrid  = surfacePanel + ".surface-grid"
	surfaceRuns  = surfacePanel + ".surface-runs"

	surfaceTwoSteps = `"data": {"name": "two-steps"}, "surface": {"x": 2, "y": 3, "xRange": [-14, 14], "yRange": [-14, 14]},
		"network": {"hidden": [{"units": 2, "activation": "tanh"}], "weights": [4, 4, 7, -7, 1, 0.5, 0], "train": [2, 3]}`
	surfaceXOR  = `"data": {"name": "xor"}, "network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic"}`
	surfaceRace = `{"algorithm": "gd", "params": {"rate": 5}}, {"algorithm": "momentum", "params": {"rate": 5}}`
)

// surfaceOpen shows the surface alone, paused at an epoch.
func surfaceOpen(p *tab, problem, runs string, epoch int, step bool) *tab {
	text := fmt.Sprintf(`{"version": 1, %s, "runs": [%s], "view": {"panels": ["surface"], "options": {"surface.step": %t}}}`, problem, runs, step)
	p.open(fmt.Sprintf("/#experiment=%s&epoch=%d&paused", url.QueryEscape(text), epoch))
	p.waitFor(surfaceRuns)
	return p
}

// surfaceWaitForLabel waits until a label is, or is not, written on the picture.
func surfaceWaitForLabel(p *tab, label string, shown bool) {
	p.waitUntil(`document.querySelector($0).dataset.labels.split("|").includes($1) === $2`, surfaceRuns, label, shown)
}

func TestSurfaceLabelsAreComputedAndFollowTheWindow(t *testing.T) {
	p := surfaceOpen(startServer(t).newTab(), surfaceTwoSteps, surfaceRace, 200, false)
	for _, label := range []string{"lowest point", "local minimum", "saddle", "flat region", "start · drag me"} {
		surfaceWaitForLabel(p, label, true)
	}
	p.waitUntil(`document.querySelector($0).textContent.includes("local minimum at 0.1722, -3.807: 0.164")`, surfacePanel)
	p.screenshot("surface-contour")

	p.hover(p.at(surfaceGrid, 0.5, 0.4))
	p.waitForText(".tooltip", "error (mse)")
	var b1, b2, shown float64
	_, err := fmt.Sscanf(p.text(".tooltip"), "bias b₁ of hidden unit 1: %g\nbias b₂ of hidden unit 2: %g\nerror (mse): %g", &b1, &b2, &shown)
	must(t, err)
	var result struct{ Runs []struct{ Error []float64 } }
	there := strings.Replace(surfaceTwoSteps, "7, -7", fmt.Sprint(b1, ",", b2), 1)
	must(t, json.Unmarshal(command(t, `{"version": 1, `+there+`, "runs": [`+surfaceRace+`]}`, "run", "-"), &result))
	if want := result.Runs[0].Error[0]; math.Abs(shown-want) > 1e-3*want {
		t.Errorf("the tooltip gives %v at (%v, %v), and bplab run %v", shown, b1, b2, want)
	}

	// With the deep minimum out of the window, the shallow one is the lowest in it.
	p.drag(p.at(surfaceGrid, 0.2, 0.7), p.at(surfaceGrid, 0.2, 0.5), p.at(surfaceGrid, 0.2, 0.15))
	surfaceWaitForLabel(p, "local minimum", false)
	p.waitUntil(`document.querySelector($0).textContent.includes("lowest point at 0.1722, -3.807")`, surfacePanel)
	middle := p.at(surfaceGrid, 0.5, 0.5)
	p.run(`document.querySelector($0).dispatchEvent(new WheelEvent("wheel", {clientX: $1, clientY: $2, deltaY: -100}))`, surfaceGrid, middle.X, middle.Y)
	p.waitUntil(`(([low, high]) => high - low < 25)(` + surfaceLab + `.plan.surface.xRange)`)
	p.click("[name=home]")
	surfaceWaitForLabel(p, "local minimum", true)
}

func TestSurfaceStartMovesByMouseAndKeyboard(t *testing.T) {
	p := surfaceOpen(startServer(t).newTab(), surfaceTwoSteps, surfaceRace, 200, false)
	surfaceWaitForLabel(p, "saddle", true)
	paths := p.canvasHash(surfaceRuns)
	p.drag(p.at("[name=start]", 0.5, 0.5), p.at(surfaceGrid, 0.5, 0.4), p.at(surfaceGrid, 0.42, 0.25))
	p.waitUntil(surfaceLab + `.frame.runs[0].error < 1e-4`) // from there plain descent finds the deep minimum
	p.waitForRedraw(surfaceRuns, paths)

	p.waitUntil(`((lab) => lab.experiment === lab.accepted)(` + surfaceLab + `)`)
	before := eval[float64](p, surfaceLab+`.plan.models[0].start[2]`)
	p.run(`document.querySelector("[name=start]").focus()`)
	p.press(kb.ArrowRight + kb.ArrowRight)
	p.waitUntil(`((lab) => Math.abs(lab.plan.models[0].start[2] - $0 - 0.56) < 1e-9 && lab.epoch === 200)(`+surfaceLab+`)`, before)
}

func TestSurfaceTurnsIn3DAndShowsSteepnessAndTheLine(t *testing.T) {
	p := surfaceOpen(startServer(t).newTab(), surfaceTwoSteps, surfaceRace, 200, false)
	contour := p.canvasHash(surfaceGrid)
	p.clickTextIn(surfacePanel, "Steepness")
	p.waitForText(".surface-note", "gradient's length")
	p.waitForRedraw(surfaceGrid, contour)
	p.screenshot("surface-steepness")

	p.clickTextIn(surfacePanel, "3-D")
	p.waitForText(".surface-note", "Drag to turn")
	before, paths := p.canvasHash(surfaceGrid), p.canvasHash(surfaceRuns)
	p.hover(p.at(surfaceGrid, 0.45, 0.45))
	p.waitForText(".tooltip", "error (mse)")
	p.drag(p.at(surfaceGrid, 0.5, 0.5), p.at(surfaceGrid, 0.6, 0.45))
	p.waitUntil(surfaceLab + `.option("surface.angles")[0] > 30`)
	p.waitForRedraw(surfaceGrid, before)
	p.waitForRedraw(surfaceRuns, paths)
	p.screenshot("surface-3d")

	p.clickTextIn(surfacePanel, "Line")
	p.waitForText("[data-name=ridge]", "A ridge lies between")
	p.choose("[name=end-1]", "start")
	p.waitForText("[data-name=ridge]", "No ridge")
}

func TestSurfaceOfManyWeightsIsASliceUntilOnlyTwoTrain(t *testing.T) {
	p := surfaceOpen(startServer(t).newTab(), surfaceXOR, surfaceRace+`, {"algorithm": "gd", "loss": "sse"}`, 200, false)
	p.waitForText("[data-name=shadows]", "only shadows")
	p.waitForText("[data-name=left-off]", "run 3")
	p.clickTextIn(surfacePanel, "Plane")
	p.waitForText("[data-name=variance]", "% of the paths' variance")
	p.waitUntil(`document.querySelector(".surface-errors td").textContent == ` + surfaceLab + `.frame.runs[0].error.toPrecision(3) * 1`)
	p.hover(p.at(surfacePanel+"canvas", 0.5, 0.5))
	p.waitForText(".tooltip", "principal component 2")
	p.screenshot("surface-plane")
	both := p.canvasHash(surfacePanel + "canvas")
	p.click("[name=include-1]")
	p.waitForRedraw(surfacePanel+"canvas", both)

	p.clickTextIn(surfacePanel, "Contour")
	p.hover(p.at(surfaceGrid, 0.5, 0.5))
	p.click("[name=axes]")
	p.choose("[name=axis-1]", "8")
	p.waitUntil(`document.querySelector($0).ariaLabel.includes("of output unit 1")`, surfaceGrid)
	p.press(kb.Escape)
	p.click("[name=train-axes]")
	p.waitUntil(`!document.querySelector("[data-name=shadows]") && ` + surfaceLab + `.plan.runs[0].trained.join() === "0,8"`)
}

func TestSurfaceDrawsEachMethodsLastStep(t *testing.T) {
	runs := `{"algorithm": "momentum", "params": {"rate": 5}}, {"algorithm": "adaptive", "params": {"rate": 2000}}, {"algorithm": "rprop"},
		{"algorithm": "cg-polak-ribiere"}, {"algorithm": "bfgs"}, {"algorithm": "lm"}, {"algorithm": "gd", "params": {"batch": 10}}`
	p := surfaceOpen(startServer(t).newTab(), strings.Replace(surfaceTwoSteps, "7, -7", "2, -5", 1), runs, 2, true)
	var last uint32
	for run, says := range [][]string{
		{"momentum term", "gradient term"}, {"1 rejected", "η 1400 → 980", "no move"}, {"Δ b₁ 0.07 → 0.084"},
		{"search line", "Change along"}, {"quadratic model"}, {"as μ grows"}, {"5 drawn"},
	} {
		p.choose("[name=step-run]", fmt.Sprint(run))
		for _, words := range says {
			p.waitForText(fmt.Sprintf(".surface-step[data-run='%d'][data-epoch='2']", run), words)
		}
		p.waitForRedraw(".surface-step-picture canvas", last)
		last = p.canvasHash(".surface-step-picture canvas")
		p.screenshot(fmt.Sprint("surface-step-", run))
	}
	p.click("[name=close-step]")
	p.click("[name=show-step]")
	p.waitFor(".surface-step")
}

func TestSurfaceOfAFormulaKeepsItsSignAndOutlivesDivergence(t *testing.T) {
	s := startServer(t)
	hill := `"function": {"formula": "3 - (x-1)^2", "ranges": [[-3, 3]], "seek": "max", "start": [-2]}`
	p := surfaceOpen(s.newTab().phone().language("zh-CN").dark(), hill, `{"algorithm": "gd", "params": {"rate": 1e6}}, {"algorithm": "gd"}`, 300, false)
	p.waitUntil(surfaceLab + `.frame.runs[0].stop === "diverged"`)
	surfaceWaitForLabel(p, "最高点", true)
	p.waitUntil(`document.querySelector($0).textContent.includes("最高点，位于 1：3")`, surfacePanel)
	p.canvasHash(surfaceRuns)
	p.screenshot("surface-curve-phone")
}

func TestSurfaceCloseUpOpensOnASingleStep(t *testing.T) {
	p := openLab(t, "/#preset=local-minimum&epoch=5&paused")
	p.waitFor("[name=show-step]")
	p.press(kb.ArrowRight)
	p.waitFor(".surface-step[data-epoch='6']")
}

func TestSurfaceFollowsAFingerAndAPinch(t *testing.T) {
	p := surfaceOpen(startServer(t).newTab().phone(), surfaceTwoSteps, surfaceRace, 20, false)
	surfaceWaitForLabel(p, "saddle", true)
	ring, end := p.at("[name=start]", 0.5, 0.5), p.at(surfaceGrid, 0.3, 0.2)
	p.touch("touchStart", ring)
	p.touch("touchMove", end)
	p.touch("touchEnd", end)
	p.waitUntil(`(([, , b1, b2]) => b1 < 0 && b2 > 0)(` + surfaceLab + `.plan.models[0].start)`)

	apart := func(gap float64) []point {
		return []point{p.at(surfaceGrid, 0.55-gap, 0.7), p.at(surfaceGrid, 0.55+gap, 0.7)}
	}
	near, far := apart(0.1), apart(0.2)
	p.touch("touchStart", near...)
	p.touch("touchMove", far...)
	p.touch("touchEnd", far...)
	p.waitUntil(`(([low, high]) => Math.abs(high - low - 14) < 0.5)(` + surfaceLab + `.plan.surface.xRange)`)
}
