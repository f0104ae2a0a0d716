package train

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table of parameters in the manual")

func TestTheReferenceListsWhatIsDeclared(t *testing.T) {
	const page, head = "../../docs/algorithms.md", "| algorithm | MATLAB | parameters |\n|---|---|---|\n"
	content, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(content), "\r\n", "\n")
	want, _, _ := strings.Cut(text, head)
	want += head
	for _, a := range Algorithms() {
		var params []string
		for _, p := range a.Params {
			name := "`" + p.Name + "`"
			if p.Matlab != "" {
				name += " (`" + p.Matlab + "`)"
			}
			params = append(params, strings.Join(strings.Fields(fmt.Sprint(name, " ", p.Symbol, " ", p.Default)), " "))
		}
		want += fmt.Sprintf("| `%s` | %s | %s |\n", a.Name, a.Matlab, strings.Join(params, ", "))
	}
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if text != want {
		t.Error("docs/algorithms.md is out of date: run this test with -update")
	}
}
