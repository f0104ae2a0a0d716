package browsertests

import (
	"slices"
	"strings"
	"testing"
)

// plant puts markup alone on the page, and draws on its canvas, if it has one, with g.
const plant = `((g) => g && (g.clearRect(0, 0, 200, 60), g.font = "14px sans-serif", %DRAW%))(
	((body) => (body.innerHTML = $0, [...body.querySelectorAll("[data-style]")].forEach((e) => (e.style.cssText = e.dataset.style)),
		body.querySelector("canvas")?.getContext("2d")))(document.body))`

func TestTheOverlapCheckFindsPlantedFaults(t *testing.T) {
	const (
		canvas = `<canvas width=200 height=60></canvas>`
		narrow = `data-style="width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis"`
		north  = "Temperature at the north inlet"
		south  = "Temperature at the south inlet"
		flow   = "Flow through the second valve"
	)
	in := newInspector(startServer(t).newTab(), "en", &faultTally{})
	in.open("/class").waitFor("main > *")
	in.settle()
	in.ownNames = []string{north, south, flow}
	for _, c := range []struct{ markup, draw, want string }{
		{markup: `<p>Whole <a href=x>words</a></p><button>One</button> <button>Two</button>` + canvas, draw: `g.fillText("clear", 5, 20)`},
		{markup: `<div data-style="width: 90px; overflow: auto; white-space: nowrap">A table that scrolls sideways</div>`},
		{markup: `<p title="` + flow + `" ` + narrow + `>` + flow + `</p>`},
		{markup: `<button>Why?</button><button data-style="margin-left: -8px">More</button>`, want: "overlaps"},
		{markup: `<button>Enter</button><div data-style="position: fixed; inset: 0"></div>`, want: "out of a click's reach"},
		{markup: `<p ` + narrow + `>Gradient descent with momentum</p>`, want: "is cut"},
		{markup: `<p data-style="height: 8px; overflow: hidden">Low</p>`, want: "is cut"},
		{markup: `<select data-style="width: 70px"><option>Levenberg-Marquardt</select>`, want: "is cut"},
		{markup: `<p data-style="margin-left: 98vw; white-space: nowrap">Beyond the side</p>`, want: "off the page's side"},
		{markup: `<p data-style="width: 20px; background: gold">Overflowing</p>`, want: "runs out of"},
		{markup: `<p ` + narrow + `>` + flow + `</p>`, want: "not whole in a tooltip"},
		{markup: `<p title="` + north + `" ` + narrow + `>` + north + `</p>`, want: "the same as another name"},
		{markup: `<svg width=40 height=30><text y=20>saturated unit</text></svg>`, want: "is cut"},
		{markup: `<svg><text y=20>one label</text><text x=20 y=22>another</text></svg>`, want: "overlaps"},
		{canvas, `g.fillText("at the edge", 170, 20)`, "cut at the picture's edge"},
		{canvas, `g.rect(0, 0, 30, 60), g.clip(), g.fillText("under a clip", 5, 20)`, "cut at the picture's edge"},
		{canvas, `g.fillText("threshol…", 5, 20)`, "is cut"},
		{canvas, `g.fillText("Temp…inlet", 5, 20)`, "the same as another name"},
		{canvas, `g.fillText("far too narrow", 5, 20, 30)`, "is squeezed"},
		{canvas, `g.fillText("level", 20, 30), g.rotate(0.6), g.fillText("slanted", 20, 8)`, "overlaps"},
		{canvas + `<b data-style="position: absolute; left: 0; top: 8px">saturated</b>`, `g.fillText("b = 3", 5, 20)`, "overlaps"},
	} {
		in.run(strings.Replace(plant, "%DRAW%", "["+c.draw+"]", 1), c.markup)
		found := in.faults()
		named := slices.ContainsFunc(found, func(fault layoutFault) bool { return strings.Contains(fault.Text, c.want) })
		if named != (c.want != "") {
			t.Errorf("%s %s: want %q, found %v", c.markup, c.draw, c.want, found)
		}
	}
}
