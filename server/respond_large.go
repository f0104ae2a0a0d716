package server

import (
	"net/http"
	"reflect"

	"github.com/bplab/bplab/server/budget"
)

// marshalCopies of its text are held while a value is marshalled: the buffer as it doubles, and the result.
const marshalCopies = 3

// writeWithin is writeJSON, charged to the request, for an answer that quotes a user's file.
func writeWithin(w http.ResponseWriter, r *http.Request, value any) error {
	if err := budget.Reserve(r.Context(), marshalCopies*jsonBytes(reflect.ValueOf(value))); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, value)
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
