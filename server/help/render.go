package help

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/image/webp"

	"github.com/bplab/bplab/server/markdown"
)

var (
	besideLink = regexp.MustCompile(`^(?:([\w-]+)\.md)?(?:#(.*))?$`)
	webLink    = regexp.MustCompile(`^https?://`)
	// notInAnchor is what GitHub drops from a heading, so that a link works there too.
	notInAnchor = regexp.MustCompile(`[^\p{L}\p{M}\p{Nd}_ -]`)
)

// pageLink reads a link to a page in the same folder. The name is empty for the same page.
func pageLink(destination string) (name, anchor string, ok bool) {
	parts := besideLink.FindStringSubmatch(destination)
	if parts == nil {
		return "", "", false
	}
	return parts[1], parts[2], true
}

type renderer struct {
	files  fs.FS
	folder string
	pages  []Page
}

// render gives a page its title and HTML.
func (r renderer) render(page *Page) error {
	text, err := fs.ReadFile(r.files, path.Join(r.folder, page.Name+".md"))
	if err != nil {
		return err
	}
	tree, content := markdown.Parse(string(text))
	anchors := map[string]int{}
	for _, node := range nodesOf(tree) {
		switch n := node.(type) {
		case *ast.Heading:
			title := plainText(n, content)
			page.Title = cmp.Or(page.Title, title)
			n.SetAttributeString("data-anchor", anchorOf(title, anchors))
		case *ast.Link:
			r.relink(n, page.Name)
		case *ast.Image:
			if err := r.embed(n); err != nil {
				return fmt.Errorf("%s.md: %w", page.Name, err)
			}
		}
	}
	page.HTML = markdown.Render(tree, content)
	return nil
}

// anchorOf numbers a heading that the page has had before.
func anchorOf(title string, seen map[string]int) string {
	anchor := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
	if seen[anchor]++; seen[anchor] > 1 {
		return anchor + "-" + strconv.Itoa(seen[anchor]-1)
	}
	return anchor
}

// relink leaves only the text of a link to a file that the Help lacks, such as a developer's page.
func (r renderer) relink(link *ast.Link, from string) {
	name, anchor, beside := pageLink(string(link.Destination))
	switch name = cmp.Or(name, from); {
	case beside && hasPage(r.pages, name):
		link.Destination = []byte("./?help=" + path.Join(name, anchor))
	case webLink.Match(link.Destination):
		link.SetAttributeString("target", "_blank")
		link.SetAttributeString("rel", "noopener")
	default:
		parent := link.Parent()
		for link.HasChildren() {
			parent.InsertBefore(parent, link, link.FirstChild())
		}
		parent.RemoveChild(parent, link)
	}
}

// embed states a picture's size too, so that the text does not move when it appears.
func (r renderer) embed(picture *ast.Image) error {
	content, err := fs.ReadFile(r.files, path.Join(r.folder, string(picture.Destination)))
	if err != nil {
		return err
	}
	size, err := webp.DecodeConfig(bytes.NewReader(content))
	picture.SetAttributeString("width", strconv.Itoa(size.Width))
	picture.SetAttributeString("height", strconv.Itoa(size.Height))
	picture.Destination = base64.StdEncoding.AppendEncode([]byte("data:image/webp;base64,"), content)
	return err
}

// nodesOf is a list, so that the tree may change meanwhile.
func nodesOf(tree ast.Node) (nodes []ast.Node) {
	markdown.EachNode(tree, func(node ast.Node) { nodes = append(nodes, node) })
	return nodes
}

func plainText(tree ast.Node, content []byte) string {
	var text []byte
	for _, node := range nodesOf(tree) {
		if piece, ok := node.(*ast.Text); ok {
			text = append(text, piece.Value(content)...)
		}
	}
	return string(text)
}
