package server

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/experiment/result"
	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/server/visitor"
	"github.com/bplab/bplab/web"
)

// ask sends a request straight to the handler. The headers are names and values in turn.
func (s *testServer) ask(method, target, body string, headers ...string) *httptest.ResponseRecorder {
	if strings.HasPrefix(target, "/") {
		target = "http://localhost" + target
	}
	request, answer := httptest.NewRequest(method, target, strings.NewReader(body)), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(answer, request)
	return answer
}

func TestOnlyOurOwnNamesAndPagesGetIn(t *testing.T) {
	s := startTestServer(t, Options{PublicURL: &url.URL{Scheme: "https", Host: "Lab.example.edu:443", Path: "/bp/"}})
	const notASocket = http.StatusBadRequest // it passed the guards
	for _, c := range []struct {
		method, target, origin string
		want                   int
	}{
		{"GET", "http://localhost:8080/healthz", "", 200},
		{"GET", "http://192.0.2.7:8080/healthz", "", 200},
		{"GET", "http://[::1]:8080/healthz", "", 200},
		{"GET", "http://lab.example.edu/healthz", "", 200},
		{"GET", "http://other.example/healthz", "", 403},
		{"GET", "http://localhost.other.example/", "", 403},
		{"GET", "http://other.example/ws", "http://other.example", 403},
		{"GET", "http://localhost:8080/ws", "http://other.example", 403},
		{"GET", "http://localhost:8080/ws", "http://localhost:9090", 403},
		{"GET", "http://localhost:8080/ws", "null", 403},
		{"GET", "http://localhost:8080/ws", "http://localhost:8080", notASocket},
		{"GET", "http://127.0.0.1:8080/ws", "https://lab.example.edu", notASocket},
		{"POST", "http://localhost/api/run", "http://other.example", 403},
		{"POST", "http://localhost/api/run", "http://localhost", 200},
		{"POST", "http://127.0.0.1/api/run", "https://lab.example.edu", 200},
		{"GET", "/api/run", "", 405},
		{"GET", "/static/", "", 404},
		{"GET", "/static/../templates/index.html", "", 404},
	} {
		if got := s.ask(c.method, c.target, twoSteps(1, ""), "Origin", c.origin); got.Code != c.want {
			t.Errorf("%v: %d %s", c, got.Code, got.Body)
		}
	}
}

