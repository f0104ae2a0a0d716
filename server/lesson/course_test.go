package lesson

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/engine/words"
)

func eachLesson(t *testing.T, test func(t *testing.T, l *Lesson)) {
	for _, mistake := range Builtin().Mistakes {
		t.Error(mistake)
	}
	for _, l := range Builtin().Lessons {
		t.Run(l.ID, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

// skipIfLong keeps a short run to the first lessons, whose experiments are small.
func skipIfLong(t *testing.T, l *Lesson) {
	if testing.Short() && l.Number > 3 {
		t.Skip("its experiments take seconds")
	}
}

func TestEveryClaimOfTheCourseHolds(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		skipIfLong(t, l)
		for _, mistake := range l.Check(t.Context(), parallel.EveryInTurn, Builtin()) {
			t.Error(mistake)
		}
	})
}

func TestEveryLessonIsWhole(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		if l.Claims() < 2 || l.Minutes < 5 || l.Minutes > 10 {
			t.Errorf("has %d claims and takes %d minutes", l.Claims(), l.Minutes)
		}
		if words.Catalogue(words.English)["lessons.unit."+l.Unit] == nil {
			t.Errorf("stands under the unknown unit %q", l.Unit)
		}
		if l.Steps[len(l.Steps)-1].exercise == nil {
			t.Error("does not end in an exercise")
		}
		if l.translations[words.Chinese] == nil {
			t.Fatal("has no Chinese")
		}
		figures := func(s *stepText) []string {
			found := map[string]bool{}
			for _, part := range s.passages() {
				for _, match := range figure.FindAllStringSubmatch(part.source, -1) {
					found[match[1]] = true
				}
			}
			return slices.Sorted(maps.Keys(found))
		}
		for _, step := range l.Steps {
			if en, zh := figures(step.textIn(words.English)), figures(step.textIn(words.Chinese)); !slices.Equal(en, zh) {
				t.Errorf("%s has the figures %q in English and %q in Chinese", step.ID, en, zh)
			}
		}
	})
}

func TestPathsFillTheirTime(t *testing.T) {
	total := map[int]int{}
	for _, l := range Builtin().Lessons {
		for _, path := range l.Paths {
			total[path] += l.Minutes
		}
	}
	for _, path := range []int{45, 90} {
		if total[path] > path || total[path] < path-5 {
			t.Errorf("the %d-minute path takes %d", path, total[path])
		}
	}
}

var (
	formulaOrCode = regexp.MustCompile(`(?s)<span class="tex.*?</span>|<code>.*?</code>`)
	innerLink     = regexp.MustCompile(`href="#([^"/]+)/?([^"]*)"`)
	englishWord   = regexp.MustCompile(`\b[a-z]{4,}\b`)
	han           = regexp.MustCompile(`\p{Han}`)
)

func checkProse(t *testing.T, html string) {
	t.Helper()
	for _, stray := range []string{"**", "$", "{{", "NaN", "[ ]"} {
		if strings.Contains(formulaOrCode.ReplaceAllString(html, ""), stray) {
			t.Errorf("%s is left in %s", stray, html)
		}
	}
	for _, link := range innerLink.FindAllStringSubmatch(html, -1) {
		if target := Builtin().Find(link[1]); target == nil || link[2] != "" && target.Step(link[2]) == nil {
			t.Errorf("%s leads nowhere", link[0])
		}
	}
}

func TestEveryStepReadsWellAndItsExerciseIsFair(t *testing.T) {
	eachLesson(t, func(t *testing.T, l *Lesson) {
		skipIfLong(t, l)
		for _, step := range l.Steps {
			for _, lang := range words.Languages() {
				page, err := step.Page(t.Context(), parallel.EveryInTurn, lang)
				if err != nil {
					t.Fatal(step.ID, err)
				}
				prose := []string{l.summary(t.Context(), parallel.EveryInTurn, lang), page.Opening, page.Try, page.Explain}
				if q := page.Question; q != nil {
					prose = append(append(prose, q.Prompt), q.Choices...)
				}
				if page.Exercise != nil {
					prose = append(prose, page.Exercise.Prompt, page.Exercise.Hint, checkExercise(t, step, page, lang))
				}
				for _, html := range prose {
					checkProse(t, html)
				}
				if lang == words.Chinese {
					checkTranslated(t, page)
				}
			}
		}
	})
}

// checkExercise hands in what the page was given, untouched and solved, and returns the result's text.
func checkExercise(t *testing.T, step *Step, page *Page, lang words.Language) string {
	t.Helper()
	untouched, err := step.Mark(t.Context(), parallel.EveryInTurn, Attempt{page.Experiment, new(-12345.0)}, lang)
	if err != nil || untouched.Passed {
		t.Errorf("%s in %s, untouched: %+v, %v", step.ID, lang, untouched, err)
	}
	doc, err := step.lesson.textIn(lang).translateExperiment(step.variants[solution])
	if err != nil {
		t.Fatal(err)
	}
	solved, err := step.Mark(t.Context(), parallel.EveryInTurn, Attempt{doc, &step.exercise.entry}, lang)
	if err != nil || !solved.Passed {
		t.Errorf("%s in %s, solved: %+v, %v", step.ID, lang, solved, err)
	}
	return solved.Result
}

func checkTranslated(t *testing.T, page *Page) {
	t.Helper()
	names := []string{page.Title}
	for _, run := range page.Experiment.Runs {
		names = append(names, run.Label)
	}
	for _, setting := range page.Settings {
		names = append(append(names, setting.Label), setting.Names...)
	}
	for _, name := range names {
		if word := englishWord.FindString(name); word != "" && !han.MatchString(name) && !slices.Contains([]string{"tanh", "logistic", "softmax"}, word) {
			t.Errorf("%s: %q is not translated", page.Step, name)
		}
	}
	if _, err := json.Marshal(page); err != nil {
		t.Error(err)
	}
}

func TestGlossaryLinksLeadSomewhere(t *testing.T) {
	var rows []int
	for _, lang := range words.Languages() {
		reference, err := ReferenceIn(lang)
		if err != nil {
			t.Fatal(err)
		}
		checkProse(t, reference.Glossary+reference.Backprop)
		rows = append(rows, strings.Count(reference.Glossary, "<tr>"))
	}
	if rows[0] != rows[1] || rows[0] < 40 {
		t.Errorf("the glossaries have %v rows", rows)
	}
}
