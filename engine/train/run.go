package train

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/bplab/bplab/engine/network"
	"github.com/bplab/bplab/engine/numeric"
	"github.com/bplab/bplab/engine/train/objective"
)

// Run is one algorithm training one network. Its fields are for reading.
type Run struct {
	Setup *Setup
	Epoch int
	Stop  Stop
	// Weights are the trained weights now; Previous, one epoch ago.
	Weights, Previous []float64
	// Error is on the whole training set. The other two are NaN without a split.
	Error, ValidationError, TestError float64
	// StartError and LowestError are the training error at epoch 0, and the lowest so far.
	StartError, LowestError float64
	// Best is the epoch with the lowest validation error so far.
	Best Best
	// Params are those of the last step.
	Params Params

	state      State
	method     Method
	whole      objective.Objective
	net, stage *objective.Network // whole as a network, or nil; the part in training, or nil
	applied    int                // how many of the changes have been made
	recent     [recentEpochs]float64
}

// Best is a run at its lowest validation error.
type Best struct {
	Epoch                      int
	Weights                    []float64
	ValidationError, TestError float64
}

const recentEpochs = 64

// Begin returns a run at epoch 0. The context serves every step, until Watch replaces it.
func Begin(ctx context.Context, setup *Setup) *Run {
	n := len(setup.Start)
	r := &Run{
		Setup: setup, Params: setup.Params, method: setup.Algorithm.New(n),
		Weights: slices.Clone(setup.Start), ValidationError: math.NaN(), TestError: math.NaN(),
	}
	r.state = State{Weights: r.Weights, gradient: make([]float64, n), random: *rand.NewPCG(uint64(setup.Seed), 0x747261696e)}
	r.fork(ctx, setup.Part)
	r.method.Tune(r.Params, r.Params)
	if setup.Search != nil {
		searchForStart(&r.state, setup.Search)
	}
	if m, ok := r.method.(starter); ok {
		m.start(&r.state)
	}
	start := r.measure()
	r.Previous, r.StartError, r.LowestError = slices.Clone(r.Weights), start.training, start.training
	r.record(start)
	switch {
	case r.interrupted() || setup.Search != nil && ctx.Err() != nil:
		r.Stop = StopTime
	case !numeric.Finite(start.training):
		r.Stop = StopDiverged
	}
	return r
}

// fork gives the run scratch space of its own, for training on part (nil is the whole set).
func (r *Run) fork(ctx context.Context, part *network.Samples) {
	r.whole = r.Setup.Objective.Fork(ctx)
	r.net, _ = r.whole.(*objective.Network)
	r.state.ctx = ctx
	r.trainOn(part)
}

func (r *Run) trainOn(part *network.Samples) {
	r.stage, r.state.Objective = nil, r.whole
	if part != nil && part != r.net.Samples {
		r.stage = r.net.On(r.state.ctx, part)
		r.state.Objective = r.stage
	}
}

// Watch replaces the run's context.
func (r *Run) Watch(ctx context.Context) {
	r.state.ctx = ctx
	for _, n := range [...]*objective.Network{r.net, r.stage} {
		if n != nil {
			n.Watch(ctx)
		}
	}
}

// BorrowScratch is for a run that trains a little at a time among many others; see [network.Evaluator.Borrow].
func (r *Run) BorrowScratch() {
	if r.net != nil {
		r.net.Evaluator().Borrow()
	}
}

// ReturnScratch ends BorrowScratch.
func (r *Run) ReturnScratch() {
	if r.net != nil {
		r.net.Evaluator().Return()
	}
}

// Clone returns a run that goes on to the same numbers. It only reads r.
func (r *Run) Clone(ctx context.Context) *Run {
	c := *r
	c.Weights, c.Previous, c.Best.Weights = slices.Clone(r.Weights), slices.Clone(r.Previous), slices.Clone(r.Best.Weights)
	c.state.Weights, c.state.gradient, c.method = c.Weights, slices.Clone(r.state.gradient), r.method.Clone()
	var part *network.Samples
	if r.stage != nil {
		part = r.stage.Samples
	}
	c.fork(ctx, part)
	return &c
}

// Adopt puts the run under a setup that agrees with its own on every step taken so far,
// and may differ in later changes and in when to stop.
func (r *Run) Adopt(setup *Setup) {
	r.Setup = setup
	if r.Stop == "" || r.Stop == StopGoal || r.Stop == StopValidation || r.Stop == StopEpochs {
		r.Stop = r.stopRule()
	}
}

