package browsertests

import (
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *tab) clickAt(where point) {
	p.t.Helper()
	p.hover(where)
	p.do(chromedp.MouseClickXY(where.X, where.Y))
}

// doubleClick clicks twice as a hand does: the page has time to change in between. Two calls of
// click, however quick, are two single clicks.
func (p *tab) doubleClick(selector string) {
	p.t.Helper()
	where := p.hit(selector, "", p.clickAt)
	time.Sleep(120 * time.Millisecond)
	p.do(chromedp.MouseClickXY(where.X, where.Y, chromedp.ClickCount(2)))
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.hit(selector, "", p.clickAt)
}

// clickText clicks the button, link, tab or label that shows the text or is labelled with it.
func (p *tab) clickText(text string) {
	p.t.Helper()
	p.clickTextIn(":root", text)
}

// clickTextIn is clickText within the elements that match scope.
func (p *tab) clickTextIn(scope, text string) {
	p.t.Helper()
	p.hit(scope+" :is(button, a, summary, label, [role=button], [role=tab], [role=menuitem], [role=option])", text, p.clickAt)
}

func (p *tab) tap(selector string) {
	p.t.Helper()
	p.hit(selector, "", func(where point) {
		p.do(chromedp.TapXY(where.X, where.Y))
		_, _ = try(p, chromedp.Evaluate[any](script("await twoFrames()"), chromedp.EvalAwaitPromise)) // a tap's click comes later
	})
}

func (p *tab) mouse(kind input.DispatchMouseEventType, where point, button input.MouseButton, held int64) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, input.DispatchMouseEvent, input.DispatchMouseEventParams{
		Type: kind, X: where.X, Y: where.Y, Button: button, Buttons: held, ClickCount: 1,
	})
	must(p.t, err)
}

func (p *tab) hover(where point) {
	p.t.Helper()
	p.mouse(chromedp.MouseMoved, where, input.MouseButtonNone, 0)
}

// hold presses the mouse at from, moves it through the other points, and returns what lets go.
func (p *tab) hold(from point, through ...point) (release func()) {
	p.t.Helper()
	const moves = 6
	p.hover(from)
	p.mouse(chromedp.MousePressed, from, input.MouseButtonLeft, 1)
	for _, to := range through {
		for i := 1.0; i <= moves; i++ {
			p.mouse(chromedp.MouseMoved, point{from.X + (to.X-from.X)*i/moves, from.Y + (to.Y-from.Y)*i/moves}, input.MouseButtonLeft, 1)
		}
		from = to
	}
	return func() { p.mouse(chromedp.MouseReleased, from, input.MouseButtonLeft, 0) }
}

func (p *tab) drag(from point, through ...point) {
	p.t.Helper()
	p.hold(from, through...)()
}

// touch puts fingers down, moves them or lifts them.
func (p *tab) touch(kind input.DispatchTouchEventType, fingers ...point) {
	p.t.Helper()
	p.touchAt(0, kind, fingers...)
}

// touchAt is touch at a time in seconds since 1970; 0 stands for now.
func (p *tab) touchAt(seconds float64, kind input.DispatchTouchEventType, fingers ...point) {
	p.t.Helper()
	var points []*input.TouchPoint
	for i, finger := range fingers {
		points = append(points, &input.TouchPoint{X: finger.X, Y: finger.Y, ID: new(float64(i))})
	}
	_, err := chromedp.Call(p.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type: kind, TouchPoints: points, Timestamp: input.TimeSinceEpoch(seconds),
	})
	must(p.t, err)
}

// press sends keys to whatever has the focus; package kb names the special ones.
func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
}

// fill replaces the text of a box, and leaves the focus in it.
func (p *tab) fill(selector, text string) {
	p.t.Helper()
	p.click(selector)
	p.waitUntil(`document.activeElement.closest($0) !== null`, selector)
	p.run(`document.activeElement.select()`)
	if text == "" {
		p.press(kb.Delete)
		return
	}
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	must(p.t, err)
}

// enter is fill, then the Enter key.
func (p *tab) enter(selector, text string) {
	p.t.Helper()
	p.fill(selector, text)
	p.press(kb.Enter)
}

// choose picks the option of a <select> that has the given value or text.
func (p *tab) choose(selector, option string) {
	p.t.Helper()
	p.waitUntil(`(select => {
		select.value = [...select.options].find(o => !o.disabled && (o.value === $1 || o.text === $1)).value;
		for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }));
		return true;
	})(document.querySelector($0))`, selector, option)
}

// file writes a temporary file for upload or drop, and returns its path.
func (p *tab) file(name, content string) string {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	must(p.t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

// upload picks a file in an <input type=file>, which may be hidden.
func (p *tab) upload(selector, path string) {
	p.t.Helper()
	path, err := filepath.Abs(path)
	must(p.t, err)
	p.do(chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// drop drags a file from the desktop onto an element.
func (p *tab) drop(selector, path string) {
	p.t.Helper()
	path, err := filepath.Abs(path)
	must(p.t, err)
	where := p.at(selector, 0.5, 0.5)
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(p.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: where.X, Y: where.Y,
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
		must(p.t, err)
	}
}

// download returns the file that trigger makes the browser save.
func (p *tab) download(trigger func()) (name string, content []byte) {
	p.t.Helper()
	folder := p.t.TempDir()
	_, err := chromedp.CallBrowser(p.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
	})
	must(p.t, err)
	trigger()
	eventually(p.t, "a download", func() bool {
		entries, _ := os.ReadDir(folder)
		if len(entries) != 1 {
			return false
		}
		name = entries[0].Name()
		content, _ = os.ReadFile(filepath.Join(folder, name))
		return len(content) > 0 && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, ".crdownload")
	})
	return name, content
}
