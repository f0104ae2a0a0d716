package view

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/analysis/explain/genetic"
	"github.com/bplab/bplab/engine/analysis/explain/neuron"
	"github.com/bplab/bplab/engine/analysis/explain/perceptron"
	"github.com/bplab/bplab/engine/analysis/explain/walkthrough"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/words"
)

// sceneOfMembers is the scene of an experiment given by its members, all but the version.
func sceneOfMembers(t *testing.T, members string, epoch int) *replay.Scene {
	t.Helper()
	return experimenttest.Scene(t, experimenttest.Parse(t, `{"version": 1, `+members+`}`), epoch)
}

// pagePayload is what the page is sent for a view.
func pagePayload[Data any](t *testing.T, scene *replay.Scene, name, options string) Data {
	t.Helper()
	result, err := NewRenderer(slog.Default(), All()).Draw(t.Context(), name, scene, options)
	if err != nil {
		t.Fatal(err)
	}
	return result.Data.(Data)
}

// exportSays checks that each text and message is written in a figure.
func exportSays(t *testing.T, scene *replay.Scene, name string, texts []string, messages ...words.Message) {
	t.Helper()
	f, err := figure.Find(name, scene.Plan)
	if err != nil {
		t.Fatal(err)
	}
	drawing, err := f.Drawing(t.Context(), figure.Request{Scene: *scene, Lang: words.English})
	if err != nil {
		t.Fatal(err)
	}
	for _, message := range messages {
		texts = append(texts, message.In(words.English))
	}
	written := strings.Join(figuretest.Texts(drawing), "\n")
	for _, text := range texts {
		if !strings.Contains(written, text) {
			t.Errorf("the page says %q, and the figure only:\n%s", text, written)
		}
	}
}

func TestTheNeuronsPageAndExportAgree(t *testing.T) {
	scene := sceneOfMembers(t, `"data": {"name": "moons", "split": {"validation": 0.3}}, "network": {"hidden": [], "output": "logistic"}, "stop": {"patience": 2},
		"runs": [{"algorithm": "gd", "params": {"rate": 30}}], "view": {"options": {"neuron.inputs": [-0.3], "neuron.activation": "gaussian"}}`, 500)
	if run := scene.Runs[0]; run.AnswerEpoch == run.Epoch {
		t.Fatal("the run should stop early, so that its answer is not its last weights")
	}
	n := pagePayload[*neuron.Neuron](t, scene, "neuron", `{"inputs": [-0.3, 1], "activation": "gaussian"}`)
	answer := n.Answers[n.Chosen]
	exportSays(t, scene, "neuron", []string{n.Sum + " = " + n.Net.Text, "f(net) = " + answer.Output.Text, "f′(net) = " + answer.Slope.Text}, *n.Note)
}

func TestThePerceptronsPageAndExportAgree(t *testing.T) {
	for name, members := range map[string]string{
		"perceptron": `"data": {"inputs": [[10, 0], [10, 4], [30, 0], [30, 4]], "targets": [[0], [1], [1], [0]], "scale": "minmax"},
			"network": {"hidden": [], "output": "step"}`,
		"perceptron-hidden": `"data": {"name": "xor"},
			"network": {"hidden": [{"units": 3, "activation": "step"}], "output": "step", "weights": [1, 1, 1, 1, 1, 1, -0.5, -0.6, -0.7, 1, 1, 1, 0]}`,
	} {
		scene := sceneOfMembers(t, members+`, "runs": [{"algorithm": "perceptron"}], "view": {"options": {"perceptron.at": [9, 2]}}`, 9)
		p := pagePayload[*perceptron.Picture](t, scene, "perceptron", fmt.Sprintf(`{"epoch": 9, "shown": 2, "hidden": %t}`, name != "perceptron"))
		if len(p.Rings) != 2 {
			t.Errorf("%s rings %v, want the sample and the point between the classes", name, p.Rings)
		}
		said := slices.Concat(p.Axes, p.Working, p.Verdict.Sentences)
		for _, ring := range p.Rings {
			said = append(said, words.New("perceptron."+ring.Kind))
		}
		for _, kind := range p.Key {
			said = append(said, words.New("perceptron.key."+kind))
		}
		exportSays(t, scene, name, nil, append(said, p.Where)...)
	}
}

func TestTheWalkthroughsPageAndExportAgree(t *testing.T) {
	const at = 25 // among the new weights
	scene := sceneOfMembers(t, `"data": {"inputs": [[3], [40]], "targets": [[7, 1], [-2, 5]], "scale": "standard"},
		"network": {"hidden": [{"units": 2, "activation": "tanh"}], "sharedBias": true}, "runs": [{"algorithm": "gd", "params": {"batch": 1, "l2": 0.1}}],
		"view": {"options": {"walkthrough.step": 25, "walkthrough.sample": 1, "walkthrough.digits": 5}}`, 2)
	e := pagePayload[*walkthrough.Exercise](t, scene, "walkthrough", `{"sample": 1, "digits": 5}`)
	step := e.Steps[at]
	if step.Box != walkthrough.Update || len(e.Notes) != 3 {
		t.Fatalf("step %+v, with the notes %v", step, e.Notes)
	}
	texts := []string{step.Symbol + " = " + step.Formula, step.Numbers, step.Text}
	for _, done := range e.Steps[:at+1] {
		for _, label := range done.Labels {
			texts = append(texts, label.Text)
		}
	}
	exportSays(t, scene, "walkthrough", texts, e.Notes...)
}

// The page marks typed answers, and web/tests/walkthrough.test.mjs tests that on these steps.
func TestThePageMarksTheStepsThatAreSent(t *testing.T) {
	p, _ := preset.Find("walkthrough")
	var cases []walkthrough.Step
	for _, step := range pagePayload[*walkthrough.Exercise](t, experimenttest.Scene(t, p.Experiment, 0), "walkthrough", `{"digits": 4}`).Steps {
		if slices.Contains([]string{"net₁⁽¹⁾", "e₁", "δ₁⁽¹⁾", "∂E/∂w₁₁⁽¹⁾", "w′₁₁⁽²⁾", "w′₁₁⁽¹⁾", "E′"}, step.Symbol) {
			step.Value = numeric.Round(step.Value, 9)
			for name, slip := range step.Slips {
				step.Slips[name] = numeric.Round(slip, 9)
			}
			cases = append(cases, step)
		}
	}
	figuretest.SharedCases(t, "walkthrough", cases)
}

func TestTheGenerationsPageAndExportAgree(t *testing.T) {
	for _, coding := range []string{"binary", "real"} {
		scene := sceneOfMembers(t, `"data": {"name": "and"}, "network": {"hidden": []},
			"runs": [{"algorithm": "gd"}, {"algorithm": "genetic", "params": {"population": 5, "bits": 4, "coding": "`+coding+`"}}]`, 2)
		g := pagePayload[*genetic.Generation](t, scene, "generation", `{"run": 0}`)
		if g.Run != 1 || (g.Heads.Point == "") != (coding == "real") {
			t.Errorf("%s: run %d, with the heads %v", coding, g.Run, g.Heads)
		}
		texts, said := []string{g.Heads.Point, "★"}, []words.Message{g.Heads.Loci, g.Heads.Value, g.Rules["decode"], g.Rules["select"]}
		for _, parent := range g.Parents {
			texts = append(texts, numeric.Percent(parent.Chance))
		}
		for _, child := range g.Children {
			texts, said = append(texts, numeric.Printed.Format(*child.Value, 4)), append(said, child.From...)
		}
		exportSays(t, scene, "genetic", texts, said...)
	}
}
