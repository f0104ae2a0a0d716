package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"
)

// Listen opens a port. With orNext, a busy one gives way to the next free one.
func Listen(host, port string, orNext bool) (net.Listener, error) {
	listener, err := listenAlone(host, port)
	if err == nil {
		return listener, nil
	}
	if first, bad := strconv.Atoi(port); orNext && bad == nil {
		for next := first + 1; next < first+20; next++ {
			if listener, err := listenAlone(host, strconv.Itoa(next)); err == nil {
				return listener, nil
			}
		}
		return net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	return nil, fmt.Errorf("%w; choose another address with --addr", err)
}

// listenAlone tries loopback first. macOS and Windows let a program listen on all addresses while
// another holds the same port on loopback, and the printed address would then open that other.
func listenAlone(host, port string) (net.Listener, error) {
	if host == "" {
		probe, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
		if err != nil {
			return nil, err
		}
		_ = probe.Close()
	}
	return net.Listen("tcp", net.JoinHostPort(host, port))
}

// TuneRuntime sets the process up for serving, and returns the number of cores.
func TuneRuntime() int {
	// The pool keeps a thread busy for each core, and without a spare a slider's message would wait 10 ms.
	cores := runtime.GOMAXPROCS(0)
	runtime.GOMAXPROCS(cores + 1)
	return cores
}

// Serve answers on listener until ctx is done, then closes the server.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	front := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 20 * time.Second,
		WriteTimeout:      bodyTime + 4*workTime,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ConnState:         followConnection,
		BaseContext:       func(net.Listener) context.Context { return ctx },
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- front.Serve(countedListener{listener, s.budget}) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	patience, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if front.Shutdown(patience) != nil {
		_ = front.Close()
	}
	return errors.Join(err, s.Close())
}

// LocalURL is the lab's address on the machine that listens at address.
func LocalURL(address *net.TCPAddr) string {
	if address.IP.IsUnspecified() {
		address = &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: address.Port}
	}
	return "http://" + address.String() + "/"
}

// Running describes the server that is using a data folder.
type Running struct {
	URL string `json:"url"`
	LAN bool   `json:"lan"`
	// Public is its public address, if it has one.
	Public string `json:"public,omitempty"`
}

const runningFile = "running.json"

// MarkRunning notes the server's address in its data folder, for [FindRunning].
func (s *Server) MarkRunning(url string) (unmark func()) {
	path := filepath.Join(s.options.DataDir, runningFile)
	running := Running{URL: url, LAN: s.options.LAN}
	if s.options.PublicURL != nil {
		running.Public = s.options.PublicURL.String()
	}
	note, _ := json.Marshal(running)
	if err := os.WriteFile(path, note, 0o600); err != nil {
		s.log.Warn("could not note the address", "error", err)
	}
	return func() { _ = os.Remove(path) }
}

// FindRunning returns the server that is using dataDir, if its note is there and it answers.
func FindRunning(ctx context.Context, dataDir string) (other Running, ok bool) {
	note, err := os.ReadFile(filepath.Join(dataDir, runningFile))
	if err != nil || json.Unmarshal(note, &other) != nil {
		return other, false
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, other.URL+"healthz", nil)
	if err != nil {
		return other, false
	}
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}
	response, err := client.Do(request)
	if err != nil {
		return other, false
	}
	defer func() { _ = response.Body.Close() }()
	var answer Health
	return other, json.NewDecoder(response.Body).Decode(&answer) == nil && answer.Program == program
}

const program = "bplab"

// Health is the answer of /healthz.
type Health struct {
	Status  string `json:"status"`
	Program string `json:"program"`
	Version string `json:"version"`
	Sockets int    `json:"sockets"`
	Labs    int    `json:"labs"`
}

func (s *Server) health(_ http.ResponseWriter, _ *http.Request) (any, error) {
	sockets, labs := s.hub.Count()
	return Health{"ok", program, s.options.Version, sockets, labs}, nil
}
