//go:build linux

package browsertests

import (
	"encoding/json"
	"fmt"
	"testing"
)

// window is a page in Firefox or WebKit, with the few of a tab's helpers that their tests need.
type window struct {
	t    *testing.T
	send driver
}

func (w window) do(command driverCommand, parameters object) {
	w.t.Helper()
	_, err := w.send(command, parameters)
	must(w.t, err)
}

// evaluate stores the value of an expression, in which $0, $1… are the arguments.
func (w window) evaluate(into any, expression string, args ...any) error {
	value, err := w.send(executeScript, object{"script": "return " + script(expression, args...), "args": []any{}})
	if err != nil {
		return err
	}
	return json.Unmarshal(value, into)
}

// checkFaults fails the test for each error that the present page has met.
func (w window) checkFaults() {
	w.t.Helper()
	var faults []string
	must(w.t, w.evaluate(&faults, `window.faults?.splice(0) ?? []`))
	for _, fault := range faults {
		w.t.Error(fault)
	}
}

func (w window) open(address string) {
	w.t.Helper()
	w.checkFaults()
	w.do(navigate, object{"url": "about:blank"}) // so that this is a real load even when only the fragment differs
	w.do(navigate, object{"url": address})
	w.waitUntil(`window.faults && !isSecureContext`)
}

func (w window) waitUntil(expression string, args ...any) {
	w.t.Helper()
	eventually(w.t, fmt.Sprint(expression, " ", args), func() (done bool) {
		return w.evaluate(&done, "!!("+expression+")", args...) == nil && done
	})
}

func (w window) waitForText(selector, text string) {
	w.t.Helper()
	w.waitUntil(`[...document.querySelectorAll($0)].some((e) => e.offsetHeight && (e.matches("input") ? e.value : e.textContent).includes($1))`, selector, text)
}

func (w window) waitForDrawing(selector string) {
	w.t.Helper()
	w.waitUntil(`[...document.querySelectorAll($0)].some((canvas) => canvas.width && canvas.height &&
		new Set(new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer)).size > 20)`, selector)
}

// click presses the mouse on an element, once it is at rest and nothing covers it.
func (w window) click(selector string) {
	w.t.Helper()
	var where, before *point
	eventually(w.t, selector+" to be in reach", func() bool {
		before, where = where, nil
		must(w.t, w.evaluate(&where, `((e) => {
			if (!e || e.disabled) return null;
			e.scrollIntoView({ block: "center", behavior: "instant" });
			const box = e.getBoundingClientRect();
			const [X, Y] = [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)];
			return e.contains(document.elementFromPoint(X, Y)) ? { X, Y } : null;
		})(document.querySelector($0))`, selector))
		return where != nil && before != nil && *where == *before
	})
	w.do(performActions, object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": where.X, "y": where.Y, "duration": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}})
}

// enter replaces the text of a box, and presses Enter.
func (w window) enter(selector, text string) {
	w.t.Helper()
	w.click(selector)
	w.waitUntil(`document.activeElement.matches($0) && !document.activeElement.select()`, selector)
	var keys []object
	for _, key := range text + "\ue007" {
		keys = append(keys, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	w.do(performActions, object{"actions": []object{{"type": "key", "id": "keyboard", "actions": keys}}})
}
