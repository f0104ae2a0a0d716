package lesson

import (
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

// mostCombined is the most sliders whose ends are tried in every combination. More are tried one at a time.
const mostCombined = 3

// checkSliderEnds reports an exercise that is passed without thought, by dragging sliders as far as they go.
// A solution that is itself such a setting shows that its author meant it.
func (s *Step) checkSliderEnds(cache *runCache, wrong *mistakes) {
	solved := treeOf(s.variants[solution])
	for _, ends := range combinations(s.sliders()) {
		t, names := treeOf(s.document), []string{}
		for _, path := range slices.Sorted(maps.Keys(ends)) {
			set(t, splitPath(path), ends[path])
			names = append(names, path+" = "+format(ends[path], usualDigits))
		}
		doc, err := documentOf(t)
		if err != nil || reflect.DeepEqual(t, solved) {
			continue
		}
		in := cache.scope(s, doc, math.NaN(), 0)
		if passed, _ := s.exercise.goal.evaluate(in); passed == true {
			goal := s.exercise.goal
			wrong.add(goal.place, words.New("lesson.atSliderEnd", "ends", strings.Join(names, ", "), "source", goal.source, "evidence", s.evidence(goal, in)))
			return
		}
	}
}

// sliders gives the ends of the step's own sliders and of those offered on the cards, by the field's path.
func (s *Step) sliders() map[string][2]float64 {
	sliders := map[string][2]float64{}
	offered := controls(s.document.View.Controls)
	if plan, err := experiment.Prepare(s.document, experiment.Sources{}); err == nil {
		for i, run := range plan.Runs {
			for _, param := range run.Algorithm.Params {
				if (offered.offers(param.Name) || offered.offers("params") && param.Primary) && param.Slider[0] < param.Slider[1] {
					sliders["runs."+format(i, 0)+".params."+param.Name] = param.Slider
				}
			}
		}
	}
	for _, setting := range s.settings {
		if setting.Choices == nil {
			sliders[strings.Join(setting.Keys, ".")] = [2]float64{setting.Min, setting.Max}
		}
	}
	return sliders
}

// combinations lists the ways to put one or more sliders at an end.
func combinations(sliders map[string][2]float64) []map[string]float64 {
	all := []map[string]float64{{}}
	for _, path := range slices.Sorted(maps.Keys(sliders)) {
		others := all
		if len(sliders) > mostCombined {
			others = all[:1]
		}
		for _, other := range others {
			for _, end := range sliders[path] {
				next := maps.Clone(other)
				next[path] = end
				all = append(all, next)
			}
		}
	}
	return all[1:]
}
