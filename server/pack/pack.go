// Package pack writes the lab as one HTML file or as a static site, which run the engine as WebAssembly.
// Both are a shell, the same compressed parts, and the contents that say what this copy holds: see docs/worker.md.
package pack

import (
	"bytes"
	"context"
	"encoding/json"
	"io/fs"
	"sync"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/help"
	"github.com/bplab/bplab/web"
	"github.com/bplab/bplab/web/lessons"
)

// Options say where the engine comes from.
type Options struct {
	// Source is the source that this program was built from, and its licences.
	Source  fs.FS
	Version string
	// Progress is told each step of a build, if there must be one.
	Progress func(words.Message)
	// Background makes a build give way to all other work.
	Background bool
}

// Contents is what one copy holds beyond the lab itself.
type Contents struct {
	// Open is where it opens, as an address relative to a server's root: "lessons#momentum/zigzag".
	Open string `json:"open,omitempty"`
	// Lessons, unless nil, takes the place of all the course's files.
	Lessons map[string][]byte `json:"lessons,omitzero"`
	// Own holds the files of a teacher's own lessons.
	Own map[string][]byte `json:"own,omitempty"`
	// Tables holds stored rows by their IDs.
	Tables map[string][]byte `json:"tables,omitempty"`
}

// The parts, beside the modules.
const (
	pagePart    = "page"
	mathsPart   = "maths"
	helpPart    = "help"
	coursePart  = "course"
	noticesPart = "notices"
)

// Lab is what all copies share.
type Lab struct {
	shell, notices []byte
	// parts are compressed.
	parts map[string][]byte
	// head is the start of every file, and course the element that follows in most.
	head, course func() []byte
}

// Load gathers the page, the lessons and the engine, which it builds if this is the first time.
func Load(ctx context.Context, o Options) (*Lab, error) {
	engine, err := loadEngine(ctx, o)
	if err != nil {
		return nil, err
	}
	return Assemble(engine, o)
}

// Assemble is Load with the engine given: the files lab, full, wasm_exec.js and licences.txt.
func Assemble(engine fs.FS, o Options) (_ *Lab, err error) {
	l := &Lab{parts: map[string][]byte{}}
	for _, name := range modules {
		if l.parts[name], err = fs.ReadFile(engine, name); err != nil {
			return nil, err
		}
	}
	if l.shell, err = renderShell(); err != nil {
		return nil, err
	}
	if l.notices, err = gatherNotices(engine, o.Source); err != nil {
		return nil, err
	}
	page, err := gatherPage(engine, l.shell, o.Version)
	if err != nil {
		return nil, err
	}
	course := map[string][]byte{}
	err = eachSource(lessons.Files, func(name string, content []byte) error {
		course[name] = content
		return nil
	})
	if err != nil {
		return nil, err
	}
	manuals := map[string]string{}
	for _, lang := range words.Languages() {
		manual, err := help.JSON(lang)
		if err != nil {
			return nil, err
		}
		manuals[help.Address(lang)] = string(manual)
	}
	l.parts[helpPart] = compress(marshal(manuals))
	l.parts[mathsPart] = compress(marshal(page.takeOut("static/third_party/katex/")))
	l.parts[pagePart], l.parts[coursePart], l.parts[noticesPart] = compress(marshal(page)), compress(marshal(course)), compress(l.notices)
	l.course = sync.OnceValue(func() []byte { return l.appendParts(nil, coursePart) })
	l.head = sync.OnceValue(func() []byte {
		return l.appendParts(bytes.Clone(l.shell), pagePart, "full", mathsPart, helpPart, noticesPart)
	})
	return l, nil
}

// gatherNotices is the text of every licence that must travel with a copy.
func gatherNotices(engine, source fs.FS) ([]byte, error) {
	var text bytes.Buffer
	for _, files := range []fs.FS{source, web.Files} {
		if err := collectLicences(&text, files, ""); err != nil {
			return nil, err
		}
	}
	ofModules, err := fs.ReadFile(engine, goLicences)
	return append(text.Bytes(), ofModules...), err
}

// marshal is for text and bytes, which cannot fail. It writes "<" as an escape, so that no text ends a script element.
func marshal(value any) []byte {
	text, _ := json.Marshal(value)
	return text
}
