package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"text/template"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/web"
)

// page is the part that holds what a server would send unchanged. take-home/loader.js reads it.
type page struct {
	Version string `json:"version"`
	// Shell lets a copy write another.
	Shell string `json:"shell"`
	// Styles and Scripts are those that index.html starts with.
	Styles  []string `json:"styles"`
	Scripts []string `json:"scripts"`
	// Files holds text by its address, and a font as a data: address.
	Files map[string]string `json:"files"`
}

var (
	firstStyles  = regexp.MustCompile(`<link rel="stylesheet" href="([^"]+)">`)
	firstScripts = regexp.MustCompile(`<script defer src="([^"]+)">`)
)

func gatherPage(engine fs.FS, shell []byte, version string) (*page, error) {
	index, err := fs.ReadFile(web.Files, "templates/index.html")
	if err != nil {
		return nil, err
	}
	p := &page{version, string(shell), named(firstStyles, index), named(firstScripts, index), map[string]string{}}
	catalog, err := api.Catalog()
	if err != nil {
		return nil, err
	}
	script, err := fs.ReadFile(engine, goScript)
	if err != nil {
		return nil, err
	}
	p.Files["api/catalog"], p.Files[goScript] = string(catalog), string(script)
	for _, lang := range words.Languages() {
		p.Files["words/"+string(lang)+".json"] = string(marshal(words.Catalogue(lang)))
	}
	return p, eachSource(web.Files, func(name string, content []byte) error {
		switch path.Ext(name) {
		case ".js", ".mjs", ".css", ".svg":
			small, err := web.Minified(name)
			p.Files[name] = string(small)
			return err
		case ".woff2":
			p.Files[name] = "data:font/woff2;base64," + base64.StdEncoding.EncodeToString(content)
		}
		return nil
	})
}

// takeOut removes the files in a folder, and returns them.
func (p *page) takeOut(folder string) map[string]string {
	files := map[string]string{}
	for name, text := range p.Files {
		if strings.HasPrefix(name, folder) {
			files[name] = text
			delete(p.Files, name)
		}
	}
	return files
}

func named(pattern *regexp.Regexp, html []byte) (names []string) {
	for _, match := range pattern.FindAllSubmatch(html, -1) {
		names = append(names, string(match[1]))
	}
	return names
}

// renderShell writes the HTML that a copy begins with. It holds nothing of a user's.
func renderShell() ([]byte, error) {
	script := func(name string) (string, error) {
		source, err := fs.ReadFile(web.Files, name)
		return strings.ReplaceAll(string(source), "\r\n", "\n"), err // as the browser will see it
	}
	shell, err := template.New("take-home.tmpl").Funcs(template.FuncMap{
		"script": script,
		"hash": func(name string) (string, error) {
			source, err := script(name)
			sum := sha256.Sum256([]byte(source))
			return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'", err
		},
		"say": func(id string) (paragraphs string) {
			for _, lang := range words.Languages() {
				paragraphs += `<p lang="` + string(lang) + `">` + template.HTMLEscapeString(lang.Say(id)) + "</p>"
			}
			return paragraphs
		},
	}).ParseFS(web.Files, "templates/take-home.tmpl")
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = shell.Execute(&html, nil)
	return html.Bytes(), err
}
