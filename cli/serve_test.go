package cli

import (
	"bufio"
	"context"
	"io"
	"strings"
	"testing"

	"github.com/bplab/bplab/server"
	"github.com/bplab/bplab/server/budget"
)

func TestServeFindsItsOwnCopyAndStopsCleanly(t *testing.T) {
	flags := serveFlags{address: "127.0.0.1:0", memory: budget.DefaultProcess, options: server.Options{DataDir: t.TempDir()}}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, out := io.Pipe()
	stopped := make(chan error, 1)
	go func() {
		stopped <- serve(ctx, flags, true, out)
		_ = out.Close()
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	_ = printed.Close()
	_, address, found := strings.Cut(line, "http://")
	if !found {
		t.Fatalf("printed %q: %v", line, <-stopped)
	}

	var second strings.Builder
	if err := serve(ctx, flags, false, &second); err != nil || !strings.Contains(second.String(), "already running at http://"+address) {
		t.Errorf("a second copy printed %q: %v", second.String(), err)
	}
	flags.lan = true
	if err := serve(ctx, flags, false, io.Discard); err == nil || !strings.Contains(err.Error(), "--lan") {
		t.Errorf("a second copy with --lan: %v", err)
	}
	interrupt()
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}

func TestServeSpeaksBothLanguagesOnlyToAPersonWhoChoseNone(t *testing.T) {
	const english, chinese = "Press Ctrl-C to stop.", "按 Ctrl-C 停止。"
	for _, c := range []struct {
		open         bool
		chosen, want string
	}{{true, "", english + "\n" + chinese}, {true, "zh", chinese}, {true, "en", english}, {false, "", english}} {
		t.Setenv("BPLAB_LANG", c.chosen)
		if got := (serveFlags{open: c.open}).say("server.howToStop"); got != c.want {
			t.Errorf("%+v: %q", c, got)
		}
	}
}

func TestServeNamesABadFlag(t *testing.T) {
	for want, flags := range map[string]serveFlags{
		"--addr":       {address: "8080", memory: budget.DefaultProcess},
		"--memory":     {address: "127.0.0.1:0", memory: 100},
		"--public-url": {address: "127.0.0.1:0", memory: budget.DefaultProcess, publicURL: "example.edu"},
	} {
		flags.options.DataDir = t.TempDir()
		if err := serve(t.Context(), flags, true, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", want, err)
		}
	}
}