// Step makes one epoch, unless the run has stopped.
func (r *Run) Step() {
	if r.Stop != "" {
		return
	}
	r.applyChanges()
	copy(r.Previous, r.Weights)
	before := r.state.Evaluations
	r.state.Epoch = r.Epoch
	r.method.Step(&r.state)
	now := r.measure()
	switch {
	case r.interrupted():
		r.Stop, r.state.Evaluations = StopTime, before
	case r.state.stalled:
		r.Stop = StopStalled
	case !numeric.Finite(now.training) || !numeric.AllFinite(r.Weights):
		r.Stop = StopDiverged
	default:
		r.Epoch++
		r.record(now)
		return
	}
	// A method gives up in the same way when it finds its context done.
	if r.state.ctx.Err() != nil {
		r.Stop = StopTime
	}
	copy(r.Weights, r.Previous)
	r.state.Moved()
}

// Advance steps until the run reaches epoch or stops. After each step it calls each, which may be
// nil; when that returns false, or the context is done, Advance returns with the run able to go on.
func (r *Run) Advance(epoch int, each func() bool) {
	const workBetweenChecks = 100_000
	interval := max(1, workBetweenChecks/objective.Work(r.whole))
	if r.Setup.Algorithm.Family != FirstOrder {
		interval = 1
	} else if a := r.Setup.Algorithm; a.Written {
		interval = max(1, int(workBetweenChecks/a.EpochWork(len(r.Weights), float64(objective.Work(r.whole)), r.Params)))
	}
	for untilCheck := 0; r.Stop == "" && r.Epoch < epoch; untilCheck-- {
		if untilCheck == 0 {
			if r.state.ctx.Err() != nil {
				return
			}
			untilCheck = interval
		}
		before := r.Epoch
		r.Step()
		if r.Epoch > before && each != nil && !each() {
			return
		}
	}
}

// Finish steps to the end. If the context ends first, the run stops for time.
func (r *Run) Finish(each func()) {
	r.Advance(math.MaxInt, func() bool {
		if each != nil {
			each()
		}
		return true
	})
	if r.Stop == "" {
		r.Stop = StopTime
	}
}

// Answer is the epoch and the trained weights that the run stands for. Once a run with patience has
// stopped, for whatever reason, they are those of its lowest validation error; otherwise the present ones.
func (r *Run) Answer() (epoch int, weights []float64) {
	if r.Stop != "" && r.Setup.Patience > 0 && r.Setup.Validation != nil {
		return r.Best.Epoch, r.Best.Weights
	}
	return r.Epoch, r.Weights
}

// StepAndSketch makes one epoch and returns how, or nil if the run has stopped.
func (r *Run) StepAndSketch() *Sketch {
	if r.Stop != "" {
		return nil
	}
	r.applyChanges()
	k := &Sketch{From: slices.Clone(r.Weights), FromError: r.Error, Numbers: map[string]float64{}}
	if r.Setup.Algorithm.Needs.Gradient {
		k.Gradient = make([]float64, len(r.Weights))
		r.state.Objective.Gradient(r.Weights, k.Gradient)
	}
	r.state.Sketch = k
	r.Step()
	r.state.Sketch = nil
	k.To, k.ToError = slices.Clone(r.Weights), r.Error
	return k
}

func (r *Run) applyChanges() {
	for changes := r.Setup.Changes; r.applied < len(changes) && changes[r.applied].Epoch <= r.Epoch; r.applied++ {
		change := changes[r.applied]
		r.Params = r.Params.With(change.Params)
		r.method.Tune(r.Params, change.Params)
		if change.Part != nil {
			r.trainOn(change.Part)
			r.state.Moved()
			r.state.measure()
			if m, ok := r.method.(Forgetful); ok {
				m.Forget(&r.state)
			}
		}
	}
}

type errorsNow struct{ training, validation, test float64 }

func (r *Run) measure() errorsNow {
	r.state.measure()
	now := errorsNow{r.state.Error, r.ValidationError, r.TestError}
	if r.stage != nil {
		now.training = r.whole.Error(r.Weights)
	}
	if r.Setup.Validation != nil {
		now.validation = r.ErrorOn(r.Setup.Validation)
	}
	if r.Setup.Test != nil {
		now.test = r.ErrorOn(r.Setup.Test)
	}
	return now
}

func (r *Run) record(now errorsNow) {
	r.Error, r.ValidationError, r.TestError = now.training, now.validation, now.test
	r.recent[r.Epoch%recentEpochs] = r.Error
	if r.Error < r.LowestError {
		r.LowestError = r.Error
	}
	if r.Setup.Validation != nil && (r.Epoch == 0 || now.validation < r.Best.ValidationError) {
		r.Best = Best{r.Epoch, append(r.Best.Weights[:0], r.Weights...), now.validation, now.test}
	}
	r.Stop = r.stopRule()
}

func (r *Run) stopRule() Stop {
	switch s := r.Setup; {
	case r.Error <= s.Goal:
		return StopGoal
	case s.Patience > 0 && s.Validation != nil && r.Epoch-r.Best.Epoch >= s.Patience:
		return StopValidation
	case r.Epoch >= s.Epochs:
		return StopEpochs
	}
	return ""
}

func (r *Run) interrupted() bool {
	return r.net != nil && r.net.Interrupted() || r.stage != nil && r.stage.Interrupted()
}
