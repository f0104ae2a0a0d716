package live

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/view"
)

const (
	defaultSpeed = 60
	// redrawTime is how long the old runs stay on screen while changed ones are recomputed. It ends well
	// before the round would be cancelled.
	redrawTime = view.FinishTime / 2
	// maxBacklog is the most lost time that a playhead makes up for.
	maxBacklog = 500 * time.Millisecond
	// minRoundEpochs is how far a round may always train. Beyond it a round at most doubles the epoch, which
	// bounds the history to reserve for.
	minRoundEpochs = 4096
	// retryTime is when training, or a frame, that there was no memory for is tried again.
	retryTime = 500 * time.Millisecond
)

// player is the inside of a job: its goroutine's own state.
type player struct {
	job  *Job
	race race
	// publisher turns the race into states.
	publisher publisher
	admitted  bool
	frames    schedule

	seq     int64
	playing bool
	speed   float64
	// epochsDue is how many epochs the speed calls for up to countedUntil, less those trained.
	epochsDue    float64
	countedUntil time.Time
	// revision counts the jumps: edits and seeks.
	revision int
	// unanswered is true from a command until the frame that shows it.
	unanswered bool
	// noMemory is the refusal of memory that keeps the runs from going on, if any.
	noMemory error
	// roughUntil is when a lab in a crowd will have been still long enough to be drawn finely; zero once it has been.
	roughUntil time.Time
}

func newPlayer(j *Job) *player { return &player{job: j, speed: defaultSpeed} }

func (p *player) run() {
	j := p.job
	defer func() {
		if p.admitted {
			j.hub.labs.Add(-1)
		}
	}()
	alarm := time.NewTimer(time.Hour)
	defer alarm.Stop()
	for alarm.Stop(); ; {
		select {
		case <-j.lifetime.Done():
			return
		case <-j.wakeup:
		case <-alarm.C:
		}
		p.frames.tick(time.Now(), j.pace().frame)
		err := j.round(p.round)
		if _, ok := errors.AsType[*pool.Panic](err); ok {
			p.fail(err)
		}
		switch now := j.rules(); {
		case p.noMemory != nil && len(j.commands) == 0 && err == nil:
			alarm.Reset(retryTime)
			p.countedUntil = time.Time{}
		case len(j.commands) > 0 || p.race.plan != nil && (err != nil || p.race.behind()):
			j.wakeup.send()
		case p.advancing(now):
			alarm.Reset(p.untilNextFrame())
		default:
			if alarm.Stop(); !p.roughUntil.IsZero() {
				alarm.Reset(time.Until(p.roughUntil))
			}
			p.countedUntil = time.Time{}
		}
	}
}

// round carries out the waiting commands, trains for at most a frame, and publishes.
func (p *player) round(ctx context.Context) error {
	now, pace := p.job.rules(), p.job.pace()
	overdue := p.unanswered
	if p.apply(ctx, now); p.race.plan == nil {
		p.unanswered = false
		return nil
	}
	if !overdue {
		err := p.train(ctx, now, pace)
		if p.noMemory = nil; budget.Refused(err) {
			p.noMemory = err
		} else if err != nil {
			return err
		}
	}
	scene, err := p.race.scene(ctx)
	if err != nil {
		return err
	}
	status := Status{Seq: p.seq, Playing: p.playing, Speed: p.speed, Ended: p.race.ended(), Busy: p.race.behind(), Held: now.held}
	moving := p.noMemory == nil && (status.Busy || p.advancing(now))
	if pace.crowded && (moving || p.unanswered) {
		p.roughUntil = time.Now().Add(settleTime)
	} else if !pace.crowded || time.Now().After(p.roughUntil) {
		p.roughUntil, pace.crowded = time.Time{}, false
	}
	p.unanswered = false
	p.job.publish(p.publisher.next(scene, status, p.revision, moving, pace, p.noMemory))
	p.job.memory.settle(p.race.historyBytes(0))
	return nil
}

func (p *player) train(ctx context.Context, now rules, pace pace) error {
	if p.race.inTurn = pace.crowded; p.race.behind() {
		defer func() { p.countedUntil = time.Now() }()
		if err := p.job.memory.grow(ctx, p.race.historyBytes(p.race.playhead)); err != nil {
			return err
		}
		return p.race.catchUp(ctx, redrawTime)
	}
	if p.advancing(now) {
		return p.play(ctx, pace.frame)
	}
	return nil
}

// advancing reports whether the playhead is on the move.
func (p *player) advancing(now rules) bool {
	return p.playing && now.seen && !now.held && p.race.plan != nil && !p.race.ended()
}

