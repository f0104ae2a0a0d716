package view

import (
	"context"

	"github.com/bplab/bplab/engine/words/check"
	"github.com/bplab/bplab/server/pool"
)

func init() { add(answerView()) }

type answerOptions struct {
	// At holds the inputs, in the user's units.
	At []float64
}

type pointAnswer struct {
	Outputs Numbers `json:"outputs"`
	Class   int     `json:"class"`
}

// answerView is what each run says at the point under the pointer.
func answerView() View {
	return Define(Spec[answerOptions, any]{
		Name: "output.answer", Class: pool.Picture,
		Key: func(in Input[answerOptions]) string {
			keys := make([]any, len(in.Scene.Runs))
			for run := range keys {
				keys[run] = networkKey(in.Scene, run)
			}
			return Key(keys...)
		},
		Draw: func(ctx context.Context, _ *Canvas, in Input[answerOptions]) (Result[any], error) {
			answers := make([]pointAnswer, len(in.Scene.Runs))
			for run := range answers {
				model, err := modelOf(in.Scene, run)
				if err != nil {
					return Result[any]{}, err
				}
				if want := len(model.Coding.Data.Columns); len(in.Options.At) != want {
					return Result[any]{}, check.Count("at", len(in.Options.At), want)
				}
				answer, err := model.At(ctx, in.Options.At)
				if err != nil {
					return Result[any]{}, err
				}
				answers[run] = pointAnswer{answer.Outputs, answer.Class}
			}
			return Result[any]{Data: answers}, nil
		},
	})
}
