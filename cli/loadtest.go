package cli

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"time"

	"github.com/spf13/cobra"

	"github.com/bplab/bplab/server/loadtest"
)

func loadtestCommand() *cobra.Command {
	var class loadtest.Class
	var asJSON, asServer bool
	var profile string
	var roundTrip int32
	command := &cobra.Command{
		Use:     "loadtest",
		Short:   "Play a class against a server of its own on loopback, and print the figures",
		Example: "  bplab loadtest --students 300\n  bplab loadtest --follow --students 2000 --json\n  bplab loadtest --students 120 --link 20",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
			defer stop()
			if asServer {
				return loadtest.Serve(ctx, command.InOrStdin(), command.OutOrStdout(), profile)
			}
			if class.Link.Megabits == 0 && (command.Flags().Changed("round-trip") || command.Flags().Changed("loss")) {
				return errors.New("--round-trip and --loss describe a link: give its speed too, such as --link 20")
			}
			class.Link.RoundTrip = time.Duration(roundTrip) * time.Millisecond
			self, err := os.Executable()
			if err != nil {
				return err
			}
			// A process of its own keeps the students out of the server's memory and scheduler.
			server := exec.Command(self, "loadtest", "--as-server", "--profile", profile)
			server.Stderr = command.ErrOrStderr()
			report, err := loadtest.Run(ctx, class, server)
			if err != nil {
				return err
			}
			if asJSON {
				encoder := json.NewEncoder(command.OutOrStdout())
				encoder.SetIndent("", "  ")
				return encoder.Encode(report)
			}
			return report.Print(command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.IntVar(&class.Students, "students", 30, "how many students, each on a socket of their own")
	flags.Float64Var(&class.Seconds, "seconds", 10, "how long to measure, once all have joined")
	flags.BoolVar(&class.Follow, "follow", false, "the students watch one teacher's race")
	flags.BoolVar(&class.Plain, "plain", false, "ask for JSON and PNG, and not for the compact form that the page uses")
	flags.IntVar(&class.Stalled, "stalled", 0, "further clients that never read")
	flags.IntVar(&class.Heavy, "heavy", 0, "further clients that train flat out at the size limits")
	flags.IntVar(&class.Churn, "churn", 0, "further clients that keep joining and leaving, so many a second")
	flags.Float64Var(&class.Link.Megabits, "link", 0, "the students share a simulated network of so many Mbit/s")
	flags.Int32Var(&roundTrip, "round-trip", 50, "with --link, its round trip in milliseconds")
	flags.Float64Var(&class.Link.LossPercent, "loss", 1, "with --link, the percentage of segments that it loses")
	flags.BoolVar(&asJSON, "json", false, "print JSON")
	flags.StringVar(&profile, "profile", "", "write the server's processor profile to this file")
	flags.BoolVar(&asServer, "as-server", false, "be the server under test")
	_ = flags.MarkHidden("as-server")
	return command
}
