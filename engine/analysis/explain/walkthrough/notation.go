package walkthrough

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
)

// expression is a piece of a formula written twice, in symbols and in numbers, so that the two cannot drift apart.
type expression struct{ symbols, numbers string }

// put fills each %s of a pattern. A product is written "·", which becomes "×" between numbers.
func put(pattern string, parts ...expression) expression {
	symbols, numbers := make([]any, len(parts)), make([]any, len(parts))
	for i, part := range parts {
		symbols[i], numbers[i] = part.symbols, part.numbers
	}
	return expression{fmt.Sprintf(pattern, symbols...), fmt.Sprintf(strings.ReplaceAll(pattern, "·", " × "), numbers...)}
}

// sum joins count terms with plus signs.
func sum(count int, term func(i int) expression) expression {
	total := term(0)
	for i := 1; i < count; i++ {
		total = put("%s + %s", total, term(i))
	}
	return total
}

// bracketed is a sum that can stand in a product.
func bracketed(count int, term func(i int) expression) expression {
	if count == 1 {
		return term(0)
	}
	return put("(%s)", sum(count, term))
}

// Write gives a number to so many significant digits, with a true minus sign.
func Write(value float64, digits int) string {
	rounded := numeric.Round(value, digits)
	if rounded == 0 {
		return "0"
	}
	format := byte('f')
	if size := math.Abs(rounded); size < 1e-5 || size >= 1e9 {
		format = 'e'
	}
	return strings.ReplaceAll(strconv.FormatFloat(rounded, format, -1, 64), "-", "−")
}

// Factor is Write for a number that stands in a formula, where a negative one needs brackets.
func Factor(value float64, digits int) string {
	if value < 0 {
		return "(" + Write(value, digits) + ")"
	}
	return Write(value, digits)
}

func (w *writer) named(symbol string, value float64) expression {
	return expression{symbol, Factor(value, w.Digits)}
}

// below and above write a place, counted from 0, as an index counted from 1.
func below(index int) string { return numeric.Subscript(index + 1) }
func above(layer int) string { return "⁽" + numeric.Superscript(layer+1) + "⁾" }

func (w *writer) ofUnit(letter string, values [][]float64, layer, unit int) expression {
	return w.named(letter+below(unit)+above(layer), values[layer][unit])
}

func (w *writer) net(layer, unit int) expression { return w.ofUnit("net", w.trace.Net, layer, unit) }

func (w *writer) delta(layer, unit int) expression { return w.ofUnit("δ", w.trace.Delta, layer, unit) }

// output is what a unit sends on; layer -1 is the inputs.
func (w *writer) output(layer, unit int) expression {
	if layer < 0 {
		return w.named("x"+below(unit), w.Input[unit])
	}
	return w.ofUnit("y", w.trace.Output, layer, unit)
}

func (w *writer) target(unit int) expression { return w.named("t"+below(unit), w.Target[unit]) }

func (w *writer) miss(unit int) expression {
	return w.named("e"+below(unit), w.Target[unit]-w.trace.Output[w.last][unit])
}

func (w *writer) weight(layer, unit, input int) expression {
	position := w.Shape.Position(layer, unit, input)
	return w.named(Name(w.Shape, w.Ties, position), w.Weights[position])
}

// Name is a weight's symbol: w₂₁⁽¹⁾ leads to unit 2 of layer 1 from its input 1. A bias that a layer shares has no index.
func Name(shape network.Shape, ties map[int][]int, position int) string {
	place := shape.Locate(position)
	weight, bias := "w", "b"
	if shape.Layers[place.Layer].Activation == network.Gaussian {
		weight, bias = "c", "σ"
	}
	if place.Input != network.Bias {
		return weight + below(place.Unit) + below(place.Input) + above(place.Layer)
	}
	for first, others := range ties {
		if len(others) > 0 && (first == position || slices.Contains(others, position)) {
			return bias + above(place.Layer)
		}
	}
	return bias + below(place.Unit) + above(place.Layer)
}

// primed marks a quantity as the new one, right after its letter, where the mark is easy to see.
func primed(symbol string) string {
	_, size := utf8.DecodeRuneInString(symbol)
	return symbol[:size] + "′" + symbol[size:]
}
