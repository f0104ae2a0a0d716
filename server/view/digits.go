package view

import (
	"context"
	"image"

	"github.com/bplab/bplab/engine/analysis/digits"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/pool"
)

type digitsOptions struct {
	ofRun
	digits.Options
}

func init() {
	add(
		// One forward pass, which must follow the pen. As a picture it would wait behind the others while training fills the core.
		digitsView("digits", pool.Lab, func(ctx context.Context, r *digits.Reader) (*digits.Answer, []*image.RGBA, error) {
			answer, err := r.Answer(ctx)
			if err != nil {
				return nil, nil, err
			}
			return answer, []*image.RGBA{answer.Seen}, nil
		}),
		digitsView("digits.weights", pool.Occasional, func(_ context.Context, r *digits.Reader) (*digits.Gallery, []*image.RGBA, error) {
			gallery := r.Weights()
			return gallery, gallery.Pictures, nil
		}),
		digitsView("digits.mistakes", pool.Occasional, func(ctx context.Context, r *digits.Reader) (*digits.Gallery, []*image.RGBA, error) {
			gallery, err := r.MistakesGallery(ctx)
			return gallery, gallery.Pictures, err
		}),
	)
}

// digitsView sends some data with its pictures, an image each.
func digitsView[Data any](name string, class pool.Class, draw func(context.Context, *digits.Reader) (Data, []*image.RGBA, error)) View {
	return Define(Spec[digitsOptions, Data]{
		Name: name, Class: class,
		Bytes: func(s Sizes) int { return s.Picture() + digits.Bytes(s.plan.Data) },
		Key:   func(in Input[digitsOptions]) string { return Key(networkKey(in), epochKey(in)) },
		Draw: func(ctx context.Context, _ *Canvas, in Input[digitsOptions]) (result Result[Data], _ error) {
			if !hasRun(in.Scene, in.Options.Run) {
				return result, words.New("output.noNetwork")
			}
			reader, err := digits.New(in.Scene.Runs[in.Options.Run], in.Options.Options)
			if err != nil {
				return result, err
			}
			data, pictures, err := draw(ctx, reader)
			for _, picture := range pictures {
				result.Images = append(result.Images, compact.NewPicture(picture))
			}
			result.Data = data
			return result, err
		},
	})
}
