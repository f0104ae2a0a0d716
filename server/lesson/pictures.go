package lesson

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	_ "image/gif" // the formats that a picture may have
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
	"maps"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/markdown"
)

// Limits on pictures, which every phone in a class fetches and unpacks.
const (
	maxPictureBytes     = 1 << 20
	maxPictureSide      = 4096
	maxStepPictureBytes = 3 << 20
)

// Pictures holds data: addresses, by the names that a text calls them.
type Pictures map[string]string

// embedded begins a line that holds a picture: [slide.png]: data:image/png;base64,…
var embedded = regexp.MustCompile(`^\[([^\]]+)\]: *data:`)

// cutPictures leaves an empty line for each embedded picture, so that the Markdown parser need not read it.
func (t *text) cutPictures(content []byte, wrong *mistakes) []byte {
	lines := bytes.Split(content, []byte("\n"))
	for i, line := range lines {
		if found := embedded.FindSubmatch(line[:min(len(line), 300)]); found != nil {
			wrong.add(place{t.file, i + 1}, t.pictures.Add(string(found[1]), string(line[len(found[0]):])))
			lines[i] = nil
		}
	}
	return bytes.Join(lines, []byte("\n"))
}

// Add keeps the picture in a data: address, if it is one within the limits.
func (p Pictures) Add(name, address string) error {
	_, encoded, _ := strings.Cut(address, ";base64,")
	content, err := base64.StdEncoding.DecodeString(strings.TrimSpace(encoded))
	if err != nil {
		return words.New("lesson.notAPicture", "name", name)
	}
	return p.put(name, content)
}

func (p Pictures) put(name string, content []byte) error {
	size, kind, err := image.DecodeConfig(bytes.NewReader(content))
	if err != nil {
		return words.New("lesson.notAPicture", "name", name)
	}
	if len(content) > maxPictureBytes || max(size.Width, size.Height) > maxPictureSide {
		return words.New("lesson.largePicture", "name", name, "limit", maxPictureBytes>>20, "side", maxPictureSide)
	}
	p[name] = "data:image/" + kind + ";base64," + base64.StdEncoding.EncodeToString(content)
	return nil
}

// pictureName is what an image is called, or nothing if it lies at an address of its own.
func pictureName(picture *ast.Image) string {
	name := string(picture.Destination)
	if plain, err := url.PathUnescape(name); err == nil {
		name = plain
	}
	if strings.ContainsAny(name, ":]\n") {
		return ""
	}
	return name
}

// eachPicture visits the pictures that a passage shows.
func (p passage) eachPicture(visit func(name string, at place)) {
	if !strings.Contains(p.source, "![") {
		return
	}
	tree, _ := markdown.Parse(p.source)
	markdown.EachNode(tree, func(node ast.Node) {
		if picture, ok := node.(*ast.Image); ok && pictureName(picture) != "" {
			visit(pictureName(picture), p.placeOf(picture.Pos()))
		}
	})
}

// findPictures takes each picture that the steps show from one of the lesson's files, or else from the folder.
func (l *Lesson) findPictures(folder fs.FS, wrong *mistakes) {
	for _, t := range l.texts() {
		maps.Copy(l.pictures, t.pictures)
	}
	for _, t := range l.texts() {
		t.summary.eachPicture(func(_ string, at place) { wrong.add(at, words.New("lesson.summaryPicture")) })
		for _, step := range t.steps {
			total := 0
			for _, part := range step.passages() {
				part.eachPicture(func(name string, at place) {
					wrong.add(at, l.pictures.find(name, folder))
					total += base64.StdEncoding.DecodedLen(len(l.pictures[name]))
				})
			}
			if total > maxStepPictureBytes {
				wrong.add(step.place, words.New("lesson.manyPictures", "limit", maxStepPictureBytes>>20))
			}
		}
	}
}

// Files is the lesson's file in each language by its name, with the pictures that it shows inside.
func (l *Lesson) Files() map[string][]byte {
	files := map[string][]byte{}
	for _, t := range l.texts() {
		content, written := append(bytes.Clone(bytes.TrimRight(t.content, "\n")), '\n'), map[string]bool{}
		for _, step := range t.steps {
			for _, part := range step.passages() {
				part.eachPicture(func(name string, _ place) {
					if !written[name] {
						content, written[name] = fmt.Appendf(content, "\n[%s]: %s\n", name, l.pictures[name]), true
					}
				})
			}
		}
		files[t.file] = content
	}
	return files
}

func (p Pictures) find(name string, folder fs.FS) error {
	if p[name] != "" {
		return nil
	}
	if folder != nil {
		if content, err := readAtMost(folder, path.Clean(name), maxPictureBytes); err == nil {
			return p.put(name, content)
		}
	}
	return words.New("lesson.noPicture", "name", name)
}
