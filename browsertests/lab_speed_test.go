package browsertests

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

const firstLoadLimit = 150_000

// labLoaded is the compressed size of everything fetched over HTTP so far.
const labLoaded = `[...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
	.reduce((sum, entry) => sum + entry.encodedBodySize, 0)`

func TestLabFirstLoadIsSmall(t *testing.T) {
	s := startServer(t)
	for _, language := range []string{"en", "zh-CN"} {
		p := s.newTab().language(language).open("/")
		labWaitForPanels(p)
		p.waitFor(`.outcome .badge`)
		p.canvasHash(`.panels > .place canvas`)
		size := eval[int](p, labLoaded)
		t.Logf("%s: %d bytes", language, size)
		if size >= firstLoadLimit {
			t.Errorf("the first load in %s is %d bytes, over %d", language, size, firstLoadLimit)
		}
	}
}

func TestASlidersMoveIsPaintedBeforeTheRestOfThePageFollows(t *testing.T) {
	p := openLab(t, "/#preset=local-minimum&epoch=300&paused")
	labWaitForPanels(p)
	p.run(`(async lab => {
		const slider = document.querySelector(".card [data-name=rate] input[type=range]");
		slider.value = 100;
		slider.dispatchEvent(new Event("input"));
		await new Promise(done => lab.frames.listen(() => lab.accepted === lab.experiment && done(window.version ??= lab.changed.version)));
		window.atOnce = lab.changed.version !== version })(` + labStore + `)`)
	if eval[bool](p, "atOnce") {
		t.Error("the whole page was rendered with the answer")
	}
	p.waitUntil(labStore + `.changed.version > version`)
}

// BenchmarkPageFirstLoad times a browser with an empty cache until the timeline moves.
func BenchmarkPageFirstLoad(b *testing.B) {
	s := startServer(b)
	var times []float64
	for b.Loop() {
		p := s.newTab().open("/")
		times = append(times, eval[float64](p, `await new Promise(done => { (function look() {
			const moving = document.querySelector(".playhead")?.dataset.epoch > 0 && document.querySelector(".panels > .place canvas");
			moving ? done(performance.now()) : requestAnimationFrame(look) })() })`))
		labWaitForPanels(p)
		b.ReportMetric(eval[float64](p, labLoaded)/1000, "KB")
		p.do(chromedp.Navigate("about:blank"))
	}
	b.ReportMetric(percentile(times, 0.5), "ms-to-moving")
}

// BenchmarkPageSlider times a move of the rate slider until the page has painted the whole run at the new rate.
func BenchmarkPageSlider(b *testing.B) {
	p := startServer(b).newTab().open("/#preset=local-minimum&epoch=300&paused")
	labWaitForPanels(p)
	var times []float64
	for b.Loop() {
		times = append(times, eval[float64](p, `await (async lab => {
			const slider = document.querySelector(".card [data-name=rate] input[type=range]");
			const before = lab.frame.runs[0].path, began = performance.now();
			slider.value = $0;
			slider.dispatchEvent(new Event("input"));
			const redrawn = ({ path, epoch, stop }) => lab.accepted === lab.experiment && path !== before && (stop || epoch === lab.epoch);
			await new Promise(done => { const stop = lab.frames.listen(() => redrawn(lab.frame.runs[0]) && (stop(), done())) });
			await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
			return performance.now() - began })(`+labStore+`)`, 100+len(times)%25*2))
	}
	b.ReportMetric(percentile(times, 0.5), "ms-p50")
	b.ReportMetric(percentile(times, 0.95), "ms-p95")
}

// BenchmarkPageFrame is the script time for each frame of four runs on 2-8-8-1, pictures included.
func BenchmarkPageFrame(b *testing.B) {
	p := startServer(b).newTab().open(labAddress(`{"version":1,"data":{"name":"spirals"},"stop":{"epochs":100000},
		"network":{"hidden":[{"units":8,"activation":"tanh"},{"units":8,"activation":"tanh"}],"output":"logistic"},
		"runs":[{"algorithm":"gd","params":{"rate":1}},{"algorithm":"momentum","params":{"rate":1}},{"algorithm":"rprop"},{"algorithm":"adam"}]}`, ""))
	labWaitForPanels(p)
	// Preact renders in microtasks, which Chromium leaves out of its script time; timers are counted.
	p.run(`void (preact.options.debounceRendering = render => setTimeout(render))`)
	_, err := chromedp.Call(p.ctx, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
	must(b, err)
	read := func() map[string]float64 {
		result, err := chromedp.Call(p.ctx, performance.GetMetrics, struct{}{})
		must(b, err)
		readings := map[string]float64{"frames": eval[float64](p, labStore+`.frames.version`)}
		for _, metric := range result.Metrics {
			readings[metric.Name] = metric.Value
		}
		return readings
	}
	before := read()
	for b.Loop() {
		p.run(`await (lab => new Promise(done => { const stop = lab.frames.listen(() => (stop(), done())) }))(` + labStore + `)`)
	}
	after := read()
	frames := after["frames"] - before["frames"]
	b.ReportMetric(1000*(after["ScriptDuration"]-before["ScriptDuration"])/frames, "script-ms/frame")
	b.ReportMetric(1000*(after["TaskDuration"]-before["TaskDuration"])/frames, "main-thread-ms/frame")
}

func percentile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1)+0.5)]
}
