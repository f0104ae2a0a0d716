package words

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"
)

func places(entry any) []string {
	found := regexp.MustCompile(`\{\{[^}]*\}\}`).FindAllString(fmt.Sprint(entry), -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestCataloguesMatch(t *testing.T) {
	english, chinese := Catalogue(English), Catalogue(Chinese)
	for id, entry := range english {
		if other, ok := chinese[id]; !ok {
			t.Errorf("%s has no Chinese", id)
		} else if !slices.Equal(places(entry), places(other)) {
			t.Errorf("%s has places %v in English and %v in Chinese", id, places(entry), places(other))
		}
	}
	for id := range chinese {
		if english[id] == nil {
			t.Errorf("%s has no English", id)
		}
	}
}

func TestNoEntryIsInTwoFiles(t *testing.T) {
	names, _ := fs.Glob(files, "en/*.json")
	seen := map[string]string{}
	for _, name := range names {
		content, _ := files.ReadFile(name)
		var entries map[string]any
		if err := json.Unmarshal(content, &entries); err != nil {
			t.Fatal(name, err)
		}
		for id := range entries {
			if seen[id] != "" {
				t.Errorf("%s is in %s and %s", id, seen[id], name)
			}
			seen[id] = name
		}
	}
}

func TestEveryEntryNamedInTheSourceExists(t *testing.T) {
	english := Catalogue(English)
	use := regexp.MustCompile(`(?:words\.New|plainly|[lL]ang\.Say|\bt)\("([\w-]+\.[\w.-]*\w)"[,)]`)
	err := filepath.WalkDir("../..", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules" || entry.Name() == "third_party":
			return fs.SkipDir
		case strings.HasSuffix(path, "_test.go") || !slices.Contains([]string{".go", ".js"}, filepath.Ext(path)):
			return nil
		}
		source, err := os.ReadFile(path)
		for _, match := range use.FindAllSubmatch(source, -1) {
			if english[string(match[1])] == nil {
				t.Errorf("%s names %s, which is in no catalogue", path, match[1])
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestMessagesNestAndKeepTextAsText(t *testing.T) {
	m := New("refuse.within", "field", "{{.why}}<b>", "why", New("refuse.missing", "field", "runs"))
	if got, want := m.In(Chinese), "{{.why}}<b>：缺少 runs。"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := Of(fmt.Errorf("wrapped: %w", m)); got.ID != m.ID {
		t.Errorf("unwrapped to %v", got.ID)
	}
}

// Go's own templates are the reference.
func TestEveryEntryReadsAsItsTemplate(t *testing.T) {
	for _, lang := range Languages() {
		for id, entry := range Catalogue(lang) {
			forms, ok := entry.(map[string]any)
			if !ok {
				forms = map[string]any{"one": entry, "other": entry}
			}
			for count, form := range map[int]string{0: "other", 1: "one", 2: "other"} {
				m := Message{ID: id, Args: map[string]any{}}
				for i, name := range places(entry) {
					m.Args[strings.Trim(name, "{.}")] = []any{1e-7, "文字", 12, 0.25}[i%4]
				}
				m.Args["count"] = count
				var want strings.Builder
				text := cmp.Or(forms[form], forms["other"]).(string)
				if err := template.Must(template.New(id).Parse(text)).Execute(&want, m.Args); err != nil || m.In(lang) != want.String() {
					t.Errorf("%s in %s reads %q, want %q (%v)", id, lang, m.In(lang), want.String(), err)
				}
			}
		}
	}
}

func TestMatch(t *testing.T) {
	for tag, want := range map[string]Language{"": English, "zh-CN,zh;q=0.9": Chinese, "zh-TW": Chinese, "de,en;q=0.5": English, "zh": Chinese} {
		if got := Match(tag); got != want {
			t.Errorf("%q gives %s, want %s", tag, got, want)
		}
	}
}
