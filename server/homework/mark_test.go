package homework

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/words"
)

func answer(step, experiment string) string {
	return fmt.Sprintf(`%q: {"experiment": %s}`, step, experiment)
}

func TestTheSheetOfAClass(t *testing.T) {
	l := week(t)
	rate := func(rate string, more ...string) string {
		return answer("2", edited(l.Step("2"), append(more, `"rate":0.04`, `"rate":`+rate)...))
	}
	dated := func(day, text string) string { return `{"time": "2026-03-` + day + `T10:00:00Z", ` + text[1:] }
	marked := markText(NewMarker(l), strings.Join([]string{
		handIn("7", rate("0.07")+`, "rates": {"choice": 1}`),
		handIn("8", rate("0.09")+`, "1": {"choice": 0}, "first": {"entry": []}`),
		handIn("9", rate("-1")),
		dated("02", handIn("10", rate("0.07"))), dated("01", handIn("10", rate("0.01"))),
		strings.Replace(handIn("11", rate("0.07")), "week", "other", 1),
		handIn("12", rate("0.07", `"algorithm":"gd"`, `"algorithm":"momentum"`)),
		strings.Replace(handIn("99", rate("0.07")+`, "total": 5`), "张三", "=1+1", 1),
	}, "\n"))
	var class roster.Roster
	for _, number := range []string{"007", "8", "9", "10", "11", "12", "13"} {
		class = append(class, roster.Student{Number: number, Name: "张三"})
	}
	marks := Tally(l, marked, class, words.English)
	content, _, err := marks.File("csv", Names, words.English)
	lines := strings.Split(strings.TrimPrefix(string(content), "\ufeff"), "\r\n")
	for i, want := range []string{
		"student,name,2,first,total,note,choice rates,choices,overall",
		`"=""007""",张三,1,0,1,,1,1,2`,
		"8,张三,0,0,0,Step first: The answer cannot be read.,0,0,0",
		"9,张三,0,0,0,",
		`10,张三,1,0,1,"Handed in 2 times. The last, chat.txt:4, counts; chat.txt:5 had a total of 0.`,
		`11,张三,0,0,0,"chat.txt:6 is for another homework`,
		`12,张三,0,0,0,"Step 2: Changed “Algorithm” of run 1`,
		"13,张三,0,0,0,Absent",
		`99,'=1+1,1,0,1,"Not on the roster. There is an answer to a step “total”`,
	} {
		if err != nil || !strings.HasPrefix(lines[i], want) {
			t.Errorf("line %d is %s, want %s (%v)", i, lines[i], want, err)
		}
	}
	want := fmt.Sprintf("[学号 姓名 %s %s 总分 备注 选择题：%s 选择题得分 总分（含选择题）]", marks.Exercises[0].Title, marks.Exercises[1].Title, marks.Choices[0].Title)
	if got := fmt.Sprint(marks.Sheet(Titles, words.Chinese).Rows[0]); got != want {
		t.Errorf("the teacher's headings are %s, want %s", got, want)
	}
	if marks.HandedIn != 6 || marks.Hardest.Step != "first" || marks.Exercises[0].Right != 3 {
		t.Errorf("%d handed in, and the columns are %+v", marks.HandedIn, marks.Exercises)
	}
}

func TestAnEndlessAnswerSpoilsOnlyItself(t *testing.T) {
	l := exercise(t, `experiment: {data: {name: spirals}, network: {hidden: [{units: 30}]}, stop: {epochs: 1}, runs: [{algorithm: gd}]}
controls: [stop]
goal: run1.epochs == 2
solution: {stop.epochs: 2}`)
	m := NewMarker(l)
	m.leastWork /= 1000
	slow := markText(m, handIn("1", answer("1", edited(l.Steps[0], `"epochs":1`, `"epochs":100000`))))[0]
	if len(slow.Notes) != 1 || !strings.Contains(slow.Notes[0], "too long") {
		t.Errorf("the notes are %v", slow.Notes)
	}
	if next := markText(m, handIn("2", answer("1", edited(l.Steps[0], `"epochs":1`, `"epochs":2`))))[0]; len(next.Passed) != 1 {
		t.Errorf("the next one has %v", next.Notes)
	}
}

