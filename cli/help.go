package cli

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// chineseFile is kept out of the catalogues, which every page and take-home copy carries.
//
//go:embed help.zh.json
var chineseFile []byte

// translation replaces the English help, which stands beside each command and flag.
type translation struct {
	// Usage is cobra's template.
	Usage []string
	// Default replaces the words before a flag's default.
	Default string
	// Flags are those that cobra adds.
	Flags    map[string]string
	Commands map[string]commandHelp
}

type commandHelp struct {
	Short         string
	Long, Example []string
	Flags         map[string]string
}

func chineseHelp() (t translation) {
	if err := json.Unmarshal(chineseFile, &t); err != nil {
		panic(err)
	}
	return t
}

// apply rewrites the help of a command and of all below it.
func (t translation) apply(root *cobra.Command) {
	cobra.AddTemplateFunc("flags", func(flags *pflag.FlagSet) string {
		return strings.TrimRight(strings.ReplaceAll(flags.FlagUsages(), " (default ", t.Default), "\n")
	})
	root.SetUsageTemplate(strings.Join(t.Usage, "\n") + "\n")
	eachCommand(root, func(command *cobra.Command) {
		help := t.Commands[command.CommandPath()]
		command.Short = help.Short
		command.Long = strings.ReplaceAll(strings.Join(help.Long, "\n"), "{figures}", figureNames())
		command.Example = cmp.Or(strings.Join(help.Example, "\n"), command.Example)
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			flag.Usage = cmp.Or(help.Flags[flag.Name], t.Flags[flag.Name], flag.Usage)
		})
	})
}

// eachCommand first adds the help command and flags, which cobra would add only as it runs.
func eachCommand(command *cobra.Command, visit func(*cobra.Command)) {
	if !command.HasParent() {
		command.InitDefaultHelpCmd()
		command.InitDefaultVersionFlag()
	}
	command.InitDefaultHelpFlag()
	visit(command)
	for _, below := range command.Commands() {
		eachCommand(below, visit)
	}
}
