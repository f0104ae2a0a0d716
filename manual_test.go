package main

import (
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"github.com/bplab/bplab/server/markdown"
)

// docPage is a Markdown file as GitHub reads it, which is stricter about bold beside Chinese than the Help is.
type docPage struct {
	anchors []string
	links   []docLink
	blocks  []string // the headings, code blocks, lists and tables, each with its size
	prose   string
}

// docLink leads to a file, named from the repository's root.
type docLink struct{ file, anchor string }

var notInAnchor = regexp.MustCompile(`[^\p{L}\p{M}\p{Nd}_ -]`)

func readDoc(t *testing.T, file string) (page docPage) {
	t.Helper()
	source := []byte(read(t, file))
	link := func(destination []byte) {
		address, err := url.Parse(string(destination))
		switch {
		case err != nil:
			t.Errorf("%s: %v", file, err)
		case address.Scheme != "":
		case address.Path == "":
			page.links = append(page.links, docLink{file, address.Fragment})
		default:
			page.links = append(page.links, docLink{path.Join(path.Dir(file), address.Path), address.Fragment})
		}
	}
	block := func(parts ...any) { page.blocks = append(page.blocks, fmt.Sprint(parts...)) }
	tree := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	markdown.EachNode(tree, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Heading:
			title := strings.ToLower(string(n.Lines().Value(source)))
			page.anchors = append(page.anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(title, ""), " ", "-"))
			block("heading ", n.Level)
		case *ast.FencedCodeBlock:
			block("code of ", n.Lines().Len())
		case *ast.List:
			block("list of ", n.ChildCount())
		case *table.Table:
			block("table of ", n.ChildCount(), " by ", len(n.Alignments))
		case *ast.Link:
			link(n.Destination)
		case *ast.Image:
			link(n.Destination)
		case *ast.Text:
			if n.Parent().Kind() != ast.KindCodeSpan {
				page.prose += string(n.Value(source))
			}
		}
	})
	return page
}

func readDocs(t *testing.T) map[string]docPage {
	t.Helper()
	pages := map[string]docPage{}
	for _, file := range append(filesIn(t, "docs", ".md"), "README.md", "README.zh.md", "CHANGELOG.md") {
		file = filepath.ToSlash(file)
		pages[file] = readDoc(t, file)
	}
	return pages
}

func TestTheDocsLinksResolveAndTheirBoldCloses(t *testing.T) {
	pages := readDocs(t)
	for file, page := range pages {
		for _, link := range page.links {
			if _, err := os.Stat(link.file); err != nil {
				t.Errorf("%s: %v", file, err)
			} else if target, ok := pages[link.file]; ok && link.anchor != "" && !slices.Contains(target.anchors, link.anchor) {
				t.Errorf("%s: %s has no heading #%s", file, link.file, link.anchor)
			}
		}
		if _, after, found := strings.Cut(page.prose, "**"); found {
			t.Errorf("%s: the ** before %.20q shows as typed; beside punctuation it needs a space on its other side", file, after)
		}
	}
}

func TestTheChineseManualKeepsInStep(t *testing.T) {
	pages := readDocs(t)
	// A target is the English file and the number of the heading, so that it reads the same in both languages.
	targets := func(page docPage) (all []string) {
		for _, link := range page.links {
			english := strings.Replace(link.file, "docs/zh/", "docs/", 1)
			all = append(all, fmt.Sprint(english, "#", slices.Index(pages[link.file].anchors, link.anchor)+1))
		}
		slices.Sort(all)
		return all
	}
	twins := map[string]string{}
	for _, link := range append(pages["docs/README.md"].links, docLink{file: "docs/README.md"}) {
		twins["docs/zh/"+path.Base(link.file)] = link.file
	}
	for file := range pages {
		if path.Dir(file) == "docs/zh" && twins[file] == "" {
			t.Errorf("%s is not in the English index", file)
		}
	}
	for file, original := range twins {
		chinese, english := pages[file], pages[original]
		if !slices.Equal(chinese.blocks, english.blocks) {
			t.Errorf("%s has\n%q, and %s\n%q", file, chinese.blocks, original, english.blocks)
		}
		if got, want := targets(chinese), targets(english); !slices.Equal(got, want) {
			t.Errorf("%s links to\n%v, and %s to\n%v", file, got, original, want)
		}
	}
}
