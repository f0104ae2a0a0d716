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
	"github.com/bplab/bplab/server/api"
)

// wantsHeld reports whether a request asks for a file's address instead of its bytes.
func wantsHeld(r *http.Request) bool { return r.URL.Query().Has("hold") }

// heldOr sends a request that wants a file's address to held, and any other to plain.
func heldOr(held, plain http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if wantsHeld(r) {
			held(w, r)
		} else {
			plain(w, r)
		}
	}
}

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
func (s *Server) hold(r *http.Request, file api.File) (_ api.Download, err error) {
	file.Name = safeName(file.Name)
	held := &heldFile{File: file, owner: s.visitors.Of(r).ID}
	if held.memory, err = s.budget.Keep(r.Context(), held.size()); err != nil {
		return api.Download{}, err
	}
	s.held.add(held)
	return api.Download{File: file.File, Address: "api/downloads/" + held.id + "/" + url.PathEscape(file.Name)}, nil
}

// sendFile answers with a file, or with its download if the request asks for that.
func (s *Server) sendFile(w http.ResponseWriter, r *http.Request, file api.File) error {
	if wantsHeld(r) {
		held, err := s.hold(r, file)
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, held)
	}
	describeFile(w, safeName(file.Name), file.Type)
	w.Header().Set("Content-Length", strconv.Itoa(len(file.Content)))
	_, _ = w.Write(file.Content) // the reader has gone, and there is no one to tell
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
	describeFile(w, file.Name, file.Type)
	w.Header().Set("Cache-Control", "private, max-age="+strconv.Itoa(int(holdTime.Seconds())))
	w.Header().Set(gzhttp.HeaderNoCompression, "1") // so that its length is known
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(file.Content))
}
