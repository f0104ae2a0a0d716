package result

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"maps"
	"slices"
)

// Write gives the result's JSON, and a line end, as json.Encoder would. The lists of errors, which may
// run to gigabytes of text, go a piece at a time, and it leaves off when w fails.
func (r *Result) Write(w io.Writer) error {
	out := &writer{to: bufio.NewWriterSize(w, 32<<10)}
	rest := *r
	rest.Runs = nil
	out.around(rest, "runs", func() {
		out.text("[")
		for i, run := range r.Runs {
			if i > 0 {
				out.text(",")
			}
			out.run(run)
		}
		out.text("]")
	})
	if out.text("\n"); out.err != nil {
		return out.err
	}
	return out.to.Flush()
}

// writer does nothing more after its first error.
type writer struct {
	to  *bufio.Writer
	err error
}

func (w *writer) run(r Run) {
	rest := r
	rest.Error, rest.ValidationError, rest.TestError, rest.PartError, rest.Mean = nil, nil, nil, nil, nil
	w.around(rest, "error", func() {
		w.list("", r.Error)
		w.list(`,"validationError":`, r.ValidationError)
		w.list(`,"testError":`, r.TestError)
		opening := `,"partError":{`
		for _, name := range slices.Sorted(maps.Keys(r.PartError)) {
			w.list(opening+string(w.marshal(name))+":", r.PartError[name])
			opening = ","
		}
		if len(r.PartError) > 0 {
			w.text("}")
		}
		w.list(`,"mean":`, r.Mean)
	})
}

// around writes value, with whatever fill writes in place of the first member of that name, which is null.
func (w *writer) around(value any, name string, fill func()) {
	key := `"` + name + `":`
	before, after, _ := bytes.Cut(w.marshal(value), []byte(key+"null"))
	w.write(before)
	w.text(key)
	fill()
	w.write(after)
}

// list writes numbers, if there are any, behind an opening.
func (w *writer) list(opening string, numbers []float64) {
	const piece = 2048
	if len(numbers) == 0 {
		return
	}
	opening += "["
	for some := range slices.Chunk(numbers, piece) {
		text := w.marshal(some)
		if w.err != nil {
			return
		}
		w.text(opening)
		w.write(text[1 : len(text)-1])
		opening = ","
	}
	w.text("]")
}

func (w *writer) marshal(value any) (text []byte) {
	if w.err == nil {
		text, w.err = json.Marshal(value)
	}
	return text
}

func (w *writer) text(text string) { w.write([]byte(text)) }

func (w *writer) write(text []byte) {
	if w.err == nil {
		_, w.err = w.to.Write(text)
	}
}
