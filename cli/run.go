package cli

import (
	"context"
	"fmt"
	"os"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/bplab/bplab/engine/experiment/result"
	"github.com/bplab/bplab/server/pool"
)

func runCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "run FILE",
		Short:   "Train an experiment and print the result as JSON",
		Long:    "Train the experiment in FILE (- is standard input) and print the result as JSON.",
		Example: "  bplab run examples/local-minimum.json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			plan, err := loadPlan(args[0], cmd.InOrStdin())
			if err != nil {
				return err
			}
			outcome, err := result.Compute(cmd.Context(), plan, onEveryCore)
			if err != nil {
				return err
			}
			return outcome.Write(cmd.OutOrStdout())
		},
	}
}

// onEveryCore runs the pieces side by side, and counts them off where standard error is a terminal.
func onEveryCore(ctx context.Context, count int, piece func(ctx context.Context, i int)) {
	show := func(string, ...any) {}
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		show = func(format string, args ...any) { fmt.Fprintf(os.Stderr, format, args...) }
	}
	var done atomic.Int64
	show("\r0/%d", count)
	pool.Every(ctx, count, func(ctx context.Context, i int) {
		piece(ctx, i)
		show("\r%d/%d", done.Add(1), count)
	})
	show("\r%24s\r", "")
}
