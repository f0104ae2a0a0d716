package lesson

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/markdown"
)

var (
	// leftOver is markup that Markdown did not take: unclosed, or with a space on its inner side.
	leftOver    = regexp.MustCompile(`(?:^|[^\\\w ])(\*\*)|(?:^| )(\*\*)\S|[^\\ ](\*\*)(?:$|[^\w(-])|(?:^|[^\\])(\$\$|\{\{|\$[^$]*[\\^_][^$]*[^\\$]\$)`)
	titleMarkup = regexp.MustCompile(`\{\{.+?\}\}|\$\S(?:[^$]*\S)?\$|\*\*.+?\*\*`)
)

// proofread reports text that a reader would see broken, and links that lead nowhere.
func (l *Lesson) proofread(course *Library, wrong *mistakes) {
	for _, t := range l.texts() {
		var titles, prose []passage
		if !l.main.front.Plain {
			titles, prose = []passage{{t.summary.below(-1), t.title}}, []passage{t.summary}
		}
		for i, step := range t.steps {
			if !l.Steps[i].plain {
				titles, prose = append(titles, passage{step.place, step.title}), append(prose, step.passages()...)
			}
		}
		for _, title := range titles {
			if found := titleMarkup.FindString(title.source); found != "" {
				wrong.add(title.place, words.New("lesson.plainTitle", "text", found))
			}
		}
		for _, p := range prose {
			p.proofread(course, wrong)
		}
	}
}

func (p passage) proofread(course *Library, wrong *mistakes) {
	p.source = figure.ReplaceAllString(p.source, "0")
	tree, _ := markdown.Parse(p.source)
	markdown.EachNode(tree, func(node ast.Node) {
		if link, ok := node.(*ast.Link); ok {
			wrong.add(p.placeOf(link.Pos()), course.follow(string(link.Destination)))
		}
		if start, stop := plainRun(node); start < stop {
			if found := leftOver.FindStringSubmatch(p.source[start:stop]); found != nil {
				wrong.add(p.placeOf(start), words.New("lesson.shownAsTyped", "text", cmp.Or(found[1:]...)))
			}
		}
	})
}

// plainRun is the span of plain text that begins at a node, if one does. Markdown leaves it in pieces.
func plainRun(node ast.Node) (start, stop int) {
	joined := func(a, b ast.Node) bool {
		first, isText := a.(*ast.Text)
		second, isTextToo := b.(*ast.Text)
		return isText && isTextToo && first.Segment.Stop == second.Segment.Start
	}
	text, ok := node.(*ast.Text)
	if !ok || node.Parent().Kind() == ast.KindCodeSpan || joined(node.PreviousSibling(), node) {
		return 0, 0
	}
	for joined(node, node.NextSibling()) {
		node = node.NextSibling()
	}
	return text.Segment.Start, node.(*ast.Text).Segment.Stop
}

// follow says why a link to a lesson or a step leads nowhere. Other links pass.
func (l *Library) follow(link string) error {
	names, inner := strings.CutPrefix(link, "#")
	names, _, _ = strings.Cut(names, "?")
	if plain, err := url.PathUnescape(names); err == nil {
		names = plain
	}
	if !inner || names == "" || slices.Contains(referenceLinks, names) {
		return nil
	}
	lesson, step, _ := strings.Cut(names, "/")
	if _, err := l.Step(lesson, cmp.Or(step, "1")); err != nil {
		return words.New("lesson.deadLink", "link", link, "why", words.Of(err))
	}
	return nil
}
