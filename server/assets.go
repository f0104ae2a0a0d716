package server

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"mime"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/web"
)

// assetRoutes serves what never changes while the server runs.
func (s *Server) assetRoutes(r chi.Router) error {
	for _, lang := range words.Languages() {
		r.Get("/static/words/"+string(lang)+".json", s.asset(".json", func() ([]byte, error) { return json.Marshal(labWords(lang)) }))
	}
	r.Get("/static/catalog.json", s.asset(".json", func() ([]byte, error) { return json.Marshal(labCatalog()) }))
	return fs.WalkDir(web.Files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			r.Get("/"+name, s.asset(path.Ext(name), func() ([]byte, error) { return web.Minified(name) }))
		}
		return err
	})
}

// laterWords begin the entries that are said only by dialogs, other pages, parts that ask for all the words, exported figures and refusals.
var laterWords = []string{
	"help.", "screen.", "class.", "room.", "roster.", "ink.", "take-home.", "lecture.", "editor.", "homework.", "lesson.", "lessons.", "units.", "export.", "table.",
	"digits.", "walkthrough.", "yours.", "reason.", "application.", "results.", "report.", "figure.",
	"experiment.", "formula.", "rule.", "dataset.", "store.", "storage.", "needs.", "worker.",
	"data.", "genetic.", "perceptron.", "neuron.", "study.", "rbf.", "diagnosis.evidence.", "diagnosis.net",
	"gallery.", "group.", "about.",
}

// earlyWords matches those of them that the lab's own scripts use.
var earlyWords = regexp.MustCompile(`^[\w-]+\.(title|yes|no)$|^figure\.set\.|^genetic\.(search|generations$|race$)` +
	`|^data\.(share|rows|left-out|filled|highest|lowest|edit-points|predict|predict-new|epoch|drop|unreachable)$` +
	`|^(dataset\.last|formula\.mistake|experiment\.entropyOutput|study\.basins)$`)

// labWords is the catalogue that the lab opens with.
func labWords(lang words.Language) map[string]any {
	entries := words.Catalogue(lang)
	maps.DeleteFunc(entries, func(id string, _ any) bool {
		later := slices.ContainsFunc(laterWords, func(start string) bool { return strings.HasPrefix(id, start) })
		return later && !earlyWords.MatchString(id)
	})
	return entries
}

// labCatalog is the catalogue of algorithms and presets that the page opens with.
// Of the thumbnails, which are nearly half of it, it has only those of the first scene's data.
func labCatalog() preset.Offer {
	offer := preset.Catalog()
	first := slices.IndexFunc(offer.Presets, func(p preset.Preset) bool { return p.Kind == "scene" })
	shown := offer.Presets[first].Experiment.Data.Name
	for i, p := range offer.Presets {
		if data := p.Experiment.Data; data == nil || data.Name != shown {
			offer.Presets[i].Thumbnail = nil
		}
	}
	return offer
}

// asset serves content that is loaded and compressed once, since a whole class asks for it in the
// same minute. Browsers check its ETag each time, so an upgrade never leaves them a stale script.
func (s *Server) asset(extension string, load func() ([]byte, error)) http.HandlerFunc {
	type forms struct {
		plain, zipped []byte
		digest        [sha256.Size]byte
	}
	prepare := sync.OnceValues(func() (forms, error) {
		plain, err := load()
		var zipped bytes.Buffer
		writer, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
		_, _ = writer.Write(plain) // a buffer cannot fail
		_ = writer.Close()
		return forms{plain, zipped.Bytes(), sha256.Sum256(plain)}, err
	})
	return s.handle(func(w http.ResponseWriter, r *http.Request) (any, error) {
		file, err := prepare()
		if err != nil {
			return nil, err
		}
		content := file.plain
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") && len(file.zipped) < len(content) {
			content = file.zipped
			w.Header().Set("Content-Encoding", "gzip")
		}
		w.Header().Set("Content-Type", contentType(extension))
		w.Header().Set("ETag", fmt.Sprintf(`W/"%x"`, file.digest[:8]))
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("Vary", "Accept-Encoding")
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(content))
		return nil, nil
	})
}

// contentType does not leave scripts and styles to the system's table: Windows' is often wrong,
// and a browser then refuses them.
func contentType(extension string) string {
	switch extension {
	case ".js", ".mjs":
		return "text/javascript; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	}
	if known := mime.TypeByExtension(extension); known != "" {
		return known
	}
	return "text/plain; charset=utf-8"
}
