package figuretest

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
)

// Texts lists what a drawing writes on a slide: its heading, legend, ticks and labels.
func Texts(d chart.Drawing) (texts []string) {
	for _, text := range d.Layout(chart.Look{}).Texts {
		texts = append(texts, text.Shown)
	}
	return texts
}

// SharedCases checks that web/tests/cases/NAME.jsonl holds these cases, one a line, and rewrites it when
// BPLAB_UPDATE is set. A test in web/tests holds the page's copy of a rule to that file.
// Round the numbers in them, since processors differ in the last bits.
func SharedCases[T any](t testing.TB, name string, cases []T) {
	t.Helper()
	var lines bytes.Buffer
	for _, c := range cases {
		if err := json.NewEncoder(&lines).Encode(c); err != nil {
			t.Fatal(err)
		}
	}
	folder := "web/tests/cases"
	for range 4 { // the test runs in its own package's folder
		if _, err := os.Stat(folder); err != nil {
			folder = filepath.Join("..", folder)
		}
	}
	path := filepath.Join(folder, name+".jsonl")
	if os.Getenv("BPLAB_UPDATE") != "" {
		if err := os.WriteFile(path, lines.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if stored, err := os.ReadFile(path); err != nil || !bytes.Equal(stored, lines.Bytes()) {
		t.Errorf("%s is out of date (%v): run this test with BPLAB_UPDATE=1, and then npm test", path, err)
	}
}
