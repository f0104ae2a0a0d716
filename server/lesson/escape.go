package lesson

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/bplab/bplab/server/markdown"
)

var (
	lineEnds    = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	lineBreak   = regexp.MustCompile(`\s*[\r\n]\s*`)
	punctuation = regexp.MustCompile("[!-/:-@[-`{-~]")
)

func trimmed(text string) string {
	return strings.TrimRight(strings.TrimLeft(lineEnds.Replace(text), "\n"), " \t\n")
}

func oneLine(text string) string { return strings.TrimSpace(lineBreak.ReplaceAllString(text, " ")) }

// withoutMarkup is Markdown that shows just as the text was typed.
func withoutMarkup(text string) string { return punctuation.ReplaceAllString(trimmed(text), `\$0`) }

// escaped keeps a teacher's Markdown inside its part of a step. What would be read as the file's own structure,
// or be refused, gets backslashes and shows as typed.
func escaped(text string, pictures Pictures) string {
	text = escapedLines(trimmed(text), embedded)
	const rounds = 20 // one escape can bring another to light
	for range rounds {
		offsets := unsafeMarkup(text, pictures)
		if offsets == nil {
			return text
		}
		slices.Sort(offsets)
		var out strings.Builder
		last := 0
		for _, offset := range slices.Compact(offsets) {
			out.WriteString(text[last:offset] + `\`)
			last = offset
		}
		text = out.String() + text[last:]
	}
	return withoutMarkup(text)
}

func escapedLines(text string, pattern *regexp.Regexp) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if pattern.MatchString(line) {
			lines[i] = `\` + line
		}
	}
	return strings.Join(lines, "\n")
}

// unsafeMarkup finds the bytes that need a backslash before them.
func unsafeMarkup(text string, pictures Pictures) (offsets []int) {
	tree, content := markdown.Parse(text + "\n\nend") // a fence that is left open takes the last word in
	// mark notes the next of these characters, and its repeats.
	mark := func(from int, characters string) {
		from = min(max(from, 0), len(text))
		if i := strings.IndexAny(text[from:], characters); i >= 0 {
			for j := from + i; j < len(text) && text[j] == text[from+i]; j++ {
				offsets = append(offsets, j)
			}
		}
	}
	for _, node := range forbidden(tree, content) {
		mark(node.Pos(), "[<")
	}
	markdown.EachNode(tree, func(node ast.Node) {
		switch n := node.(type) {
		case *ast.Image:
			if pictures[pictureName(n)] == "" {
				mark(n.Pos(), "[")
			}
		case *ast.LinkReferenceDefinition: // a line such as "[1]: Rumelhart" would vanish
			if !allowedLink.Match(n.Destination) {
				mark(n.Pos(), "[")
			}
		case *ast.Heading:
			if n.Parent() == tree && n.Level <= 3 && n.Lines().Len() > 0 {
				start := strings.LastIndexByte(text[:min(n.Lines().At(0).Start, len(text))], '\n') + 1
				if line, _, _ := strings.Cut(text[start:], "\n"); heading.MatchString(line) {
					mark(start, "#")
				}
			}
		case *ast.FencedCodeBlock:
			if n.Parent() == tree && (n.NextSibling() == nil || string(n.Language(content)) == "lab") {
				mark(n.Pos(), "`~")
			}
		}
	})
	return offsets
}
