package server

import (
	"bytes"
	"mime"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/klauspost/compress/gzhttp"

	"github.com/bplab/bplab/engine/words"
)

// download tells the page where a file waits.
type download struct {
	Name string `json:"name"`
	Type string `json:"type"`
	// Address is relative to the server's root, and ends in the name for web views that ignore the headers.
	Address string `json:"address"`
}

// wantsHeld reports whether a request asks for a file's address instead of its bytes.
func wantsHeld(r *http.Request) bool { return r.URL.Query().Has("hold") }

var unsafeInName = regexp.MustCompile(`[\pC/\\:*?"<>|%#]+`)

// safeName suits any file system. A long name is cut before its last characters, which say what the file is.
func safeName(name string) string {
	const start, end = 50, 30
	letters := []rune(strings.Trim(unsafeInName.ReplaceAllString(name, "-"), " .-"))
	if len(letters) > start+end {
		letters = append(letters[:start], letters[len(letters)-end:]...)
	}
	return string(letters)
}

// hold keeps a file for a while. Its address needs no cookie, since a web view such as WeChat's
// hands downloads to another browser.
func (s *Server) hold(r *http.Request, name, kind string, content []byte) (download, error) {
	file := &heldFile{name: safeName(name), kind: kind, owner: s.visitors.Of(r).ID, content: content}
	var err error
	if file.memory, err = s.budget.Keep(r.Context(), file.size()); err != nil {
		return download{}, err
	}
	s.held.add(file)
	return download{file.name, kind, "api/downloads/" + file.id + "/" + url.PathEscape(file.name)}, nil
}

// sendFile answers with a file, or with its download if the request asks for that.
func (s *Server) sendFile(w http.ResponseWriter, r *http.Request, name, kind string, content []byte) error {
	if wantsHeld(r) {
		held, err := s.hold(r, name, kind, content)
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, held)
	}
	describeFile(w, safeName(name), kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(content)))
	_, _ = w.Write(content) // the reader has gone, and there is no one to tell
	return nil
}

func describeFile(w http.ResponseWriter, name, kind string) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// sendHeld serves a held file any number of times, whole or in ranges, as download managers ask.
func (s *Server) sendHeld(w http.ResponseWriter, r *http.Request) {
	file, done := s.held.open(chi.URLParam(r, "id"))
	if file == nil {
		// Whoever opens this address is a person, who should not be shown JSON.
		http.Error(w, words.New("export.expired", "minutes", holdTime.Minutes()).In(languageOf(r)), http.StatusNotFound)
		return
	}
	defer done()
	describeFile(w, file.name, file.kind)
	w.Header().Set("Cache-Control", "private, max-age="+strconv.Itoa(int(holdTime.Seconds())))
	w.Header().Set(gzhttp.HeaderNoCompression, "1") // so that its length is known
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.content))
}
