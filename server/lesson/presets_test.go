package lesson

import (
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment/preset"
)

func TestPresetsLeadToLessonsThatExist(t *testing.T) {
	course := Builtin()
	for _, p := range preset.All() {
		id, step, hasStep := strings.Cut(p.Lesson, "/")
		if id != "" && course.Find(id) == nil {
			t.Errorf("%s: no lesson %q", p.Name, id)
		} else if _, err := course.Step(id, step); hasStep && err != nil {
			t.Errorf("%s: %v", p.Name, err)
		}
	}
}
