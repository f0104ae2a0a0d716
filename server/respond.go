package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
)

// refusal is a message with the status to send it under.
type refusal struct {
	status  int
	message words.Message
}

func (r refusal) Error() string { return r.message.Error() }

// refuse makes the error for a status other than 400.
func refuse(status int, message words.Message) error { return refusal{status, message} }

// handle adapts a handler that returns its error, which it must do before it writes anything.
func (s *Server) handle(handler func(http.ResponseWriter, *http.Request) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if err := pool.Guard(func() error { return handler(w, r) }); err != nil {
			s.fail(w, r, err)
		}
	}
}

// fail answers with an error in the request's language. A words.Message is the sender's mistake;
// any other error is ours, and goes to the log instead.
func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	answer := refusal{http.StatusInternalServerError, words.New("live.fault")}
	if known, ok := errors.AsType[refusal](err); ok {
		answer = known
	} else if large, ok := errors.AsType[*http.MaxBytesError](err); ok {
		answer = refusal{http.StatusRequestEntityTooLarge, words.New("server.tooLarge", "limit", float64(large.Limit*100>>20)/100)}
	} else if budget.Short(err) {
		answer = refusal{http.StatusServiceUnavailable, words.Of(err)}
	} else if budget.Refused(err) {
		answer = refusal{http.StatusRequestEntityTooLarge, words.Of(err)}
	} else if message, ok := errors.AsType[words.Message](err); ok {
		answer = refusal{http.StatusBadRequest, message}
	} else if errors.Is(err, context.DeadlineExceeded) {
		answer = refusal{http.StatusUnprocessableEntity, words.New("server.tooSlow", "seconds", workTime.Seconds())}
	} else if fault, ok := errors.AsType[*pool.Panic](err); ok {
		s.log.Error("request panicked", "path", r.URL.Path, "panic", fault.Value, "stack", string(fault.Stack))
	} else if r.Context().Err() == nil {
		s.log.Error("request failed", "path", r.URL.Path, "error", err)
	}
	w.Header().Del("Content-Disposition")
	_ = writeJSON(w, answer.status, map[string]any{"error": answer.message.In(languageOf(r)), "message": answer.message})
}

// writeJSON answers with value. It writes nothing when value cannot be marshalled.
func writeJSON(w http.ResponseWriter, status int, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // the reader has gone, and there is no one to tell
	return nil
}

// bodyTime lets the largest table arrive over a poor wireless link.
const bodyTime = 2 * time.Minute

// readBody reads a request's body, of at most limit bytes.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		return nil, &http.MaxBytesError{Limit: limit}
	}
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(time.Now().Add(bodyTime))
	expected := limit
	if r.ContentLength >= 0 {
		expected = r.ContentLength
	}
	body, err := budget.ReadAll(r.Context(), http.MaxBytesReader(w, r.Body, limit), int(expected))
	if err == nil {
		_ = control.SetReadDeadline(time.Time{})
	}
	return body, err
}

// decodeWithin reads JSON, charged to the work, and refuses a member that into lacks.
func decodeWithin(ctx context.Context, text []byte, into any) error {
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

// languageOf is the language of ?lang=, else of the cookie "lang", else of Accept-Language.
func languageOf(r *http.Request) words.Language {
	chosen := ""
	if cookie, err := r.Cookie("lang"); err == nil {
		chosen = cookie.Value
	}
	return words.Match(r.URL.Query().Get("lang"), chosen, r.Header.Get("Accept-Language"))
}
