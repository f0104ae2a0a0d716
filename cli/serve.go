package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/store"
)

const defaultAddress = "127.0.0.1:8080"

type serveFlags struct {
	address, publicURL string
	lan, open, verbose bool
	memory             int
	options            server.Options
}

func serveCommand() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double-click on Windows starts the lab
	var f serveFlags
	command := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the lab and print its address",
		Example: "  bplab serve\n  bplab serve --lan\n  bplab serve --addr 127.0.0.1:9000 --public-url https://example.edu/bplab/",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if !command.Flags().Changed("open") {
				f.open = onDesktop() && (len(os.Args) == 1 || f.lan)
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
			return serve(ctx, f, command.Flags().Changed("addr"), command.OutOrStdout())
		},
	}
	flags := command.Flags()
	flags.StringVar(&f.address, "addr", defaultAddress, "host and port to listen on; without this flag, a busy port is passed over")
	flags.BoolVar(&f.lan, "lan", false, "let other devices on the network connect")
	flags.StringVar(&f.publicURL, "public-url", "", "the address that others use, when it is a host name or a reverse proxy")
	flags.StringVar(&f.options.DataDir, "data-dir", "", "folder for saved tables, links, rooms and lectures (default: bplab in your configuration folder)")
	flags.StringVar(&f.options.LessonsDir, "lessons", "", "folder of your own lessons, or one lesson's file")
	flags.BoolVar(&f.open, "open", false, "open the lab in a browser (the default on a desktop, with no arguments or with --lan)")
	flags.BoolVar(&f.verbose, "verbose", false, "log every connection")
	flags.IntVar(&f.options.MaxJobs, "max-labs", 0, "how many experiments may be open at once (default 600 for each core)")
	flags.IntVar(&f.memory, "memory", budget.DefaultProcess, "the most memory that the server takes, in MB")
	return command
}

func serve(ctx context.Context, f serveFlags, fixedAddress bool, out io.Writer) error {
	options, err := f.serverOptions()
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(f.address)
	if err != nil {
		return fmt.Errorf("--addr is %q, but must be a host and port such as %s", f.address, defaultAddress)
	}
	if f.lan && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		host = ""
	}
	if other, ok := server.FindRunning(ctx, options.DataDir); ok && !fixedAddress {
		if f.lan && !other.LAN {
			return errors.New(f.say("server.runningAlone", "url", other.URL))
		}
		_, _ = fmt.Fprintln(out, f.say("server.alreadyRunning", "url", other.URL))
		f.show(other.URL, options)
		return nil
	}

	listener, err := server.Listen(host, port, !fixedAddress)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	address := listener.Addr().(*net.TCPAddr)
	options.Port, options.LAN, options.Cores = address.Port, !address.IP.IsLoopback(), server.TuneRuntime()
	if !address.IP.IsUnspecified() {
		options.OnlyIP = address.IP
	}
	budget.LimitProcess(f.memory)
	lab, err := server.New(options)
	if err != nil {
		return err
	}
	local := server.LocalURL(address)
	defer lab.MarkRunning(local)()

	_, _ = fmt.Fprintln(out, f.say("server.running", "url", local))
	for _, reachable := range lab.NetworkURLs() {
		_, _ = fmt.Fprintln(out, f.say("server.onNetwork", "url", reachable))
	}
	if f.forClass() || !f.open {
		_, _ = fmt.Fprintln(out, f.say("room.howToTeach"))
	}
	_, _ = fmt.Fprintln(out, f.say("server.howToStop"))
	go f.show(local, options) // some systems' opener returns only when the browser closes
	return lab.Serve(ctx, listener)
}

func (f serveFlags) serverOptions() (server.Options, error) {
	options, level := f.options, slog.LevelInfo
	if f.verbose {
		level = slog.LevelDebug
	}
	options.Version, options.Source = version, source
	options.Log = slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
	if options.DataDir == "" {
		var err error
		if options.DataDir, err = store.DefaultDir(); err != nil {
			return options, err
		}
	}
	if options.MaxJobs < 0 {
		return options, fmt.Errorf("--max-labs is %d, but must be at least 1", options.MaxJobs)
	}
	if f.memory < budget.LeastProcess || f.memory > 1e6 {
		return options, fmt.Errorf("--memory is %d, but must be from %d to 1000000 MB", f.memory, budget.LeastProcess)
	}
	options.Memory = budget.Within(f.memory)
	if f.publicURL != "" {
		public, err := url.Parse(f.publicURL)
		if err != nil || public.Hostname() == "" || public.Scheme != "http" && public.Scheme != "https" {
			return options, fmt.Errorf("--public-url is %q, but must be a whole address such as https://example.edu/bplab/", f.publicURL)
		}
		options.PublicURL = (&url.URL{Scheme: public.Scheme, Host: public.Host, Path: "/"}).JoinPath(public.Path, "/")
	}
	return options, nil
}

func (f serveFlags) forClass() bool { return f.lan || f.publicURL != "" }

// say words a line for the terminal. Where a browser is opened a person reads it, perhaps after a double click
// that could choose no language, so it is then said in each.
func (f serveFlags) say(id string, pairs ...any) string {
	if !f.open || os.Getenv("BPLAB_LANG") != "" {
		return terminalLanguage().Say(id, pairs...)
	}
	var lines []string
	for _, lang := range words.Languages() {
		lines = append(lines, lang.Say(id, pairs...))
	}
	return strings.Join(lines, "\n")
}

// show opens a browser, which becomes the teacher's: on the Class page if others can connect, else on the lab.
func (f serveFlags) show(address string, options server.Options) {
	if !f.open {
		return
	}
	link, err := server.TeacherLink(options.DataDir, address, ticketTime)
	if !f.forClass() {
		link += "&lab"
	}
	browser.Stdout, browser.Stderr = nil, nil
	if err != nil || browser.OpenURL(link) != nil {
		options.Log.Warn("could not open a browser") // the opener's error may quote the link
	}
}

func onDesktop() bool {
	if os.Getenv("SSH_CONNECTION") != "" || os.Getenv("CI") != "" {
		return false
	}
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") != ""
}
