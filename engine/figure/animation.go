package figure

import (
	"context"
	"io"

	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/chart"
)

const (
	mostFrames = 60
	// The times for which a frame is shown, in hundredths of a second.
	frameTime, slowFrameTime, firstFrameTime, lastFrameTime = 10, 40, 60, 200
)

// frameEpochs picks the epochs of an animation. They lie closer at the start, where most happens.
func frameEpochs(last int) []int {
	count := min(last, mostFrames-1)
	epochs := []int{0}
	for i := 1; i <= count; i++ {
		share := float64(i) / float64(count)
		epochs = append(epochs, i+int(float64(last-count)*share*share))
	}
	return epochs
}

// animate plays a figure from epoch 0 to the request's scene, where the tracks stand.
func animate(ctx context.Context, out io.Writer, f Figure, r Request, tracks []*replay.Track, look chart.Look) (missing []rune, err error) {
	whole := r.Scene
	r.Whole = &whole
	// The legend and notes of the last frame serve for all, so that the picture keeps its place and size.
	final, err := f.Drawing(ctx, r)
	if err != nil {
		return nil, err
	}
	var film chart.Film
	epochs := frameEpochs(whole.Epoch)
	for i, epoch := range epochs {
		if r.Scene, err = r.reach(ctx, tracks, whole.Plan, epoch); err != nil {
			return nil, err
		}
		d, err := f.Drawing(ctx, r)
		if err != nil {
			return nil, err
		}
		d.Legend, d.Notes, d.Aspect, d.LastSubtitle = final.Legend, final.Notes, final.Aspect, final.Subtitle
		picture, lacking := d.Image(look)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		shown := frameTime
		switch {
		case i == len(epochs)-1:
			shown = lastFrameTime
		case i == 0:
			shown = firstFrameTime
		case len(epochs) < 20:
			shown = slowFrameTime
		}
		film.Add(picture, shown)
		missing = append(missing, lacking...)
		r.Progress(float64(i+1) / float64(len(epochs)))
	}
	return missing, film.Write(out)
}
