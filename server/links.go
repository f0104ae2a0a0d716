package server

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/go-chi/chi/v5"
	"github.com/skip2/go-qrcode"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/engine/words/check"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/store"
)

// maxLinkBytes keeps a link's experiment, escaped, within the 2 MB that a browser's address can hold.
const maxLinkBytes = 640 << 10

// link is what a short link stands for, as the store keeps it.
type link struct {
	Experiment json.RawMessage `json:"experiment" ts:"Go.experiment.Document"`
	Epoch      int             `json:"epoch"`
	Speed      int             `json:"speed"`
}

// linkAddress is a link by one of this server's addresses.
type linkAddress struct {
	Base string `json:"base"`
	URL  string `json:"url"`
	QR   string `json:"qr"`
	// Reach is who can open it: this "computer", this "network", or the "public".
	Reach string `json:"reach" ts:"'computer' | 'network' | 'public'"`
}

// newLink is a link that has just been made.
type newLink struct {
	ID        string        `json:"id"`
	Addresses []linkAddress `json:"addresses"`
}

// makeLink saves the experiment in the body. The link is on the disk before it is handed out.
func (s *Server) makeLink(w http.ResponseWriter, r *http.Request) (any, error) {
	epoch, badEpoch := wholeInQuery(r, "epoch", "0", experiment.MaxEpochs)
	speed, badSpeed := wholeInQuery(r, "speed", "60", live.MaxSpeed)
	if err := cmp.Or(badEpoch, badSpeed); err != nil {
		return nil, err
	}
	saved := link{Epoch: epoch, Speed: speed}
	written, err := s.lab.OpenWithin(r.Context(), s.request(w, r), live.MaxMessage)
	if err != nil {
		return nil, err
	}
	if saved.Experiment, err = json.Marshal(written); err != nil {
		return nil, err
	}
	if len(saved.Experiment) > maxLinkBytes {
		return nil, words.New("data.link-too-large")
	}
	content, err := json.Marshal(saved)
	if err != nil {
		return nil, err
	}
	id, err := s.keep(r, store.Links, content)
	if err != nil {
		return nil, err
	}
	addresses, err := s.addressesOf(r, "s/"+id)
	return newLink{id, addresses}, err
}

func wholeInQuery(r *http.Request, name, usual string, highest int) (int, error) {
	text := cmp.Or(r.URL.Query().Get(name), usual)
	value, err := strconv.Atoi(text)
	if err != nil || value < 0 || value > highest {
		return 0, check.Refuse(name, fmt.Sprintf("%.20s", text), words.New("allowed.whole", "min", 0, "max", highest))
	}
	return value, nil
}

// addressesOf lists a path by each address, the likeliest to work for others first.
func (s *Server) addressesOf(r *http.Request, path string) ([]linkAddress, error) {
	bases := s.NetworkURLs()
	own := "http://" + r.Host + "/"
	// An address by which this request came from another device is known to work; in a container, no other may.
	if s.options.PublicURL == nil && s.reachOf(own) != "computer" {
		bases = slices.Insert(slices.DeleteFunc(bases, func(base string) bool { return base == own }), 0, own)
	} else if s.options.PublicURL == nil {
		bases = append(bases, own)
	}
	var addresses []linkAddress
	for _, base := range bases {
		base = strings.TrimSuffix(base, "/") + "/"
		address := base + path
		picture, err := qrcode.Encode(address, qrcode.Medium, -8)
		if err != nil {
			return nil, err
		}
		addresses = append(addresses, linkAddress{base, address, "data:image/png;base64," + base64.StdEncoding.EncodeToString(picture), s.reachOf(base)})
	}
	return addresses, nil
}

func (s *Server) reachOf(base string) string {
	parsed, err := url.Parse(base)
	if err != nil {
		return "computer"
	}
	host := parsed.Hostname()
	ip, notIP := netip.ParseAddr(host)
	switch public := s.options.PublicURL; {
	case host == "localhost" || ip.IsLoopback() || ip.IsUnspecified():
		return "computer"
	case public != nil && public.Hostname() == host && (notIP != nil || !ip.IsPrivate()):
		return "public"
	}
	return "network"
}

func (s *Server) findLink(r *http.Request) (saved link, err error) {
	content, err := s.store.Get(store.Links, strings.ToLower(chi.URLParam(r, "id")))
	if err != nil {
		return saved, refuse(http.StatusNotFound, words.Of(err))
	}
	err = json.Unmarshal(content, &saved)
	return saved, err
}

func (s *Server) readLink(_ http.ResponseWriter, r *http.Request) (any, error) {
	return s.findLink(r)
}

// linkPage forwards by its body, since a proxy would refuse a Location header that long.
var linkPage = template.Must(template.New("link").Parse(`<!doctype html>
<html lang="{{.Lang}}"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex"><link rel="icon" href="data:,"><title>BP Lab</title>
{{if .Target}}<meta http-equiv="refresh" content="0;url={{.Target}}">
{{else}}<main style="font:1.1rem/1.5 system-ui,sans-serif;max-width:32rem;margin:20vh auto;padding:1rem">
<h1>BP Lab</h1><p>{{.Trouble}}</p><p><a href="../">{{.Home}}</a></p></main>{{end}}
`))

// followLink opens the lab on a link's experiment, paused at its epoch.
func (s *Server) followLink(w http.ResponseWriter, r *http.Request) (any, error) {
	lang := languageOf(r)
	page := struct {
		Lang                  words.Language
		Target, Trouble, Home string
	}{Lang: lang, Home: lang.Say("data.to-lab")}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	if saved, err := s.findLink(r); err != nil {
		page.Trouble = lang.Say("store.noLink")
		w.WriteHeader(http.StatusNotFound)
	} else {
		page.Target = fmt.Sprintf("../#experiment=%s&speed=%d&epoch=%d&paused", url.QueryEscape(string(saved.Experiment)), saved.Speed, saved.Epoch)
	}
	_ = linkPage.Execute(w, page) // only writing can fail, and then the reader has gone
	return nil, nil
}
