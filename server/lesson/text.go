package lesson

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/markdown"
)

// MaxFileBytes bounds a lesson's file, and maxTextBytes what is left of it without its pictures.
const (
	MaxFileBytes = 32 << 20
	maxTextBytes = 4 << 20
)

var errTooLarge = words.New("lesson.tooLarge", "limit", MaxFileBytes>>20, "text", maxTextBytes>>20)

// text is one file, cut into its parts.
type text struct {
	file string
	// language is the one in the file's name, if any.
	language words.Language
	front    frontMatter
	title    string
	summary  passage
	steps    []*stepText
	pictures Pictures
	// content is the whole file, less its pictures.
	content []byte
}

type frontMatter struct {
	Minutes int    `yaml:"minutes,omitempty"`
	Unit    string `yaml:"unit,omitempty"`
	Paths   []int  `yaml:"paths,omitempty"`
	// Plain is set where the summary has no figures.
	Plain bool `yaml:"plain,omitempty"`
	// Labels translates the names inside experiments and settings.
	Labels map[string]string `yaml:"labels,omitempty"`
}

type stepText struct {
	place
	id, title string
	lab       *passage
	// parts holds the opening text and each ### section, by kind. A question's choices are cut out.
	parts   map[string]*passage
	choices []passage
	answer  int
}

// passage is some lines of a file, and where they begin.
type passage struct {
	place
	source string
}

// placeOf is the line that holds one of the passage's bytes.
func (p passage) placeOf(offset int) place {
	return p.below(strings.Count(p.source[:min(max(offset, 0), len(p.source))], "\n"))
}

// The kinds of part.
const (
	opening  = "opening"
	predict  = "predict"
	try      = "try"
	explain  = "explain"
	task     = "exercise"
	hint     = "hint"
	feedback = "result"
)

var partKinds = []string{predict, try, explain, task, hint, feedback}

// kindOf reads a ### heading, which may be in either language.
func kindOf(heading string) (string, error) {
	var allowed []string
	for _, lang := range words.Languages() {
		for _, kind := range partKinds {
			name := lang.Say("lesson.part." + kind)
			if allowed = append(allowed, name); strings.EqualFold(name, heading) {
				return kind, nil
			}
		}
	}
	return "", words.New("lesson.unknownPart", "name", heading, "allowed", strings.Join(allowed, ", "))
}

var (
	front   = regexp.MustCompile(`(?s)\A---[ \t]*\n(.*?\n)?---[ \t]*\n`)
	heading = regexp.MustCompile(`^ {0,3}(#{1,3})[ \t]+(.*?)(?:[ \t]*\{#([\pL\pN_-]+)\})?[ \t]*$`)
	choice  = regexp.MustCompile(`^[-*+] +\[([ xX])\] +(.*)$`)
)

func readText(file string, language words.Language, content []byte, wrong *mistakes) *text {
	t, top := &text{file: file, language: language, pictures: Pictures{}}, place{file, 1}
	if len(content) > MaxFileBytes {
		wrong.add(top, errTooLarge)
		return t
	}
	content, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), content) // what it cannot decode is reported below
	content = append(bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n")), '\n')
	for i, line := range bytes.Split(content, []byte("\n")) {
		if !utf8.Valid(line) {
			wrong.add(top.below(i), words.New("lesson.notUTF8"))
			return t
		}
	}
	if content = t.cutPictures(content, wrong); len(content) > maxTextBytes {
		wrong.add(top, errTooLarge)
		return t
	}
	t.content = content
	if found := front.FindSubmatch(content); found != nil {
		passage{top.below(1), string(found[1])}.decode(&t.front, wrong)
		content = append(bytes.Repeat([]byte("\n"), bytes.Count(found[0], []byte("\n"))), content[len(found[0]):]...)
	}
	t.cut(content, wrong)
	if t.title == "" || len(t.steps) == 0 {
		wrong.add(top, words.New("lesson.noOutline"))
	}
	t.summary.checkLinks(wrong)
	for _, step := range t.steps {
		for _, part := range step.passages() {
			part.checkLinks(wrong)
		}
		step.cutChoices(wrong)
	}
	return t
}

