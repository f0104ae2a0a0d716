package experiment

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/words"
)

// Bounds on an experiment's JSON apart from its table. They leave room for 19 of the largest networks with their weights written out.
const (
	maxValues     = 1_000_000
	maxContainers = 50_000
	maxDepth      = 100
)

// inspect reads an experiment's JSON without keeping any of it, for what encoding/json would take
// silently or too late: an unknown field, null for a number, or far too many values, which take a
// hundred times their text once decoded. It returns the JSON with whole numbers that were saved as
// 1000.0 or 1e+06, as Python and MATLAB save them, written plainly.
func inspect(content []byte) ([]byte, error) {
	in := inspector{content: content, decoder: json.NewDecoder(bytes.NewReader(content))}
	in.decoder.UseNumber()
	if err := in.value(reflect.TypeFor[Document]()); err != nil || in.copied == 0 {
		return content, err
	}
	return append(in.plain, content[in.copied:]...), nil
}

type inspector struct {
	content []byte
	decoder *json.Decoder
	// path leads to the present value, by names and indexes.
	path               []any
	values, containers int
	// plain is the rewritten form of content[:copied].
	plain  []byte
	copied int
}

var anything = reflect.TypeFor[any]()

// value reads one value that is to be decoded into t. A wrong type is left for the decoder to name.
func (in *inspector) value(t reflect.Type) error {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if t == reflect.TypeFor[dataset.Matrix]() {
		return in.decoder.Decode(new(skipped)) // it counts its own rows
	}
	token, err := in.decoder.Token()
	if err != nil {
		return err
	}
	if in.values++; in.values > maxValues || in.containers > maxContainers || len(in.path) > maxDepth {
		return words.New("experiment.tooMany", "field", in.field(1))
	}
	whole := t.Kind() == reflect.Int || t.Kind() == reflect.Int64
	switch token := token.(type) {
	case json.Delim:
		in.containers++
		return in.members(t, token == '{')
	case json.Number:
		if whole {
			in.respell(token)
		}
	case nil:
		// As a member, null says that there is none. In a list it would be read as 0.
		if (whole || t.Kind() == reflect.Float64) && isIndex(in.path[len(in.path)-1]) {
			return words.New("experiment.wrongType", "field", in.field(maxDepth), "value", "null", "allowed", describeType(t))
		}
	}
	return nil
}

// members reads the rest of an object or a list.
func (in *inspector) members(t reflect.Type, named bool) error {
	last := len(in.path)
	in.path = append(in.path, nil)
	for i := 0; in.decoder.More(); i++ {
		member := anything
		if in.path[last] = i; named {
			name, err := in.decoder.Token()
			if err != nil {
				return err
			}
			if in.path[last] = name; t.Kind() == reflect.Struct {
				if member, err = in.typeOf(t, fmt.Sprint(name)); err != nil {
					return err
				}
			}
		} else if t.Kind() == reflect.Slice {
			member = t.Elem()
		}
		if member == reflect.TypeFor[Run]() && i == MaxRuns {
			return words.New("experiment.tooManyRuns", "limit", MaxRuns)
		}
		if err := in.value(member); err != nil {
			return err
		}
	}
	in.path = in.path[:last]
	_, err := in.decoder.Token()
	return err
}

// typeOf finds a struct's field by its name in JSON, in any letter case as the decoder does.
func (in *inspector) typeOf(t reflect.Type, name string) (reflect.Type, error) {
	fields := fieldsOf(t)
	if field, ok := fields[name]; ok {
		return field, nil
	}
	for known, field := range fields {
		if strings.EqualFold(known, name) {
			return field, nil
		}
	}
	return nil, words.New("experiment.unknownField", "field", in.field(maxDepth), "allowed", strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
}

// structFields spares reflecting on the same few types at every slider move.
var structFields sync.Map

func fieldsOf(t reflect.Type) map[string]reflect.Type {
	if fields, ok := structFields.Load(t); ok {
		return fields.(map[string]reflect.Type)
	}
	fields := map[string]reflect.Type{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			fields[name] = field.Type
		}
	}
	structFields.Store(t, fields)
	return fields
}

// respell writes the number just read as a whole one, if it is that in another spelling.
func (in *inspector) respell(number json.Number) {
	x, err := number.Float64()
	if err != nil || x != math.Trunc(x) || math.Abs(x) > 1<<53 || !strings.ContainsAny(number.String(), ".eE") {
		return
	}
	end := int(in.decoder.InputOffset())
	in.plain = strconv.AppendInt(append(in.plain, in.content[in.copied:end-len(number)]...), int64(x), 10)
	in.copied = end
}

// field writes the first steps of the path, as in runs[0].params.
func (in *inspector) field(steps int) string {
	var text strings.Builder
	for _, step := range in.path[:min(steps, len(in.path))] {
		if isIndex(step) {
			fmt.Fprintf(&text, "[%d]", step)
		} else {
			fmt.Fprintf(&text, ".%.60s", step)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

func isIndex(step any) bool {
	_, ok := step.(int)
	return ok
}

// skipped decodes any value into nothing.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }
