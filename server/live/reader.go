package live

import (
	"bytes"
	"context"
	"errors"
	"io"
	"maps"

	"golang.org/x/time/rate"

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
		defer c.wake()
		return c.adjust(m)
	case "watch", "unwatch":
		defer c.wake()
		return c.watch(ctx, m)
	}
	c.mu.Lock()
	job, steers := c.job, c.steers
	c.mu.Unlock()
	if !steers {
		return words.New("live.readOnly")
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
	job.Order(c.ctx, command)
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