// play trains the epochs that have fallen due.
func (p *player) play(ctx context.Context, frame time.Duration) error {
	due := maxEpoch
	if p.speed > 0 {
		now := time.Now()
		if !p.countedUntil.IsZero() {
			p.epochsDue = min(p.epochsDue+p.speed*now.Sub(p.countedUntil).Seconds(), 1+p.speed*maxBacklog.Seconds())
		}
		p.countedUntil, due = now, int(p.epochsDue)
	}
	from, until := p.race.playhead, time.Now().Add(frame)
	to := from + min(due, max(from, minRoundEpochs))
	if err := p.job.memory.grow(ctx, p.race.historyBytes(to)); err != nil {
		return err
	}
	err := p.race.advance(ctx, to, func() bool { return len(p.job.commands) == 0 && time.Now().Before(until) })
	p.epochsDue = max(0, p.epochsDue-float64(p.race.playhead-from))
	return err
}

func (p *player) untilNextFrame() time.Duration {
	if p.speed == 0 {
		return 0
	}
	nextEpoch := time.Duration((1 - p.epochsDue) / p.speed * float64(time.Second))
	return max(time.Until(p.frames.next), nextEpoch-time.Since(p.countedUntil))
}

// apply carries out the waiting commands in order. Of the experiments among them, only the newest
// that can be run is prepared.
func (p *player) apply(ctx context.Context, now rules) {
	var commands []Command
	for range len(p.job.commands) {
		commands = append(commands, <-p.job.commands)
	}
	if now.held && p.race.plan != nil {
		commands = slices.DeleteFunc(commands, func(c Command) bool { return c.refuse(errHeld) })
	}
	ended, playhead := p.race.ended(), p.race.playhead
	for i, command := range slices.Backward(commands) {
		if command.Experiment == nil {
			continue
		}
		err := p.load(parallel.WithoutCancel(ctx), command, now)
		if err == nil {
			break
		}
		if !command.refuse(err) {
			p.job.hub.config.Log.Warn("experiment refused", "error", err)
		}
		commands = slices.Delete(commands, i, i+1)
	}
	for _, command := range commands {
		// An edited race is not known to have ended until it has been recomputed, but whoever
		// pressed Play saw it so.
		if command.replay && ended && p.race.playhead == playhead && p.race.behind() {
			command.Epoch = new(0)
		}
		p.steer(command)
	}
}

var errHeld = words.New("live.held")

// refuse tells the command's sender, and reports whether it had one.
func (c Command) refuse(err error) bool {
	if c.from == nil {
		return false
	}
	if why, ok := errors.AsType[words.Message](err); ok && why.ID == errFull.ID {
		c.from.Close(why)
	} else {
		c.from.refuse(c.Seq, err)
	}
	return true
}

func (p *player) load(ctx context.Context, command Command, now rules) error {
	j, config := p.job, p.job.hub.config
	if p.admitted = p.admitted || j.hub.admitLab(j.teacher); !p.admitted {
		return errFull
	}
	err := pool.Guard(func() error {
		decoding := config.Budget.Open(j.teacher)
		defer decoding.Release()
		plan, err := config.Plans.Prepare(decoding.Attach(ctx), command.Experiment)
		if err != nil {
			return err
		}
		if now.vet != nil && command.from != nil {
			if err := now.vet(plan); err != nil {
				return err
			}
		}
		history := p.race.historyBytesOf(plan, *cmp.Or(command.Epoch, &p.race.playhead))
		if err := j.memory.admit(ctx, plan, len(command.Experiment), history, config.Pool.Cores()); err != nil {
			return err
		}
		if err := p.publisher.describe(plan, command.Experiment); err != nil {
			return err
		}
		p.race.load(plan)
		p.revision++
		return nil
	})
	if err != nil && p.publisher.plan == nil {
		p.admitted = false
		j.hub.labs.Add(-1)
	}
	return err
}

func (p *player) steer(command Command) {
	p.unanswered = true
	if command.Seq != 0 {
		p.seq = command.Seq
	}
	if command.Speed != nil {
		p.speed = *command.Speed
	}
	if command.Playing != nil {
		p.playing = *command.Playing
	}
	var epoch int
	switch {
	case command.Epoch != nil:
		epoch = *command.Epoch
	case command.step != 0:
		epoch = p.race.epoch() + command.step
	case !command.replay || !p.race.ended():
		return
	}
	if epoch = max(0, min(epoch, lastEpoch(p.race.plan))); epoch != p.race.playhead {
		p.race.playhead, p.epochsDue = epoch, 0
		p.revision++
	}
}

// fail drops the runs, whose state can no longer be trusted, and keeps the last picture.
func (p *player) fail(err error) {
	why := p.job.hub.explain(err)
	p.race, p.unanswered, p.noMemory, p.roughUntil = race{playhead: p.race.playhead}, false, nil, time.Time{}
	p.job.publish(p.publisher.failed(p.seq, why))
}
