package compact

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"math/bits"
	"sync"
)

// maxPixels is the largest picture that is sent as pixels. Larger ones hold still, and PNG packs them better.
const maxPixels = 64 * 64

// Picture is an image on its way to any number of clients.
type Picture struct {
	// A small picture with a palette has these. The palette is four bytes a colour, not premultiplied.
	width           int
	palette, pixels []byte

	once sync.Once
	file []byte
}

// NewPicture takes an image over. An *image.Paletted is much the quickest and smallest.
func NewPicture(picture image.Image) *Picture {
	small, ok := picture.(*image.Paletted)
	if !ok || len(small.Pix) > maxPixels || small.Stride != small.Rect.Dx() {
		return &Picture{file: encodePNG(picture)}
	}
	p := &Picture{width: small.Stride, pixels: small.Pix, palette: make([]byte, 0, 4*len(small.Palette))}
	for _, c := range small.Palette {
		c := color.NRGBAModel.Convert(c).(color.NRGBA)
		p.palette = append(p.palette, c.R, c.G, c.B, c.A)
	}
	return p
}

// PNG is the picture as a file.
func (p *Picture) PNG() []byte {
	p.once.Do(func() {
		if p.pixels == nil {
			return
		}
		picture := &image.Paletted{Pix: p.pixels, Stride: p.width, Rect: image.Rect(0, 0, p.width, len(p.pixels)/p.width)}
		for c := p.palette; len(c) > 0; c = c[4:] {
			picture.Palette = append(picture.Palette, color.NRGBA{c[0], c[1], c[2], c[3]})
		}
		p.file = encodePNG(picture)
	})
	return p.file
}

// size allows a small picture as much again for its file, if that should be asked for.
func (p *Picture) size() int {
	if p.pixels == nil {
		return cap(p.file)
	}
	return (len(p.pixels) + len(p.palette)) * 3 / 2
}

func encodePNG(picture image.Image) []byte {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &pngBuffers}
	if err := encoder.Encode(&file, picture); err != nil {
		panic(err) // only a picture with no pixels fails
	}
	return file.Bytes()
}

var pngBuffers bufferPool

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

// How a picture is written.
const (
	asFile = iota
	// afterPrevious gives the pixels that differ from those of the picture before, whose size and palette it has.
	afterPrevious
	// afterLeft gives the size and the palette, and the pixels that differ from the one before each.
	afterLeft
)

func (w *writer) picture(before, p *Picture) {
	if p.pixels == nil {
		w.nibble(asFile)
		w.raw(p.file)
		return
	}
	count := len(p.pixels)
	alike := before.width == p.width && len(before.pixels) == count && bytes.Equal(before.palette, p.palette)
	if alike && differences(before.pixels, p.pixels) <= differences(p.pixels[:count-1], p.pixels[1:]) {
		w.nibble(afterPrevious)
		w.changes(before.pixels, p.pixels)
		return
	}
	w.nibble(afterLeft)
	w.number(p.width)
	w.number(count)
	w.raw(p.palette)
	w.number(int(p.pixels[0]))
	w.changes(p.pixels[:count-1], p.pixels[1:])
}

// differences is about how many bytes differ.
func differences(a, b []byte) (count int) {
	const low, high = 0x7f7f7f7f7f7f7f7f, 0x8080808080808080
	for ; len(a) >= 8; a, b = a[8:], b[8:] {
		x := binary.LittleEndian.Uint64(a) ^ binary.LittleEndian.Uint64(b)
		count += bits.OnesCount64((x&low + low | x) & high)
	}
	return count
}

// changes writes, for each pixel that is not as expected, how many before it were, and by how much it is off.
// The two share a number where it is one shade off, as most are.
func (w *writer) changes(expected, pixels []byte) {
	from := 0
	for i, pixel := range pixels {
		off := int8(pixel - expected[i])
		if off == 0 {
			continue
		}
		switch gap := 3 * (i - from); off {
		case 1:
			w.number(gap)
		case -1:
			w.number(gap + 1)
		default:
			w.number(gap + 2)
			w.number(int(uint8(off<<1 ^ off>>7)))
		}
		from = i + 1
	}
	w.number(3 * (len(pixels) - from))
}

func (r *reader) picture(before *Picture) *Picture {
	switch r.nibble() {
	case asFile:
		return &Picture{file: bytes.Clone(r.raw())}
	case afterPrevious:
		p := &Picture{width: before.width, palette: before.palette, pixels: make([]byte, len(before.pixels))}
		r.changes(before.pixels, p.pixels)
		return p
	}
	p := &Picture{width: r.number()}
	p.pixels = make([]byte, r.number())
	p.palette = bytes.Clone(r.raw())
	p.pixels[0] = byte(r.number())
	r.changes(p.pixels, p.pixels[1:])
	return p
}

func (r *reader) changes(expected, pixels []byte) {
	for i := 0; ; i++ {
		n := r.number()
		for end := i + n/3; i < end; i++ {
			pixels[i] = expected[i]
		}
		if i == len(pixels) {
			return
		}
		off := 1 - 2*(n%3)
		if n%3 == 2 {
			zigzag := r.number()
			off = zigzag>>1 ^ -(zigzag & 1)
		}
		pixels[i] = expected[i] + byte(off)
	}
}
