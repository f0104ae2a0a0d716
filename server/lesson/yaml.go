package lesson

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"

	"github.com/bplab/bplab/engine/words"
)

// decode reads the passage as YAML, and reports whether it could.
func (p passage) decode(into any, wrong *mistakes) bool {
	tokens := lexer.Tokenize(p.source)
	for _, token := range tokens {
		token.Position.Line += p.line - 1 // so that the parser's line numbers are those of the file
	}
	file, err := parser.Parse(tokens, 0)
	if err == nil {
		// A directive, or nothing before a "---", counts as a document of its own.
		if i := slices.IndexFunc(file.Docs, func(doc *ast.DocumentNode) bool { return doc.Body != nil && doc.Body.Type() != ast.DirectiveType }); i >= 0 {
			err = yaml.NodeToValue(file.Docs[i].Body, into, yaml.Strict())
		}
	}
	if e, ok := errors.AsType[yaml.Error](err); ok && e.GetToken() != nil {
		return !wrong.add(place{p.file, e.GetToken().Position.Line}, words.New("lesson.yaml", "why", e.GetMessage()))
	}
	return !wrong.add(p.place, err)
}

// decodeLab reads a lab block. A table written as one line of JSON is read as JSON, which takes the YAML parser
// hundreds of times its size in memory.
func (p passage) decodeLab(block *labBlock, wrong *mistakes) bool {
	const field = "\n  data: "
	before, rest, _ := strings.Cut(p.source, field)
	line, after, _ := strings.Cut(rest, "\n")
	var data tree
	if len(line) >= sharedDataBytes && json.Unmarshal([]byte(line), &data) == nil {
		at := p.placeOf(len(before) + 1)
		if short := (passage{p.place, before + field + "{}\n" + after}); !short.decode(block, wrong) {
			return false
		} else if block.Experiment["data"].line == at.line {
			block.Experiment["data"] = located[any]{data, at.line}
			return true
		}
		*block = labBlock{} // it was a member of another field
	}
	return p.decode(block, wrong)
}

// located is a YAML value that remembers its line. The line is 0 where the value was left out.
type located[T any] struct {
	value T
	line  int
}

// UnmarshalYAML implements yaml.NodeUnmarshaler.
func (l *located[T]) UnmarshalYAML(node ast.Node) error {
	l.line = node.GetToken().Position.Line
	return yaml.NodeToValue(node, &l.value, yaml.Strict())
}

// exponent matches 1e-6, which is a number in JSON but text to this YAML parser.
var exponent = regexp.MustCompile(`^-?\d+[eE][-+]?\d+$`)

// asJSON returns a copy of a decoded value with the types that encoding/json would have given it.
func asJSON(value any) any { return asJSONUnder("", value) }

// asJSONUnder is asJSON for a value found under key. A name such as 1e-3 stays text.
func asJSONUnder(key string, value any) any {
	return mapLeaves(value, "", key, func(leaf any, parent, key string) any {
		switch v := leaf.(type) {
		case uint64:
			return float64(v)
		case int64:
			return float64(v)
		case string:
			if x, err := strconv.ParseFloat(v, 64); err == nil && exponent.MatchString(v) && !isName(parent, key) {
				return x
			}
		}
		return leaf
	})
}
