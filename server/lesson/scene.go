package lesson

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
)

// scene is the lab beside a step's text.
type scene struct {
	// document has the step's panels, controls and options in its view.
	document *experiment.Document
	settings []Setting
	later    []string
	speed    float64
	epoch    int
	// play is nil where the student presses play.
	play *bool
}

// Setting is a control of the lesson's own, for one field of the experiment.
type Setting struct {
	// Keys lead to the field.
	Keys  []string `json:"keys"`
	Label string   `json:"label"`
	// Choices and their Names make a menu. Without them it is a slider from Min to Max.
	Choices []any    `json:"choices,omitempty"`
	Names   []string `json:"names,omitempty"`
	Min     float64  `json:"min"`
	Max     float64  `json:"max"`
	Log     bool     `json:"log,omitempty"`
	Whole   bool     `json:"whole,omitempty"`
}

// writtenSetting is a Setting as it is written.
type writtenSetting struct {
	Path    string   `yaml:"path"`
	Label   string   `yaml:"label"`
	Choices []any    `yaml:"choices"`
	Names   []string `yaml:"names"`
	Range   []any    `yaml:"range"`
	Log     bool     `yaml:"log"`
	Whole   bool     `yaml:"whole"`
}

func controlNames() []string {
	names := []string{"problem", "network", "start", "stop", "params", "algorithm", "runs", "mode", "panels"}
	for _, algorithm := range train.Algorithms() {
		for _, param := range algorithm.Params {
			if !slices.Contains(names, param.Name) {
				names = append(names, param.Name)
			}
		}
	}
	return names
}

// base is what a step's experiment is built on: a preset, an earlier step, the last one, or nothing.
func (s *Step) base(block labBlock, at place, wrong *mistakes) (scene, bool) {
	fresh := scene{document: &experiment.Document{Version: experiment.Version}, speed: 30}
	_, hasData := block.Experiment["data"]
	_, hasFunction := block.Experiment["function"]
	switch {
	case block.Preset.line > 0:
		found, ok := preset.Find(block.Preset.value)
		if !ok {
			var names []string
			for _, p := range preset.All() {
				names = append(names, p.Name)
			}
			oneOf("preset", []located[string]{block.Preset}, names, at, wrong)
		}
		return scene{document: found.Experiment, speed: found.Speed}, ok
	case block.From.line > 0:
		if earlier := s.lesson.Step(block.From.value); earlier != nil {
			return earlier.scene, true
		}
		wrong.add(place{at.file, block.From.line}, words.New("lesson.noEarlierStep", "step", block.From.value))
		return fresh, false
	case hasData || hasFunction:
		return fresh, true
	case s.index == 0:
		wrong.add(at, words.New("lesson.noLab"))
		return fresh, false
	}
	return s.lesson.Steps[s.index-1].scene, true
}

func (s *Step) setScene(block labBlock, at place, wrong *mistakes) bool {
	base, ok := s.base(block, at, wrong)
	if !ok {
		return false
	}
	s.scene = scene{
		document: block.Experiment.apply(base.document, at, wrong), later: oneOf("later", block.Later, panel.Names(), at, wrong),
		speed: base.speed, epoch: block.Epoch.value, play: block.Play,
	}
	if s.document == nil {
		return false
	}
	if block.Speed.line > 0 {
		s.speed = block.Speed.value
	}
	if !(s.speed >= 0 && s.speed <= experiment.MaxEpochs) || s.epoch < 0 || s.epoch > experiment.MaxEpochs {
		wrong.add(place{at.file, max(block.Speed.line, block.Epoch.line)}, words.New("lesson.playhead", "limit", experiment.MaxEpochs))
	}
	view := cmp.Or(s.document.View, &experiment.View{})
	if s.document.View = view; block.Panels != nil {
		view.Panels, view.Lead = oneOf("panels", block.Panels, panel.Names(), at, wrong), ""
	}
	if block.Controls != nil || view.Controls == nil {
		view.Controls = oneOf("controls", block.Controls, controlNames(), at, wrong)
	}
	if block.Options != nil {
		view.Options, _ = asJSON(block.Options).(tree)
	}
	if view.Options["surface.step"] == nil { // beside the text, the close-up of a step would squeeze the map
		view.Options = train.Params(view.Options).With(tree{"surface.step": false})
	}
	for _, written := range block.Settings {
		setting, err := written.value.setting(s.document)
		wrong.add(place{at.file, written.line}, err)
		s.settings = append(s.settings, setting)
	}
	return true
}

func oneOf(field string, given []located[string], allowed []string, at place, wrong *mistakes) []string {
	names := []string{}
	for _, name := range given {
		if names = append(names, name.value); !slices.Contains(allowed, name.value) {
			wrong.add(place{at.file, name.line}, words.New("lesson.oneOf", "field", field, "value", name.value, "allowed", strings.Join(allowed, ", ")))
		}
	}
	return names
}

// setting checks that the field stands at an allowed value, and that the lab runs at every extreme.
func (w writtenSetting) setting(doc *experiment.Document) (Setting, error) {
	s := Setting{Keys: splitPath(w.Path), Label: cmp.Or(w.Label, w.Path), Names: w.Names, Log: w.Log, Whole: w.Whole}
	extremes, _ := asJSON(w.Range).([]any)
	if len(extremes) == 2 {
		s.Min, _ = extremes[0].(float64)
		s.Max, _ = extremes[1].(float64)
	}
	if w.Choices != nil {
		s.Choices, _ = asJSON(w.Choices).([]any)
		extremes = s.Choices
	}
	if w.Choices == nil && (s.Min >= s.Max || s.Log && s.Min <= 0) || len(w.Choices) != len(w.Names) {
		return s, words.New("lesson.setting")
	}
	t := treeOf(doc)
	if !s.allows(get(t, s.Keys)) {
		return s, words.New("lesson.settingValue", "path", w.Path)
	}
	for _, value := range extremes {
		set(t, s.Keys, value)
		changed, err := documentOf(t)
		if err == nil {
			_, err = experiment.Prepare(changed, experiment.Sources{})
		}
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

func (s Setting) allows(value any) bool {
	if value == nil { // a document leaves out a field that stands at 0 or false
		return s.allows(0.0) || s.allows(false)
	}
	if s.Choices != nil {
		return slices.ContainsFunc(s.Choices, func(choice any) bool { return reflect.DeepEqual(choice, value) })
	}
	x, ok := value.(float64)
	return ok && x >= s.Min && x <= s.Max && (!s.Whole || x == math.Trunc(x))
}
