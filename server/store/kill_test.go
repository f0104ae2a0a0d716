package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
)

const saverDir = "BPLAB_TEST_SAVER_DIR"

func linkContent(label string) []byte { return []byte(strings.Repeat(label, 700)) }

// saveForever is the process that gets killed. It prints each id as a server would hand it out.
func saveForever(t *testing.T, dir string) {
	s := open(t, dir, Limits{})
	for writer := range 4 {
		go func() {
			for n := 0; ; n++ {
				label := fmt.Sprintf("%d/%d/%d", os.Getpid(), writer, n)
				if id, err := s.Put(Links, Owner(label), linkContent(label)); err == nil {
					fmt.Println(id, label)
				}
			}
		}()
	}
	_, _ = os.Stdin.Read(make([]byte, 1)) // returns if the test itself dies
}

func TestKillDuringSavesLosesNoLink(t *testing.T) {
	if dir := os.Getenv(saverDir); dir != "" {
		saveForever(t, dir)
		return
	}
	dir := t.TempDir()
	handedOut := map[string]string{}
	for round := range 5 {
		saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		saver.Env = append(os.Environ(), saverDir+"="+dir)
		_, err := saver.StdinPipe()
		must(t, err)
		out, err := saver.StdoutPipe()
		must(t, err)
		must(t, saver.Start())
		lines := bufio.NewScanner(out)
		for n := 0; lines.Scan(); n++ {
			id, label, _ := strings.Cut(lines.Text(), " ")
			if handedOut[id] = label; n == 5+7*round {
				must(t, saver.Process.Kill())
			}
		}
		_ = saver.Wait()
	}
	s := open(t, dir, Limits{})
	for id, label := range handedOut {
		if got, err := s.Get(Links, id); err != nil || string(got) != string(linkContent(label)) {
			t.Errorf("link %s: %v", id, err)
		}
	}
	if len(handedOut) < 100 {
		t.Errorf("only %d links were handed out", len(handedOut))
	}
}
