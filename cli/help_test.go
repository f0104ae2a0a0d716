package cli

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

var (
	han = regexp.MustCompile(`\p{Han}`)
	// typed matches what a user types, and so is the same in both languages.
	typed = regexp.MustCompile(`--[a-z-]+|\.(png|svg|pdf|gif|csv|xlsx|zip|py|md|mat)\b|\b\d+\b`)
)

// helpTexts lists every text of the help by its place.
func helpTexts(t *testing.T, lang string) map[string]string {
	t.Setenv("BPLAB_LANG", lang)
	texts := map[string]string{}
	eachCommand(rootCommand(), func(command *cobra.Command) {
		path := command.CommandPath()
		if texts[path] = command.Short; command.Long != "" {
			texts[path+", at length"] = command.Long
		}
		command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden {
				texts[path+" --"+flag.Name] = flag.Usage
			}
		})
	})
	return texts
}

func TestEveryCommandAndFlagHasHelpInBothLanguages(t *testing.T) {
	english, chinese := helpTexts(t, ""), helpTexts(t, "zh")
	typedIn := func(text string) []string {
		return slices.Compact(slices.Sorted(slices.Values(typed.FindAllString(text, -1))))
	}
	for place, text := range english {
		if text == "" || han.MatchString(text) || !han.MatchString(chinese[place]) || !slices.Equal(typedIn(text), typedIn(chinese[place])) {
			t.Errorf("%s is %q in English and %q in Chinese", place, text, chinese[place])
		}
	}
	for path, help := range chineseHelp().Commands {
		if english[path] == "" {
			t.Errorf("there is no command %s", path)
		}
		for name := range help.Flags {
			if english[path+" --"+name] == "" {
				t.Errorf("%s has no --%s", path, name)
			}
		}
	}
}

func TestHelpIsPrintedInTheTerminalsLanguage(t *testing.T) {
	t.Setenv("BPLAB_LANG", "zh")
	english := regexp.MustCompile(`(?i)usage|examples:|flags:|commands:|default|\bthe\b|\bfor\b|\{`)
	for args, want := range map[string]string{
		"--help": `(?s)用法：.*命令：.*loadtest.*--lan`, "help plot": `(?s)surface-3d.*--figure.*\(默认 "error"\)`, "store clear -h": `(?s)--yes.*--data-dir`,
	} {
		var out bytes.Buffer
		root := rootCommand()
		root.SetArgs(strings.Fields(args))
		root.SetOut(&out)
		if err := root.Execute(); err != nil || !regexp.MustCompile(want).Match(out.Bytes()) || english.Match(out.Bytes()) {
			t.Errorf("bplab %s prints %s (%v)", args, &out, err)
		}
	}
}
