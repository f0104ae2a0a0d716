package compact

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/figure/figuretest"
)

var shades = color.Palette{color.NRGBA{0, 0, 255, 20}, color.NRGBA{0, 0, 255, 80}, color.NRGBA{255, 128, 0, 20}, color.Transparent}

func pictureOf(width int, pixels []byte) *Picture {
	return NewPicture(&image.Paletted{Pix: pixels, Stride: width, Rect: image.Rect(0, 0, width, len(pixels)/width), Palette: shades})
}

// disc is a picture whose edge moves with the radius.
func disc(side int, radius float64) *Picture {
	pixels := make([]byte, side*side)
	for i := range pixels {
		pixels[i] = byte(min(3, math.Hypot(float64(i%side), float64(i/side))/radius))
	}
	return pictureOf(side, pixels)
}

// frame is like one of a run that plays.
func frame(epoch int) []byte {
	var weights, errors []string
	for i := range 17 {
		weights = append(weights, fmt.Sprintf("%.5g", math.Sin(float64(i))*math.Log(float64(epoch))))
	}
	for i := range 3 + epoch%8/4 {
		errors = append(errors, fmt.Sprintf("%.5g", 1/float64(epoch+i)))
	}
	return fmt.Appendf(nil, `{"type":"frame","epoch":%d,"runs":[{"weights":[%s],"history":{"from":%d,"error":[%s]}}]}`,
		epoch, strings.Join(weights, ","), epoch, strings.Join(errors, ","))
}

func samePicture(a, b *Picture) bool {
	return a.width == b.width && bytes.Equal(a.palette, b.palette) && bytes.Equal(a.pixels, b.pixels) && (a.pixels != nil || bytes.Equal(a.file, b.file))
}

func TestAnyStreamReadsBack(t *testing.T) {
	piece := rapid.OneOf(rapid.SampledFrom([]string{",", ",", "-", "e", "0.012345", "0.0123", "1.5e+06", "7", `"error":[`, `]},{"error":`, "null", "权值"}), rapid.String())
	rapid.Check(t, func(t *rapid.T) {
		var own, shared Encoder
		var decoder Decoder
		var pieces []string
		shared.Shared = true
		for range rapid.IntRange(1, 8).Draw(t, "messages") {
			from := rapid.IntRange(0, len(pieces)).Draw(t, "from")
			pieces = slices.Replace(pieces, from, rapid.IntRange(from, len(pieces)).Draw(t, "to"), rapid.SliceOf(piece).Draw(t, "new")...)
			m := New([]byte(strings.Join(pieces, "")))
			for range rapid.IntRange(0, 2).Draw(t, "pictures") {
				width := rapid.SampledFrom([]int{1, 4}).Draw(t, "width")
				m.Pictures = append(m.Pictures, pictureOf(width, rapid.SliceOfN(rapid.Byte(), width*width, width*width).Draw(t, "pixels")))
			}
			channel, head := FirstView+rapid.IntRange(0, 1).Draw(t, "channel"), rapid.SliceOfN(rapid.Int64(), ViewHead, ViewHead).Draw(t, "head")
			sent := own.Append(nil, channel, m, head...)
			if !bytes.Equal(sent, shared.Append(nil, channel, m, head...)) {
				t.Fatal("a crowd is sent something else")
			}
			if got, gotHead := decoder.Read(sent); !bytes.Equal(got.Text, m.Text) || !slices.EqualFunc(got.Pictures, m.Pictures, samePicture) || !slices.Equal(gotHead, head) {
				t.Fatalf("%q reads back as %q, or its pictures or head differ", m.Text, got.Text)
			}
		}
	})
}

func TestClientsOutOfStepShareAMessageAndEachReadsIt(t *testing.T) {
	latest := New(frame(500))
	for _, epoch := range []int{496, 492, 496, 400, 300, 200, 492} {
		encoder, decoder := Encoder{Shared: true}, Decoder{}
		decoder.Read(encoder.Append(nil, Frames, New(frame(epoch))))
		if got, _ := decoder.Read(encoder.Append(nil, Frames, latest)); !bytes.Equal(got.Text, latest.Text) {
			t.Errorf("after epoch %d: %s", epoch, got.Text)
		}
	}
}

func TestWhatChangesLittleTakesLittle(t *testing.T) {
	var e Encoder
	e.Append(nil, Frames, New(frame(400), disc(48, 15)))
	next := New(frame(404), disc(48, 15.1))
	if sent, plain := len(e.Append(nil, Frames, next)), len(next.Text)+len(next.Pictures[0].PNG()); 4*sent > plain {
		t.Errorf("%d bytes, against %d as JSON and PNG", sent, plain)
	}
}

func TestAnEncoderHoldsABoundedAmount(t *testing.T) {
	var e Encoder
	var d Decoder
	for i := range 200 {
		m := New(bytes.Repeat(frame(i+1), 1+i%90))
		if got, _ := d.Read(e.Append(nil, FirstView+i%48, m, 0, 0, 0, 0)); !bytes.Equal(got.Text, m.Text) || e.held > MaxHeld {
			t.Fatalf("message %d is misread, or %d bytes are held", i, e.held)
		}
	}
	for i := range 48 {
		d.Read(e.AppendEnd(nil, FirstView+i))
	}
	if e.held != 0 || len(d.channels) != 0 {
		t.Errorf("%d bytes and %d channels are left", e.held, len(d.channels))
	}
}

func TestASmallPicturesFileHasItsColours(t *testing.T) {
	got, err := png.Decode(bytes.NewReader(pictureOf(2, []byte{0, 1, 2, 0}).PNG()))
	if err != nil || got.At(1, 0) != shades[1] || got.At(0, 1) != shades[2] {
		t.Errorf("%v, %v", got, err)
	}
}

func TestThePageReadsAStream(t *testing.T) {
	type step struct {
		Sent   []byte   `json:"sent"`
		Text   string   `json:"text,omitempty"`
		Head   []int64  `json:"head,omitempty"`
		Pixels [][]byte `json:"pixels,omitempty"`
	}
	var e Encoder
	var steps []step
	send := func(channel int, m *Message, head ...int64) {
		s := step{Sent: e.Append(nil, channel, m, head...), Text: string(m.Text), Head: head}
		for _, p := range m.Pictures {
			s.Pixels = append(s.Pixels, slices.Concat(p.pixels, p.file))
		}
		steps = append(steps, s)
	}
	for i, radius := range []float64{3, 3.2, 2.9, 0.5} {
		send(Frames, New(frame(9998+4*i)))
		send(FirstView+50, New(fmt.Appendf(nil, `{"data":{"name":"权值 %d","x":[[1e-%d,-5],[null,2e+21]]}}`, i, 7+i), disc(8, radius), &Picture{file: []byte("PNG")}), -3, 1, 300, 1e6)
	}
	steps = append(steps, step{Sent: e.AppendEnd(nil, FirstView+50)})
	send(FirstView+50, New([]byte(`{"final":true}`)), 4, 0, 0, 0)
	figuretest.SharedCases(t, "compact", steps)
}
