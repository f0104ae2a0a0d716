package browsertests

import (
	"embed"
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var everyState = flag.Bool("all", false, "look for overlaps in every state, and not in a sample")

//go:embed testdata/overlap/*.js
var overlapScripts embed.FS

type screen struct {
	width, height int64
	presenting    bool
}

var screens = []screen{{1366, 768, false}, {1366, 768, true}, {1920, 1080, false}, {390, 844, false}, {320, 568, false}}

func (s screen) String() string {
	if s.presenting {
		return fmt.Sprint(s.width, "-present")
	}
	return fmt.Sprint(s.width)
}

// layoutFault is something covered or cut. Faults of one cause are reported once.
type layoutFault struct {
	Cause, Text string
	Box         map[string]float64
}

// inspector is a tab that looks for what is covered or cut.
type inspector struct {
	*tab
	// ownNames are the names on the page that the user gave, which may be shortened.
	ownNames []string
	tally    *faultTally
	tongue   string
	screen   screen
}

type faultTally struct {
	states, layouts int
	causes          map[string]bool
}

func newInspector(p *tab, language string, tally *faultTally) *inspector {
	p.t.Helper()
	in := &inspector{tab: p.language(language), tally: tally, tongue: language, screen: screens[0]}
	names, err := fs.Glob(overlapScripts, "testdata/overlap/*.js")
	must(p.t, err)
	for _, name := range names {
		source, err := overlapScripts.ReadFile(name)
		must(p.t, err)
		p.beforeEachPage(string(source))
	}
	// So no lab plays unasked, and nothing glides.
	_, err = chromedp.Call(p.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}},
	})
	must(p.t, err)
	return in
}

// another is a second person's browser, for as long as the present visit.
func (in *inspector) another() *inspector {
	in.t.Helper()
	return newInspector(in.server.newTabFor(in.t), in.tongue, in.tally)
}

// settle waits until the page has all that it asked for, and is at rest.
func (in *inspector) settle() {
	in.t.Helper()
	awaited := ""
	defer func() {
		if awaited != "" {
			in.t.Logf("the page was waiting for %s", awaited)
		}
	}()
	eventually(in.t, "the page to come to rest", func() bool {
		if awaited = "a request"; !in.requests.pending() {
			awaited = eval[string](in.tab, `await awaited()`)
		}
		return awaited == "" && !in.requests.pending()
	})
}

func (in *inspector) show(s screen) {
	in.t.Helper()
	if s.width != in.screen.width {
		var touch []chromedp.EmulateViewportOption
		if s.width < 760 {
			touch = append(touch, chromedp.EmulateMobile, chromedp.EmulateTouch)
		}
		in.do(chromedp.EmulateViewport(s.width, s.height, touch...))
	}
	if s.presenting != in.screen.presenting {
		in.run(`(await pageModule("base/look.js")).choosePresenting($0)`, s.presenting)
	}
	in.screen = s
}

// faults are those of the page at rest that have not been reported yet.
func (in *inspector) faults() []layoutFault {
	in.t.Helper()
	in.settle()
	found := eval[[]layoutFault](in.tab, `await findFaults($0 ?? [])`, in.ownNames)
	return slices.DeleteFunc(found, func(fault layoutFault) bool { return in.tally.causes[fault.Cause] })
}

// check looks at the page as it stands, on the screen that it has.
func (in *inspector) check(what string) {
	in.t.Helper()
	in.tally.layouts++
	if len(in.faults()) == 0 {
		return
	}
	var boxes []map[string]float64
	for _, fault := range in.faults() { // a second look, since a picture may have been a frame behind
		boxes = append(boxes, fault.Box)
		if !in.tally.causes[fault.Cause] {
			in.tally.causes[fault.Cause] = true
			in.t.Errorf("%s at %v: %s", what, in.screen, fault.Text)
		}
	}
	in.run(`markFaults($0 ?? [])`, boxes)
	in.screenshot(strings.NewReplacer("/", "-", " ", "-").Replace(fmt.Sprint(in.t.Name(), " ", what, " ", in.screen)))
	in.run(`markFaults([])`)
}

// checkScreens looks at the page on each screen. It begins at the end of the list that it is on, which saves a layout.
func (in *inspector) checkScreens(what string) {
	in.t.Helper()
	order := slices.Clone(screens)
	if in.screen == order[len(order)-1] {
		slices.Reverse(order)
	}
	in.tally.states++
	for _, s := range order {
		in.show(s)
		in.check(what)
	}
}

// visit brings a page into one or a few states, and checks each.
type visit struct {
	name string // "kind/which"
	run  func(*inspector)
}

// sampled is how many visits of a kind are made in each language without -all.
var sampled = map[string]int{"preset": 2, "eight-runs": 1, "lesson": 3, "panel": 1, "own-table": 1, "dialog": 1, "page": 1}

// sampledOnce are dear visits, each with the one language in which it is made.
var sampledOnce = map[string]string{"menu/local-minimum": "en", "class/joining": "en", "class/challenge": "zh"}

// sampleOf chooses by a hash of the names, so that a new preset or step leaves the rest of the sample as it was.
func sampleOf(visits []visit, language string) []visit {
	rank := func(v visit) int { return int(crc32.ChecksumIEEE(fmt.Append(nil, *randomSeed, language, v.name)) >> 1) }
	taken := map[string]int{}
	ranked := slices.SortedFunc(slices.Values(visits), func(a, b visit) int { return rank(a) - rank(b) })
	return slices.DeleteFunc(ranked, func(v visit) bool {
		kind, _, _ := strings.Cut(v.name, "/")
		taken[kind]++
		return taken[kind] > sampled[kind] && sampledOnce[v.name] != language
	})
}

// A piece of the whole is run as: go test ./browsertests -all -run NothingOverlaps/zh/lesson/momentum
func TestNothingOverlapsOrIsCut(t *testing.T) {
	server := startServer(t, "--public-url", "{lan}")
	tally := &faultTally{causes: map[string]bool{}}
	for _, language := range []string{"en", "zh"} {
		t.Run(language, func(t *testing.T) {
			in := newInspector(server.newTabFor(t).newcomer(), language, tally)
			visits := allVisits(in)
			if !*everyState {
				visits = sampleOf(visits, language)
			}
			for _, v := range visits {
				t.Run(v.name, func(visiting *testing.T) {
					in.t, in.ownNames = visiting, nil
					defer func() { in.t = t }()
					v.run(in)
				})
			}
		})
	}
	t.Logf("%d states, in %d layouts", tally.states, tally.layouts)
}
