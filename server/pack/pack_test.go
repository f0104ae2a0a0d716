package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"golang.org/x/net/html"
	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/words"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func labWith(t *testing.T, wasm string) *Lab {
	t.Helper()
	engine := fstest.MapFS{"lab": {Data: []byte("lab")}, "full": {Data: []byte(wasm)}, goScript: {}, goLicences: {Data: []byte("a module's terms")}}
	lab, err := Assemble(engine, Options{Source: fstest.MapFS{"LICENSE": {Data: []byte("our terms")}}})
	must(t, err)
	return lab
}

// scriptsOf reads a file as a browser does, and gives the text of each script by its id.
func scriptsOf(t *testing.T, file []byte) (texts map[string]string, count int) {
	t.Helper()
	document, err := html.Parse(bytes.NewReader(file))
	must(t, err)
	texts = map[string]string{}
	for node := range document.Descendants() {
		if node.Type != html.ElementNode || node.Data != "script" {
			continue
		}
		count++
		for _, attribute := range node.Attr {
			if attribute.Key == "id" {
				texts[attribute.Val] = node.FirstChild.Data
			}
		}
	}
	return texts, count
}

func TestDigitsSpellTheBytesAndAreSafeInHTML(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		content := rapid.SliceOf(rapid.Byte()).Draw(t, "content")
		digits := appendDigits(nil, content)
		if bytes.ContainsAny(digits, "\x00\r<") || !utf8.Valid(digits) || len(digits) > len(content)*8/7+2 {
			t.Fatalf("%q", digits)
		}
		var read, want string
		for _, character := range string(digits) {
			if character > 127 {
				read += fmt.Sprintf("%07b", "\x00\r<"[character/128-2])
			}
			read += fmt.Sprintf("%07b", character%128)
		}
		for _, b := range content {
			want += fmt.Sprintf("%08b", b)
		}
		if !strings.HasPrefix(read, want) {
			t.Fatalf("read %s, want %s", read, want)
		}
	})
}

func TestUsersTextStaysTextAndOtherLessonsReplaceTheCourse(t *testing.T) {
	const text = "</script><script>alert(1)</script><!--<script>\u2028实验"
	lab := labWith(t, "full")
	plain, scripts := scriptsOf(t, lab.File(Contents{}).Bytes())
	if plain["part-course"] == "" || plain["part-lab"] != "" {
		t.Error("the file must hold the course, and only the full module")
	}
	for _, lessons := range []map[string][]byte{{}, {text: []byte(text)}} {
		sent := Contents{Open: text, Lessons: lessons, Own: map[string][]byte{text: []byte(text)}}
		parts, count := scriptsOf(t, lab.File(sent).Bytes())
		var read Contents
		must(t, json.Unmarshal([]byte(parts["contents"]), &read))
		if !reflect.DeepEqual(read, sent) || count != scripts-1 || parts["part-course"] != "" {
			t.Errorf("%d scripts, and the contents %+v", count, read)
		}
		site, err := lab.site(sent)
		must(t, err)
		if bytes.Contains(site[indexFile], []byte("bplab-course")) || bytes.Contains(site[indexFile], []byte("<script>alert")) {
			t.Errorf("the site's index ends %s", site[indexFile][len(lab.shell):])
		}
	}
}

func TestASiteReplacesOnlyAnEarlierSite(t *testing.T) {
	folder := t.TempDir()
	others := []string{"notes.html", "bplab-full-0123456789ab.bin"}
	for _, name := range others {
		must(t, os.WriteFile(filepath.Join(folder, name), []byte("mine"), 0o644))
	}
	lab := labWith(t, "second")
	must(t, labWith(t, "first").WriteSite(folder, Contents{}))
	must(t, lab.WriteSite(folder, Contents{}))
	want, err := lab.site(Contents{})
	must(t, err)
	for _, name := range others {
		want[name] = []byte("mine")
	}
	entries, err := os.ReadDir(folder)
	must(t, err)
	for _, entry := range entries {
		if content, _ := os.ReadFile(filepath.Join(folder, entry.Name())); !bytes.Equal(content, want[entry.Name()]) || len(entries) != len(want) {
			t.Errorf("%s is wrong, or one of %d files and not %d", entry.Name(), len(entries), len(want))
		}
	}
	for _, terms := range []string{"our terms", "a module's terms", "katex/LICENSE", "preact/LICENSE"} {
		if !bytes.Contains(want["bplab-notices.txt"], []byte(terms)) {
			t.Errorf("the notices lack %q", terms)
		}
	}

	index := filepath.Join(folder, indexFile)
	must(t, os.WriteFile(index, []byte("<h1>My course</h1>"), 0o644))
	err = lab.WriteSite(folder, Contents{})
	if kept, _ := os.ReadFile(index); refusalOf(err) != "take-home.other-index" || string(kept) != "<h1>My course</h1>" {
		t.Errorf("%v, and the index is %.40s", err, kept)
	}
}

func refusalOf(err error) string {
	message, _ := errors.AsType[words.Message](err)
	return message.ID
}

func TestTheEngineIsBuiltOnceForEachSource(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs the compiler")
	}
	cache := t.TempDir()
	t.Setenv("BPLAB_CACHE", cache)
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOFLAGS", "-race") // which WebAssembly lacks
	sourceOf := func(body string) Options {
		program := &fstest.MapFile{Data: []byte("package main\nfunc main() {" + body + "}")}
		return Options{Source: fstest.MapFS{
			"go.mod": {Data: []byte("module example\ngo 1.26\n")}, "server/worker/lab/main.go": program, "server/worker/full/main.go": program,
		}}
	}
	load := func(o Options) error {
		_, err := loadEngine(t.Context(), o)
		return err
	}
	var both sync.WaitGroup
	for _, background := range []bool{false, true} {
		both.Go(func() {
			o := sourceOf("")
			o.Background = background
			if err := load(o); err != nil {
				t.Error(err)
			}
		})
	}
	both.Wait()
	if err := load(sourceOf("mistake")); refusalOf(err) != "take-home.build-failed" || !strings.Contains(err.Error(), "mistake") {
		t.Errorf("a source that does not compile gives %v", err)
	}
	kept, _ := filepath.Glob(filepath.Join(cache, "*"))
	if len(kept) != 1 {
		t.Fatalf("the cache holds %v", kept)
	}

	t.Setenv("PATH", "")
	must(t, load(sourceOf("")))
	if err := load(sourceOf("println()")); refusalOf(err) != "take-home.no-go" {
		t.Errorf("a changed source with no Go gives %v", err)
	}
	damaged, err := os.ReadFile(kept[0])
	must(t, err)
	damaged[len(damaged)/2]++
	must(t, os.WriteFile(kept[0], damaged, 0o644))
	if err := load(sourceOf("")); refusalOf(err) != "take-home.no-go" {
		t.Errorf("a damaged engine gives %v", err)
	}
}
