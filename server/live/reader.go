package live

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math/rand/v2"

	"golang.org/x/time/rate"

	"github.com/bplab/bplab/engine/analysis/suggest"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/view"
)

const (
	messagesPerSecond = 120
	inBytesPerSecond  = 2 << 20
	maxWatches        = 48
	// decodeTimes its length is the most that decoding a message takes: a list of empty strings.
	decodeTimes = 12
)

func (c *Client) read() error {
	messages := rate.NewLimiter(messagesPerSecond, 2*messagesPerSecond)
	traffic := rate.NewLimiter(inBytesPerSecond, 2*inBytesPerSecond)
	for {
		if err := messages.Wait(c.ctx); err != nil {
			return err
		}
		body, err := c.transport.Receive()
		if err != nil {
			return err
		}
		if err := c.receive(body, traffic); err != nil {
			return err
		}
	}
}

// receive reads one message and carries it out. Its error ends the connection.
func (c *Client) receive(body io.Reader, traffic *rate.Limiter) error {
	ctx, end := c.hub.config.Budget.Begin(c.ctx, c.teacher)
	defer end()
	// A limit in the transport would close it before the client could be told why.
	text, err := budget.ReadAll(ctx, io.LimitReader(body, MaxMessage+1), MaxMessage)
	if len(text) > MaxMessage {
		return words.New("live.longMessage", "limit", MaxMessage>>20)
	}
	if err = errors.Join(err, traffic.WaitN(c.ctx, len(text))); err == nil && len(text) > budget.SmallText {
		err = budget.Reserve(ctx, decodeTimes*len(text))
	}
	if err != nil {
		return err
	}
	m, own, err := decode(text)
	if err == nil && own {
		err = c.apply(ctx, m)
	} else if err == nil {
		err = c.extend(m.Type, text)
	}
	if err != nil {
		c.refuse(m.Seq, err)
	}
	return nil
}

func (c *Client) extend(messageType string, text []byte) error {
	for _, e := range c.hub.extensions {
		if known, err := e.Handle(c, messageType, text); known || err != nil {
			return err
		}
	}
	return words.New("live.unknownType", "type", clip(messageType))
}

func (c *Client) apply(ctx context.Context, m Message) error {
	switch m.Type {
	case "visibility", "extras":
		defer c.wakeup.send()
		return c.adjust(m)
	case "watch", "unwatch":
		defer c.wakeup.send()
		return c.watch(ctx, m)
	}
	c.mu.Lock()
	job, steers := c.job, c.steers
	c.mu.Unlock()
	if !steers {
		return words.New("live.readOnly")
	}
	if m.Type == "suggest" {
		c.suggest(m)
		return nil
	}
	command := m.command()
	command.from = c
	if size := cap(command.Experiment); size > budget.SmallText { // it may wait in the job's queue
		kept, err := c.hub.config.Budget.Keep(ctx, size)
		if err != nil {
			return err
		}
		budget.Tie(kept, &command.Experiment[0])
	}
	// An uneven gap keeps those who were held together from being let go together.
	gap := job.pace().edits
	c.edits.order(command, gap*3/4+rand.N(gap/2+1), func(command Command) { job.Order(c.ctx, command) })
	return nil
}

// adjust changes what the client is sent.
func (c *Client) adjust(m Message) (err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch m.Type {
	case "visibility":
		c.hidden = !*m.Visible
		c.job.enter(c, *m.Visible)
	case "extras":
		var chosen extras
		if chosen, err = parseExtras(m.Extras); err == nil {
			c.extras = chosen
		}
	}
	return err
}

// watch starts, replaces or ends a view.
func (c *Client) watch(ctx context.Context, m Message) error {
	watches := map[int64]*Message{}
	maps.Copy(watches, c.watches) // only this goroutine changes them
	if delete(watches, *m.ID); m.Type == "watch" {
		if len(watches) >= maxWatches {
			return words.New("live.manyWatches", "limit", maxWatches)
		}
		c.mu.Lock()
		if c.follower {
			m.View = view.ForFollower(m.View)
		}
		c.mu.Unlock()
		// What is too long is kept only as far as the renderer needs to refuse it.
		options := bytes.Clone(m.Options[:min(len(m.Options), view.MaxOptions+1)])
		watches[*m.ID] = &Message{View: clip(m.View), Options: options, Rev: m.Rev}
	}
	size := socketBytes
	for _, asked := range watches {
		size += watchBytes + optionBytes*len(asked.Options)
	}
	if err := c.memory.Resize(ctx, size); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.watches = watches
	return nil
}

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
	By      *int               `json:"by,omitempty"`
	Visible *bool              `json:"visible,omitempty"`
	Extras  []string           `json:"extras,omitempty"`
	ID      *int64             `json:"id,omitempty"`
	Rev     int64              `json:"rev,omitempty"`
	View    string             `json:"view,omitempty"`
	Options json.RawMessage    `json:"options,omitempty"`
	Runs    []suggest.Question `json:"runs,omitempty"`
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
	case "set", "suggest":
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
