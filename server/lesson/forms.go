package lesson

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

// The forms of an exercise, each of which writes its goal.
const (
	// formEpochs is to reach the goal within Value epochs.
	formEpochs = "epochs"
	// formScore is to bring a Measure to Value.
	formScore = "score"
	// formVerdict is to end with a Verdict.
	formVerdict = "verdict"
	// formReading is to give a Measure of the lab, at an Epoch or at the end, to Within a share of it.
	formReading = "reading"
	// formNumber is to give the number Entry, to Within.
	formNumber = "number"
	// formWritten has a Goal that was written by hand.
	formWritten = "written"
)

// DraftExercise is an exercise as its form holds it.
type DraftExercise struct {
	Form string `json:"form" ts:"'epochs' | 'score' | 'verdict' | 'reading' | 'number' | 'written'"`
	// Prompt is empty where the form's own words serve.
	Prompt string `json:"prompt,omitempty"`
	Hint   string `json:"hint,omitempty"`
	Result string `json:"result,omitempty"`

	// Run counts from 0.
	Run     int     `json:"run,omitempty"`
	Measure string  `json:"measure,omitempty"`
	Value   float64 `json:"value,omitempty"`
	Verdict string  `json:"verdict,omitempty"`
	Epoch   *int    `json:"epoch,omitempty"`
	Within  float64 `json:"within,omitempty"`
	Goal    string  `json:"goal,omitempty"`

	// Solution is the whole experiment that passes, and Entry the right number.
	Solution *experiment.Document `json:"solution,omitempty"`
	Entry    float64              `json:"entry,omitempty"`
}

// accuracy is the one measure that is a share, shown in percent, and the better the higher.
const accuracy = "accuracy.test"

var measures = []string{"epochs", "error", "testError", accuracy, "rmse.test", "value"}

func literal(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// judged is the expression for what the form looks at in the lab, or nothing.
func (e DraftExercise) judged() string {
	run := "run" + strconv.Itoa(e.Run+1)
	if e.Form == formReading && e.Epoch != nil && e.Measure != "epochs" {
		run += fmt.Sprintf(".at(%d)", *e.Epoch)
	}
	switch {
	case e.Form == formEpochs:
		return run + ".epochs"
	case e.Form == formVerdict:
		return run + ".verdict()"
	case e.Form == formReading && e.Measure == accuracy:
		return "100 * " + run + "." + accuracy
	case e.Form == formReading || e.Form == formScore:
		return run + "." + e.Measure
	}
	return ""
}

func (e DraftExercise) goal() string {
	switch judged := e.judged(); {
	case e.Form == formEpochs:
		return fmt.Sprintf("run%d.solved && %s <= %s", e.Run+1, judged, literal(e.Value))
	case e.Form == formScore && e.Measure == accuracy:
		return judged + " >= " + literal(e.Value)
	case e.Form == formScore:
		return judged + " <= " + literal(e.Value)
	case e.Form == formVerdict:
		return judged + " == " + strconv.Quote(e.Verdict)
	case e.Form == formReading:
		return fmt.Sprintf("near(entry, %s, %s * abs(%s))", judged, literal(e.Within), judged)
	case e.Form == formNumber:
		return fmt.Sprintf("near(entry, %s, %s)", literal(e.Entry), literal(e.Within))
	}
	return e.Goal
}

var goalPatterns = map[string]*regexp.Regexp{
	formEpochs:  regexp.MustCompile(`^run(?P<run>\d+)\.solved .* <= (?P<value>\S+)$`),
	formScore:   regexp.MustCompile(`^run(?P<run>\d+)\.(?P<measure>testError|\w+\.test) [<>]= (?P<value>\S+)$`),
	formVerdict: regexp.MustCompile(`^run(?P<run>\d+)\.verdict\(\) == "(?P<verdict>[\w-]+)"$`),
	formReading: regexp.MustCompile(`^near\(entry, (?:100 \* )?run(?P<run>\d+)(?:\.at\((?P<epoch>\d+)\))?\.(?P<measure>[\w.]+), (?P<within>\S+) \*`),
	formNumber:  regexp.MustCompile(`^near\(entry, (?P<entry>\S+), (?P<within>\S+)\)$`),
}

// formOf finds the form that writes just this goal.
func formOf(goal string) DraftExercise {
	for form, pattern := range goalPatterns {
		found := pattern.FindStringSubmatch(goal)
		text := func(name string) string {
			if i := pattern.SubexpIndex(name); i >= 0 && found != nil {
				return found[i]
			}
			return ""
		}
		number := func(name string) float64 {
			x, _ := strconv.ParseFloat(text(name), 64) // what is no number makes another goal
			return x
		}
		e := DraftExercise{
			Form: form, Run: max(int(number("run"))-1, 0), Measure: text("measure"), Value: number("value"),
			Verdict: text("verdict"), Within: number("within"), Entry: number("entry"),
		}
		if text("epoch") != "" {
			e.Epoch = new(int(number("epoch")))
		}
		if found != nil && e.goal() == goal && (e.Measure == "" || slices.Contains(measures, e.Measure)) {
			return e
		}
	}
	return DraftExercise{Form: formWritten, Goal: goal}
}

// ask is the form's own wording of the exercise, on an experiment. It never holds the answer.
func (e DraftExercise) ask(doc *experiment.Document) words.Message {
	measure, within := words.New("lecture.measure."+e.Measure), format(100*e.Within, 6)
	var ask words.Message
	switch {
	case e.Form == formEpochs:
		ask = words.New("lecture.ask.epochs", "count", int(e.Value))
	case e.Form == formScore && e.Measure == accuracy:
		ask = words.New("lecture.ask.at-least", "value", format(100*e.Value, 6))
	case e.Form == formScore:
		ask = words.New("lecture.ask.at-most", "measure", measure, "value", format(e.Value, 6))
	case e.Form == formVerdict:
		ask = words.New("lecture.ask.verdict", "verdict", verdictName(e.Verdict, doc))
	case e.Form == formReading && e.Epoch != nil && e.Measure != "epochs":
		ask = words.New("lecture.ask.reading-at", "measure", measure, "epoch", *e.Epoch, "within", within)
	case e.Form == formReading:
		ask = words.New("lecture.ask.reading", "measure", measure, "within", within)
	case e.Form == formNumber:
		return words.New("lecture.ask.number")
	default:
		return words.New("lecture.ask.written")
	}
	if len(doc.Runs) < 2 || e.Run < 0 || e.Run >= len(doc.Runs) {
		return ask
	}
	return words.New("lecture.ask.of-run", "number", e.Run+1, "name", doc.Runs[e.Run].Name(), "ask", ask)
}

// answer is the form's own explanation, for a step that has none. It is empty for a goal written by hand.
func (e DraftExercise) answer(lang words.Language) string {
	switch {
	case e.Form == formNumber:
		return lang.Say("lecture.answer.number", "value", format(e.Entry, 12))
	case e.Form == formReading:
		return lang.Say("lecture.answer.reading", "value", format(e.Entry, 4))
	case e.Form != formWritten && e.Solution != nil:
		return lang.Say("lecture.answer.solution")
	}
	return ""
}

// verdictName is a verdict as the run's card has it.
func verdictName(kind string, doc *experiment.Document) words.Message {
	if cmp.Or(doc.Function, &experiment.Function{}).Seek == "max" && (strings.HasSuffix(kind, "minimum") || kind == "descending") {
		kind += ".max"
	}
	return words.New("diagnosis.kind." + kind)
}
