package browsertests

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// tab is a page with cookies and storage of its own, as if in another person's browser.
// Its test fails on any console error and on any request to another host.
type tab struct {
	t      testing.TB
	ctx    context.Context
	server *labServer

	unfolding page.ScriptIdentifier
	requests  requests

	mu       sync.Mutex
	faults   []string
	expected []string
}

// openLab starts a server and opens one path on it.
func openLab(t testing.TB, path string) *tab {
	t.Helper()
	return startServer(t).newTab().open(path)
}

// newTab gives an empty English tab of 1366×768, with the lab's folds open.
func (s *labServer) newTab() *tab {
	s.t.Helper()
	return s.newTabFor(s.t)
}

// newTabFor is newTab for a subtest that shares its parent's server.
func (s *labServer) newTabFor(t testing.TB) *tab {
	t.Helper()
	browser, err := sharedBrowser()
	must(t, err)
	ctx, cancel := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	p := &tab{t: t, ctx: ctx, server: s}
	t.Cleanup(func() {
		p.report()
		cancel()
	})
	must(t, chromedp.Listen(ctx, p.watchRequest))
	must(t, chromedp.Listen(ctx, p.requests.watch))
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			p.watchConsole(message)
		}
	}()
	p.beforeEachPage(guardAim)
	p.unfolding = p.beforeEachPage(unfoldAll)
	return p.resize(1366, 768).language("en")
}

// beforeEachPage runs a script at the start of every page that is opened afterwards. It must leave the storage alone:
// Chromium may not know the page's origin so early, and then gives it an empty storage that keeps nothing.
func (p *tab) beforeEachPage(source string) page.ScriptIdentifier {
	p.t.Helper()
	added, err := chromedp.Call(p.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	must(p.t, err)
	return added.Identifier
}

const allFolds = `'["more","more-presenting","network","start","stop"]'`

// unfoldAll opens every fold of the lab, so that a test reaches any control at once. A take-home copy's keys have a prefix.
const unfoldAll = `{
	const { getItem } = Storage.prototype;
	Storage.prototype.getItem = function (key) {
		return ["unfolded", "bplab.unfolded"].includes(key) ? ` + allFolds + ` : getItem.call(this, key);
	};
}`

// withoutDeadlines keeps the pages that are opened afterwards from giving up on a part after some seconds,
// as they would on a busy machine. It must come before the first open.
func (p *tab) withoutDeadlines() *tab {
	p.t.Helper()
	p.beforeEachPage(`{
		const real = setTimeout;
		window.setTimeout = (action, ms, ...rest) => real(action, ms >= 2000 ? 1e9 : ms, ...rest);
	}`)
	return p
}

// newcomer leaves the folds as a first visit finds them. It must come before the first open.
func (p *tab) newcomer() *tab {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: p.unfolding})
	must(p.t, err)
	return p
}

func (p *tab) watchConsole(message chromedp.ConsoleMessage) {
	lostServer := p.server.interrupted.Load() && (message.Source == "network" || strings.Contains(message.Text, "WebSocket") ||
		strings.Contains(message.Text, "Failed to fetch dynamically imported module"))
	if (message.Type == "error" || message.IsException()) && !lostServer {
		p.fault(fmt.Sprintf("console: %s (%s:%d)", message.Text, message.URL, message.Line+1))
	}
}

func (p *tab) watchRequest(event any) {
	var address string
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		address = event.Request.URL
	case *network.EventWebSocketCreated:
		address = event.URL
	}
	address, _, _ = strings.Cut(address, "#")
	if u, err := url.Parse(address); err == nil && !slices.Contains([]string{"", "127.0.0.1", "localhost", lanHost}, u.Hostname()) {
		p.fault("request to another host: " + address)
	}
}

func (p *tab) fault(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.faults = append(p.faults, text)
}

// expectError excuses console errors that hold the text, such as "status of 400" for a refusal.
func (p *tab) expectError(text string) { p.expected = append(p.expected, text) }

func (p *tab) report() {
	p.mu.Lock()
	for _, fault := range p.faults {
		if !slices.ContainsFunc(p.expected, func(text string) bool { return strings.Contains(fault, text) }) {
			p.t.Error(fault)
		}
	}
	p.mu.Unlock()
	if p.t.Failed() {
		p.screenshot(fmt.Sprintf("%s-%p", strings.ReplaceAll(p.t.Name(), "/", "-"), p)) // a test may have several tabs
	}
}

func try[T any](p *tab, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// do runs chromedp actions for which there is no helper.
func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) *tab {
	p.t.Helper()
	_, err := try(p, chromedp.Steps(actions...))
	must(p.t, err)
	return p
}

