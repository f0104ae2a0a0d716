package figure_test

import (
	"bytes"
	"testing"

	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/words"
)

const splitSine = `{"version": 1, "data": {"name": "sine", "samples": 20, "scale": "minmax", "split": {"validation": 0.2, "test": 0.2}},
	"network": {"hidden": [{"units": 2}]}, "stop": {"epochs": 5}, `

func asSVG(t *testing.T, name, document string) []byte {
	_, content := exported(t, prepared(t, document), figure.Order{Figure: name, Format: chart.SVG})
	return content
}

func TestTheOutputFigureFollowsThePanel(t *testing.T) {
	shown := func(name, options string) []byte {
		return asSVG(t, name, splitSine+`"runs": [{"algorithm": "gd"}, {"algorithm": "rprop"}], "view": {"run": 1, "options": {`+options+`}}}`)
	}
	for _, c := range []struct {
		name, options string
		same          bool
	}{
		{"output", `"output.window": {"x": [-9, 9], "y": [-5, 5]}`, false},
		{"output", `"output.window": {"x": [1, 1], "y": [0, 1]}`, true},
		{"output", `"output.alone": true`, false},
		{"output-scatter", `"output.set": "all"`, true},
		{"output-scatter", `"output.set": "test"`, false},
	} {
		if same := bytes.Equal(shown(c.name, c.options), shown(c.name, "")); same != c.same {
			t.Errorf("%s with %s: the same as without it is %v", c.name, c.options, same)
		}
	}
	d := drawingOf(t, prepared(t, splitSine+`"runs": [{"algorithm": "gd"}]}`), "output-scatter", 5, words.English)
	if len(d.Legend) != 3 || d.Legend[2].Label != "test set" {
		t.Errorf("the legend of all sets is %v", d.Legend)
	}
}

func TestTheNetworkFigureFlagsASaturatedUnit(t *testing.T) {
	shapes := func(weights string) int {
		return bytes.Count(asSVG(t, "network", `{"version": 1, "data": {"name": "xor"}, "stop": {"epochs": 3}, "runs": [{"algorithm": "gd"}],
			"network": {"hidden": [{"units": 2, "activation": "logistic"}], "output": "logistic", "weights": [`+weights+`]}}`), []byte("<path"))
	}
	if lively, saturated := shapes("1, 2, 2, 1, 0.5, -1, 2, 1, 1"), shapes("10, 20, 20, 10, 15, 12, 20, 10, 10"); saturated <= lively {
		t.Errorf("%d shapes with a saturated unit, %d without", saturated, lively)
	}
}

func TestUnitsTypedAsOneCharacterAreSpelt(t *testing.T) {
	plan := prepared(t, splitSine+`"title": "面积（㎡）、㎏、한", "runs": [{"algorithm": "gd"}]}`)
	if file, _ := exported(t, plan, figure.Order{Figure: "race", Format: chart.SVG}); file.Missing != "한" {
		t.Errorf("the font lacks %q", file.Missing)
	}
}
