package words

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/bplab/bplab/engine/numeric"
)

// screenForms gives the entry that the page says in place of one written for the author of a file or a command.
var screenForms = map[string]string{
	"refuse.value": "screen.value", "refuse.limit": "screen.limit", "refuse.missing": "screen.missing",
	"refuse.count": "screen.unfit", "refuse.together": "screen.together", "refuse.within": "screen.within",

	"dataset.empty": "screen.noSamples", "dataset.tooManyRows": "screen.tooManyRows",
	"dataset.tooManyColumns": "screen.tooManyColumns", "dataset.noTraining": "screen.noTraining",
	"dataset.undefined": "screen.undefined", "dataset.partEmpty": "screen.partEmpty", "dataset.partClasses": "screen.unfit",

	"experiment.wrongType": "screen.outOfRange", "experiment.tooMany": "screen.tooMany",
	"experiment.noRuns": "screen.noRuns", "experiment.tooManyRuns": "screen.tooManyRuns",
	"experiment.tooManyRows": "screen.tooManyRows", "experiment.tooManyCells": "screen.tooManyCells",
	"experiment.fixedSet": "screen.fixedSet", "experiment.patience": "screen.patience",
	"experiment.tooDeep": "screen.tooDeep", "experiment.tooManyOutputs": "screen.tooManyOutputs",
	"experiment.softmaxHidden": "screen.softmaxHidden", "experiment.softmaxSingle": "screen.softmaxSingle",
	"experiment.gaussianFirst": "screen.gaussianFirst", "experiment.zeroWidth": "screen.zeroWidth",
	"experiment.tooManyWeights": "screen.tooManyWeights", "experiment.tooManyGenes": "screen.tooManyGenes",
	"experiment.weightCount": "screen.weightCount", "experiment.nothingTrains": "screen.nothingTrains",
	"experiment.entropyOutput": "screen.entropyOutput", "experiment.entropyTargets": "screen.entropyTargets",
	"experiment.sameAxes": "screen.sameAxes", "experiment.fixedParam": "screen.fixedParam",
	"experiment.searchNeedsGradient": "screen.searchNeedsGradient", "train.unknownParam": "screen.unfit",

	"needs.network": "screen.needs.network", "needs.gradient": "screen.needs.gradient",
	"needs.squaredLoss": "screen.needs.squaredLoss", "needs.ownBiases": "screen.needs.ownBiases",
	"needs.fewerWeights": "screen.needs.fewerWeights", "needs.radial": "screen.needs.radial",
	"needs.allWeights": "screen.needs.allWeights", "needs.threshold": "screen.needs.threshold",
	"needs.outputWeights": "screen.needs.outputWeights",

	"rule.mistake": "screen.ruleMistake", "rule.noValue": "screen.ruleNoValue",
	"study.offSurface": "screen.offSurface", "study.sameParam": "screen.sameParam", "study.noSuchParam": "screen.noSuchParam",
	"study.noParams": "screen.noParams", "study.valueCount": "screen.unfit", "study.tooLarge": "screen.largeStudy",

	"table.encoding": "data.no-encoding", "table.strayWord": "screen.strayWord", "table.ambiguousNumber": "screen.ambiguousNumber",
	"table.noSuchColumn": "screen.noSuchColumn", "table.noRepeats": "screen.noRepeats",
	"table.mat.whichWay": "table.mat.ask", "table.series.noLags": "screen.noLags",

	"lesson.notOffered": "screen.notOffered", "room.notOffered": "screen.notOpen", "lecture.not-offered": "lecture.not-offered",
	"homework.changed": "homework.changed", "homework.otherVariant": "homework.otherVariant",
	"homework.atStep": "homework.atStep", "homework.unfinished": "homework.unfinished",

	"data.bad-request": "screen.unread", "live.badMessage": "screen.unread", "live.badOptions": "screen.unread",
	"store.cannotWrite": "screen.cannotWrite", "store.cannotReplace": "screen.cannotWrite", "room.notRevoked": "screen.notRevoked",
	"take-home.build-failed": "screen.noCopy", "take-home.no-cache": "screen.noCopy",
}

// OnScreen is the message as the page says it.
func (m Message) OnScreen() Message {
	if m.Screen != nil {
		return *m.Screen
	}
	return m
}

// screenForm rewrites a message with labels in place of paths and names, or gives nil if it needs none.
func screenForm(m Message) *Message {
	id, ok := screenForms[m.ID]
	if !ok {
		return nil
	}
	path, _ := m.Args["field"].(string)
	at, args := fieldAt(path), screenArgs(m.Args)
	if at.run > 0 {
		args["run"] = at.run
	}
	allowed, _ := m.Args["allowed"].(Message)
	why, _ := args["why"].(Message)
	switch {
	case m.ID == "refuse.within" && !strings.HasPrefix(at.key, "study"):
		return &why // a formula's mistake, which is shown at its box
	case allowed.ID == "allowed.range":
		ends := append(numbersIn(fmt.Sprint(m.Args["value"])), "–", "–")
		id, args["axis"], args["from"], args["to"] = "screen.range", at.axis(), ends[0], ends[1]
	case allowed.ID == "allowed.oneOf":
		id = "screen.unfit"
	case m.ID == "refuse.limit" && at.key == "runs":
		id = "screen.tooManyRuns"
	case m.ID == "dataset.undefined" && at.key == "data.features":
		id = "screen.undefinedFeature"
	case m.ID == "dataset.undefined" && strings.HasSuffix(at.key, "start"):
		id = "screen.undefinedStart"
	}
	return &Message{ID: id, Args: args}
}

func screenArgs(given map[string]any) map[string]any {
	args := make(map[string]any, len(given))
	for name, value := range given {
		switch value := value.(type) {
		case Message:
			inner := value.OnScreen()
			if name == "allowed" {
				inner.Args = screenArgs(inner.Args)
			}
			args[name] = inner
		case float64:
			args[name] = numeric.Typed.Format(value, 6)
		case string:
			args[name] = screenText(name, value)
		default:
			args[name] = value
		}
	}
	return args
}

// screenText says what the text of an argument stands for, which the argument's name tells.
func screenText(name, text string) any {
	switch name {
	case "field", "other":
		return fieldAt(text).name()
	case "run":
		return fieldAt(text).run
	case "algorithm", "param":
		return labelOf(name, text)
	case "activation", "output":
		return labelOf("activation", text)
	case "at":
		return strings.Join(numbersIn(text), ", ")
	}
	return text
}

// numbersIn takes a list as fmt writes it, such as [9 1e+06], and gives its numbers as the page writes them.
func numbersIn(list string) []string {
	numbers := strings.Fields(strings.Trim(list, "[]"))
	for i, text := range numbers {
		if x, err := strconv.ParseFloat(text, 64); err == nil {
			numbers[i] = numeric.Typed.Format(x, 6)
		}
	}
	return numbers
}
