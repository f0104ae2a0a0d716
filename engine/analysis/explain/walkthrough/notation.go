package walkthrough

import (
	"fmt"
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

func (w *writer) named(symbol string, value float64) expression {
	return expression{symbol, numeric.ByHand.Factor(value, w.Digits)}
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
	return w.named(w.symbol(position), w.Weights[position])
}

func (w *writer) symbol(position int) string {
	return network.Notation{Shape: w.Shape, SharedBias: len(w.Ties) > 0, MarkFirstLayer: true}.Symbol(position)
}

// primed marks a quantity as the new one, right after its letter, where the mark is easy to see.
func primed(symbol string) string {
	_, size := utf8.DecodeRuneInString(symbol)
	return symbol[:size] + "′" + symbol[size:]
}
