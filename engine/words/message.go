package words

import (
	"errors"
	"fmt"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"github.com/bplab/bplab/engine/numeric"
)

// Message is something to say, not yet in any language. It serves as an error too, and travels
// as JSON, so that each reader of a shared frame sees their own language.
type Message struct {
	ID string `json:"id"`
	// Args fill the entry's {{.name}} places. One may be a Message itself; "count" picks the plural.
	Args map[string]any `json:"args,omitempty"`
}

// signs stand for the numbers that JSON cannot write, as they do on the page.
var signs = map[string]string{"NaN": "–", "+Inf": "∞", "-Inf": "−∞"}

// New makes a message from its ID and alternating argument names and values.
func New(id string, pairs ...any) Message {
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

// In renders the message. An ID that the catalogue lacks comes back as itself.
func (m Message) In(lang Language) string {
	args := make(map[string]any, len(m.Args))
	for name, value := range m.Args {
		if inner, ok := value.(Message); ok {
			value = inner.In(lang)
		}
		args[name] = value
	}
	config := &i18n.LocalizeConfig{MessageID: m.ID, TemplateData: args}
	if count, ok := args["count"].(int); ok {
		config.PluralCount = count
	}
	// An entry without plural forms gives its one text along with an error.
	if text, _ := i18n.NewLocalizer(bundle(), string(lang)).Localize(config); text != "" {
		return text
	}
	return m.ID
}

func (m Message) Error() string { return m.In(English) }

// Of returns the message in an error, or wraps the text of an error that has none.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	return New("plain", "text", err.Error())
}

// Say is New(id, pairs...).In(lang).
func (lang Language) Say(id string, pairs ...any) string { return New(id, pairs...).In(lang) }
