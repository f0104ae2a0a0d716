package table

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/bplab/bplab/engine/words"
)

// decode turns bytes into text by their byte-order mark, or else the named encoding. Nothing is
// guessed, since detectors misread small GBK files.
func decode(content []byte, name string) (string, error) {
	name = cmp.Or(name, "UTF-8")
	chosen, err := htmlindex.Get(name)
	if err != nil {
		return "", words.New("table.unknownEncoding", "encoding", shorten(name))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(chosen.NewDecoder()), content)
	// Decoders put U+FFFD for what they cannot read; UTF-16 taken for UTF-8 is full of NULs.
	if err != nil || !utf8.Valid(text) || bytes.Contains(text, []byte("\uFFFD")) || bytes.Count(text, []byte{0}) > len(text)/4 {
		return "", words.New("table.encoding", "encoding", name)
	}
	return string(text), nil
}

// decodingBytes is the most that decode and the cutting of its text hold at once, in any encoding.
func decodingBytes(content []byte) int {
	size := len(content)
	for _, b := range content {
		if b >= utf8.RuneSelf {
			size += 2
		}
	}
	return 4 * size
}

// Reading is a file's first telling row in one encoding.
type Reading struct {
	Encoding string `json:"encoding"`
	Row      string `json:"row"`
}

// Readings shows the file in each likely encoding that can read it, for the user to choose from.
func Readings(content []byte) []Reading {
	var readings []Reading
	for _, name := range []string{"utf-8", "gb18030", "big5", "shift_jis", "euc-kr", "windows-1252", "windows-1251", "utf-16le", "utf-16be"} {
		if strings.HasPrefix(name, "utf-16") && bytes.IndexByte(content, 0) < 0 {
			continue // any even number of bytes is some UTF-16
		}
		if text, err := decode(content, name); err == nil {
			readings = append(readings, Reading{name, tellingRow(text)})
		}
	}
	return readings
}

// tellingRow is the first line that goes beyond ASCII, since only there do encodings differ.
func tellingRow(text string) string {
	at := max(0, strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }))
	line := text[strings.LastIndexAny(text[:at], "\r\n")+1:]
	if end := strings.IndexAny(line, "\r\n"); end >= 0 {
		line = line[:end]
	}
	return strings.Clone(shorten(line)) // or it would keep the whole text
}
