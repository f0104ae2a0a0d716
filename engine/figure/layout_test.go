package figure_test

import (
	"bytes"
	"flag"
	"fmt"
	"image/gif"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/figuretest"
	"github.com/bplab/bplab/engine/train/objective"
	"github.com/bplab/bplab/engine/words"
)

var everything = flag.Bool("everything", false, "lay out the slow figures of the presets too, and at their last epoch")

// layoutCase is an experiment whose figures are laid out in each size and language.
type layoutCase struct {
	name, document string
	// only lists the figures to lay out; none means all that it has.
	only []string
	// crowded allows shortened names and small text, for more than a page can hold.
	crowded bool
}

func TestNoTextOverlapsLeavesThePageOrLosesItsMeaning(t *testing.T) {
	laidOut := map[string]bool{}
	for _, c := range layoutCases() {
		plan := prepared(t, c.document)
		figures := slices.DeleteFunc(figure.For(plan), func(f figure.Figure) bool { return c.only != nil && !slices.Contains(c.only, f.Name()) })
		for _, f := range figures {
			laidOut[f.Name()] = true
		}
		t.Run(c.name, func(t *testing.T) {
			if testing.Short() && !slices.Contains([]string{"one-map", "trials", "sweep"}, c.name) {
				t.Skip("slow")
			}
			t.Parallel()
			layOut(t, plan, figures, 300, c.crowded)
		})
	}
	for _, f := range figure.All() {
		if !laidOut[f.Name()] && f.Panel != "application" { // its problems are presets, with names of their own
			t.Errorf("no case has the figure %s", f.Name())
		}
	}
}

func TestEveryPresetIsLaidOutWhole(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	for _, p := range preset.All() {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			plan := experimenttest.Plan(t, p.Experiment)
			figures, epoch := figure.For(plan), experiment.MaxEpochs
			if !*everything {
				small := objective.Work(plan.Model.Objective(t.Context())) < 20
				figures, epoch = slices.DeleteFunc(figures, func(f figure.Figure) bool {
					return f.Panel == "study" || f.Tab == "basins" || !small && (f.Panel == "surface" || f.Panel == "race")
				}), 3
			}
			layOut(t, plan, figures, epoch, p.Name == "genetic-network") // with 40 rows of genes
		})
	}
}

func layOut(t *testing.T, plan *experiment.Plan, figures []figure.Figure, epoch int, crowded bool) {
	scene, err := replay.SceneAt(t.Context(), plan, epoch)
	if err != nil {
		t.Fatal(err)
	}
	for _, f := range figures {
		for _, lang := range words.Languages() {
			d, err := f.Drawing(t.Context(), figure.Request{Scene: *scene, Lang: lang})
			if err != nil {
				if !slices.Contains([]string{"surface-plane", "surface-step", "surface-line", "gauges"}, f.Name()) { // these need a run that moves, or a gradient
					t.Errorf("%s: %v", f.Name(), err)
				}
				continue
			}
			for _, size := range chart.Sizes() {
				name := fmt.Sprint(f.Name(), "-", size, "-", lang)
				if faults := faultsOf(d, d.Layout(chart.Look{Size: size}), crowded); faults != nil {
					t.Errorf("%s: %s", name, strings.Join(faults[:min(len(faults), 3)], "; "))
				}
				if os.Getenv("BPLAB_FIGURES") != "" && (size == chart.Slide) == (lang == words.English) {
					var picture bytes.Buffer
					_, _ = d.Write(&picture, chart.PNG, chart.Look{Size: size, Pixels: map[chart.Size]int{chart.Slide: 1280, chart.Column: 700}[size]})
					figuretest.Keep(t, name, picture.Bytes())
				}
			}
		}
	}
}

// An entry that a catalogue lacks comes out as its ID, and a loss must not be called as the file calls it.
var untranslated = regexp.MustCompile(`\b(figure|page|surface|cost|gauges|loss|algorithm|diagnosis|study|choice|param)\.[a-z]|<no value>|half-sse|NaN|%!`)

var unit = regexp.MustCompile(`\((mg/L|°C|kW h)\)|（(℃|毫克/升)）|/MPa`)

func faultsOf(d chart.Drawing, layout chart.Layout, crowded bool) (faults []string) {
	fault := func(format string, values ...any) { faults = append(faults, fmt.Sprintf(format, values...)) }
	if layout.Missing != nil {
		fault("the font lacks %q", string(layout.Missing))
	}
	smallest := map[bool]float64{false: 0.5, true: 0.25}[crowded]
	meaning, all := map[string]string{}, ""
	for i, text := range layout.Texts {
		if !text.Within(layout.Page) {
			fault("%.40q leaves the page", text.Shown)
		}
		if k := slices.IndexFunc(layout.Texts[:i], text.Overlaps); k >= 0 {
			fault("%.40q overlaps %.40q", text.Shown, layout.Texts[k].Shown)
		}
		if size := float64(text.Size / layout.Em); size < smallest {
			fault("%.60q is %.2f of the usual size", text.Shown, size)
		}
		if untranslated.MatchString(text.Text) {
			fault("%q is not in words", text.Text)
		}
		if text.Shown != text.Text && !crowded {
			fault("%q is cut to %q", text.Text, text.Shown)
		}
		if other, ok := meaning[text.Shown]; ok && other != text.Text {
			fault("%q stands for both %q and %q", text.Shown, text.Text, other)
		}
		if !slices.Equal(unit.FindAllString(text.Text, -1), unit.FindAllString(text.Shown, -1)) {
			fault("%q has lost its unit", text.Shown)
		}
		meaning[text.Shown], all = text.Text, all+"\n"+text.Text
	}
	wanted := append([]string{d.Title, d.Subtitle}, d.Notes...)
	for _, entry := range d.Legend {
		wanted = append(wanted, entry.Label)
	}
	for _, text := range wanted {
		if !strings.Contains(all, text) {
			fault("%.40q is left out", text)
		}
	}
	return faults
}

func TestEveryFrameOfAnAnimationHasOneSize(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	// As "epoch" becomes "best epoch", one of these subtitles comes to need another line.
	for letters := 44; letters < 62; letters += 6 {
		plan := prepared(t, strings.Replace(overshoot, `"algorithm"`, `"label": "`+strings.Repeat("n", letters)+`", "algorithm"`, 1))
		_, content := exported(t, plan, figure.Order{Figure: "network", Format: figure.GIF, Size: chart.Column})
		film, err := gif.DecodeAll(bytes.NewReader(content))
		if err != nil {
			t.Fatal(err)
		}
		last := drawingOf(t, plan, "network", 100, words.English)
		if picture, _ := last.Image(chart.Look{Size: chart.Column, Pixels: 560}); film.Image[0].Rect != picture.Rect {
			t.Errorf("with %d letters the film is %v, and its last picture %v", letters, film.Image[0].Rect, picture.Rect)
		}
	}
}
