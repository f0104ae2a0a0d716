package experiment_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

// oneControl are the fields whose members are all set in one place, and go by its label.
var oneControl = []string{"data.variables", "data.columns", "data.source", "data.parts", "view", "study.x", "study.y"}

func TestEveryFieldHasALabelOnTheScreen(t *testing.T) {
	var walk func(prefix string, of reflect.Type)
	walk = func(prefix string, of reflect.Type) {
		for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
			of = of.Elem()
		}
		if of.Kind() != reflect.Struct {
			return
		}
		for _, field := range reflect.VisibleFields(of) {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name == "" || name == "-" {
				continue
			}
			key := strings.TrimPrefix(prefix+name, "runs.")
			if words.FieldLabel(key) == "" {
				t.Errorf("%s has no label in engine/words/fields.go", key)
			}
			if !slices.Contains(oneControl, key) {
				walk(key+".", field.Type)
			}
		}
	}
	walk("", reflect.TypeFor[experiment.Document]())
}

func TestARefusalIsSaidForTheFileAndForTheScreen(t *testing.T) {
	const xor, net, gd = `"data": {"name": "xor"}`, `"network": {"hidden": [{"units": 2, "activation": "tanh"}]}`, `"runs": [{"algorithm": "gd"}]`
	for _, c := range []struct{ members, path, english, chinese string }{
		{`"function": {"formula": "x*y", "ranges": [[0, 1], [9, 5]]}, ` + gd, "function.ranges[1] is [9 5]", "The range of y cannot be 9 to 5.", "y 的范围不能是 9 到 5。"},
		{`"function": {"formula": "x +", "ranges": [[0, 1]]}, ` + gd, "function.formula: ", "The formula has a mistake", "公式第"},
		{`"function": {"formula": "1/x + y", "ranges": [[0, 1], [0, 1]], "start": [0, 1]}, ` + gd, "at [0 1]", "“1/x + y” has no value at the start, (0, 1).", "“1/x + y”在起点 (0, 1) 处"},
		{`"data": {"name": "moons", "noise": 1e9}, ` + net + ", " + gd, "data.noise is 1e+09", "“Noise” must be a number from 0 to 1000000.", "“噪声”应为从 0 到 1000000 的数"},
		{`"seed": 100000000000000000000, ` + xor + ", " + net + ", " + gd, "seed holds", "“Seed” cannot take that value.", "“随机种子”不能取这个值"},
		{xor + ", " + net + `, "runs": [{"algorithm": "gd"}, {"algorithm": "momentum", "params": {"momentum": 7}}]`, "runs[1].params.momentum is 7", "“momentum” of run 2 must be a number from 0 to 1.", "第 2 组训练的“动量因子”应为"},
		{xor + `, "network": {"hidden": [{"units": 2, "activation": "tanh"}, {"units": 0, "activation": "tanh"}]}, ` + gd, "network.hidden[1].units", "“Layer 2 units” must be", "“第 2 层神经元数”应为"},
		{xor + ", " + net + `, "runs": [{"algorithm": "gd"}, {"algorithm": "rbf-fit"}]`, "runs[1]", "Run 2 (RBF fit) needs", "第 2 组训练（径向基函数拟合）需要"},
	} {
		doc, err := experiment.Parse([]byte(`{"version": 1, ` + c.members + "}"))
		if err == nil {
			_, err = experiment.Prepare(doc, experiment.Sources{})
		}
		if err == nil || !strings.Contains(err.Error(), c.path) {
			t.Errorf("the file's author is told %v, want %s", err, c.path)
			continue
		}
		for lang, want := range map[words.Language]string{words.English: c.english, words.Chinese: c.chinese} {
			if got := words.Of(err).OnScreen().In(lang); !strings.HasPrefix(got, want) {
				t.Errorf("the page says %q, want %q", got, want)
			}
		}
	}
}
