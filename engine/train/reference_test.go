package train

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/words"
)

var update = flag.Bool("update", false, "rewrite the tables of parameters in the manual")

func TestTheReferenceListsWhatIsDeclared(t *testing.T) {
	chinese := words.Catalogue(words.Chinese)
	checkReference(t, "../../docs/algorithms.md", "| algorithm | MATLAB | parameters |", ", ", func(string) any { return "" })
	checkReference(t, "../../docs/zh/algorithms.md", "| 算法 | MATLAB | 参数 |", "；", func(id string) any {
		if chinese[id] == nil {
			t.Errorf("the catalogue lacks %s", id)
		}
		return chinese[id]
	})
}

// checkReference holds the table that ends a page to the declarations. label gives the words, if any, that go before a name.
func checkReference(t *testing.T, page, head, separator string, label func(id string) any) {
	t.Helper()
	content, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	phrase := func(parts ...any) string { return strings.Join(strings.Fields(fmt.Sprintln(parts...)), " ") }
	text := strings.ReplaceAll(string(content), "\r\n", "\n")
	want, _, _ := strings.Cut(text, head)
	want += head + "\n|---|---|---|\n"
	for _, a := range Algorithms() {
		var params []string
		for _, p := range a.Params {
			name := "`" + p.Name + "`"
			if p.Matlab != "" {
				name += " (`" + p.Matlab + "`)"
			}
			params = append(params, phrase(label("param."+p.Name), name, p.Symbol, p.Default))
		}
		want += fmt.Sprintf("| %s | %s | %s |\n", phrase(label("algorithm."+a.Name), "`"+a.Name+"`"), a.Matlab, strings.Join(params, separator))
	}
	if *update {
		if err := os.WriteFile(page, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	} else if text != want {
		t.Errorf("%s is out of date: run this test with -update", page)
	}
}
