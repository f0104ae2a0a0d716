package experiment_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
)

func repeated(item string, count int) string { return strings.Repeat(item+",", count-1) + item }

// tables are experiments whose text or data is the bulk of them.
func tables() map[string]string {
	text := func(data, rest string) string {
		return `{"version":1,"data":{` + data + `},"network":{"hidden":[]},"runs":[{"algorithm":"gd"}]` + rest + "}"
	}
	rows := func(input string, count int) string {
		return `"inputs":[` + repeated(input, count) + `],"targets":[` + repeated("[0.5]", count) + "]"
	}
	var categories, members []string
	for i := range 99 {
		categories = append(categories, fmt.Sprintf(`"c%d"`, i))
	}
	for i := range 10_000 {
		members = append(members, fmt.Sprintf(`"%x":{"a":0}`, i))
	}
	column := func(name string) string {
		return `{"name":"` + name + `","categories":[` + strings.Join(categories, ",") + "]}"
	}
	return map[string]string{
		"long":      text(rows("[1]", 10_000), ""),
		"wide":      text(rows("["+repeated("1", 129)+"]", 500), ""),
		"one-hot":   text(`"columns":[`+repeated(column("x"), 5)+"],"+rows("[1,2,3,4,5]", 1000)+`,"parts":[{"name":"a"},{"name":"b","rows":[0,99]}]`, ""),
		"long name": text(`"columns":[`+column(strings.Repeat("<", 2000))+"],"+rows("[1]", 10), ""),
		"numbers":   text(`"name":"xor"`, `,"view":{"options":{"a":[`+repeated("1.5", 50_000)+"]}}"),
		"objects":   text(`"name":"xor"`, `,"view":{"options":{`+strings.Join(members, ",")+"}}"),
		"changes":   strings.Replace(text(`"name":"xor"`, ""), `"gd"`, `"gd","changes":[`+repeated(`{"epoch":1,"params":{"rate":1}}`, 3000)+"]", 1),
		"rule":      strings.Replace(text(`"name":"xor"`, ""), `"gd"`, `"custom","rule":"w=g`+strings.Repeat("+1", 299)+`"`, 1),
		"weights":   strings.Replace(text(`"name":"xor"`, ""), "[]", `[{"units":130},{"units":130}]`, 1),
	}
}

func TestDocumentsPlansAndDescriptionsTakeAboutTheirEstimates(t *testing.T) {
	for name, text := range tables() {
		t.Run(name, func(t *testing.T) {
			content := []byte(text)
			experimenttest.Plan(t, experimenttest.Parse(t, content)) // for what encoding/json keeps of each type
			meter := experimenttest.NewMeter(t.Context())
			document := experimenttest.Parse(t, content)
			meter.Within(t, experiment.DecodeBytes(content), 16, 256<<10, document, content)

			plan := experimenttest.Plan(t, document)
			estimate := plan.Bytes() + plan.Data.Bytes() + plan.Data.CodingBytes(plan.Model.Network.Output)
			meter.Within(t, estimate, 5, 256<<10, plan, content)

			description := experiment.Describe(plan)
			description.Data = experiment.DescribeData(plan)
			described, err := json.Marshal(description)
			if estimate := plan.DescriptionBytes(); err != nil || len(described) > estimate+len(text) {
				t.Errorf("%v: the description has %d bytes, but the estimate is %d", err, len(described), estimate)
			}
		})
	}
}

func TestBuiltInProblemsTakeNoMoreThanTheirEstimate(t *testing.T) {
	for _, problem := range dataset.Builtins() {
		t.Run(problem.Name, func(t *testing.T) {
			samples := min(problem.Samples, 1) * 5000
			meter := experimenttest.NewMeter(t.Context())
			data, err := dataset.New(problem.Generate(samples, 0.1, 1), dataset.Options{Lags: problem.Lags})
			if err != nil {
				t.Fatal(err)
			}
			meter.Within(t, dataset.GeneratedBytes(problem.Name, samples)+min(problem.Lags, 1)*dataset.SeriesBytes(samples, problem.Lags), 10, 512<<10, data)
			meter.Within(t, data.Bytes(), 2, 64<<10, data)
		})
	}
}
