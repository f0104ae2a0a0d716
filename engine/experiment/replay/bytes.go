package replay

import (
	"math/bits"
	"unsafe"

	"github.com/bplab/bplab/engine/experiment"
)

// SceneBytes is the most memory that SceneAt takes, at any epoch, beyond the plan and its data.
func SceneBytes(plan *experiment.Plan) (bytes int) {
	step := 0
	for _, run := range plan.Runs {
		track, memory := NewTrack(run), run.Setup.Memory()
		// The head, the snapshot, and a checkpoint that is about to be thinned out.
		bytes += (track.MostCheckpoints()+3)*memory.Copy + memory.Scratch + track.HistoryBytes(run.Setup.Epochs)
		step = max(step, memory.Step)
	}
	return bytes + step
}

// MostCheckpoints is the most copies of the run that the track keeps to go back from.
func (t *Track) MostCheckpoints() int {
	return min(t.checkpointLimit, 1+t.plan.Setup.Epochs/t.spacing)
}

// HistoryBytes is the most that the history takes on the way to an epoch. It counts the rows recorded so
// far as they are, and the rest at their worst.
func (t *Track) HistoryBytes(epoch int) int {
	h := t.history
	points, rows := len(h.rows), h.path.Len()
	if epoch = min(epoch, t.plan.Setup.Epochs); epoch > h.until && !t.Reached(epoch) {
		from, dense := max(h.until, 0), densePath(h.path.Width)
		pairs := recordedUpTo(epoch, denseEpochs) - recordedUpTo(from, denseEpochs)
		spikes := 2 * (recordedUpTo(max(epoch, denseEpochs), denseEpochs) - recordedUpTo(max(from, denseEpochs), denseEpochs))
		points += pairs + spikes + rowsPerStride
		rows += recordedUpTo(epoch, dense) - recordedUpTo(from, dense) + 2
	}
	point := int(unsafe.Sizeof(Row{}))
	if t.plan.Coding != nil {
		point += 8 * len(t.plan.Coding.Parts)
	}
	// Older snapshots hold on to the list that this one has outgrown, and to that of the run before an edit.
	return (points*point + rows*(8+4*h.path.Width)) * 7 / 2
}

// recordedUpTo is about how many epochs before this one are recorded, spikes apart.
func recordedUpTo(epoch, dense int) int {
	if epoch < dense {
		return epoch
	}
	doublings := bits.Len(uint(epoch/dense)) - 1
	return dense + doublings*dense/2 + 2*(epoch-dense<<doublings)/stride(epoch, dense)
}

// Bytes is what the scene keeps from being freed once its tracks have played on: its own copy of each run.
func (s *Scene) Bytes() (bytes int) {
	for _, run := range s.Runs {
		bytes += run.copyBytes + 18*len(run.Weights)
	}
	return bytes
}
