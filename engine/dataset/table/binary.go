package table

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/bplab/bplab/engine/words"
)

// signatures are how the files begin that users take for tables, so that the refusal can say what to do.
var signatures = []struct{ kind, starts string }{
	{"oldWorkbook", "\xD0\xCF\x11\xE0"},
	{"matlab", "MATLAB 5.0 MAT|MATLAB 7.3 MAT"},
	{"document", "%PDF-|{\\rtf"},
	{"picture", "\x89PNG|\xFF\xD8\xFF|GIF87a|GIF89a"},
	{"zip", "PK\x05\x06|Rar!\x1A|7z\xBC\xAF|\x1F\x8B"},
}

// control matches a character that no text holds.
var control = regexp.MustCompile(`[\x00-\x08\x0E-\x19\x1C-\x1F]`)

func notATable(kind string) error {
	return words.New("table.notATable", "what", words.New("table.file."+kind))
}

// checkIsText refuses a file that is text in no encoding.
func checkIsText(content []byte) error {
	for _, signature := range signatures {
		for start := range strings.SplitSeq(signature.starts, "|") {
			if bytes.HasPrefix(content, []byte(start)) {
				return notATable(signature.kind)
			}
		}
	}
	start := content[:min(len(content), 4096)]
	if controls := len(control.FindAll(bytes.TrimRight(start, "\x00"), -1)); controls < 3 || 50*controls < len(start) {
		return nil
	}
	for _, name := range []string{"utf-16le", "utf-16be"} { // whose bytes may be anything
		if text, err := decode(start, name); err == nil && strings.ContainsAny(text, "\r\n,;\t") && !control.MatchString(text) {
			return nil
		}
	}
	return notATable("other")
}
