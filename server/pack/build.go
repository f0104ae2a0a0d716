package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bplab/bplab/engine/words"
)

// buildFlags leave out inlining in the libraries that only read lessons or write PDF, which makes the download smaller.
var buildFlags = []string{
	"-trimpath", "-ldflags=-s -w", "-gcflags=github.com/expr-lang/...=-l", "-gcflags=github.com/goccy/...=-l",
	"-gcflags=github.com/yuin/...=-l", "-gcflags=codeberg.org/...=-l",
}

// BuildIn compiles the source in a folder to WebAssembly, and returns the engine's archive.
func BuildIn(ctx context.Context, folder string) ([]byte, error) {
	return compiler{folder: folder}.compile(ctx)
}

// build is BuildIn for o.Source. It needs only modules that the program itself was built from, so no network.
func build(ctx context.Context, o Options) ([]byte, error) {
	folder, err := os.MkdirTemp("", "bplab-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	err = eachSource(o.Source, func(name string, content []byte) error {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		return os.WriteFile(path, content, 0o644)
	})
	if err != nil {
		return nil, err
	}
	return compiler{folder, o}.compile(ctx)
}

// compiler runs the Go on the PATH in a folder of source.
type compiler struct {
	folder string
	Options
}

func (c compiler) compile(ctx context.Context) ([]byte, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, words.New("take-home.no-go")
	}
	out, err := os.MkdirTemp("", "bplab-wasm")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	files, packages := map[string][]byte{}, []string{}
	for i, name := range modules {
		if c.Progress != nil {
			c.Progress(words.New("take-home.building-step", "step", i+1, "steps", len(modules)))
		}
		packages = append(packages, "./server/worker/"+name)
		if _, err := c.run(ctx, slices.Concat([]string{"build"}, buildFlags, []string{"-o", filepath.Join(out, name), packages[i]})...); err != nil {
			return nil, err
		}
		wasm, err := os.ReadFile(filepath.Join(out, name))
		if err != nil {
			return nil, err
		}
		if wasm, err = joinSegments(wasm); err != nil {
			return nil, words.New("take-home.build-failed", "cause", err.Error())
		}
		files[name] = compress(wasm)
	}
	root, err := c.run(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	if files[goScript], err = os.ReadFile(filepath.Join(root, "lib", "wasm", goScript)); err != nil {
		return nil, words.New("take-home.build-failed", "cause", err.Error())
	}
	const moduleAndFolder = `-f={{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}`
	used, err := c.run(ctx, append([]string{"list", "-deps", moduleAndFolder}, packages...)...)
	if err != nil {
		return nil, err
	}
	var licences bytes.Buffer
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(used, "\n"))) {
		if module, folder, ok := strings.Cut(line, " "); ok {
			if err := collectLicences(&licences, os.DirFS(folder), module+"/"); err != nil {
				return nil, err
			}
		}
	}
	files[goLicences] = licences.Bytes()
	return archive(files)
}

func (c compiler) run(ctx context.Context, args ...string) (string, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = c.folder
	// The user's flags and workspace are for other programs. An empty GOFLAGS would leave those of `go env -w` in force.
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOWORK=off", "GOFLAGS=-buildvcs=false")
	if c.Background {
		command.Env = append(command.Env, "GOMAXPROCS=1")
		lowerPriority(command)
	}
	var complaint strings.Builder
	command.Stderr = &complaint
	output, err := command.Output()
	if err != nil {
		return "", cmp.Or[error](ctx.Err(), words.New("take-home.build-failed", "cause", cmp.Or(strings.TrimSpace(complaint.String()), err.Error())))
	}
	return strings.TrimSpace(string(output)), nil
}

var (
	licenceName = regexp.MustCompile(`(?i)(^|/)(licen[cs]e|copying|notice|third_party_notices)`)
	codeName    = regexp.MustCompile(`\.(go|js)$|(^|/)testdata/`)
)

// collectLicences writes out every licence among the files, each under its name.
func collectLicences(out *bytes.Buffer, files fs.FS, prefix string) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !licenceName.MatchString(name) || codeName.MatchString(name) {
			return err
		}
		text, err := fs.ReadFile(files, name)
		fmt.Fprintf(out, "==== %s%s ====\n\n%s\n\n", prefix, name, text)
		return err
	})
}

// archive stores files, which are compressed already, in a zip.
func archive(files map[string][]byte) ([]byte, error) {
	var content bytes.Buffer
	writer := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		_, _ = file.Write(files[name]) // a buffer cannot fail
	}
	err := writer.Close()
	return content.Bytes(), err
}
