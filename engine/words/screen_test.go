package words

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// forAuthors finds what only the author of a file or a command can use: a path, a flag, or another program's error.
var forAuthors = regexp.MustCompile(`\{\{\.(field|cause|option|path)\}\}|(^|[^'\w])(data|network|surface|study|function)\.[a-z]+|--[a-z]+|\bparams\b`)

// neverOnThePage are refusals that no control can lead to. The rest of the list tells the teacher what to type.
var neverOnThePage = strings.Fields(`
	dataset.ragged dataset.rowCounts dataset.classes dataset.partName experiment.unknownField experiment.noFiles
	experiment.noStore experiment.ranges experiment.sameName experiment.stopRule rule.builtIn study.otherKind
	table.badOption lesson.noFolder lesson.noPath lesson.oneOf lesson.settingValue lesson.oneStep homework.rosterAlone
	room.keyUnreadable room.notRunning store.noHome store.cannotOpen store.inUse store.newer store.unreadable
	take-home.other-index take-home.no-target take-home.not-html server.runningAlone server.badHost

	class.teaching-help class.not-on-network data.reach.computer`)

func TestEveryRefusalHasWordsForTheScreen(t *testing.T) {
	english := Catalogue(English)
	for id, entry := range english {
		written := !strings.HasPrefix(id, "screen.") && forAuthors.MatchString(fmt.Sprint(entry))
		if written && screenForms[id] == "" && !slices.Contains(neverOnThePage, id) {
			t.Errorf("%s needs an entry in screenForms: %s", id, entry)
		}
	}
	for id, form := range screenForms {
		if english[id] == nil || english[form] == nil {
			t.Errorf("%s or its form %s is in no catalogue", id, form)
		}
	}
}

func TestScreenFormsFillEveryPlaceAndShowNoPath(t *testing.T) {
	given := map[string]any{
		"field": "runs[1].network.hidden[0].units", "other": "data.split.test", "run": "runs[1]", "at": "[0 1e+06]",
		"algorithm": "lm", "param": "maxRise", "activation": "relu", "output": "relu", "cause": "open /x: denied", "option": "--use",
		"why": New("refuse.missing", "field", "study.x"), "allowed": New("allowed.number", "min", 0.0, "max", 1e6),
	}
	leak := regexp.MustCompile(`<no value>|runs\[|\w\.[a-z]|\[|e\+|--|\blm\b|maxRise|relu|denied`)
	for id := range screenForms {
		pairs := []any{"field", given["field"], "algorithm", "lm", "limit", 8}
		for _, place := range places(Catalogue(English)[id]) {
			name := strings.Trim(place, "{.}")
			value, ok := given[name]
			if !ok {
				value = 3
			}
			pairs = append(pairs, name, value)
		}
		for _, lang := range Languages() {
			if text := New(id, pairs...).OnScreen().In(lang); leak.MatchString(strings.ReplaceAll(text, "bplab.html", "")) {
				t.Errorf("%s reads %q", id, text)
			}
		}
	}
}

func TestEveryFieldsLabelExists(t *testing.T) {
	english := Catalogue(English)
	for label, keys := range fieldsByLabel {
		if english[label] == nil || len(places(english[label])) > 0 {
			t.Errorf("%s, the label of %s, is in no catalogue or needs values", label, keys)
		}
	}
}