// open goes to a path on the server, or to a full address.
func (p *tab) open(address string) *tab {
	p.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = p.server.URL + address
	}
	// Passing through a blank page makes this a real load even when only the fragment differs.
	// It is polled for: chromedp can miss its load event when the page that is left writes to its history.
	_, err := chromedp.Call(p.ctx, page.Navigate, page.NavigateParams{URL: "about:blank"})
	must(p.t, err)
	p.waitUntil(`location.href === "about:blank" && document.readyState === "complete"`)
	return p.do(chromedp.Navigate(address))
}

func (p *tab) reload() *tab {
	p.t.Helper()
	p.run(`window.beforeReload = true`)
	_, err := chromedp.Call(p.ctx, page.Reload, page.ReloadParams{})
	must(p.t, err)
	p.waitUntil(`!window.beforeReload && document.readyState === "complete"`)
	return p
}

func (p *tab) resize(width, height int64) *tab {
	p.t.Helper()
	return p.do(chromedp.EmulateViewport(width, height))
}

// phone makes the tab a 390×844 touch screen with two pixels to the point.
func (p *tab) phone() *tab {
	p.t.Helper()
	return p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// language sets the browser's preferred language, for pages opened afterwards.
func (p *tab) language(tag string) *tab {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: eval[string](p, "navigator.userAgent"), AcceptLanguage: tag,
	})
	must(p.t, err)
	return p
}

// dark makes the system ask for a dark theme.
func (p *tab) dark() *tab {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	must(p.t, err)
	return p
}

// script binds $0, $1… to the arguments around a JavaScript expression, which may await.
func script(expression string, args ...any) string {
	names := make([]string, len(args))
	for i := range args {
		names[i] = fmt.Sprint("$", i)
	}
	values, _ := json.Marshal(append([]any{}, args...))
	return fmt.Sprintf("(async (%s) => (%s))(...%s)", strings.Join(names, ", "), expression, values)
}

// eval returns the value of a JavaScript expression, in which $0, $1… are the arguments.
func eval[T any](p *tab, expression string, args ...any) T {
	p.t.Helper()
	var value T
	raw, err := try(p, chromedp.Evaluate[[]byte](script(expression, args...), chromedp.EvalAwaitPromise))
	if err == nil && len(raw) > 0 {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

// run evaluates an expression for its effect.
func (p *tab) run(expression string, args ...any) {
	p.t.Helper()
	eval[any](p, "void await ("+expression+")", args...)
}

// waitUntil polls an expression until it is truthy. One that throws counts as not yet.
func (p *tab) waitUntil(expression string, args ...any) {
	p.t.Helper()
	eventually(p.t, fmt.Sprint(expression, " ", args), func() bool {
		done, _ := try(p, chromedp.Evaluate[bool](script("!!await ("+expression+")", args...), chromedp.EvalAwaitPromise))
		return done
	})
}

// waitFor waits until something that matches the selector is visible.
func (p *tab) waitFor(selector string) {
	p.t.Helper()
	p.waitForText(selector, "")
}

// waitForText waits until something visible matches the selector and holds the text.
func (p *tab) waitForText(selector, text string) {
	p.t.Helper()
	p.waitUntil(`[...document.querySelectorAll($0)].some(e => e.checkVisibility() && e.textContent.includes($1))`, selector, text)
}

// text waits for the selector and returns its first match's text, or its value for a control.
func (p *tab) text(selector string) string {
	p.t.Helper()
	p.waitUntil(`document.querySelector($0)`, selector)
	return eval[string](p, `(e => e.matches("input, select, textarea") ? e.value : e.textContent)(document.querySelector($0))`, selector)
}

func (p *tab) count(selector string) int {
	p.t.Helper()
	return eval[int](p, `document.querySelectorAll($0).length`, selector)
}

// canvasHash waits until a 2-D canvas shows more than one colour, and returns a digest of its pixels.
func (p *tab) canvasHash(selector string) uint32 {
	p.t.Helper()
	var hash uint32
	eventually(p.t, "a drawing on "+selector, func() bool {
		hash = eval[uint32](p, `(canvas => {
			if (!canvas?.width || !canvas.height) return 0;
			const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
			if (pixels.every(pixel => pixel === pixels[0])) return 0;
			return pixels.reduce((hash, pixel) => (Math.imul(hash, 31) + pixel) >>> 0, 1);
		})(document.querySelector($0))`, selector)
		return hash != 0
	})
	return hash
}

// waitForRedraw waits until a canvas's digest is no longer the given one.
func (p *tab) waitForRedraw(selector string, before uint32) {
	p.t.Helper()
	eventually(p.t, selector+" to change", func() bool { return p.canvasHash(selector) != before })
}

// screenshot saves the viewport as NAME.png in BPLAB_SCREENSHOTS, where that is set.
func (p *tab) screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("BPLAB_SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := try(p, chromedp.CaptureScreenshot())
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644)
	}
	if err != nil {
		p.t.Error(err)
	}
}
