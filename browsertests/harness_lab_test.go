package browsertests

import (
	"encoding/json"
	"net/url"
	"strconv"
	"testing"

	"github.com/bplab/bplab/engine/experiment/preset"
)

// pausedOn is the address of an experiment, paused at an epoch.
func pausedOn(experiment string, epoch int) string {
	return "/#experiment=" + url.QueryEscape(experiment) + "&paused&epoch=" + strconv.Itoa(epoch)
}

// inExperiment waits until the experiment in the address, called e, makes an expression true.
func inExperiment(p *tab, expression string, args ...any) {
	p.t.Helper()
	p.waitUntil(`(e => `+expression+`)(JSON.parse(new URLSearchParams(location.hash.slice(1)).get("experiment")))`, args...)
}

// waitForAnswer waits until the server has taken every edit. Only then does a lesson's step keep them.
func waitForAnswer(p *tab) {
	p.t.Helper()
	p.waitUntil(`(lab => lab.accepted === lab.experiment)(` + labStore + `)`)
}

// presetAt is the address of a preset, paused at an epoch.
func presetAt(t *testing.T, name string, epoch int) string {
	t.Helper()
	p, _ := preset.Find(name)
	text, err := json.Marshal(p.Experiment)
	must(t, err)
	return pausedOn(string(text), epoch)
}

// waitForNumber waits until the number in an element, called n, makes an expression true.
func waitForNumber(p *tab, selector, expression string) {
	p.t.Helper()
	p.waitUntil(`(n => `+expression+`)(parseFloat(document.querySelector($0).textContent))`, selector)
}

// pressInSheet uses the keyboard, since a card's sheet moves while its parts arrive.
func pressInSheet(p *tab, selector string) {
	p.t.Helper()
	p.waitFor(selector)
	p.run(`document.querySelector($0).focus()`, selector)
	p.press(" ")
}

// stillPreset is the address of a preset at an epoch, with its samples waiting to be stepped through.
func stillPreset(t *testing.T, name string, epoch int) string {
	t.Helper()
	p, _ := preset.Find(name)
	delete(p.Experiment.View.Options, "perceptron.auto")
	text, err := json.Marshal(p.Experiment)
	must(t, err)
	return pausedOn(string(text), epoch)
}

func waitForValue(p *tab, name, text string) {
	p.t.Helper()
	p.waitUntil(`document.querySelector($0).textContent === $1`, "b[data-name="+name+"]", text)
}
