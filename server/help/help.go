// Package help turns the user's manual in docs into what the Help shows.
package help

import (
	"encoding/json"
	"io/fs"
	"path"
	"slices"

	"github.com/yuin/goldmark/ast"

	"github.com/bplab/bplab/docs"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/markdown"
)

// index is the page that lists the others. Those that it does not link to are for developers.
const index = "README"

// Manual is the user's manual in one language.
type Manual struct {
	// Pages begins with the index, and goes on in its order.
	Pages []Page `json:"pages"`
}

// Page is one file of the manual.
type Page struct {
	// Name is the file's, without .md.
	Name string `json:"name"`
	// Group is the heading that the index lists it under.
	Group string `json:"group"`
	Title string `json:"title"`
	// HTML has its pictures inside. A link within the manual is ./?help=NAME/ANCHOR, and a heading has its data-anchor.
	HTML string `json:"html"`
}

// Address is where the page asks for the manual.
func Address(lang words.Language) string { return "help/" + string(lang) + ".json" }

// JSON is the manual that is in the program.
func JSON(lang words.Language) ([]byte, error) {
	manual, err := read(docs.Files, folderOf(lang))
	if err != nil {
		return nil, err
	}
	return json.Marshal(manual)
}

func folderOf(lang words.Language) string {
	if lang == words.English {
		return "."
	}
	return string(lang)
}

func read(files fs.FS, folder string) (Manual, error) {
	pages, err := listPages(files, folder)
	if err != nil {
		return Manual{}, err
	}
	for i := range pages {
		if err := (renderer{files, folder, pages}).render(&pages[i]); err != nil {
			return Manual{}, err
		}
	}
	return Manual{pages}, nil
}

// listPages gives the pages their names and groups.
func listPages(files fs.FS, folder string) ([]Page, error) {
	text, err := fs.ReadFile(files, path.Join(folder, index+".md"))
	pages, group := []Page{{Name: index}}, ""
	tree, content := markdown.Parse(string(text))
	for _, node := range nodesOf(tree) {
		switch n := node.(type) {
		case *ast.Heading:
			group = plainText(n, content)
		case *ast.Link:
			if name, _, ok := pageLink(string(n.Destination)); ok && name != "" && !hasPage(pages, name) {
				pages = append(pages, Page{Name: name, Group: group})
			}
		}
	}
	return pages, err
}

func hasPage(pages []Page, name string) bool {
	return slices.ContainsFunc(pages, func(p Page) bool { return p.Name == name })
}
