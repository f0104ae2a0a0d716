package words

import (
	"strconv"
	"strings"
)

// fieldsByLabel lists the fields of an experiment or a request, without indices, under the label of the control that
// sets them. A run's own fields are listed without "runs".
var fieldsByLabel = map[string]string{
	"page.settings":         "version experiment",
	"export.label.title":    "title labels.title",
	"page.seed":             "seed",
	"page.data":             "data data.seed data.split data.inputs data.targets data.columns data.targetNames data.classes data.source inputs rows",
	"page.problem":          "data.name function",
	"scene.your-file":       "data.file data.stored data.target data.encoding data.variables",
	"report.formula":        "data.formula function.formula",
	"report.ranges":         "data.ranges function.ranges",
	"page.samples":          "data.samples",
	"page.noise":            "data.noise",
	"page.validation-share": "data.split.validation",
	"page.test-share":       "data.split.test",
	"dataset.last":          "data.split.last",
	"page.shuffle-split":    "data.split.shuffle",
	"page.scale":            "data.scale",
	"features.title":        "data.features",
	"stages.title":          "data.parts part changes.part",
	"table.series.lags":     "data.lags",
	"table.series.steps":    "data.forecast",
	"typed.seek":            "function.seek",
	"page.start":            "function.start start",
	"network.title":         "network network.hidden",
	"page.hidden-units":     "network.hidden.units",
	"page.activation":       "network.hidden.activation",
	"page.output":           "network.output",
	"page.weights":          "network.init network.weights weights",
	"page.spread":           "network.spread",
	"page.trained":          "network.train",
	"walkthrough.biases":    "network.sharedBias",
	"page.loss":             "loss",
	"page.stop":             "stop",
	"page.epochs":           "stop.epochs",
	"page.goal":             "stop.goal",
	"page.patience":         "stop.patience stop.max_fail",
	"page.runs":             "runs run style",
	"page.algorithm":        "algorithm",
	"page.run-label":        "label",
	"editor.rule.label":     "rule",
	"page.sliders":          "params",
	"page.steer":            "changes changes.params",
	"stages.then":           "changes.epoch",
	"results.figure.search": "search search.algorithm search.params",
	"genetic.generations":   "search.generations",
	"yours.tab.log":         "yours yoursAt yoursOverflow",
	"surface.axes":          "surface surface.size",
	"surface.xAxis":         "surface.x surface.xRange",
	"surface.yAxis":         "surface.y surface.yRange",
	"study.title":           "study study.kind study.size cell",
	"study.starts":          "study.seeds",
	"study.axis.x":          "study.x",
	"study.axis.y":          "study.y",
	"page.view":             "view",
	"export.epoch":          "epoch",
	"export.format":         "format",
	"export.size":           "size",
	"export.lang":           "lang",
	"export.label.x":        "labels.x",
	"export.label.y":        "labels.y",
}

// FieldLabel is the ID of the label on the control that sets a field, such as "network.hidden.units". It is empty
// for a field that is not listed.
func FieldLabel(key string) string {
	for label, keys := range fieldsByLabel {
		if strings.Contains(" "+keys+" ", " "+key+" ") {
			return label
		}
	}
	return ""
}

// field is a path such as runs[1].network.hidden[0].units, or the same with dots alone.
type field struct {
	key   string // network.hidden.units
	run   int    // from 1, or 0 for the experiment's own field
	index int    // the first after the run's
}

func fieldAt(path string) (f field) {
	var names []string
	indexed := false
	for _, part := range strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		switch index, err := strconv.Atoi(part); {
		case err != nil:
			names = append(names, part)
		case len(names) == 1 && names[0] == "runs":
			f.run, names = index+1, nil
		case !indexed:
			f.index, indexed = index, true
		}
	}
	f.key = strings.Join(names, ".")
	return f
}

// name is the field's label in quotation marks, with the run that it belongs to.
func (f field) name() Message {
	switch {
	case f.run == 0:
		return plainly("screen.control", "label", f.label())
	case f.key == "":
		return plainly("screen.run", "run", f.run)
	}
	return plainly("screen.controlOfRun", "label", f.label(), "run", f.run)
}

// label is that of the field, or of the nearest one around it that is listed.
func (f field) label() Message {
	_, param, isParam := strings.Cut(f.key, "params.")
	switch {
	case isParam:
		return labelOf("param", param)
	case f.key == "network.hidden.units" && f.index > 0:
		return plainly("page.layer-units", "number", f.index+1)
	case f.key == "network.hidden.activation" && f.index > 0:
		return plainly("page.layer-activation", "number", f.index+1)
	}
	for key := f.key; key != ""; key = key[:max(strings.LastIndex(key, "."), 0)] {
		if id := FieldLabel(key); id != "" {
			return plainly(id)
		}
	}
	return plainly("page.settings")
}

// axis names what a range is of.
func (f field) axis() Message {
	if strings.HasSuffix(f.key, ".ranges") {
		return plainly("plain", "text", []string{"x", "y"}[min(f.index, 1)])
	}
	return f.name()
}

// labelOf is the label of a parameter, an algorithm or an activation. One that a user has named has no other.
func labelOf(kind, name string) Message {
	if id := kind + "." + name; English.entry(id, false) != "" {
		return plainly(id)
	}
	return plainly("plain", "text", name)
}
