package cli

import (
	"io"
	"os"
	"path/filepath"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment"
)

// loadPlan prepares the experiment in a file, or on standard input for "-".
// A table that it names is looked for beside it.
func loadPlan(path string, stdin io.Reader) (*experiment.Plan, error) {
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		stdin = file
	}
	doc, err := experiment.Read(stdin)
	if err != nil {
		return nil, err
	}
	return experiment.Prepare(doc, experiment.Sources{File: func(name, target, encoding string) (dataset.Rows, error) {
		if !filepath.IsAbs(name) {
			name = filepath.Dir(path) + string(filepath.Separator) + name // unlike Join, never a bare "-"
		}
		content, err := readTableFile(name, nil)
		if err != nil {
			return dataset.Rows{}, err
		}
		t, err := table.Read(content, table.Options{Target: target, Encoding: encoding})
		if err != nil {
			return dataset.Rows{}, err
		}
		return t.Rows(), nil
	}})
}
