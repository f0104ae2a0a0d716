// Package markdown reads the Markdown of lessons and of the manual, which has tables, formulas and Chinese.
package markdown

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// dialect has no parser for HTML, so a tag is shown as the text that it is.
var dialect = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser(), parser.NewEmphasisParser())...),
		parser.WithInlineParsers(util.Prioritized(formulas{}, 50), util.Prioritized(chineseEmphasis{parser.NewEmphasisParser()}, 500)),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	goldmark.WithExtensions(extension.Table),
	goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(formulas{}, 50))),
)

func without(parsers []util.PrioritizedValue, unwanted ...any) []util.PrioritizedValue {
	return slices.DeleteFunc(parsers, func(p util.PrioritizedValue) bool { return slices.Contains(unwanted, p.Value) })
}

// Parse returns the tree of a text, and the bytes that its nodes point into, which are as many as the text's.
func Parse(text string) (ast.Node, []byte) {
	content := []byte(text)
	tree := dialect.Parser().Parse(source.NewReader(content))
	if maskFormulas(content, tree) {
		tree = dialect.Parser().Parse(source.NewReader(content))
	}
	return tree, content
}

// EachNode visits a tree in reading order.
func EachNode(tree ast.Node, visit func(ast.Node)) {
	visit(tree)
	for child := tree.FirstChild(); child != nil; child = child.NextSibling() {
		EachNode(child, visit)
	}
}

// wrappedChinese finds a line break that a browser would show as a space, where Chinese has none.
var wrappedChinese = regexp.MustCompile(`([\p{Han}，。：；？！、])\n(\p{Han})`)

// Render writes a tree of [Parse] as HTML, with whatever links and pictures it has.
func Render(tree ast.Node, content []byte) string {
	var out strings.Builder
	_ = dialect.Renderer().Render(&out, content, tree) // a builder cannot fail
	return wrappedChinese.ReplaceAllString(strings.TrimSpace(unmask.Replace(out.String())), "$1$2")
}

// chineseEmphasis lets **注意：**学习率 be bold. CommonMark wants a space between the stars and a word
// where there is punctuation on their other side, and Chinese has no spaces.
type chineseEmphasis struct{ parser.InlineParser }

func (e chineseEmphasis) Parse(parent ast.Node, block source.Reader, context parser.Context) ast.Node {
	before := block.PrecendingCharacter()
	line, _ := block.PeekLine()
	node := e.InlineParser.Parse(parent, block, context)
	if stars, ok := node.(*parser.Delimiter); ok && stars.Char == '*' && stars.Length < len(line) {
		after := util.ToRune(line, stars.Length)
		stars.CanOpen = stars.CanOpen || !unicode.IsSpace(after) && (isChinese(after) || unicode.Is(unicode.Han, before))
		stars.CanClose = stars.CanClose || !unicode.IsSpace(before) && (isChinese(before) || unicode.Is(unicode.Han, after))
	}
	return node
}

func isChinese(r rune) bool {
	return unicode.Is(unicode.Han, r) || r >= '、' && r <= '〿' || r >= '！' && r <= '～' || strings.ContainsRune("“”‘’…—", r)
}
