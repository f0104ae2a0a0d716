package browsertests

import (
	"fmt"
	"strings"
)

// lessonVisits check each step as it opens, and again once it has run and is explained.
func lessonVisits(in *inspector) (visits []visit) {
	for _, at := range eval[[]string](in.tab, `(await (await fetch("api/lessons")).json()).lessons
		.filter((lesson) => lesson.kind === "course").flatMap((lesson) => lesson.steps.map((step) => lesson.id + "/" + step.id))`) {
		visits = append(visits, visit{"lesson/" + at, func(in *inspector) {
			in.goTo("/lessons", false)
			lesson, step, _ := strings.Cut(at, "/")
			in.run(`location.hash = $0`, at)
			in.waitFor(`.lesson[data-lesson="` + lesson + `"][data-step="` + step + `"] .panel`)
			in.checkScreens("opened")
			in.explain()
			if eval[bool](in.tab, `((page) => !page.still && !page.epoch)(await (await fetch("api/lessons/" + $0)).json())`, at) {
				in.run(`(await pageLab()).pause()`)
				in.pauseAt(tellingEpoch)
			}
			in.checkScreens("explained")
		}})
	}
	return visits
}

// explain goes on to a step's explanation.
func (in *inspector) explain() {
	in.t.Helper()
	for phase := eval[int](in.tab, `+document.querySelector(".lesson").dataset.phase`); phase < 2; phase++ {
		in.run(`document.querySelector($0).click()`, lessonNext)
		in.waitFor(fmt.Sprintf(`.lesson[data-phase="%d"] .panel`, phase+1))
	}
}

func pageVisits() []visit {
	lessons := func(place, last string) func(*inspector) {
		return func(in *inspector) {
			in.goTo("/lessons", false)
			in.run(`location.hash = $0`, place)
			in.waitFor(last)
			in.checkScreens("opened")
		}
	}
	return []visit{
		{"page/lessons", lessons("", ".lesson-tile")},
		{"page/glossary", lessons("/glossary", ".reference .katex")},
		{"page/backprop", lessons("/backprop", ".reference pre")},
	}
}
