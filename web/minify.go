package web

import (
	"bytes"
	"errors"
	"path"
	"regexp"
	"strings"

	"github.com/tdewolff/minify/v2/js"
)

var (
	// indents mean nothing even in a template, whose lines are HTML.
	indents = regexp.MustCompile(`(?m)^[ \t]+`)
	// A style sheet loses only comments and spacing. A full minifier turns `flex: 1 1 0` into `flex: 1`, which lays a column out differently.
	styleComments = regexp.MustCompile(`(?s)/\*.*?\*/`)
	styleSpacing  = regexp.MustCompile(`;?\s*(})\s*|\s*([{;])\s*|(:) `)
	styleImports  = regexp.MustCompile(`@import "[\w.-]+";`)
)

// Minified is one of Files as it is sent to a browser, which takes a third off the first load with no build step.
// Only local names are shortened, so that a stack trace still reads, and it writes no syntax that older browsers lack.
func Minified(name string) ([]byte, error) {
	source, err := Files.ReadFile(name)
	switch ours := strings.HasPrefix(name, "static/js/") || strings.HasPrefix(name, "static/css/"); {
	case err != nil:
		return nil, err
	case ours && path.Ext(name) == ".css":
		return minifyStyle(source, path.Dir(name))
	case ours:
		return minifyScript(indents.ReplaceAll(source, nil))
	case path.Base(name) == "katex.mjs": // the one library whose module is not published minified
		return minifyScript(source)
	}
	return source, nil
}

func minifyScript(source []byte) ([]byte, error) {
	var small bytes.Buffer
	err := (&js.Minifier{Version: 2021}).Minify(nil, &small, bytes.NewReader(source), nil)
	return small.Bytes(), err
}

// minifyStyle also puts the sheets that one imports from its folder in their places, where they compress as one.
func minifyStyle(source []byte, folder string) (small []byte, err error) {
	small = styleSpacing.ReplaceAll(styleComments.ReplaceAll(source, nil), []byte("$1$2$3"))
	small = styleImports.ReplaceAllFunc(small, func(rule []byte) []byte {
		imported, failed := Minified(path.Join(folder, strings.Split(string(rule), `"`)[1]))
		err = errors.Join(err, failed)
		return imported
	})
	return small, err
}
