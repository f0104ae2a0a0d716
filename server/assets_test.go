package server

import (
	"io/fs"
	"regexp"
	"testing"

	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/web"
)

func TestThumbnailsWaitForTheGallery(t *testing.T) {
	opening := labCatalog().Presets
	for i, p := range preset.Catalog().Presets {
		if p.Kind != "problem" {
			continue
		}
		if p.Thumbnail == nil {
			t.Errorf("the whole catalogue has no picture of %s", p.Name)
		}
		if sent := opening[i].Thumbnail != nil; p.Name == "two-steps" && !sent || p.Name == "spirals" && sent {
			t.Errorf("the page opens with the picture of %s: %v", p.Name, sent)
		}
	}
}

func TestTheLabOpensWithTheWordsThatItsScriptsUse(t *testing.T) {
	all, sent := words.Catalogue(words.English), labWords(words.English)
	later, quoted := regexp.MustCompile(`/cards/reason|/(cards/rule|dialogs|ink|pages)/`+
		`|/panels/(application|digits|genetic|neuron|perceptron|results|study|walkthrough|yours)/`+
		`|/(printed|matrices|paste|copyable|evidence|net-inputs|brush|brushes|paint-layer|layers|sidebar/series)\.js`), regexp.MustCompile(`"([\w.-]+)"`)
	used := 0
	err := fs.WalkDir(web.Files, "static/js", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || later.MatchString(name) && entry.Name() != "register.js" {
			return err
		}
		source, err := web.Files.ReadFile(name)
		for _, match := range quoted.FindAllStringSubmatch(string(source), -1) {
			if id := match[1]; sent[id] != nil {
				used++
			} else if all[id] != nil {
				t.Errorf("%s uses %s", name, id)
			}
		}
		return err
	})
	if err != nil || used == 0 {
		t.Fatal("cannot read the scripts:", err)
	}
}
