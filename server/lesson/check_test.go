package lesson

import (
	"encoding/json"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
)

func TestWhatIsFalseFailsTheCheck(t *testing.T) {
	for _, c := range []struct{ old, replacement, want string }{
		{"run1.epochs == 5", "run1.epochs == 4", "16: This claim is false: run1.epochs == 4 (run1.epochs = 5)"},
		{"near(run1.at(2).error, 1/16, 1e-6)", "run1.at(2).error == 1/16", "18: With the start nudged by 1e-9"},
		{"near(run1.at(2).error, 1/16, 1e-6)", "run1.at(2).error <= 1/16", "18: With the start nudged by 1e-9"},
		{"near(run1.at(2).error, 1/16, 1e-6)", "run1.at(2).error >= 1/16", "18: With the start nudged by 1e-9"},
		{"near(run1.at(2).error, 1/16, 1e-6)", "run1.trials(10).solved < 10", "18: This claim is false"},
		{"near(run1.at(2).error, 1/16, 1e-6)", "run1.errors[99] > 0", "18: “run1.errors[99] > 0” cannot be worked out"},
		{"{{run1.error}}", "{{run1.testError}}", "32: “run1.testError” cannot be worked out"},
		{"run1.epochs == 1", "run1.epochs < 9", "37: The untouched step already meets the goal"},
		{"run1.solved && run1.epochs == 1", "run1.params.rate > 0.4", "37: Dragging to the end, runs.0.params.rate = "},
		{"run1.epochs == 1\n", "run1.epochs == 1 || run1.epochs == 0\nsettings: [{path: stop.epochs, range: [0, 20], whole: true}]\n", "37: Dragging to the end, stop.epochs = 0,"},
		{"{{run1.error}}", "{{digits(angle([0, 0], [1, 0]), 2)}}", "32: “digits(angle"},
		{"{{run1.error}}", "{{run1.best}}", "32: “run1.best” cannot be worked out"},
		{"A summary.", "{{run1.epoch}}", "3: “run1.epoch” cannot be worked out"},
		{"A summary.", "{{run1.errors[99]}}", "3: “run1.errors[99]” cannot be worked out"},
		{"A summary.", "See\n[this](#momentum/nowhere).", "4: The link #momentum/nowhere leads nowhere"},
		{"- [ ] One", "- [ ] [One](#descent)", "27: The link #descent leads nowhere"},
		{"A summary.", "**Note:**this", "3: “**” would be shown as typed"},
		{"A summary.", "A **bold ** word", "3: “**” would be shown as typed"},
		{"A summary.", "$$a", "3: “$$” would be shown as typed"},
		{"A summary.", `A $ \eta $`, `3: “$ \eta $” would be shown as typed`},
		{"{{run1.error}}", "{{run1.error}", "32: “{{” would be shown as typed"},
		{"## Faster", `## Larger $\eta$`, "34: A title is plain text"},
		{"rate: 0.5}", "rate: 0.3}", "37: The solution does not meet the goal"},
	} {
		l := only(t, load("a.md", edit(t, halving, c.old, c.replacement)))
		expectMistake(t, l.Check(t.Context(), parallel.EveryInTurn, Builtin()), "a.md:"+c.want)
	}
}

func TestWhatReadsWellPassesTheCheck(t *testing.T) {
	for _, summary := range []string{
		"[a](#momentum), [b](#momentum/2?path=45), [c](#/glossary), [d](#), [e](#%E5%87%8F%E5%8D%8A/descent), [f](#减半/2)",
		"2**3, x ** 2, x**(-1), \\*\\*, `**` and `{{`, from $5 to $6", "**注意：**学习率", "$$\na\n## b\n- c\n$$",
	} {
		library := load("减半.md", edit(t, halving, "A summary.", summary))
		if wrong := only(t, library).Check(t.Context(), parallel.EveryInTurn, Builtin().With(library)); wrong != nil {
			t.Errorf("%s: %v", summary, wrong)
		}
	}
}

func TestASummaryHasTheFiguresOfTheFirstStep(t *testing.T) {
	l := only(t, load("a.md", edit(t, halving, "A summary.", "In {{run1.epochs}}, to {{run1.errors[99]}}.")))
	if got := l.summary(t.Context(), parallel.EveryInTurn, words.English); got != "<p>In 5, to –.</p>" {
		t.Errorf("got %s", got)
	}
}

func TestOnlyTheTerminalIsToldTheFolder(t *testing.T) {
	library := Load(fstest.MapFS{
		"a.md": {Data: []byte(halving)}, "a.zh.md": {Data: []byte(edit(t, halvingInChinese, "### 结果\n", ""))},
		"b.md": {Data: []byte(edit(t, halving, "{{run1.error}}", "{{run1.errors[99]}}"))},
	}, "private")
	_, err := library.Find("b").Steps[0].Page(t.Context(), parallel.EveryInTurn, words.English)
	sent, _ := json.Marshal([]any{library.Mistakes, words.Of(err)})
	if strings.Contains(string(sent), "private") || !strings.HasPrefix(library.Mistakes[0].Error(), "private") {
		t.Errorf("a reader gets %s, and the terminal %v", sent, library.Mistakes)
	}
}
