package browsertests

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience bounds every wait. It is only ever used up by a failing test, so it can be long.
const patience = 60 * time.Second

// lanHost resolves to loopback in the browser, yet is no secure context, like a classroom address.
const lanHost = "classroom.test"

var (
	scratch      string
	closeBrowser = func() {}
)

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "bplab-browsertests"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	m.Run()
	closeBrowser()
	_ = os.RemoveAll(scratch)
}

// eventually polls until done, and fails the test when patience runs out.
func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(40 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

var buildProgram = sync.OnceValues(func() (string, error) {
	// The test cache watches the files a test looks at, and cannot see what the compiler reads.
	err := filepath.WalkDir("..", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if name := entry.Name(); entry.IsDir() && path != ".." && (strings.HasPrefix(name, ".") || name == "node_modules") {
			return filepath.SkipDir
		}
		_, err = os.Lstat(path)
		return err
	})
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "bplab.exe") // Windows needs the suffix, and no other system minds
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "..").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building bplab: %w\n%s", err, output)
	}
	return path, nil
})

// program returns the path of the bplab binary, which is built once.
func program(t testing.TB) string {
	t.Helper()
	path, err := buildProgram()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// command runs bplab with the given standard input and returns what it prints.
func command(t testing.TB, input string, args ...string) []byte {
	t.Helper()
	var complaint strings.Builder
	cmd := exec.CommandContext(t.Context(), program(t), args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), &complaint
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("bplab %s: %v\n%s", strings.Join(args, " "), err, &complaint)
	}
	return output
}

// findProgram returns the first of the programs that is installed, or "".
func findProgram(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func findBrowser() string {
	return cmp.Or(os.Getenv("BPLAB_BROWSER"), findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge"))
}

// need skips a test that lacks a program, except in CI, where it fails.
func need(t testing.TB, found bool, missing string) {
	t.Helper()
	switch {
	case testing.Short():
		t.Skip("browsers are slow")
	case found:
	case os.Getenv("CI") == "true":
		t.Fatal(missing)
	default:
		t.Skip(missing)
	}
}

func needBrowser(t testing.TB) {
	t.Helper()
	need(t, findBrowser() != "", "no Chromium on PATH: install it, or name a browser in BPLAB_BROWSER")
}

var sharedBrowser = sync.OnceValues(func() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(findBrowser()),
		chromedp.StartTimeout(2*patience),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium refuses to start as root otherwise
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+lanHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closeBrowser = func() { cancel(); release() }
	return ctx, chromedp.Do(ctx)
})
