package loadtest

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"runtime"
	"runtime/metrics"
	"runtime/pprof"
	"sync"
	"time"

	"github.com/bplab/bplab/server"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/room"
)

// vitals is what the server under test says of itself, a line of JSON for each line that it reads.
type vitals struct {
	Port, Goroutines                                int
	PeakMegabytes, ReservedMegabytes, HeapMegabytes float64
	// Ticket lets the teacher in.
	Ticket string
}

// Serve is the server under test: the real one, on loopback, until in is closed.
func Serve(ctx context.Context, in io.Reader, out io.Writer, profile string) error {
	dir, err := os.MkdirTemp("", "bplab-loadtest")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	if profile != "" {
		file, err := os.Create(profile)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	budget.LimitProcess(budget.DefaultProcess)
	lab, err := server.New(server.Options{
		DataDir: dir, Cores: server.TuneRuntime(),
		Log: slog.New(slog.NewTextHandler(os.Stderr, nil)),
	})
	if err != nil {
		return err
	}
	key, err := room.LoadKey(dir)
	if err != nil {
		return errors.Join(err, lab.Close())
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// Reports wait for the server to be accepting, or the first would miss some of its goroutines.
	return lab.Serve(ctx, announcing{listener, sync.OnceFunc(func() {
		go func() {
			defer stop()
			report(in, out, vitals{Port: listener.Addr().(*net.TCPAddr).Port, Ticket: key.Ticket(time.Now().Add(time.Hour))}, lab)
		}()
	})})
}

// announcing is a listener that says when it is being served.
type announcing struct {
	net.Listener
	accepting func()
}

func (l announcing) Accept() (net.Conn, error) {
	l.accepting()
	return l.Listener.Accept()
}

func report(in io.Reader, out io.Writer, now vitals, lab *server.Server) {
	asked := make(chan bool)
	go func() {
		defer close(asked)
		for lines := bufio.NewScanner(in); lines.Scan(); {
			asked <- true
		}
	}()
	memory := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}, {Name: "/gc/heap/live:bytes"}}
	for tick := time.Tick(100 * time.Millisecond); ; {
		select {
		case <-tick:
			metrics.Read(memory)
			now.PeakMegabytes = max(now.PeakMegabytes, float64(memory[0].Value.Uint64()-memory[1].Value.Uint64())/1e6)
			now.ReservedMegabytes = max(now.ReservedMegabytes, float64(lab.Reserved())/1e6)
		case more := <-asked:
			if !more {
				return
			}
			// Counted first: one that ends during the collections leaves its memory behind in the figure.
			now.Goroutines = runtime.NumGoroutine()
			lab.Forget()
			runtime.GC()
			runtime.GC() // the second empties the sync.Pools
			metrics.Read(memory)
			now.HeapMegabytes = float64(memory[2].Value.Uint64()) / 1e6
			_ = json.NewEncoder(out).Encode(now)
		}
	}
}

// target is the test's end of the process that runs [Serve].
type target struct {
	process *exec.Cmd
	ask     io.WriteCloser
	answers *json.Decoder
}

func start(process *exec.Cmd) (*target, error) {
	ask, inErr := process.StdinPipe()
	answers, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &target{process, ask, json.NewDecoder(answers)}, process.Start()
}

func (t *target) vitals() (v vitals, err error) {
	if _, err = io.WriteString(t.ask, "\n"); err == nil {
		err = t.answers.Decode(&v)
	}
	if err != nil {
		err = fmt.Errorf("the server under test does not answer: %w", err)
	}
	return v, err
}

// stop ends the process and returns the processor time that it used.
func (t *target) stop() time.Duration {
	_ = t.ask.Close()
	defer time.AfterFunc(10*time.Second, func() { _ = t.process.Process.Kill() }).Stop()
	_ = t.process.Wait()
	return t.process.ProcessState.UserTime() + t.process.ProcessState.SystemTime()
}
