package chart

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
)

// withResolution adds the pHYs chunk, which image/png cannot write, so that a word processor
// places the picture at its intended size.
func withResolution(png []byte, dpi int) []byte {
	const headerEnd, metresAnInch, unitMetre = 33, 0.0254, 1
	perMetre := binary.BigEndian.AppendUint32(nil, uint32(math.Round(float64(dpi)/metresAnInch)))
	chunk := slices.Concat([]byte("pHYs"), perMetre, perMetre, []byte{unitMetre})
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-len("pHYs")))
	return slices.Concat(png[:headerEnd], length, binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)), png[headerEnd:])
}
