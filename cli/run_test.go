package cli

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// runJSON runs a command in this process and decodes what it prints.
func runJSON(t *testing.T, stdin string, args ...string) (printed any) {
	t.Helper()
	var out bytes.Buffer
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(stdin))
	root.SetOut(&out)
	if err := root.Execute(); err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(out.Bytes(), &printed); err != nil {
		t.Fatal(err)
	}
	return printed
}

// pick follows a path such as runs.0.error.-1.
func pick(value any, path string) any {
	for step := range strings.SplitSeq(path, ".") {
		switch v := value.(type) {
		case map[string]any:
			value = v[step]
		case []any:
			i, _ := strconv.Atoi(step)
			value = v[(i+len(v))%len(v)]
		}
	}
	return value
}

func near(got, want any, tolerance float64) bool {
	if wanted, ok := want.([]any); ok {
		list, _ := got.([]any)
		for i := range wanted {
			if len(list) != len(wanted) || !near(list[i], wanted[i], tolerance) {
				return false
			}
		}
		return true
	}
	x, ok := got.(float64)
	y, _ := want.(float64)
	return ok && math.Abs(x-y) <= tolerance*max(math.Abs(y), 1e-3)
}

// The reference values come from a separate implementation of the same rules.
func TestRunAgreesWithReferenceValues(t *testing.T) {
	content, err := os.ReadFile("testdata/reference.json")
	if err != nil {
		t.Fatal(err)
	}
	var cases []struct {
		About      string
		Experiment json.RawMessage
		Expect     []struct {
			Path      string
			Near, Is  any
			Tolerance float64
		}
	}
	if err := json.Unmarshal(content, &cases); err != nil || len(cases) == 0 {
		t.Fatal("no cases", err)
	}
	for _, c := range cases {
		t.Run(c.About, func(t *testing.T) {
			printed := runJSON(t, string(c.Experiment), "run", "-")
			for _, check := range c.Expect {
				got := pick(printed, check.Path)
				if check.Near != nil && !near(got, check.Near, max(check.Tolerance, 1e-8)) || check.Near == nil && got != check.Is {
					t.Errorf("%s is %v, want %v%v", check.Path, got, check.Near, check.Is)
				}
			}
		})
	}
}

func TestRunFindsATableBesideTheExperiment(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string]string{
		"fruit.csv": "kind,mass\npear,100\nplum,10\npear,120\nplum,20\n",
		"e.json": "\ufeff" + `{"version": 1, "data": {"file": "fruit.csv", "target": 1}, "network": {"output": "logistic"},
			"runs": [{"algorithm": "rprop"}], "stop": {"epochs": 30}}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got := pick(runJSON(t, "", "run", filepath.Join(folder, "e.json")), "runs.0.accuracy.training"); got != 1.0 {
		t.Errorf("accuracy %v, want 1", got)
	}
}

func TestEveryExampleRuns(t *testing.T) {
	names, _ := filepath.Glob("../examples/*.json")
	if len(names) == 0 {
		t.Fatal("no examples")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			if stop := pick(runJSON(t, "", "run", name), "runs.0.stop"); stop == nil || stop == "diverged" {
				t.Errorf("the first run's stop is %v", stop)
			}
		})
	}
}
