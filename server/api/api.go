// Package api answers the lab's requests: the catalogue, runs, tables, predictions, experiment files,
// exports and lessons. It knows neither HTTP nor the store, so that a browser's worker can answer them too.
package api

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/url"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/homework"
	"github.com/bplab/bplab/server/lecture"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/plans"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

// WorkTime is the most work that a server gives one request.
const WorkTime = 30 * time.Second

// Lab is what requests share. Plans and Renderer are required.
type Lab struct {
	Plans    *plans.Maker
	Renderer *view.Renderer
	// Lessons is a teacher's own folder, or nil.
	Lessons *lesson.Folder
	// Lectures are the lessons made in the page.
	Lectures lecture.Collection

	// opening lets a whole class wait for one computation of a step's figures.
	opening singleflight.Group
	// given is the homework that this copy holds, once it has been read.
	given atomic.Pointer[homework.Homework]
}

// Request is one request, with what its host provides for it. Memory is charged to the context
// that comes with it: see [budget.Reserve].
type Request struct {
	Lang  words.Language
	Query url.Values
	// Student is set where others use the lab too, and the asker is not a teacher.
	Student bool
	// InRoom reports whether the asker's ?room= is at a step, and whether that is an exercise set to
	// a class. It is needed only for a Student.
	InRoom func(lessonID, step string) (shown, set bool)
	// Param gives a {part} of the route's path, unescaped.
	Param func(name string) string
	// ReadBody refuses a body of more than limit bytes.
	ReadBody func(limit int64) ([]byte, error)
	// Work runs computing on the pool, as [pool.Account.Do] does. The body is read before and the
	// answer written after, so that no core waits for the network.
	Work func(ctx context.Context, class pool.Class, work func(ctx context.Context) error) error
	// KeepTable saves rows where Lab.Plans will find them. Without it they stay in their experiment.
	KeepTable func(content []byte) (id string, err error)
}

// File is an answer that is for saving.
type File struct {
	figure.File
	Content []byte
}

var unsafeInName = regexp.MustCompile(`[\pC/\\:*?"<>|%#]+`)

// SafeName suits any file system. A long name is cut before its last characters, which say what the file is.
func SafeName(name string) string {
	const start, end = 50, 30
	letters := []rune(strings.Trim(unsafeInName.ReplaceAllString(name, "-"), " .-"))
	if len(letters) > start+end {
		letters = append(letters[:start], letters[len(letters)-end:]...)
	}
	return string(letters)
}

// SlowFile is an answer that makes a file, and tells meanwhile what share is done. progress must not block.
type SlowFile func(progress func(share float64)) (File, error)

// LongJSON is an answer that writes itself in pieces, since it may be very long.
type LongJSON interface{ Write(io.Writer) error }

// Download tells the page where a file waits.
type Download struct {
	figure.File
	// Address is relative to the server's root, and ends in the name for web views that ignore the headers.
	Address string `json:"address"`
}

// Catalog is the JSON of the algorithms, problems and scenes, which never changes.
func Catalog() ([]byte, error) { return json.Marshal(preset.Catalog()) }

// decode reads JSON, charged to the work, and refuses a member that into lacks.
func decode(ctx context.Context, text []byte, into any) error {
	// The decoder copies the text. An experiment stays text, while any other member may grow manyfold.
	const copies, manyfold = 4, 32
	if err := budget.Reserve(ctx, copies*len(text)); err != nil {
		return err
	}
	var raw struct{ Experiment json.RawMessage }
	_ = json.Unmarshal(text, &raw) // a mistake is reported below
	if err := budget.Reserve(ctx, manyfold*(len(text)-len(raw.Experiment))); err != nil {
		return err
	}
	defer budget.Reserve(ctx, -(copies-1)*len(text)) //nolint:errcheck // giving back cannot fail
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return words.New("data.bad-request", "cause", err.Error())
	}
	return nil
}
