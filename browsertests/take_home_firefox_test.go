//go:build linux

package browsertests

import "testing"

func TestTheFileInFirefox(t *testing.T) {
	file := packed(t)
	w := window{t, startFirefox(t, freeAddress(t))} // nothing listens at its proxy
	w.do(setWindowRect, object{"width": 1366, "height": 900})
	w.do(navigate, object{"url": file + "#preset=local-minimum&epoch=30&paused"})
	w.waitForDrawing(`[data-panel=surface] canvas`)
	w.enter(`.card[data-run="0"] input[name=rate]`, "0,5")
	w.waitUntil(`location.hash.includes("0.5")`)
	w.click(`[name=more-controls]`)
	w.click(`[data-panel=error] [name=download]`)
	w.waitUntil(`document.querySelector($0).naturalWidth > 0`, exportPreview)
	w.click(`.export .dialog-head button`)

	w.click(`nav a[href*=lessons]`)
	w.waitUntil(`document.querySelector("[data-name=start]") && (location.hash = "backpropagation/exercise")`)
	w.enter(`[name=entry]`, "0.6")
	w.waitForText(`[data-passed=true]`, "")
	w.waitUntil(`[...document.fonts].some((font) => font.family.includes("KaTeX") && font.status === "loaded")`)
}
