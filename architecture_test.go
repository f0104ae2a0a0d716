package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// filesIn lists the files under root that have one of the extensions and are not tests.
func filesIn(t *testing.T, root string, extensions ...string) (paths []string) {
	t.Helper()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains(extensions, filepath.Ext(path)) && !strings.HasSuffix(path, "_test.go") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil || len(paths) == 0 {
		t.Fatalf("no source in %s: %v", root, err)
	}
	return paths
}

func TestEngineHasNoServerNoFilesNoClockAndNoGoroutines(t *testing.T) {
	outside := regexp.MustCompile(`^"(net|net/http.*|os|os/.*|.*/bplab/(server|web).*|.*/errgroup)"$`)
	clock := regexp.MustCompile(`^(time\.(Now|Since|Until|Sleep|After|Tick|NewTi)|context\.With(Timeout|Deadline))`)
	positions := token.NewFileSet()
	for _, path := range filesIn(t, "engine", ".go") {
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		if strings.HasSuffix(file.Name.Name, "test") {
			continue // support for tests, which the program does not contain
		}
		for node := range ast.Preorder(file) {
			bent := false
			switch n := node.(type) {
			case *ast.ImportSpec:
				bent = outside.MatchString(n.Path.Value)
			case *ast.GoStmt:
				bent = true
			case *ast.SelectorExpr:
				owner, named := n.X.(*ast.Ident)
				bent = n.Sel.Name == "Go" || named && clock.MatchString(owner.Name+"."+n.Sel.Name)
			}
			if bent {
				t.Errorf("%s: this belongs in the server or a command", positions.Position(node.Pos()))
			}
		}
	}
}

func TestArchitecturePageNamesEveryPackage(t *testing.T) {
	page := read(t, "docs/architecture.md")
	for _, root := range []string{"engine", "server"} {
		seen := map[string]bool{root: true}
		for _, path := range filesIn(t, root, ".go") {
			folder := filepath.Dir(path)
			if !seen[folder] && !regexp.MustCompile("[`/]"+filepath.Base(folder)+"`").MatchString(page) {
				t.Errorf("docs/architecture.md lacks %s", folder)
			}
			seen[folder] = true
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
