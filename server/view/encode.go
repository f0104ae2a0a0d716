package view

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"strconv"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/wire"
)

// Numbers is a list that marshals at five significant digits, with null for NaN and infinity.
type Numbers = wire.Numbers

// Number is one such number.
type Number = wire.Number

// Drawn is a result in the form that is sent, which all its watchers share.
type Drawn struct {
	// Message has the JSON of a [Header], and the images.
	*compact.Message
	final bool
	// short marks the failure of a drawing that there was no memory for just then.
	short bool
}

// Header is the members of a result's JSON that are the same for every watcher.
type Header struct {
	Final bool           `json:"final"`
	Data  any            `json:"data,omitempty"`
	Error *words.Message `json:"error,omitempty"`
	Text  string         `json:"text,omitempty"`
}

func encode(r Result[any], final bool) (*Drawn, error) {
	text, err := json.Marshal(Header{Final: final, Data: r.Data})
	if err != nil {
		return nil, err
	}
	return &Drawn{Message: compact.New(text, r.Images...), final: final}, nil
}

// Failure is the result that says why a view cannot be drawn.
func Failure(err error) *Drawn {
	message := words.Of(err)
	text, _ := json.Marshal(Header{Final: true, Error: &message, Text: message.Error()})
	return &Drawn{Message: compact.New(text), final: true, short: budget.Short(err)}
}

// appendPart writes a part of a key behind its length, so that neighbours cannot run together.
func appendPart(text []byte, part any) []byte {
	word := func(n int) { text = binary.AppendVarint(text, int64(n)) }
	switch part := part.(type) {
	case string:
		word(len(part))
		return append(text, part...)
	case []byte:
		word(len(part))
		return append(text, part...)
	case bool:
		return strconv.AppendBool(text, part)
	case int:
		word(part)
	case float64:
		return binary.LittleEndian.AppendUint64(text, math.Float64bits(part))
	case []float64:
		word(len(part))
		for _, x := range part {
			text = binary.LittleEndian.AppendUint64(text, math.Float64bits(x))
		}
	case []any:
		word(len(part))
		for _, inner := range part {
			text = appendPart(text, inner)
		}
	default:
		encoded, err := json.Marshal(part)
		if err != nil {
			encoded = fmt.Append(nil, part) // it holds a NaN
		}
		return appendPart(text, encoded)
	}
	return text
}
