package live

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/server/budget"
)

// patchOnly matches what a first frame has and a [Frame] lacks.
var patchOnly = regexp.MustCompile(`"type":"frame",|"reset":true,|"from":0,"count":\d+,|,"part\d+":\[[^\]]*\]`)

// wholeFrame is the frame that a client who asks for everything gets first.
func wholeFrame(s *State) []byte {
	return patchOnly.ReplaceAll(s.encode(blank, form{extras: extras{true, true, true}, shared: true}).Text, nil)
}

func TestFramesHaveTheMembersOfTheirTypes(t *testing.T) {
	noise, rows := rand.New(rand.NewPCG(1, 2)), make([][2]float64, 40)
	for i := range rows {
		rows[i] = [2]float64{noise.Float64(), noise.Float64()}
	}
	inputs, _ := json.Marshal(rows[:20])
	targets, _ := json.Marshal(rows[20:])
	commands := []Command{
		{Epoch: new(5000), Experiment: []byte(`{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2}]},
			"surface":{},"stop":{"epochs":5000,"goal":0},"runs":[{"algorithm":"gd","params":{"rate":0.01}}]}`)},
		{Epoch: new(200), Experiment: fmt.Appendf(nil, `{"version":1,"data":{"inputs":%s,"targets":%s,"split":{"validation":0.25,"test":0.25}},
			"network":{"hidden":[{"units":4}]},"stop":{"patience":3},"runs":[{"algorithm":"lm"}]}`, inputs, targets)},
	}
	for _, p := range preset.All() {
		text, _ := json.Marshal(p.Experiment)
		commands = append(commands, Command{Epoch: new(1), Experiment: text})
	}

	unsent := map[string]bool{}
	for _, kind := range []any{Frame{}, Run{}, Best{}, History{}, Path{}} {
		for field := range reflect.TypeOf(kind).Fields() {
			unsent[fmt.Sprintf("%T.%s", kind, strings.Split(field.Tag.Get("json"), ",")[0])] = true
		}
	}
	delete(unsent, "live.Run.weightsEpoch") // only in a class, where the test of thinned weights reads it
	note := func(kind, sent any) map[string]any {
		members, _ := sent.(map[string]any)
		for name := range members {
			delete(unsent, fmt.Sprintf("%T.%s", kind, name))
		}
		return members
	}
	for _, command := range commands {
		p := playerOn(budget.New(budget.Default))
		p.roundsTo(t.Context(), t, command)
		text := wholeFrame(p.publisher.failed(1, errFull))
		decodeStrictly[Frame](t, text)
		for _, sent := range note(Frame{}, decodeStrictly[any](t, text))["runs"].([]any) {
			run := note(Run{}, sent)
			note(Best{}, run["best"])
			note(History{}, run["history"])
			note(Path{}, run["path"])
		}
	}
	if len(unsent) > 0 {
		t.Errorf("no frame had %v", slices.Sorted(maps.Keys(unsent)))
	}
}
