package lesson

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/markdown"
)

// toHTML renders Markdown that has no pictures.
func toHTML(text string) string { return Pictures(nil).toHTML(text) }

// toHTML renders Markdown. Other pictures than these, and links to anything but a page, are left out.
func (p Pictures) toHTML(text string) string {
	tree, content := markdown.Parse(text)
	leftOut := forbidden(tree, content)
	var sources []string // pictures go in last, being many times as long as the text
	markdown.EachNode(tree, func(node ast.Node) {
		if picture, ok := node.(*ast.Image); ok && p[pictureName(picture)] != "" {
			number := strconv.Itoa(len(sources))
			sources = append(sources, `<img src="`+number+`"`, `<img src="`+p[pictureName(picture)]+`"`)
			picture.Destination = []byte(number)
		} else if ok && pictureName(picture) != "" {
			leftOut = append(leftOut, node)
		}
	})
	for _, node := range leftOut {
		node.Parent().RemoveChild(node.Parent(), node)
	}
	return strings.NewReplacer(sources...).Replace(markdown.Render(tree, content))
}

// inlineHTML renders one line, without its paragraph.
func (p Pictures) inlineHTML(text string) string {
	return strings.TrimSuffix(strings.TrimPrefix(p.toHTML(text), "<p>"), "</p>")
}

var allowedLink = regexp.MustCompile(`^(?i:https?://|mailto:|#)`)

func forbidden(tree ast.Node, content []byte) (found []ast.Node) {
	markdown.EachNode(tree, func(node ast.Node) {
		allowed := true
		switch n := node.(type) {
		case *ast.Image:
			allowed = pictureName(n) != ""
		case *ast.Link:
			allowed = allowedLink.Match(n.Destination)
		case *ast.AutoLink:
			allowed = n.AutoLinkType == ast.AutoLinkEmail || allowedLink.Match(n.URL(content))
		}
		if !allowed {
			found = append(found, node)
		}
	})
	return found
}

func (p passage) checkLinks(wrong *mistakes) {
	p.source = figure.ReplaceAllString(p.source, "0")
	for _, node := range forbidden(markdown.Parse(p.source)) {
		wrong.add(p.placeOf(node.Pos()), words.New("lesson.link"))
	}
}
