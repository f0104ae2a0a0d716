package pack

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// File is one HTML file. Shared is its start, which other files have too: do not change it.
type File struct {
	Shared [][]byte
	Rest   []byte
}

// Bytes is the whole file.
func (f File) Bytes() []byte { return append(slices.Concat(f.Shared...), f.Rest...) }

// File makes the copy that opens by a double click. All but its contents is made only once.
func (l *Lab) File(contents Contents) File {
	file := File{Shared: [][]byte{l.head()}, Rest: contentsElement(contents)}
	if contents.Lessons == nil {
		file.Shared = append(file.Shared, l.course())
	}
	return file
}

// contentsElement comes last, so that the page can tell a file that was cut short.
func contentsElement(contents any) []byte {
	return fmt.Appendf(nil, "<script type=\"application/json\" id=\"contents\">%s</script>\n", marshal(contents))
}

func (l *Lab) appendParts(html []byte, names ...string) []byte {
	for _, name := range names {
		html = fmt.Appendf(html, `<script type="text/plain" id="part-%s" data-size="%d">`, name, len(l.parts[name]))
		html = append(appendDigits(html, l.parts[name]), "</script>\n"...)
	}
	return html
}

// unsafeDigits are the characters that HTML would not leave alone.
const unsafeDigits = "\x00\r<"

// appendDigits writes 7 bits in each byte of UTF-8, where base64 would write 6 and the file take 1.8 MB more. A digit is the ASCII
// character of its value. An unsafe one shares a character of two bytes with the next: 128 × (2 + its place in unsafeDigits) + the next.
func appendDigits(text, content []byte) []byte {
	count := (8*len(content) + 6) / 7
	digit := func(i int) byte {
		var pair [2]byte
		copy(pair[:], content[min(7*i/8, len(content)):])
		return byte(binary.BigEndian.Uint16(pair[:])>>(9-7*i%8)) & 127
	}
	text = slices.Grow(text, count+1)
	for i := 0; i < count; i++ {
		character := rune(digit(i))
		if place := strings.IndexRune(unsafeDigits, character); place >= 0 {
			i++
			character = rune(128*(2+place)) + rune(digit(i))
		}
		text = utf8.AppendRune(text, character)
	}
	return text
}

func compress(content []byte) []byte {
	var zipped bytes.Buffer
	writer, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	_, _ = writer.Write(content) // a buffer cannot fail
	_ = writer.Close()
	return zipped.Bytes()
}
