package browsertests

import (
	"archive/zip"
	"bytes"
	"errors"
	"image/gif"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const exportPreview = `.export-preview[aria-busy="false"] img`

var exportedRace = diagnosisAddress(300, diagnosisTwoSteps(7, -7)+`"runs": [{"algorithm": "gd"}, {"algorithm": "rprop"}], "view": {"panels": ["error", "surface"], "lead": "surface"}`)

func openExport(t *testing.T, panel string) *tab {
	p := openLab(t, exportedRace)
	p.click(`[data-panel="` + panel + `"] button[name="download"]`)
	p.waitFor(exportPreview)
	return p
}

func saveExport(p *tab, button string) (string, []byte) {
	return p.download(func() { p.click(`.export button[name="` + button + `"]`) })
}

func TestExportedFigureIsThatOfTheCommandLine(t *testing.T) {
	p := openExport(t, "surface")
	p.enter(`.export input[name="epoch"]`, "40")
	p.click(`.export [data-name="size"] [data-value="column"]`)
	p.click(`.export [data-name="lang"] [data-value="zh"]`)
	p.click(`.export input[name="grey"]`)
	p.waitUntil(`document.querySelector($0).naturalWidth === 875`, exportPreview)
	p.screenshot("export-column")
	name, picture := saveExport(p, "save")
	if config, err := png.DecodeConfig(bytes.NewReader(picture)); err != nil || config.Width != 2100 || !strings.HasSuffix(name, "-surface-40.png") {
		t.Fatalf("%s is %+v: %v", name, config, err)
	}

	_, report := saveExport(p, "report")
	archive, err := zip.NewReader(bytes.NewReader(report), int64(len(report)))
	must(t, err)
	experiment, err := fs.ReadFile(archive, "experiment.json")
	must(t, err)
	path := filepath.Join(t.TempDir(), "surface.png")
	command(t, string(experiment), "plot", "-", "-o", path, "--figure", "surface", "--epoch", "40", "--size", "column", "--lang", "zh", "--grey")
	plotted, err := os.ReadFile(path)
	must(t, err)
	if !bytes.Equal(plotted, picture) {
		t.Error("the report's experiment does not give the downloaded figure again")
	}
}

func TestExportFormatsAndCancelling(t *testing.T) {
	p := openExport(t, "error")
	p.screenshot("export-slide")
	for format, start := range map[string]string{"svg": "<?xml", "pdf": "%PDF", "csv": "\xef\xbb\xbfepoch,"} {
		p.click(`.export [data-name="format"] [data-value="` + format + `"]`)
		if name, content := saveExport(p, "save"); !strings.HasSuffix(name, "."+format) || !bytes.HasPrefix(content, []byte(start)) {
			t.Errorf("%s begins %.20q", name, content)
		}
	}

	p.choose(`.export select[name="figure"]`, "race")
	p.click(`.export [data-name="format"] [data-value="gif"]`)
	p.enter(`.export input[name="epoch"]`, "300")
	p.click(`.export button[name="save"]`)
	p.waitUntil(`document.querySelector(".export progress").value > 0`)
	p.click(`.export button[name="cancel"]`)
	p.waitForText(".export-outcome", "Cancelled")

	p.enter(`.export input[name="epoch"]`, "5")
	_, content := saveExport(p, "save")
	if film, err := gif.DecodeAll(bytes.NewReader(content)); err != nil || len(film.Image) != 6 {
		t.Errorf("not an animation of epochs 0 to 5: %v", err)
	}
}

func TestExportFitsAPhoneInChinese(t *testing.T) {
	p := startServer(t).newTab().phone().language("zh-CN").dark().open(exportedRace)
	p.tap(`[data-panel="error"] button[name="download"]`)
	p.waitFor(exportPreview)
	p.screenshot("export-phone")
	p.waitForText(`.export button[name="save"]`, "下载 PNG")
	if eval[bool](p, `[...document.querySelectorAll(".export, .export .dialog-body")].some((e) => e.scrollWidth > e.clientWidth)`) {
		t.Error("the dialog scrolls sideways")
	}

	_, saved := saveExport(p, "save")
	p.tap(`.export button[name="show"]`)
	p.waitForText(`[data-name="picture"]`, "长按图片")
	// A web view hands such an address to another program, which has none of the page's cookies.
	response, err := http.Get(eval[string](p, `document.querySelector("[data-name=picture] img").src`))
	must(t, err)
	shown, err := io.ReadAll(response.Body)
	must(t, errors.Join(err, response.Body.Close()))
	if !bytes.Equal(shown, saved) {
		t.Error("the picture to be pressed is not the one that is downloaded")
	}
}
