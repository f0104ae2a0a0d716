package api

import (
	"context"
	"errors"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
)

// Error is a message with the HTTP status to send it under. A bare message is a 400.
type Error struct {
	Status  int
	Message words.Message
}

func (e Error) Error() string { return e.Message.Error() }

const (
	statusBadRequest    = 400
	statusNotFound      = 404
	statusTooLarge      = 413
	statusUnprocessable = 422
	statusFault         = 500
	statusUnavailable   = 503
)

// ErrNotFound refuses an address that nothing answers.
var ErrNotFound = Error{statusNotFound, words.New("server.notFound")}

// TooLarge refuses a body of more than limit bytes.
func TooLarge(limit int64) error {
	return Error{statusTooLarge, words.New("server.tooLarge", "limit", float64(limit*100>>20)/100)}
}

// Refusal is the answer to a request that failed. Error is the message in the request's language,
// and Screen the same in the words on the page, where those differ.
type Refusal struct {
	Error   string        `json:"error"`
	Message words.Message `json:"message"`
	Screen  string        `json:"screen,omitempty"`
}

// RefusalOf takes a words.Message for the sender's mistake. Any other error is ours: a 500, which does not quote it.
func RefusalOf(err error, lang words.Language) (status int, refusal Refusal) {
	status, why := statusFault, words.New("live.fault")
	if known, ok := errors.AsType[Error](err); ok {
		status, why = known.Status, known.Message
	} else if budget.Short(err) {
		status, why = statusUnavailable, words.Of(err)
	} else if budget.Refused(err) {
		status, why = statusTooLarge, words.Of(err)
	} else if message, ok := errors.AsType[words.Message](err); ok {
		status, why = statusBadRequest, message
	} else if errors.Is(err, context.DeadlineExceeded) {
		status, why = statusUnprocessable, words.New("server.tooSlow", "seconds", WorkTime.Seconds())
	}
	refusal = Refusal{Error: why.In(lang), Message: why}
	if why.Screen != nil {
		refusal.Screen = why.Screen.In(lang)
	}
	return status, refusal
}
