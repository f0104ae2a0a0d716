// Package formula reads typed arithmetic and evaluates it with its exact slopes.
// Only the parser comes from expr: nothing but the operators and functions listed here can run.
package formula

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/bplab/bplab/engine/words"
)

// MaxLength is the longest formula, in characters.
const MaxLength = 500

// Formula is a compiled expression. It is safe for concurrent use.
type Formula struct {
	Text string
	root term
}

// A term gives its value at a point, and its slope along the variable numbered by.
type term func(at []float64, by int) dual

// typography turns what is copied from slides, or typed with a Chinese input method, into operators.
var typography = strings.NewReplacer("·", "*", "×", "*", "÷", "/", "−", "-", "（", "(", "）", ")", "，", ",",
	"＋", "+", "－", "-", "＊", "*", "²", "^2", "³", "^3", "₁", "1", "₂", "2", "₃", "3", "\n", " ")

// Parse compiles text in the given variables. Its error points at the mistake.
func Parse(text string, variables ...string) (*Formula, error) {
	if length := utf8.RuneCountInString(text); length > MaxLength {
		return nil, words.New("formula.tooLong", "length", length, "limit", MaxLength)
	}
	c := compiler{text: typography.Replace(text), variables: variables}
	if strings.TrimSpace(c.text) == "" {
		return nil, words.New("formula.empty")
	}
	tree, err := parser.Parse(c.text)
	if err != nil {
		at := 0
		if located, ok := errors.AsType[*file.Error](err); ok {
			at = located.From
		}
		return nil, c.mistake(at, words.New("formula.syntax"))
	}
	root, err := c.compile(tree.Node)
	if err != nil {
		return nil, err
	}
	return &Formula{Text: text, root: root}, nil
}

// Value evaluates the formula.
func (f *Formula) Value(at []float64) float64 { return f.root(at, -1).value }

// Gradient evaluates the formula and writes its slope along each variable.
func (f *Formula) Gradient(at, slopes []float64) (value float64) {
	for i := range slopes {
		d := f.root(at, i)
		value, slopes[i] = d.value, d.slope
	}
	return value
}

type compiler struct {
	text      string
	variables []string
}

func (c compiler) mistake(at int, why words.Message) error {
	letters := []rune(c.text)
	at = min(max(at, 0), len(letters))
	return words.New("formula.mistake", "position", at+1, "marked", string(letters[:at])+"▸"+string(letters[at:]), "why", why)
}

func (c compiler) compile(node ast.Node) (term, error) {
	switch n := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(n.Value)), nil
	case *ast.FloatNode:
		return constant(n.Value), nil
	case *ast.IdentifierNode:
		return c.name(n)
	case *ast.UnaryNode:
		if n.Operator == "-" || n.Operator == "+" {
			return c.pair(operators[n.Operator], &ast.IntegerNode{}, n.Node)
		}
	case *ast.BinaryNode:
		if operator, ok := operators[n.Operator]; ok {
			return c.pair(operator, n.Left, n.Right)
		}
	case *ast.BuiltinNode:
		return c.call(n, n.Name, n.Arguments)
	case *ast.CallNode:
		if callee, ok := n.Callee.(*ast.IdentifierNode); ok {
			return c.call(callee, callee.Value, n.Arguments)
		}
	}
	return nil, c.mistake(node.Location().From, words.New("formula.notArithmetic"))
}

func constant(value float64) term { return func([]float64, int) dual { return dual{value: value} } }

func (c compiler) name(n *ast.IdentifierNode) (term, error) {
	if i := slices.Index(c.variables, n.Value); i >= 0 {
		return func(at []float64, by int) dual {
			if by == i {
				return dual{at[i], 1}
			}
			return dual{value: at[i]}
		}, nil
	}
	switch n.Value {
	case "pi", "π":
		return constant(math.Pi), nil
	case "e":
		return constant(math.E), nil
	}
	known := strings.Join(c.variables[:min(len(c.variables), 12)], ", ") + ", pi, e"
	return nil, c.mistake(n.Location().From, words.New("formula.unknownName", "name", n.Value, "allowed", known))
}

func (c compiler) pair(operator func(a, b dual) dual, left, right ast.Node) (term, error) {
	a, err := c.compile(left)
	if err != nil {
		return nil, err
	}
	b, err := c.compile(right)
	if err != nil {
		return nil, err
	}
	return func(at []float64, by int) dual { return operator(a(at, by), b(at, by)) }, nil
}

func (c compiler) call(at ast.Node, name string, arguments []ast.Node) (term, error) {
	wrongCount := func(count int) error {
		return c.mistake(at.Location().From, words.New("formula.arguments", "name", name, "count", count))
	}
	if operator, ok := pairFunctions[name]; ok {
		if len(arguments) != 2 {
			return nil, wrongCount(2)
		}
		return c.pair(operator, arguments[0], arguments[1])
	}
	f, ok := functions[name]
	if !ok {
		known := append(slices.Sorted(maps.Keys(functions)), slices.Sorted(maps.Keys(pairFunctions))...)
		return nil, c.mistake(at.Location().From, words.New("formula.unknownName", "name", name, "allowed", strings.Join(known, ", ")))
	}
	if len(arguments) != 1 {
		return nil, wrongCount(1)
	}
	inner, err := c.compile(arguments[0])
	if err != nil {
		return nil, err
	}
	return func(at []float64, by int) dual { return f.apply(inner(at, by)) }, nil
}
