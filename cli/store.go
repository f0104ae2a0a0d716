package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/store"
)

func storeCommand() *cobra.Command {
	var dir string
	var rooms, yes bool
	command := &cobra.Command{
		Use:   "store",
		Short: "Show how full the store of links, tables and rooms is (stop the server first)",
		Args:  cobra.NoArgs,
		PersistentPreRunE: func(*cobra.Command, []string) (err error) {
			if dir == "" {
				dir, err = store.DefaultDir()
			}
			return err
		},
		RunE: func(command *cobra.Command, _ []string) error { return showStore(command, dir) },
	}
	clearing := &cobra.Command{
		Use:   "clear",
		Short: "Delete every link and uploaded table",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if !yes {
				return errors.Join(showStore(command, dir), errors.New("clearing breaks every link that was shared and cannot be undone; add --yes to go ahead"))
			}
			s, err := openStore(command, dir)
			if err != nil {
				return err
			}
			if err := s.Clear(rooms); err != nil {
				return err
			}
			return showStore(command, dir)
		},
	}
	command.PersistentFlags().StringVar(&dir, "data-dir", "", "the server's data folder (default: bplab in your configuration folder)")
	clearing.Flags().BoolVar(&rooms, "rooms", false, "delete every room too")
	clearing.Flags().BoolVar(&yes, "yes", false, "really delete")
	command.AddCommand(clearing)
	return command
}

func openStore(command *cobra.Command, dir string) (*store.Store, error) {
	s, err := store.Open(dir, store.Limits{})
	if err == nil {
		s.OnDamage(func(damage words.Message) { command.PrintErrln(damage.In(terminalLanguage())) })
	}
	return s, err
}

func showStore(command *cobra.Command, dir string) error {
	s, err := openStore(command, dir)
	if err != nil {
		return err
	}
	u, err := s.Usage()
	if err := errors.Join(err, s.Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(command.OutOrStdout(), "%s\n%d links and %d tables: %.1f of %d MB\nrooms: %.1f of %d MB\n",
		u.File, u.Links.Count, u.Tables.Count, float64(u.SharedBytes)/(1<<20), u.Limits.Shared>>20, float64(u.RoomsBytes)/(1<<20), u.Limits.Rooms>>20)
	return err
}
