package markdown

import (
	"bytes"
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	source "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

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

// Markdown finds table cells, lists and headings before it looks for formulas. These bytes stand
// for a formula's bars and line breaks meanwhile, so that it is not cut up at them.
const maskedBar, maskedBreak = "\x01", "\x02"

var (
	mask   = strings.NewReplacer("|", maskedBar, "\n", maskedBreak)
	unmask = strings.NewReplacer(maskedBar, "|", maskedBreak, "\n")
	// wholeFormula matches an escape, a $$ formula within a paragraph, or a $ formula within a line.
	// The last is a pair of prices if a digit follows.
	wholeFormula = regexp.MustCompile(`\\.|\$\$(?:.|\n[ \t]*\S)*?(?:\n[ \t]*)?\$\$|\$(?:[^\s$\\]|\\.)(?:(?:[^\n$\\]|\\.)*(?:[^\s$\\]|\\.))?\$\d?`)
	quoteMarks   = regexp.MustCompile(`\n(?:[ \t]*>)+`)
)

// maskFormulas changes content in place, and reports whether it did. The tree shows where code is.
func maskFormulas(content []byte, tree ast.Node) (changed bool) {
	prose := bytes.Clone(content)
	blank := func(s source.Segment) { copy(prose[s.Start:s.Stop], bytes.Repeat([]byte("\n"), s.Stop-s.Start)) }
	EachNode(tree, func(node ast.Node) {
		if text, ok := node.(*ast.Text); ok && node.Parent().Kind() == ast.KindCodeSpan {
			blank(text.Segment)
		} else if node.Kind() == ast.KindFencedCodeBlock {
			for _, line := range node.Lines().Sliced(0, node.Lines().Len()) {
				blank(line)
			}
		}
	})
	for _, span := range wholeFormula.FindAllIndex(prose, -1) {
		found := content[span[0]:span[1]]
		if found[0] != '$' || found[len(found)-1] != '$' || !bytes.ContainsAny(found, "|\n") {
			continue
		}
		line := content[bytes.LastIndexByte(content[:span[0]], '\n')+1:]
		if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte(">")) { // a quotation's marks are no part of its formula
			for _, marks := range quoteMarks.FindAllIndex(found, -1) {
				copy(found[marks[0]+1:], bytes.Repeat([]byte(" "), marks[1]-marks[0]-1))
			}
		}
		copy(found, mask.Replace(string(found)))
		changed = true
	}
	return changed
}