// busy is a computer on which every piece of work takes a minute.
type busy struct{ context.Context }

func (busy) Err() error {
	time.Sleep(time.Minute)
	return nil
}

func TestASlowAnswerOnABusyComputerKeepsItsMark(t *testing.T) {
	// The solution is done in one epoch, and the answer takes nearly as long as the step allows.
	l := exercise(t, `experiment:
  function: {formula: "x^2", ranges: [[-2, 2]], start: [1]}
  stop: {epochs: 100000, goal: 1e-6}
  runs: [{algorithm: gd, params: {rate: 0.00001}}]
controls: [rate]
goal: run1.solved
solution: {runs.0.params.rate: 0.5}`)
	m := NewMarker(l)
	m.leastWork = 0
	h := collected("a.json", handIn("1", answer("1", edited(l.Steps[0], "0.00001", "0.00004")))).HandIns[0]
	synctest.Test(t, func(t *testing.T) {
		if marked := must(m.Mark(busy{t.Context()}, h, words.English)); len(marked.Passed) != 1 {
			t.Errorf("the notes are %v", marked.Notes)
		}
	})
}

// With a rate of 1, descent on this function is the logistic map x → 4x(1 − x).
const logisticMap = `experiment:
  function: {formula: "4/3*x^3 - 1.5*x^2", ranges: [[0, 1]], start: [0.3]}
  stop: {epochs: 100}
  runs: [{algorithm: gd, params: {rate: 0.99}}]
controls: [rate, start]
goal: run1.weights[0] > 0.8
solution: {function.start: [0.31]}`

func TestAMissThatRestsOnRoundingIsTriedAgain(t *testing.T) {
	l := exercise(t, logisticMap)
	if !must(l.Steps[0].Chaotic(context.Background())) || must(week(t).Step("2").Chaotic(context.Background())) {
		t.Error("only the logistic map is chaotic")
	}
	retried := 0
	for i := range 10 {
		marked := markText(NewMarker(l), handIn("1", answer("1", edited(l.Steps[0], "[0.3]", fmt.Sprintf("[0.4%d1]", i)))))[0]
		if retried += len(marked.Notes); len(marked.Passed) != 1 {
			t.Errorf("start %d, which passes on some processor, has failed", i)
		}
	}
	if retried == 0 {
		t.Error("none was tried again")
	}
	if calm := markText(NewMarker(l), handIn("1", answer("1", edited(l.Steps[0], "0.99", "0.1"))))[0]; len(calm.Passed) > 0 {
		t.Error("a run that settles at 0.75 has passed")
	}
}

func TestANudgeDoesNotMendAWrongAnswer(t *testing.T) {
	for name, c := range map[string][3]string{
		"a tie at the threshold": {`experiment:
  data: {inputs: [[0, 0], [0, 1], [1, 0], [1, 1]], targets: [[1], [1], [1], [0]]}
  network: {hidden: [], output: step, weights: [1, 1, 1]}
  stop: {epochs: 0}
  runs: [{algorithm: perceptron}]
controls: [start]
goal: run1.accuracy.training == 1
solution: {network.weights: [-1, -1, 1.5]}`, "[1,1,1]", "[-1,-1,2]"},
		"equal hidden units": {`experiment:
  data: {name: xor}
  network: {hidden: [{units: 2}], weights: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
  stop: {epochs: 1000, goal: 0.01}
  runs: [{algorithm: gd, params: {rate: 0.2}}]
controls: [start]
goal: run1.solved
solution: {network.weights: [1, 1, 1, 1, -0.5, -1.5, 1, -1, 0]}`, "[0,0,0,0,0,0,0,0,0]", "[1,0.8,1,0.8,-0.5,-0.5,0.3,0.3,0]"},
	} {
		l := exercise(t, c[0])
		if marked := markText(NewMarker(l), handIn("1", answer("1", edited(l.Steps[0], c[1], c[2]))))[0]; len(marked.Passed)+len(marked.Notes) > 0 {
			t.Errorf("%s: %+v", name, marked)
		}
	}
}
