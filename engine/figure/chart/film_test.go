package chart_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"testing"

	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
)

func TestFilmPlaysBackItsPictures(t *testing.T) {
	var film chart.Film
	var pictures []*image.RGBA
	for _, title := range []string{"epoch 1", "epoch 2", "epoch 2"} {
		d := sampler()
		d.Title = title
		picture, _ := d.Image(chart.Look{Pixels: 480})
		pictures = append(pictures, picture)
		film.Add(picture, 10)
	}
	var file bytes.Buffer
	if err := film.Write(&file); err != nil {
		t.Fatal(err)
	}
	played, err := gif.DecodeAll(&file)
	if err != nil || len(played.Image) != len(pictures) {
		t.Fatalf("not a film of %d frames: %v", len(pictures), err)
	}
	screen := image.NewRGBA(pictures[0].Rect)
	for i, frame := range played.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if difference := figuretest.Difference(screen, pictures[i]); difference > 0.1 {
			t.Errorf("frame %d is off by %.2f of 255", i, difference)
		}
	}
	if changed := played.Image[1].Rect; changed.Dy() > 30 {
		t.Errorf("only the title changed, but the frame covers %v", changed)
	}
}
