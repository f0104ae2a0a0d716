package help

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/bplab/bplab/engine/words"
)

func manualIn(t *testing.T, lang words.Language) (manual Manual) {
	t.Helper()
	text, err := JSON(lang) // fails on a page or a picture that is not embedded
	if err == nil {
		err = json.Unmarshal(text, &manual)
	}
	if err != nil {
		t.Fatal(err)
	}
	return manual
}

func TestEveryLinkInTheHelpLeadsToAPageOrAHeading(t *testing.T) {
	anchors, links := regexp.MustCompile(`data-anchor="([^"]*)"`), regexp.MustCompile(`href="([^"]*)"`)
	for _, lang := range words.Languages() {
		pages, places := manualIn(t, lang).Pages, map[string]bool{}
		for _, page := range pages {
			places["./?help="+page.Name] = true
			for _, anchor := range anchors.FindAllStringSubmatch(page.HTML, -1) {
				places["./?help="+page.Name+"/"+anchor[1]] = true
			}
		}
		for _, page := range pages {
			if !strings.HasPrefix(page.HTML, "<h1") || page.Name == "keys" {
				t.Errorf("%s, %s: a page begins with its title, and the Help has its own page of keys", lang, page.Name)
			}
			for _, link := range links.FindAllStringSubmatch(page.HTML, -1) {
				address, _ := url.PathUnescape(link[1])
				if !places[address] && !webLink.MatchString(address) {
					t.Errorf("%s, %s: nothing is at %s", lang, page.Name, address)
				}
			}
		}
	}
}

func TestBothLanguagesHaveTheSamePagesAndTheGuidesFirst(t *testing.T) {
	names := func(lang words.Language) (names []string) {
		for _, page := range manualIn(t, lang).Pages {
			names = append(names, page.Name)
		}
		return names
	}
	english, chinese := names(words.English), names(words.Chinese)
	if !slices.Equal(english, chinese) || !slices.Equal(english[:3], []string{index, "teacher", "student"}) {
		t.Errorf("English has %v, and Chinese %v", english, chinese)
	}
}

func TestAPageIsRenderedForTheHelp(t *testing.T) {
	const pixel = "UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=="
	picture, _ := base64.StdEncoding.DecodeString(pixel)
	files := fstest.MapFS{
		"zh/README.md": {Data: []byte("# 手册\n\n## 指南\n\n[甲](a.md)、[又是甲](a.md#甲)、[内核](../kernel.md)")},
		"zh/a.md": {Data: []byte("# 甲\n\n## 用 `bplab run`：第 1 步？\n\n## 甲\n\n[上](#甲-1) [**源码**](../../main.go) [未列出](b.md) " +
			"[网](https://go.dev) <b> $a|b$ ![图](p.webp)")},
		"zh/p.webp": {Data: picture},
	}
	manual, err := read(files, "zh")
	if err != nil || len(manual.Pages) != 2 || manual.Pages[1].Title != "甲" || manual.Pages[1].Group != "指南" {
		t.Fatalf("%+v, %v", manual, err)
	}
	for _, want := range []string{
		`<h2 data-anchor="用-bplab-run第-1-步">`, `<h2 data-anchor="甲-1">`,
		`<a href="./?help=a/%E7%94%B2-1">上</a> <strong>源码</strong> 未列出 <a href="https://go.dev" target="_blank" rel="noopener">`,
		`&lt;b&gt; <span class="tex">a|b</span>`, `<img src="data:image/webp;base64,` + pixel + `" alt="图" width="1" height="1">`,
	} {
		if !strings.Contains(manual.Pages[1].HTML, want) {
			t.Errorf("%s lacks %s", manual.Pages[1].HTML, want)
		}
	}
	delete(files, "zh/p.webp")
	if _, err := read(files, "zh"); err == nil || !strings.Contains(err.Error(), "p.webp") {
		t.Errorf("a missing picture gave %v", err)
	}
}

func TestTheManualQuotesWordsThatAreOnTheScreen(t *testing.T) {
	bold, varying := regexp.MustCompile(`<strong>(.*?)</strong>`), regexp.MustCompile(`\{\{.*?}}|\d+`)
	plain := func(text string) string { return strings.TrimSpace(varying.ReplaceAllString(text, "")) }
	for _, lang := range words.Languages() {
		labels := []string{"⋯"}
		for _, entry := range words.Catalogue(lang) {
			if text, ok := entry.(string); ok {
				labels = append(labels, plain(text))
			}
		}
		for _, page := range manualIn(t, lang).Pages {
			quotes := bold.FindAllStringSubmatch(page.HTML, -1)
			if page.Name == "teacher" || page.Name == "student" {
				quotes = quotes[1:] // the first says what bold means
			}
			for _, quoted := range quotes {
				for label := range strings.SplitSeq(quoted[1], " › ") {
					if !slices.ContainsFunc(labels, func(text string) bool { return strings.HasPrefix(text, plain(label)) }) {
						t.Errorf("%s, %s: no label begins %q", lang, page.Name, label)
					}
				}
			}
		}
	}
}
