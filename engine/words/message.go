package words

import (
	"errors"
	"fmt"
	"regexp"

	"github.com/bplab/bplab/engine/numeric"
)

// Message is something to say, not yet in any language. It serves as an error too, and travels
// as JSON, so that each reader of a shared frame sees their own language.
type Message struct {
	ID string `json:"id"`
	// Args fill the entry's {{.name}} places. One may be a Message itself; "count" picks the plural.
	Args map[string]any `json:"args,omitempty"`
	// Screen says the same in the words on the page, where this is written for the author of a file or a command.
	Screen *Message `json:"screen,omitempty"`
}

// signs stand for the numbers that JSON cannot write, as they do on the page.
var signs = map[string]string{"NaN": "–", "+Inf": "∞", "-Inf": "−∞"}

// New makes a message from its ID and alternating argument names and values.
func New(id string, pairs ...any) Message {
	m := plainly(id, pairs...)
	m.Screen = screenForm(m)
	return m
}

// plainly is New without a form for the screen.
func plainly(id string, pairs ...any) Message {
	m := Message{ID: id}
	if len(pairs) > 0 {
		m.Args = make(map[string]any, len(pairs)/2)
	}
	for i := 0; i+1 < len(pairs); i += 2 {
		value := pairs[i+1]
		if x, ok := value.(float64); ok && !numeric.Finite(x) {
			value = signs[fmt.Sprint(x)]
		}
		m.Args[fmt.Sprint(pairs[i])] = value
	}
	return m
}

// place is all of Go's template syntax that an entry may use, here as on the page. text/template would
// add much to the size of the lab's WebAssembly, since it keeps the linker from dropping unused methods.
var place = regexp.MustCompile(`\{\{\.\w+\}\}`)

// In renders the message. An ID that the catalogue lacks comes back as itself.
func (m Message) In(lang Language) string {
	text := lang.entry(m.ID, m.Args["count"] == 1)
	if text == "" {
		return m.ID
	}
	return place.ReplaceAllStringFunc(text, func(found string) string {
		switch value := m.Args[found[len("{{."):len(found)-len("}}")]].(type) {
		case nil:
			return "<no value>"
		case Message:
			return value.In(lang)
		default:
			return fmt.Sprint(value)
		}
	})
}

func (m Message) Error() string { return m.In(English) }

// Of returns the message in an error, or wraps the text of an error that has none. The page does not quote that text.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	m := plainly("plain", "text", err.Error())
	m.Screen = &Message{ID: "request.failed"}
	return m
}

// Say is New(id, pairs...).In(lang).
func (lang Language) Say(id string, pairs ...any) string { return New(id, pairs...).In(lang) }
