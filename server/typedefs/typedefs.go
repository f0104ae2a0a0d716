// Package typedefs writes TypeScript declarations for the JSON that Go's types become, so that tsc
// checks the page against what the server really sends. Only a test runs it.
package typedefs

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
)

// File gathers declarations. The struct Name of package p becomes the global type Go.p.Name.
type File struct {
	// Fixed gives the declaration of a type whose fields do not show its JSON.
	Fixed map[reflect.Type]string

	packages map[string]map[string]string
	faults   []error
}

// Type declares t and all that it holds, and returns its name. A field's tag `ts:"…"` overrides its type.
func (f *File) Type(t reflect.Type) string {
	if fixed, ok := f.Fixed[t]; ok {
		return fixed
	}
	switch t.Kind() {
	case reflect.Bool:
		return "boolean"
	case reflect.String:
		return "string"
	case reflect.Interface:
		return "unknown"
	case reflect.Pointer:
		return f.Type(t.Elem())
	case reflect.Map:
		return "Record<string, " + f.member(t.Elem(), false) + ">"
	case reflect.Array:
		return "[" + strings.Join(slices.Repeat([]string{f.Type(t.Elem())}, t.Len()), ", ") + "]"
	case reflect.Slice:
		if t == reflect.TypeFor[json.RawMessage]() {
			return "unknown"
		} else if t.Elem().Kind() == reflect.Uint8 {
			return "string" // base64
		} else if element := f.member(t.Elem(), false); !strings.Contains(element, "|") {
			return element + "[]"
		}
		return "(" + f.member(t.Elem(), false) + ")[]"
	case reflect.Struct:
		return f.structure(t)
	}
	return "number"
}

// member is Type for a value that is null where it is a nil pointer, unless it is then left out.
func (f *File) member(t reflect.Type, omitted bool) string {
	if t.Kind() == reflect.Pointer && !omitted {
		return f.Type(t) + " | null"
	}
	return f.Type(t)
}

func (f *File) structure(t reflect.Type) string {
	if reflect.PointerTo(t).Implements(reflect.TypeFor[json.Marshaler]()) {
		f.faults = append(f.faults, fmt.Errorf("%v writes its own JSON: send a plain struct", t))
	}
	if t.Name() == "" {
		return "{ " + strings.Join(f.fields(t), " ") + " }"
	}
	owner, name := path.Base(t.PkgPath()), strings.ToUpper(t.Name()[:1])+t.Name()[1:]
	if f.packages[owner][name] == "" {
		f.Declare(owner, name, nil) // first, since it may hold itself
		f.Declare(owner, name, f.fields(t))
	}
	return "Go." + owner + "." + name
}

func (f *File) fields(t reflect.Type) (lines []string) {
	for field := range t.Fields() {
		tag, tagged := field.Tag.Lookup("json")
		name, options, _ := strings.Cut(tag, ",")
		inner := field.Type
		if inner.Kind() == reflect.Pointer {
			inner = inner.Elem()
		}
		switch {
		case field.Anonymous && name == "" && inner.Kind() == reflect.Struct:
			lines = append(lines, f.fields(inner)...)
		case field.IsExported() && name != "-":
			// A field without a tag is one that is only read, in any letter case, and may be left out.
			name, omitted := cmp.Or(name, strings.ToLower(field.Name[:1])+field.Name[1:]), !tagged || strings.Contains(options, "omit")
			declared := field.Tag.Get("ts")
			if declared == "" {
				declared = f.member(field.Type, omitted)
			}
			if omitted {
				name += "?"
			}
			lines = append(lines, name+": "+declared+";")
		}
	}
	return lines
}

// Declare adds an interface with these members.
func (f *File) Declare(owner, name string, members []string) {
	if f.packages == nil {
		f.packages = map[string]map[string]string{}
	}
	if f.packages[owner] == nil {
		f.packages[owner] = map[string]string{}
	}
	f.packages[owner][name] = strings.Join(append([]string{"  interface " + name + " {"}, members...), "\n    ") + "\n  }\n"
}

// Text is the whole file, in alphabetical order.
func (f *File) Text() (string, error) {
	var text strings.Builder
	for _, owner := range slices.Sorted(maps.Keys(f.packages)) {
		text.WriteString("\ndeclare namespace Go." + owner + " {\n")
		for _, name := range slices.Sorted(maps.Keys(f.packages[owner])) {
			text.WriteString(f.packages[owner][name])
		}
		text.WriteString("}\n")
	}
	return text.String(), errors.Join(f.faults...)
}
