package lesson

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"github.com/bplab/bplab/engine/words"
)

// markdown has no parser for HTML, so a tag is shown as the text that it is.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithInlineParsers(util.Prioritized(formulas{}, 50)),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(extension.Table),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(formulas{}, 50))),
)

func without(parsers []util.PrioritizedValue, unwanted any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return p.Value == unwanted })
}

// wrappedChinese finds a line break that a browser would show as a space, where Chinese has none.
var wrappedChinese = regexp.MustCompile(`([\p{Han}，。：；？！、])\n(\p{Han})`)

// toHTML renders Markdown. Images, and links to anything but a page, are left out.
func toHTML(text string) string {
	content := []byte(text)
	tree := markdown.Parser().Parse(source.NewReader(content))
	for _, node := range forbidden(tree, content) {
		node.Parent().RemoveChild(node.Parent(), node)
	}
	var out strings.Builder
	_ = markdown.Renderer().Render(&out, content, tree) // a builder cannot fail
	return wrappedChinese.ReplaceAllString(strings.TrimSpace(out.String()), "$1$2")
}

// inlineHTML renders one line, without its paragraph.
func inlineHTML(text string) string {
	return strings.TrimSuffix(strings.TrimPrefix(toHTML(text), "<p>"), "</p>")
}

var allowedLink = regexp.MustCompile(`^(?i:https?://|mailto:|#)`)

func forbidden(tree ast.Node, content []byte) (found []ast.Node) {
	_ = ast.Walk(tree, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		allowed := true
		switch n := node.(type) {
		case *ast.Image:
			allowed = false
		case *ast.Link:
			allowed = allowedLink.Match(n.Destination)
		case *ast.AutoLink:
			allowed = n.AutoLinkType == ast.AutoLinkEmail || allowedLink.Match(n.URL(content))
		}
		if entering && !allowed {
			found = append(found, node)
		}
		return ast.WalkContinue, nil
	})
	return found
}

func (p passage) checkLinks(wrong *mistakes) {
	content := []byte(figure.ReplaceAllString(p.source, "0"))
	for _, node := range forbidden(markdown.Parser().Parse(source.NewReader(content)), content) {
		wrong.add(p.below(bytes.Count(content[:max(0, node.Pos())], []byte("\n"))), words.New("lesson.link"))
	}
}

// formulas passes $…$ and $$…$$ through untouched, for KaTeX to set in the page.
type formulas struct{}

type formula struct {
	ast.BaseInline
	tex     string
	display bool
}

var (
	kindFormula = ast.NewNodeKind("Formula")
	// As in Pandoc, a single $ needs no space on its inner side, so that prices stay prices.
	dollars = regexp.MustCompile(`(?s)^\$\$(.+?)\$\$|^\$((?:[^\s$\\]|\\.)(?:(?:[^$\\]|\\.)*(?:[^\s$\\]|\\.))?)\$`)
)

func (*formula) Kind() ast.NodeKind { return kindFormula }

func (f *formula) Dump(content []byte, level int) { ast.DumpHelper(f, content, level, nil, nil) }

func (formulas) Trigger() []byte { return []byte{'$'} }

func (formulas) Parse(_ ast.Node, block source.Reader, _ parser.Context) ast.Node {
	line, position := block.Position()
	var rest []byte
	for next, _ := block.PeekLine(); next != nil; next, _ = block.PeekLine() {
		rest = append(rest, next...)
		block.AdvanceLine()
	}
	block.SetPosition(line, position)
	found := dollars.FindSubmatch(rest)
	if found == nil {
		return nil
	}
	block.Advance(len(found[0]))
	return &formula{tex: string(found[1]) + string(found[2]), display: found[1] != nil}
}

func (formulas) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(kindFormula, func(out util.BufWriter, _ []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
		f, class := node.(*formula), "tex"
		if !entering {
			return ast.WalkContinue, nil
		}
		if f.display {
			class = "tex display"
		}
		_, err := out.WriteString(`<span class="` + class + `">` + html.EscapeString(f.tex) + `</span>`)
		return ast.WalkContinue, err
	})
}
