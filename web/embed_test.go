package web

import (
	"io/fs"
	"testing"
)

// A clone has such folders, but the module that `go install …@version` downloads does not.
func TestNothingEmbeddedIsLeftOutOfTheModule(t *testing.T) {
	err := fs.WalkDir(Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "vendor" || entry.Name() == "go.mod") {
			t.Errorf("%s would be missing from an installed bplab", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
