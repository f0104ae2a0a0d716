package cli

import (
	"cmp"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server"
	"github.com/bplab/bplab/server/store"
)

// ticketTime is how long a teacher's link is good for, unless asked otherwise.
const ticketTime = 15 * time.Minute

func teacherCommand() *cobra.Command {
	var dir, address string
	var valid time.Duration
	command := &cobra.Command{
		Use:     "teacher",
		Short:   "Print a link that makes one browser the teacher's",
		Example: "  bplab teacher\n  bplab teacher --data-dir /var/lib/bplab --valid 72h",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if valid <= 0 {
				return fmt.Errorf("--valid is %v, but must be a length of time such as 15m or 72h", valid)
			}
			if dir == "" {
				if dir, err = store.DefaultDir(); err != nil {
					return err
				}
			}
			running, ok := server.FindRunning(command.Context(), dir)
			if !ok {
				return words.New("room.notRunning", "dir", dir)
			}
			link, err := server.TeacherLink(dir, cmp.Or(address, running.Public, running.URL), valid)
			if err == nil {
				_, err = fmt.Fprintln(command.OutOrStdout(), link)
			}
			return err
		},
	}
	flags := command.Flags()
	flags.StringVar(&dir, "data-dir", "", "the running server's data folder (default: bplab in your configuration folder)")
	flags.StringVar(&address, "url", "", "the address at which you open the lab (default: its public address, or else its own)")
	flags.DurationVar(&valid, "valid", ticketTime, "how long the link may wait to be opened; it works once")
	return command
}
