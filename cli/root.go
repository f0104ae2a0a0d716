// Package cli is the command line, a file for each command.
package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/bplab/bplab/engine/words"
)

// version is the one given to Main, or else the module's.
var version string

// source is the program's own, from which `pack` builds the WebAssembly.
var source fs.FS

// Main runs the command in the arguments, and exits if it fails.
func Main(released string, own fs.FS) {
	version, source = released, own
	if info, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, info.Main.Version)
	}
	if err := rootCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "bplab:", words.Of(err).In(terminalLanguage()))
		os.Exit(1)
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "bplab",
		Short: "BP Lab shows how neural networks learn",
		Long: `BP Lab shows how neural networks learn.

With no command it serves the lab on this computer and opens it in a browser.
Set BPLAB_LANG=zh for messages and help in Chinese.`,
		Example: `  bplab                                      open the lab
  bplab serve --lan                          let a class join from their phones
  bplab run race.json                        train an experiment and print the result
  bplab plot race.json --figure error -o e.pdf
  bplab pack -o bplab.html                   write the lab as one file that needs no server`,
		Version: version, Args: cobra.NoArgs, SilenceUsage: true, SilenceErrors: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	serve := serveCommand()
	root.RunE = serve.RunE
	root.Flags().AddFlagSet(serve.Flags())
	root.AddCommand(serve, runCommand(), plotCommand(), modelCommand(), lessonsCommand(), markCommand(), packCommand(), dataCommand(), storeCommand(), teacherCommand(), loadtestCommand())
	if terminalLanguage() == words.Chinese {
		chineseHelp().apply(root)
	}
	return root
}

// terminalLanguage is English unless asked for otherwise, since scripts read these messages too.
func terminalLanguage() words.Language { return words.Match(os.Getenv("BPLAB_LANG")) }
