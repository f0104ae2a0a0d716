package live

import (
	"cmp"
	"sync"
	"time"
)

// editSpacer keeps a client's edits apart while the server is past its limit. Redrawing runs is then most of
// its work, and would otherwise take the place of everyone's frames. An edit after a rest goes at once.
type editSpacer struct {
	mu   sync.Mutex
	last time.Time
	// sendWaiting, if set, orders waiting when timer fires.
	waiting     Command
	sendWaiting func(Command)
	timer       *time.Timer
}

// order sends a command, but holds an edit until gap has passed since the last. Edits that wait are merged,
// and any other command sends them ahead of itself.
func (s *editSpacer) order(command Command, gap time.Duration, send func(Command)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if command.Experiment == nil {
		s.flush()
		send(command)
		return
	}
	if before := s.waiting; s.sendWaiting != nil {
		command.Seq, command.Epoch = cmp.Or(command.Seq, before.Seq), cmp.Or(command.Epoch, before.Epoch)
		command.Playing, command.Speed = cmp.Or(command.Playing, before.Playing), cmp.Or(command.Speed, before.Speed)
	}
	s.waiting, s.sendWaiting = command, send
	if wait := gap - time.Since(s.last); wait <= 0 {
		s.flush()
	} else if s.timer == nil {
		s.timer = time.AfterFunc(wait, func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			s.flush()
		})
	}
}

// close sends what waits, so that no timer holds on to a client that has gone.
func (s *editSpacer) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.flush()
}

func (s *editSpacer) flush() {
	if s.timer != nil {
		s.timer.Stop()
	}
	if s.sendWaiting != nil {
		s.sendWaiting(s.waiting)
		s.last = time.Now()
	}
	s.waiting, s.sendWaiting, s.timer = Command{}, nil, nil
}
