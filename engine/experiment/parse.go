package experiment

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/bplab/bplab/engine/words"
)

// Read parses an experiment file, which an editor may have saved with a byte-order mark.
func Read(r io.Reader) (*Document, error) {
	content, err := io.ReadAll(transform.NewReader(io.LimitReader(r, MaxFileBytes+1), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	return Parse(content)
}

// Parse reads an experiment's JSON. It checks names and types; Prepare checks the values.
func Parse(content []byte) (*Document, error) {
	if len(content) > MaxFileBytes {
		return nil, words.New("experiment.tooLarge", "limit", MaxFileBytes>>20)
	}
	if !utf8.Valid(content) {
		return nil, words.New("experiment.notUTF8")
	}
	var doc Document
	decoder := json.NewDecoder(bytes.NewReader(content))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&doc)
	// A later version may well hold fields that this one lacks, so that is said first.
	if doc.Version > Version {
		return nil, checkVersion(doc.Version)
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && strings.HasPrefix(e.Value, "number") {
		if plain := respell(content); plain != nil && !bytes.Equal(plain, content) {
			return Parse(plain)
		}
	}
	if err != nil {
		return nil, explain(err, content)
	}
	if rest := bytes.TrimSpace(content[decoder.InputOffset():]); len(rest) > 0 {
		return nil, syntaxError(content, bytes.LastIndex(content, rest)+1)
	}
	return &doc, nil
}

// respell writes the JSON again, so that whole numbers saved as 1000.0 or 1e+06, as Python and
// MATLAB save them, read as whole numbers. It returns nil if it cannot.
func respell(content []byte) []byte {
	var value any
	if json.Unmarshal(content, &value) != nil {
		return nil
	}
	plain, _ := json.Marshal(value)
	return plain
}

func checkVersion(version int) error {
	switch {
	case version > Version:
		return words.New("experiment.laterVersion", "value", version, "latest", Version)
	case version < 1:
		return words.New("experiment.noVersion", "latest", Version)
	}
	return nil
}

func explain(err error, content []byte) error {
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		return syntaxError(content, int(e.Offset))
	}
	if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		field := strings.Replace(e.Field, ".Rows.", ".", 1)
		if field == "" {
			return words.New("experiment.notAnObject")
		}
		return words.New("experiment.wrongType", "field", field, "value", fmt.Sprintf("%.40s", e.Value), "allowed", describeType(e.Type))
	}
	if errors.Is(err, io.EOF) {
		return words.New("experiment.notAnObject")
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return words.New("experiment.cutShort")
	}
	if unknown := findUnknownField("", content, reflect.TypeFor[Document]()); unknown != nil {
		return unknown
	}
	return err
}

func syntaxError(content []byte, offset int) error {
	before := content[:min(offset, len(content))]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return words.New("experiment.syntax", "line", bytes.Count(before, []byte{'\n'})+1, "column", utf8.RuneCount(line))
}

func describeType(t reflect.Type) words.Message {
	switch t.Kind() {
	case reflect.Int, reflect.Int64:
		return words.New("type.whole")
	case reflect.Float64:
		return words.New("type.number")
	case reflect.String:
		return words.New("type.text")
	case reflect.Bool:
		return words.New("allowed.oneOf", "list", "true, false")
	case reflect.Slice:
		return words.New("type.list")
	default:
		return words.New("type.object")
	}
}

// findUnknownField finds what encoding/json reports by name alone: where the field is, and what may stand there.
func findUnknownField(path string, content json.RawMessage, t reflect.Type) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	var items []json.RawMessage
	if t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct && json.Unmarshal(content, &items) == nil {
		for i, item := range items {
			if err := findUnknownField(fmt.Sprintf("%s[%d]", path, i), item, t.Elem()); err != nil {
				return err
			}
		}
	}
	var members map[string]json.RawMessage
	if isObject := t.Kind() == reflect.Struct && json.Unmarshal(content, &members) == nil; !isObject {
		return nil
	}
	known := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			known[name] = field.Type
		}
	}
	for _, name := range slices.Sorted(maps.Keys(members)) {
		field := strings.TrimPrefix(fmt.Sprintf("%s.%.60s", path, name), ".")
		if known[name] == nil {
			return words.New("experiment.unknownField", "field", field, "allowed", strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
		if err := findUnknownField(field, members[name], known[name]); err != nil {
			return err
		}
	}
	return nil
}
