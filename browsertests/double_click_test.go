package browsertests

import (
	"strings"
	"testing"
)

// addCounter covers the page with a button that is replaced by a new one whenever it is pressed.
func addCounter(p *tab, attributes string) {
	p.run(`(() => {
		document.querySelector("#counter")?.parentNode.remove();
		const box = document.body.appendChild(document.createElement("div"));
		box.style.cssText = "position: fixed; inset: 0; z-index: 99; display: grid";
		const show = () => box.innerHTML = "<button id=counter " + $0.replace("N", presses) + ">press</button>";
		window.presses = 0;
		box.onclick = () => { presses++; show() };
		show();
	})()`, attributes)
}

func TestDoubleClickIsOnePress(t *testing.T) {
	p := openLab(t, exportedRace)
	p.doubleClick(`[data-panel="error"] button[name="download"]`) // the second press falls beside the dialog
	p.waitFor(exportPreview)
	if name, _ := p.download(func() { p.doubleClick(`.export button[name="save"]`) }); !strings.HasSuffix(name, ".png") {
		t.Errorf("downloaded %s", name)
	}
	p.clickTextIn(".export", "Close")

	for attributes, want := range map[string]int{"": 1, "data-repeat": 2, "data-repeat aria-label=N": 1} {
		addCounter(p, attributes)
		p.doubleClick("#counter")
		if got := eval[int](p, "presses"); got != want {
			t.Errorf("<button %s> was pressed %d times, want %d", attributes, got, want)
		}
	}
}

func TestDoubleTapIsOnePress(t *testing.T) {
	p := startServer(t).newTab().phone().open(exportedRace)
	p.waitFor(".card")
	addCounter(p, "")
	// The taps carry their own times, so that a slow machine does not part them.
	start := eval[float64](p, "Date.now() / 1000")
	for _, tap := range []struct {
		what     string
		after, y float64
		want     int
	}{{"a tap", 0, 300, 1}, {"its double", 0.2, 305, 1}, {"a tap lower down", 0.3, 350, 2}, {"a later one", 1, 350, 3}} {
		p.touchAt(start+tap.after, "touchStart", point{200, tap.y})
		p.touchAt(start+tap.after+0.03, "touchEnd")
		p.run(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
		if got := eval[int](p, "presses"); got != tap.want {
			t.Fatalf("after %s: %d presses, want %d", tap.what, got, tap.want)
		}
	}
}
