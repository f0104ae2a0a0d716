package api

import (
	"context"
	"math"
	"reflect"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/server/budget"
)

// marshalCopies of its text are held while a value is marshalled: the buffer as it doubles, and the result.
const marshalCopies = 3

// reserveAnswer charges the request for marshalling an answer that quotes a user's file.
func reserveAnswer(ctx context.Context, answer any) error {
	return budget.Reserve(ctx, marshalCopies*jsonBytes(reflect.ValueOf(answer)))
}

// jsonBytes is the most that a value's JSON takes. A text that many cells share counts for each of them.
func jsonBytes(v reflect.Value) (size int) {
	const scalar, escape = 26, 5
	switch v.Kind() {
	case reflect.String:
		for _, letter := range v.String() {
			if letter < ' ' || letter == '"' || letter == '\\' || letter == '<' || letter == '>' || letter == '&' ||
				letter == '\u2028' || letter == '\u2029' || letter == '\uFFFD' {
				size += escape
			}
		}
		size += v.Len()
	case reflect.Pointer, reflect.Interface:
		size = jsonBytes(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			size += jsonBytes(v.Index(i))
		}
	case reflect.Map:
		for key, value := range v.Seq2() {
			size += jsonBytes(key) + jsonBytes(value)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			if (field.IsExported() || field.Anonymous) && field.Tag.Get("json") != "-" {
				size += len(field.Name) + len(field.Tag) + jsonBytes(value)
			}
		}
	default:
		return scalar
	}
	return size + 4
}

// textBytes is the most that a matrix takes as JSON.
func textBytes(matrix dataset.Matrix) (size int) {
	for _, row := range matrix {
		size += 2
		for _, x := range row {
			if size += 5; x != math.Trunc(x) || math.Abs(x) >= 1000 {
				size += 20
			}
		}
	}
	return size
}
