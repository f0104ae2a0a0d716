package chart

import (
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"slices"
)

// withResolution passes a PNG on and adds the pHYs chunk, which image/png cannot write, so that a word
// processor places the picture at its intended size.
type withResolution struct {
	out          io.Writer
	dpi, written int
}

func (w *withResolution) Write(png []byte) (int, error) {
	const headerEnd, metresAnInch, unitMetre = 33, 0.0254, 1
	count, at := len(png), headerEnd-w.written
	if w.written += count; at > 0 && at <= count {
		perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(w.dpi)/metresAnInch)))
		chunk := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{unitMetre})
		length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("pHYs")))
		png = slices.Concat(png[:at], length, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), png[at:])
	}
	_, err := w.out.Write(png)
	return count, err
}
