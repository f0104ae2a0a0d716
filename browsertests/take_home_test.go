package browsertests

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"testing"
)

const (
	mostFileBytes      = 12_000_000
	mostSiteFirstBytes = 4_500_000
)

// packedLab is the lab in a take-home copy, in a script.
const packedLab = `(await import(await takeHome.address("static/js/layout/lab.js"))).currentLab.value`

// takeHome saves the copy that Share offers, and returns its address.
func (p *tab) takeHome() string {
	p.t.Helper()
	p.click(`[name=share]`)
	name, file := p.download(func() { p.click(`[name=take-home]`) })
	if len(file) > mostFileBytes {
		p.t.Errorf("%s is %d bytes, over %d", name, len(file), mostFileBytes)
	}
	return fileAddress(p.file(name, string(file)))
}

// packedErrorsAt pauses a copy at an epoch, and returns each run's error there.
func (p *tab) packedErrorsAt(epoch int) string {
	p.t.Helper()
	p.waitFor(`.lab`)
	p.run(`((lab) => (lab.pause(), lab.seek($0)))(`+packedLab+`)`, epoch)
	p.waitUntil(`((lab) => !lab.playing && !lab.frame.busy && lab.epoch === $0)(`+packedLab+`)`, epoch)
	return eval[string](p, packedLab+`.frame.runs.map((run) => run.error).join()`)
}

// Only loopback resolves in this browser, nothing listens there, and any other request fails the test.
func TestTheFileTrainsExportsAndTakesItselfHome(t *testing.T) {
	file := packed(t)
	p := fileTab(t).open(file + "#preset=local-minimum&epoch=30&paused")
	p.canvasHash(`[data-panel=surface] canvas`)
	if p.count(`nav a[href=class]`) > 0 {
		t.Error("rooms are offered")
	}
	p.click(`[name=your-file]`)
	p.waitFor(`.data-zone`)
	p.drop(`.data-zone`, p.file("传感器.csv", dataReadings(400)))
	dataTrain(p)
	p.waitUntil(`location.hash.includes("stored")`)
	want := p.packedErrorsAt(5)

	p.click(`[data-panel=error] [name=download]`)
	p.waitUntil(`document.querySelector($0).naturalWidth > 0`, exportPreview)
	p.click(`.export [data-name=format] [data-value=pdf]`)
	if name, content := saveExport(p, "save"); !bytes.HasPrefix(content, []byte("%PDF")) {
		t.Errorf("%s begins %.20q", name, content)
	}
	p.click(`.export .dialog-head button`)

	// Another person's browser has the rows only from the copy.
	other := fileTab(t).open(p.takeHome())
	if got := other.packedErrorsAt(5); got != want {
		t.Errorf("the copy's errors are %s, and were %s", got, want)
	}
	other.click(`[name=language]`)
	other.waitForText(`nav a[href*=lessons]`, "课程")
	other.click(`nav a[href*=lessons]`)
	other.waitFor(`[data-name=start]`)
	other.run(`location.hash = "backpropagation/exercise"`)
	other.enter(`[name=entry]`, "0.6")
	other.waitFor(`[data-passed=true]`)
	other.waitFor(`.lesson .katex`)
	other.readGuide()
}

// serveSite packs a site and serves it under a path.
func serveSite(t testing.TB) (host *httptest.Server, address string) {
	root := t.TempDir()
	packed(t, "--site", filepath.Join(root, "课程", "bp lab"))
	files := http.FileServer(http.Dir(root))
	host = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store") // so that only the site itself can keep anything
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return host, host.URL + "/%E8%AF%BE%E7%A8%8B/bp%20lab/"
}

func TestTheSiteSharesLinksAndWorksOffline(t *testing.T) {
	host, address := serveSite(t)
	p := fileTab(t).open(address + "#preset=zigzag&epoch=7&paused")
	want := p.packedErrorsAt(7)
	if size := eval[int](p, labLoaded); size > mostSiteFirstBytes {
		t.Errorf("the first frame took %d bytes, over %d", size, mostSiteFirstBytes)
	}
	p.click(`[name=share]`)
	link := p.text(`[name=link]`)
	p.waitUntil(`navigator.serviceWorker.controller`)
	host.Close()

	if got := p.open(link).packedErrorsAt(7); got != want {
		t.Errorf("the link's errors are %s, and were %s", got, want)
	}
	p.click(`[data-panel=error] [name=download]`)
	p.waitFor(exportPreview)
	p.click(`.export [data-name=format] [data-value=csv]`)
	if name, content := saveExport(p, "save"); !bytes.Contains(content, []byte("epoch,")) {
		t.Errorf("%s begins %.20q", name, content)
	}
	p.click(`.export .dialog-head button`)
	p.readGuide()
	copied := p.takeHome()
	p.open(copied).waitUntil(`document.querySelector(".playhead").dataset.epoch == 7`)

	p.without("self.WebAssembly").open(copied).waitForText(`#old-browser`, "with WebAssembly switched on")
}
