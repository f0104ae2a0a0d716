package main

import (
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/view"
)

func TestAPanelHasOneNameEverywhere(t *testing.T) {
	names := slices.Sorted(slices.Values(panel.Names()))
	var onPage []string
	for _, entry := range regexp.MustCompile(`(?m)^  (\w+): \{\s+load: \(\) => import\("\./(\w+)/panel\.js"\)`).FindAllStringSubmatch(read(t, "web/static/js/panels/list.js"), -1) {
		if onPage = append(onPage, entry[1]); entry[1] != entry[2] {
			t.Errorf("%s loads from the folder %s", entry[1], entry[2])
		}
	}
	if slices.Sort(onPage); !slices.Equal(onPage, names) {
		t.Errorf("list.js lists %v, and Go lists %v", onPage, names)
	}
	for _, name := range names {
		if read(t, "web/static/js/panels/"+name+"/style.css") == "" {
			t.Errorf("%s has no styles", name)
		}
		if words.Catalogue(words.English)[name+".title"] == nil {
			t.Errorf("the catalogue lacks %s.title", name)
		}
		if !slices.ContainsFunc(figure.All(), func(f figure.Figure) bool { return f.Panel == name }) {
			t.Errorf("%s has no figure", name)
		}
	}
}

// Whoever must treat an algorithm differently asks for one of its traits.
func TestOnlyTrainNamesAlgorithms(t *testing.T) {
	var names []string
	for _, a := range train.Algorithms() {
		// These also name a parameter, a panel or a verdict's cause.
		if !slices.Contains([]string{"momentum", "perceptron", "genetic", "hebb", "newton"}, a.Name) {
			names = append(names, a.Name)
		}
	}
	named := regexp.MustCompile(`"(` + strings.Join(names, "|") + `)"|[aA]lgorithm(\.Name)? ([!=]==?|\?\?) "\w`)
	for _, root := range []string{"engine", "server", "cli", "web/static/js"} {
		for _, path := range filesIn(t, root, ".go", ".js") {
			// Support for tests may name what it tests.
			folder := filepath.ToSlash(filepath.Dir(path))
			if found := named.FindString(read(t, path)); found != "" && folder != "engine/train" && !strings.HasSuffix(folder, "test") {
				t.Errorf("%s has %s", path, found)
			}
		}
	}
}

func TestScriptsUseTheGeneratedTypes(t *testing.T) {
	for _, path := range filesIn(t, "web/static/js", ".js") {
		if strings.Contains(read(t, path), "Record<string, any>") {
			t.Errorf("%s has Record<string, any>, through which a renamed field passes tsc", path)
		}
	}
	for _, v := range view.All() {
		if v.Data.Kind() == reflect.Interface {
			t.Errorf("the view %s does not say what it sends", v.Name)
		}
	}
}