func TestOnlyTheEmbedMayBeFramed(t *testing.T) {
	s := startTestServer(t, Options{})
	for _, path := range []string{"/", "/lessons", "/class", "/embed"} {
		got := s.ask("GET", path, "", "Accept-Language", "zh-CN,en;q=0.5")
		guarded := strings.Contains(got.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'")
		greeted := strings.Contains(got.Header().Get("Set-Cookie"), visitor.CookieName)
		if own := path != "/embed"; guarded != own || greeted != own || !strings.Contains(got.Body.String(), `lang="zh`) {
			t.Errorf("%s: %v", path, got.Header())
		}
	}
}

func TestFilesAreCompressedAndRevalidated(t *testing.T) {
	s := startTestServer(t, Options{})
	for path, kind := range map[string]string{"/static/js/main.js": "text/javascript", "/words/zh.json": "application/json", "/api/catalog": "application/json"} {
		plain, zipped := s.ask("GET", path, ""), s.ask("GET", path, "", "Accept-Encoding", "gzip, br")
		reader, err := gzip.NewReader(zipped.Body)
		if err != nil {
			t.Fatal(path, err)
		}
		if unzipped, _ := io.ReadAll(reader); string(unzipped) != plain.Body.String() || !strings.HasPrefix(zipped.Header().Get("Content-Type"), kind) {
			t.Errorf("%s: %v", path, zipped.Header())
		}
		if again := s.ask("GET", path, "", "If-None-Match", plain.Header().Get("ETag")); again.Code != http.StatusNotModified {
			t.Errorf("%s again: %d", path, again.Code)
		}
	}
}

func TestEveryStaticFileIsServed(t *testing.T) {
	err := fs.WalkDir(web.Files, "static", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			if _, err := web.Minified(name); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestTheLabWorksUnderAProxysPrefix(t *testing.T) {
	s := startTestServer(t, Options{})
	inner, _ := url.Parse(s.url)
	transport := &http.Transport{DisableKeepAlives: true}
	proxy := httptest.NewServer(http.StripPrefix("/bp", &httputil.ReverseProxy{Transport: transport, Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(inner)
		r.Out.Host = r.In.Host
	}}))
	defer proxy.Close()
	for _, link := range regexp.MustCompile(`(?:href|src)="([^"]+)"`).FindAllStringSubmatch(s.ask("GET", "/lessons", "").Body.String(), -1) {
		page, _ := url.Parse(proxy.URL + "/bp/lessons")
		target, _ := page.Parse(link[1])
		response, err := proxy.Client().Get(target.String())
		if err != nil || response.StatusCode != http.StatusOK {
			t.Fatalf("%s: %v", target, err)
		}
		_ = response.Body.Close()
	}
	s.url = proxy.URL + "/bp"
	s.dial("", http.Header{"Origin": {proxy.URL}}).do(set(twoSteps(5, ""), ""))
}

func TestRunAnswersOrRefusesInTheReadersLanguage(t *testing.T) {
	s := startTestServer(t, Options{})
	var answer result.Result
	if err := json.Unmarshal(s.ask("POST", "/api/run", twoSteps(50, "")).Body.Bytes(), &answer); err != nil {
		t.Fatal(err)
	}
	if want := computed(t, twoSteps(50, "")); answer.Runs[1].Error[50] != want[1].Error[50] {
		t.Errorf("got %v, want %v", answer.Runs[1].Error[50], want[1].Error[50])
	}
	got := s.ask("POST", "/api/run?lang=zh", twoSteps(50, `,"params":{"rate":-1}`))
	if text := got.Body.String(); got.Code != 400 || !regexp.MustCompile(`^{"error":"[^"]*\p{Han}`).MatchString(text) || !strings.Contains(text, "rate") {
		t.Errorf("%d %s", got.Code, text)
	}
	huge, recorder := httptest.NewRequest("POST", "http://localhost/api/run", nil), httptest.NewRecorder()
	huge.ContentLength = api.MaxExperimentBytes + 1
	if s.ServeHTTP(recorder, huge); recorder.Code != 413 || !strings.Contains(recorder.Body.String(), "64 MB") {
		t.Errorf("%d %s", recorder.Code, recorder.Body)
	}
}

func TestRunReturnsWhatItHasWhenTimeIsUp(t *testing.T) {
	s := startTestServer(t, Options{Cores: 1})
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	slow := strings.Replace(twoSteps(1_000_000, ""), `"name":"two-steps"`, `"name":"sine","samples":20000`, 1)
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, httptest.NewRequestWithContext(ctx, "POST", "http://localhost/api/run", strings.NewReader(slow)))
	if body := recorder.Body.String(); strings.Count(body, `"stop":"time"`) != 2 {
		t.Errorf("%d %.300s", recorder.Code, body)
	}
}

func TestAQuotaCountsByBrowserNotByAddress(t *testing.T) {
	s := startTestServer(t, Options{})
	handler := s.perMinute("test", 2)(http.NotFoundHandler())
	for i, step := range []struct {
		browser string
		want    int
	}{{"a", 404}, {"a", 404}, {"a", 429}, {"b", 404}} {
		request, recorder := httptest.NewRequest("GET", "/", nil), httptest.NewRecorder()
		request.AddCookie(&http.Cookie{Name: visitor.CookieName, Value: step.browser})
		if handler.ServeHTTP(recorder, request); recorder.Code != step.want {
			t.Errorf("request %d: %d", i, recorder.Code)
		}
	}
}

func TestABusyPortIsPassedOverOnlyWhenAllowed(t *testing.T) {
	busy, err := Listen("127.0.0.1", "0", false)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = busy.Close() }()
	port := strconv.Itoa(busy.Addr().(*net.TCPAddr).Port)
	if _, err := Listen("127.0.0.1", port, false); err == nil || !strings.Contains(err.Error(), "--addr") {
		t.Errorf("got %v", err)
	}
	next, err := Listen("127.0.0.1", port, true)
	if err != nil {
		t.Fatal(err)
	}
	_ = next.Close()
}

func TestARunningCopyIsFound(t *testing.T) {
	s := startTestServer(t, Options{})
	unmark := s.MarkRunning(s.url + "/")
	if other, ok := FindRunning(t.Context(), s.options.DataDir); !ok || other.URL != s.url+"/" {
		t.Errorf("got %v, %v", other, ok)
	}
	s.MarkRunning(s.url + "/something/else/")
	if _, ok := FindRunning(t.Context(), s.options.DataDir); ok {
		t.Error("a stale note was believed")
	}
	unmark()
}
