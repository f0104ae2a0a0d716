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
func (c *Client) suggest(ctx context.Context, m Message) error {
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
