package browsertests

import (
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

// labServer is one bplab process with a port and a data directory of its own.
type labServer struct {
	// URL is the address on loopback, and LANURL the same under lanHost. Neither ends in a slash.
	URL, LANURL string
	DataDir     string

	t           testing.TB
	args        []string
	log         *os.File
	process     *exec.Cmd
	exited      chan struct{}
	interrupted atomic.Bool
}

// startServer serves the lab until the test ends. In flags, {lan} stands for LANURL.
func startServer(t testing.TB, flags ...string) *labServer {
	t.Helper()
	needBrowser(t)
	program(t)
	// The port is chosen here, so that a restart comes back on it and flags can name it.
	address := freeAddress(t)

	s := &labServer{t: t, URL: "http://" + address, DataDir: t.TempDir()}
	s.LANURL = strings.Replace(s.URL, "127.0.0.1", lanHost, 1)
	s.args = []string{"serve", "--addr", address, "--data-dir", s.DataDir}
	for _, flag := range flags {
		s.args = append(s.args, strings.ReplaceAll(flag, "{lan}", s.LANURL))
	}
	var err error
	s.log, err = os.Create(filepath.Join(t.TempDir(), "server.log"))
	must(t, err)
	t.Cleanup(func() {
		s.kill()
		if t.Failed() {
			t.Logf("the server said:\n%s", s.output())
		}
		must(t, s.log.Close())
	})
	s.start()
	return s
}

func freeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

// start launches the process, on the same port and data as before, and waits until it answers.
func (s *labServer) start() {
	s.t.Helper()
	process, exited := exec.Command(program(s.t), s.args...), make(chan struct{})
	process.Stdout, process.Stderr = s.log, s.log
	must(s.t, process.Start())
	s.process, s.exited = process, exited
	go func() {
		_ = process.Wait()
		close(exited)
	}()
	client := http.Client{Timeout: patience}
	eventually(s.t, "the server to answer", func() bool {
		if s.hasExited() {
			s.t.Fatal("the server stopped as it started")
		}
		response, err := client.Get(s.URL + "/healthz")
		return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
	})
}

// stop ends the server as Ctrl-C does, and fails unless it leaves cleanly.
func (s *labServer) stop() {
	s.t.Helper()
	s.interrupted.Store(true)
	if s.process.Process.Signal(os.Interrupt) != nil { // Windows has no such signal
		s.kill()
		return
	}
	eventually(s.t, "the server to stop", s.hasExited)
	if !s.process.ProcessState.Success() {
		s.t.Errorf("the server stopped with %v", s.process.ProcessState)
	}
}

// kill ends the server without warning.
func (s *labServer) kill() {
	if s.process != nil {
		s.interrupted.Store(true)
		_ = s.process.Process.Kill()
		<-s.exited
	}
}

func (s *labServer) hasExited() bool {
	select {
	case <-s.exited:
		return true
	default:
		return false
	}
}

// output is all that the server has printed.
func (s *labServer) output() string {
	content, _ := os.ReadFile(s.log.Name())
	return string(content)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