// outline finds the lines, from 0, of the headings, and the first and last of each lab block.
// Asking the Markdown parser keeps a # inside a code block from counting.
func outline(content []byte) (headings map[int]bool, labs map[int]int) {
	headings, labs = map[int]bool{}, map[int]int{}
	line, counted := 0, 0
	lineOf := func(offset int) int { // the offsets come in order
		line, counted = line+bytes.Count(content[counted:offset], []byte("\n")), offset
		return line
	}
	tree, _ := markdown.Parse(string(content))
	for node := tree.FirstChild(); node != nil; node = node.NextSibling() {
		switch n := node.(type) {
		case *ast.Heading:
			if n.Lines().Len() > 0 {
				headings[lineOf(n.Lines().At(0).Start)] = true
			}
		case *ast.FencedCodeBlock:
			if string(n.Language(content)) == "lab" {
				first := lineOf(n.Info.Segment.Start)
				labs[first] = first + n.Lines().Len() + 1
			}
		}
	}
	return headings, labs
}

// cut deals the lines out to the summary and to the parts of each step.
func (t *text) cut(content []byte, wrong *mistakes) {
	headings, labs := outline(content)
	lines := strings.Split(string(content), "\n")
	var step *stepText
	part := &passage{}
	for i := 0; i < len(lines); i++ {
		here := place{t.file, i + 1}
		title := heading.FindStringSubmatch(lines[i])
		switch last, isLab := labs[i]; {
		case isLab && (step == nil || step.lab != nil):
			wrong.add(here, words.New("lesson.strayLab"))
			i = last
		case isLab:
			step.lab = &passage{here.below(1), strings.Join(lines[i+1:min(last, len(lines))], "\n")}
			part.source += strings.Repeat("\n", last-i+1)
			i = last
		case title == nil || !headings[i]:
			part.source += lines[i] + "\n"
		case title[1] == "#" && t.title == "":
			t.title, t.summary.place, part = title[2], here.below(1), &t.summary
		case title[1] == "##":
			part = &passage{place: here.below(1)}
			step = &stepText{place: here, id: title[3], title: title[2], parts: map[string]*passage{opening: part}}
			t.steps = append(t.steps, step)
		case title[1] == "#" || step == nil:
			wrong.add(here, words.New("lesson.noOutline"))
		default:
			part = &passage{place: here.below(1)}
			if kind, err := kindOf(title[2]); !wrong.add(here, err) {
				if step.parts[kind] != nil {
					wrong.add(here, words.New("lesson.twice", "name", title[2]))
				}
				step.parts[kind] = part
			}
		}
	}
}

func (s *stepText) cutChoices(wrong *mistakes) {
	question := s.parts[predict]
	if question == nil {
		return
	}
	lines, marked := strings.Split(question.source, "\n"), 0
	for i, line := range lines {
		if found := choice.FindStringSubmatch(line); found != nil {
			if found[1] != " " {
				s.answer, marked = len(s.choices), marked+1
			}
			s.choices, lines[i] = append(s.choices, passage{question.below(i), found[2]}), ""
		} else if i > 0 && strings.HasPrefix(line, "  ") && len(s.choices) > 0 {
			s.choices[len(s.choices)-1].source += "\n" + line // a long choice, wrapped
			lines[i] = ""
		}
	}
	question.source = strings.Join(lines, "\n")
	if marked != 1 || len(s.choices) < 2 {
		wrong.add(question.below(-1), words.New("lesson.choices"))
	}
}

// passages lists all of a step's prose, in a fixed order.
func (s *stepText) passages() []passage {
	all := []passage{*s.parts[opening]}
	for _, kind := range partKinds {
		if part := s.parts[kind]; part != nil {
			all = append(all, *part)
		}
	}
	return append(all, s.choices...)
}

// translate looks a name up in the file's labels.
func (t *text) translate(name string) string {
	if translated, ok := t.front.Labels[name]; ok {
		return translated
	}
	return name
}
