// Package view computes what the page shows besides the training's numbers. A view is a function
// of the scene and some options, so equal requests from any number of browsers are drawn once.
package view

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/pool"
)

var all []View

// add is how each panel's file makes its views known.
func add(views ...View) { all = append(all, views...) }

// All lists every view.
func All() []View { return slices.Clip(all) }

// Input is what a view is drawn from. It is shared, and must not be changed.
type Input[Options any] struct {
	Scene   *replay.Scene
	Options Options
	// Moving is true while the scene is playing or still being recomputed. A view that then
	// draws more roughly must put it in its key.
	Moving bool
	// Crowded is true while the scene moves, and for a moment after, on a server that is nearly full: draw rougher still.
	Crowded bool
}

// Spec declares a view whose options decode from JSON into Options, and which sends Data. The page's
// types are generated from both.
type Spec[Options, Data any] struct {
	Name string
	// Class sets the urgency, and how often a playing scene is looked at: pool.Picture up to 15
	// times a second, pool.Occasional and pool.Study twice. pool.Lab is as often as pool.Picture and as urgent
	// as training: it is for the little work that answers a pen.
	Class pool.Class
	// Secondary views give way on a crowded server, where they are looked at as pool.Occasional ones are.
	Secondary bool
	// Key names everything in the scene that the result depends on, usually through [Key]. The
	// view's name and options are added to it. It runs for each frame, off the pool: keep it quick.
	// It must tell apart the scenes of different browsers too.
	Key func(in Input[Options]) string
	// Bytes is the most memory that drawing takes, its result included. The default is [Sizes.Picture].
	Bytes func(Sizes) int
	// Draw returns the final result. It checks the options, and its error is shown in the panel.
	// It runs on the pool, and may spread its work with pool.Each.
	Draw func(ctx context.Context, c *Canvas, in Input[Options]) (Result[Data], error)
}

// View is a [Spec] with its types hidden.
type View struct {
	Name          string
	Options, Data reflect.Type
	open          func(options []byte) (*request, error)
}

// request is a view with its options read.
type request struct {
	identity  string
	class     pool.Class
	secondary bool
	bytes     func(Sizes) int
	key       func(m *Moment) string
	draw      func(ctx context.Context, c *Canvas, m *Moment) (Result[any], error)
}

// Define makes a view.
func Define[Options, Data any](spec Spec[Options, Data]) View {
	if spec.Bytes == nil {
		spec.Bytes = Sizes.Picture
	}
	return View{spec.Name, reflect.TypeFor[Options](), reflect.TypeFor[Data](), func(raw []byte) (*request, error) {
		var options Options
		if len(raw) > 0 {
			decoder := json.NewDecoder(bytes.NewReader(raw))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&options); err != nil {
				return nil, words.New("live.badOptions", "view", spec.Name, "cause", err.Error())
			}
		}
		input := func(m *Moment) Input[Options] { return Input[Options]{m.Scene, options, m.Moving, m.Crowded} }
		return &request{
			identity:  Key(spec.Name, raw),
			class:     spec.Class,
			secondary: spec.Secondary,
			bytes:     spec.Bytes,
			key:       func(m *Moment) string { return spec.Key(input(m)) },
			draw: func(ctx context.Context, c *Canvas, m *Moment) (Result[any], error) {
				result, err := spec.Draw(ctx, c, input(m))
				return result.untyped(), err
			},
		}, nil
	}}
}

// Key digests values into a short key. Strings, numbers and their slices are quick; anything else
// goes by its JSON.
func Key(parts ...any) string {
	text := make([]byte, 0, 512)
	for _, part := range parts {
		text = appendPart(text, part)
	}
	sum := sha256.Sum256(text)
	return string(sum[:16])
}

// Result is what a view sends to the page.
type Result[Data any] struct {
	// Data is marshalled as JSON, so it must hold no NaN. [Numbers] writes short and safe lists.
	Data   Data
	Images []*compact.Picture
}

func (r Result[Data]) untyped() Result[any] { return Result[any]{r.Data, r.Images} }

// Canvas is a drawing's link to those who wait for it.
type Canvas struct {
	renderer *Renderer
	preview  func(Result[any])
}

// Preview sends a rough result ahead of the final one. It may be called from any goroutine.
func (c *Canvas) Preview(r interface{ untyped() Result[any] }) { c.preview(r.untyped()) }

// Shared returns the value that some view has computed under this key, or computes and keeps it:
// a grid that several pictures are made from, say. compute also gives the value's rough size in
// bytes. The value must never be changed.
func Shared[T any](c *Canvas, key string, compute func() (value T, size int, err error)) (T, error) {
	key = fmt.Sprintf("%T %s", (*T)(nil), key)
	if kept, ok := c.renderer.cache.Get(key); ok {
		return kept.(T), nil
	}
	value, size, err := compute()
	if err == nil {
		c.renderer.cache.Keep(key, value, size)
	}
	return value, err
}
