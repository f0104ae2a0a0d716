package live

import (
	"encoding/json"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
)

const (
	maxEpoch = experiment.MaxEpochs
	// MaxSpeed is the highest speed, in epochs a second, short of flat out.
	MaxSpeed = 1_000_000
)

// Command is an order to a job. Members that are nil leave things as they are.
type Command struct {
	Seq int64 `json:"seq,omitempty"`
	// Experiment is the JSON of a whole experiment.
	Experiment json.RawMessage `json:"experiment,omitempty"`
	Epoch      *int            `json:"epoch,omitempty"`
	Playing    *bool           `json:"playing,omitempty"`
	// Speed is in epochs a second; 0 is flat out.
	Speed *float64 `json:"speed,omitempty"`

	step   int
	replay bool // from the start, if the experiment has ended
	from   *Client
}

// Message is anything that a client may send.
type Message struct {
	Type string `json:"type"`
	Command
	By      *int            `json:"by,omitempty"`
	Visible *bool           `json:"visible,omitempty"`
	Extras  []string        `json:"extras,omitempty"`
	ID      *int64          `json:"id,omitempty"`
	Rev     int64           `json:"rev,omitempty"`
	View    string          `json:"view,omitempty"`
	Options json.RawMessage `json:"options,omitempty"`
}

// decode reads a message, and checks it if its type is one of the protocol's own. It returns what
// it could read even with an error, so that the refusal can name the seq.
func decode(text []byte) (m Message, own bool, err error) {
	err = json.Unmarshal(text, &m)
	missing := ""
	need := func(member string, present bool) {
		if !present {
			missing = member
		}
	}
	switch m.Type {
	case "set":
		need("experiment", len(m.Experiment) > 0)
	case "seek":
		need("epoch", m.Epoch != nil)
	case "speed":
		need("speed", m.Speed != nil)
	case "visibility":
		need("visible", m.Visible != nil)
	case "watch", "unwatch":
		need("id", m.ID != nil)
	case "play", "pause", "step", "extras", "":
	default:
		return m, false, nil // an extension may use the same names for other kinds of value
	}
	switch {
	case err != nil:
		err = words.New("live.badMessage", "cause", clip(err.Error()))
	case m.Type == "":
		err = words.New("live.unknownType", "type", "")
	case missing != "":
		err = words.New("live.missing", "type", m.Type, "member", missing)
	case m.Epoch != nil && (*m.Epoch < 0 || *m.Epoch > maxEpoch):
		err = words.New("live.outOfRange", "member", "epoch", "value", *m.Epoch, "low", 0, "high", maxEpoch)
	case m.By != nil && (*m.By < -maxEpoch || *m.By > maxEpoch):
		err = words.New("live.outOfRange", "member", "by", "value", *m.By, "low", -maxEpoch, "high", maxEpoch)
	case m.Speed != nil && *m.Speed != 0 && (*m.Speed < 1 || *m.Speed > MaxSpeed):
		err = words.New("live.badSpeed", "value", *m.Speed, "high", MaxSpeed)
	}
	return m, true, err
}

// command is the order in a message that steers the job.
func (m Message) command() Command {
	command := Command{Seq: m.Seq}
	switch m.Type {
	case "set":
		command = m.Command
	case "play":
		command.Playing, command.replay = new(true), true
	case "pause":
		command.Playing = new(false)
	case "step":
		command.Playing, command.step = new(false), 1
		if m.By != nil {
			command.step = *m.By
		}
	case "seek":
		command.Epoch = m.Epoch
	case "speed":
		command.Speed = m.Speed
	}
	return command
}

// clip keeps a client's own text short when it is quoted back.
func clip(text string) string {
	if len(text) > 200 {
		return text[:200] + "…"
	}
	return text
}
