package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func plotTo(path string, flags ...string) (warnings string, err error) {
	command := plotCommand()
	var stderr bytes.Buffer
	command.SetIn(strings.NewReader(`{"version": 1, "data": {"name": "xor"}, "network": {"hidden": [], "output": "logistic"},
		"stop": {"epochs": 5}, "runs": [{"algorithm": "gd", "label": "한"}]}`))
	command.SetOut(&stderr)
	command.SetErr(&stderr)
	command.SetArgs(append([]string{"-", "-o", path}, flags...))
	err = command.Execute()
	return stderr.String(), err
}

func TestPlotTakesTheFormatFromTheName(t *testing.T) {
	for name, start := range map[string]string{"a.PNG": "\x89PNG", "a.svg": "<?xml", "a.pdf": "%PDF", "a.gif": "GIF89a"} {
		path := filepath.Join(t.TempDir(), name)
		warnings, err := plotTo(path, "--lang", "zh", "--size", "column", "--grey", "--epoch", "2")
		if content, _ := os.ReadFile(path); err != nil || !bytes.HasPrefix(content, []byte(start)) {
			t.Errorf("%s: %v", name, err)
		}
		if !strings.Contains(warnings, "한") {
			t.Errorf("%s: no word of the character that the font lacks: %q", name, warnings)
		}
	}
}

func TestARefusedPlotLeavesTheOldFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.png")
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := plotTo(path, "--figure", "nothing")
	if content, _ := os.ReadFile(path); err == nil || string(content) != "old" {
		t.Errorf("error %v, and the file holds %.10q", err, content)
	}
}
