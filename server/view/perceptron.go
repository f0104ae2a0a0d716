package view

import (
	"context"

	"github.com/bplab/bplab/engine/analysis/explain/perceptron"
	"github.com/bplab/bplab/server/compact"
	"github.com/bplab/bplab/server/pool"
)

func init() {
	add(Define(Spec[perceptronOptions, *perceptron.Picture]{
		Name: "perceptron", Class: pool.Picture, Bytes: Sizes.Step, Key: epochKey[perceptronOptions], Draw: drawPerceptron,
	}))
}

type perceptronOptions struct {
	ofRun
	// Shown samples of Epoch have been presented. Any other epoch is drawn at its end.
	Epoch, Shown int
	Hidden       bool
}

// drawPerceptron is a threshold unit after one sample's turn. Where its boundary is not straight, an image shows the regions.
func drawPerceptron(ctx context.Context, _ *Canvas, in Input[perceptronOptions]) (result Result[*perceptron.Picture], err error) {
	o := in.Options
	if _, err = modelOf(in.Scene, o.Run); err != nil {
		return result, err
	}
	if result.Data, err = perceptron.Show(ctx, in.Scene.Runs[o.Run], o.Epoch, o.Shown, o.Hidden); err != nil {
		return result, err
	}
	regions, err := result.Data.Regions(ctx, 192, 1e7)
	if regions != nil && err == nil {
		result.Images = []*compact.Picture{compact.NewPicture(regions.Image(2))}
	}
	return result, err
}
