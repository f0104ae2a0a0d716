package pool

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bplab/bplab/engine/parallel"
)

func TestTheContextsThatWorkMayDeriveStillYield(t *testing.T) {
	type key struct{}
	for name, derive := range map[string]func(context.Context) context.Context{
		"with a value":   func(ctx context.Context) context.Context { return context.WithValue(ctx, key{}, 1) },
		"without cancel": parallel.WithoutCancel,
	} {
		synctest.Test(t, func(t *testing.T) {
			p := New(1)
			var steps [2]atomic.Int64
			var group sync.WaitGroup
			for i := range steps {
				group.Go(func() {
					_ = p.NewAccount().Do(t.Context(), Lab, func(ctx context.Context) error {
						// This is too short for the core to be taken from work that keeps it.
						for ctx = derive(ctx); ctx.Err() == nil && steps[i].Load() < 12; steps[i].Add(1) {
							time.Sleep(time.Millisecond)
						}
						if steps[1-i].Load() < 6 {
							t.Errorf("%s: one finished while the other had done %d steps", name, steps[1-i].Load())
						}
						return nil
					})
				})
			}
			group.Wait()
		})
	}
}

var hidesErr = regexp.MustCompile(`^With(Cancel|Timeout|Deadline|outCancel)`)

// derivations finds where code wraps a context that it was given in one whose Err would not reach the pool.
func derivations(file *ast.File) (found []token.Pos) {
	for node := range ast.Preorder(file) {
		call, ok := node.(*ast.CallExpr)
		if !ok || !hidesErr.MatchString(contextMember(call.Fun)) {
			continue
		}
		// A context from Background, a request's, or a job's lifetime cannot be the pool's.
		fresh := false
		for inner := range ast.Preorder(call.Args[0]) {
			if name, ok := inner.(*ast.Ident); ok && (name.Name == "Background" || name.Name == "Context" || name.Name == "lifetime") {
				fresh = true
			}
		}
		if !fresh {
			found = append(found, call.Pos())
		}
	}
	return found
}

func contextMember(expression ast.Expr) string {
	if selector, ok := expression.(*ast.SelectorExpr); ok {
		if owner, ok := selector.X.(*ast.Ident); ok && owner.Name == "context" {
			return selector.Sel.Name
		}
	}
	return ""
}

func TestNoWorkDerivesAContextThatStopsYielding(t *testing.T) {
	positions := token.NewFileSet()
	sample, _ := parser.ParseFile(positions, "", `package p; func f() { context.WithTimeout(ctx, 1); context.WithCancel(r.Context()) }`, 0)
	if found := derivations(sample); len(found) != 1 {
		t.Fatalf("found %d in the sample, want 1", len(found))
	}
	offThePool := regexp.MustCompile(`_test\.go$|/(pool|loadtest|parallel)/`)
	for _, root := range []string{"../../engine", "../../server"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || offThePool.MatchString(filepath.ToSlash(path)) {
				return err
			}
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			for _, at := range derivations(file) {
				t.Errorf("%s: work under this context would keep its core: see the package's comment", positions.Position(at))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
