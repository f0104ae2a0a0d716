package lesson

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"sync"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/web/lessons"
)

// Library is a set of lessons. One with a mistake in it is left out.
type Library struct {
	Lessons  []*Lesson
	Mistakes []Mistake
}

// Builtin is the course that comes with the lab. It is read on the first call.
var Builtin = sync.OnceValue(func() *Library { return Load(lessons.Files, "web/lessons") })

// fileName takes 05-learning-rate.zh.md apart. Hidden files and editors' lock files do not match.
var fileName = regexp.MustCompile(`^(?:(\d{1,4})[-_ ])?([^.~].*?)(?:\.(en|zh))?\.(?i:md)$`)

// Load reads the lessons at the top of a folder. In the terminal, mistakes name their files under the given path.
func Load(folder fs.FS, path string) *Library {
	var wrong mistakes
	entries, err := fs.ReadDir(folder, ".")
	wrong.add(place{".", 1}, withoutPath(err))
	library, texts, numbers, spoilt := &Library{}, map[string][]*text{}, map[string]int{}, map[string]bool{}
	for _, entry := range entries {
		parts := fileName.FindStringSubmatch(entry.Name())
		if parts == nil || entry.IsDir() || parts[2] == "README" {
			continue
		}
		id, file, before := parts[2], entry.Name(), len(wrong)
		if content, err := fs.ReadFile(folder, file); !wrong.add(place{file, 1}, withoutPath(err)) {
			texts[id] = append(texts[id], readText(file, words.Language(parts[3]), content, &wrong))
		}
		numbers[id], _ = strconv.Atoi(parts[1])
		spoilt[id] = spoilt[id] || len(wrong) > before
	}
	for _, id := range slices.Sorted(maps.Keys(texts)) {
		if spoilt[id] {
			continue
		}
		before := len(wrong)
		if l := assemble(id, numbers[id], texts[id], &wrong); len(wrong) == before {
			l.folder = path
			library.Lessons = append(library.Lessons, l)
		}
	}
	slices.SortStableFunc(library.Lessons, func(a, b *Lesson) int { return cmp.Compare(a.Number, b.Number) })
	library.Mistakes = wrong.inFolder(path)
	return library
}

func withoutPath(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return e.Err
	}
	return err
}

// With puts a teacher's own lessons first. One that has the ID of a lesson here takes its place instead.
func (l *Library) With(own *Library) *Library {
	all := slices.DeleteFunc(slices.Clone(own.Lessons), func(lesson *Lesson) bool { return l.Find(lesson.ID) != nil })
	for _, lesson := range l.Lessons {
		all = append(all, cmp.Or(own.Find(lesson.ID), lesson))
	}
	return &Library{all, slices.Concat(own.Mistakes, l.Mistakes)}
}

// Find returns the lesson with an ID, or nil.
func (l *Library) Find(id string) *Lesson {
	if i := slices.IndexFunc(l.Lessons, func(lesson *Lesson) bool { return lesson.ID == id }); i >= 0 {
		return l.Lessons[i]
	}
	return nil
}

// Step finds a lesson's step, by its ID or its number from 1.
func (l *Library) Step(lessonID, stepID string) (*Step, error) {
	lesson := l.Find(lessonID)
	if lesson == nil {
		return nil, words.New("lesson.noLesson", "id", lessonID)
	}
	if step := lesson.Step(stepID); step != nil {
		return step, nil
	}
	return nil, words.New("lesson.noStep", "id", lessonID, "step", stepID)
}
