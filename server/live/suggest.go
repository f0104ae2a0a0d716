package live

import (
	"context"
	"encoding/json"

	"github.com/bplab/bplab/engine/analysis/suggest"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

// Suggestion answers a "suggest" message.
type Suggestion struct {
	Type string           `json:"type" ts:"'suggestion'"`
	Seq  int64            `json:"seq"`
	Runs []suggest.Answer `json:"runs"`
}

// suggest works out settings for an experiment that is about to be set. It leaves the job as it is.
// A large network's trials take seconds, in which the socket must still be read: unread pongs pass for a slow network.
func (c *Client) suggest(m Message) {
	c.suggesting.Wait()
	c.suggesting.Go(func() {
		if err := c.sendSuggestion(m); err != nil && c.ctx.Err() == nil {
			c.refuse(m.Seq, err)
		}
	})
}

func (c *Client) sendSuggestion(m Message) error {
	const questionBytes = 64
	ctx, end := c.hub.config.Budget.Begin(c.ctx, c.teacher)
	defer end()
	if err := budget.Reserve(ctx, cap(m.Experiment)+questionBytes*cap(m.Runs)); err != nil {
		return err
	}
	return c.Visitor.Account.Do(ctx, pool.Lab, func(ctx context.Context) error {
		plan, err := c.hub.config.Plans.Prepare(ctx, m.Experiment)
		if err != nil {
			return err
		}
		if err := budget.Reserve(ctx, suggest.Bytes(plan)); err != nil {
			return err
		}
		answers, err := suggest.Settings(ctx, plan, m.Runs)
		if err != nil {
			return err
		}
		text, err := json.Marshal(Suggestion{"suggestion", m.Seq, answers})
		if err == nil {
			c.Send(text)
		}
		return err
	})
}
