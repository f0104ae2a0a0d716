// Package preset holds the named experiments that the lab offers in one click, a JSON file each.
package preset

import (
	"bytes"
	"cmp"
	"embed"
	"encoding/json"
	"io/fs"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/train"
)

//go:embed *.json
var files embed.FS

// Preset is an experiment under which something worth seeing happens at once.
type Preset struct {
	// Name is the file's. Its title is the catalogue entry "preset.<name>", and a problem's line is "about.<name>".
	Name string `json:"name"`
	// Kind is "scene", shown above the lab, or "problem".
	Kind string `json:"kind"`
	// Group is the heading in the list of problems, the catalogue entry "group.<group>".
	Group string `json:"group,omitempty"`
	// Order places the preset among those of its kind.
	Order int `json:"order,omitempty"`
	// Tool marks a problem that is nothing without its network, runs and panels, and so loads whole. The others are data.
	Tool bool `json:"tool,omitempty"`
	// Lesson is the lesson, or "lesson/step", that explains it.
	Lesson string `json:"lesson,omitempty"`
	// Turn and Try belong to a scene. Its sentences are "scene.<name>.start", ".turn", ".end" and ".try".
	Turn *Turn `json:"turn,omitempty"`
	Try  *Try  `json:"try,omitempty"`
	// Speed is in epochs a second.
	Speed float64 `json:"speed"`
	// Paused presets open at epoch 0 and wait.
	Paused     bool                 `json:"paused,omitempty"`
	Experiment *experiment.Document `json:"experiment" ts:"Go.experiment.Document"`
	// Suggested holds parameters that suit this problem, by algorithm. A file needs only one rate
	// of each [train.RateKind].
	Suggested map[string]train.Params `json:"suggested,omitempty"`
	Thumbnail *Thumbnail              `json:"thumbnail,omitempty"`
}

// Turn is a scene's telling moment: from when a run's error is at most Error, until every run has stopped.
type Turn struct {
	Run   int     `json:"run"`
	Error float64 `json:"error"`
}

// Try is the change that a scene invites.
type Try struct {
	Run   int     `json:"run"`
	Param string  `json:"param"`
	Value float64 `json:"value"`
}

// All returns every preset, in order. The caller may edit them.
func All() []Preset {
	names, _ := fs.Glob(files, "*.json")
	var all []Preset
	for _, name := range names {
		p, _ := Find(strings.TrimSuffix(name, ".json"))
		all = append(all, p)
	}
	slices.SortStableFunc(all, func(a, b Preset) int { return cmp.Compare(a.Order, b.Order) })
	return all
}

// Find returns a preset by name. The caller may edit it.
func Find(name string) (Preset, bool) {
	content, err := files.ReadFile(name + ".json")
	if err != nil {
		return Preset{}, false
	}
	p := Preset{Name: name, Suggested: map[string]train.Params{}}
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&p); err != nil {
		panic("preset " + name + ": " + err.Error())
	}
	p.suggest()
	return p, true
}

func (p *Preset) suggest() {
	offer := func(algorithm string, params train.Params) {
		if p.Suggested[algorithm] == nil && params != nil {
			p.Suggested[algorithm] = params
		}
	}
	for _, run := range p.Experiment.Runs {
		if run.Rule == "" { // a rule's parameters suit no other rule
			offer(run.Algorithm, run.Params)
		}
	}
	// The first of each kind in the course's order sets the rates of the rest.
	for _, known := range train.Algorithms() {
		for _, a := range train.Algorithms() {
			if rate, ok := a.RateLike(known, p.Suggested[known.Name].Number("rate")); ok && rate > 0 {
				offer(a.Name, train.Params{"rate": rate})
			}
		}
	}
}
