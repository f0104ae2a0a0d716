package lecture

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
)

// editor sends changes as one tab does.
type editor struct {
	*testing.T
	lectures     *Collection
	tab          string
	number, seen int
}

func twoTabs(t *testing.T) (a, b *editor) {
	lectures := &Collection{}
	if _, err := lectures.Add(&lesson.Draft{ID: "mine", Language: words.English}, lesson.Builtin()); err != nil {
		t.Fatal(err)
	}
	a, b = &editor{T: t, lectures: lectures, tab: "a"}, &editor{T: t, lectures: lectures, tab: "b"}
	for _, key := range []string{"x", "y", "z"} {
		a.send("add", key, `{"use": "momentum/escape", "text": "`+key+`"}`, "")
	}
	b.seen = a.seen
	return a, b
}

func (e *editor) send(kind, step, fields, before string) []words.Message {
	e.Helper()
	e.number++
	c := Change{Tab: e.tab, Number: e.number, Seen: e.seen, Kind: kind, Step: step, Before: before}
	_ = json.Unmarshal([]byte(fields), &c.Fields)
	kept, notices, err := e.lectures.Change("mine", []Change{c})
	if err != nil {
		e.Fatal(err)
	}
	e.seen = kept.Revision
	return notices
}

func (e *editor) expect(want string) {
	e.Helper()
	var texts []string
	kept := e.lectures.Find("mine")
	for _, step := range kept.Steps {
		texts = append(texts, step.Title+step.Text)
	}
	if l, problems := kept.Lesson(); strings.Join(texts, " ") != want || len(problems) > 0 || len(l.Steps) != len(texts) {
		e.Errorf("the steps are %q, want %s; %v", texts, want, problems)
	}
}

func TestStepsAreMovedDeletedAndBroughtBack(t *testing.T) {
	a, _ := twoTabs(t)
	a.send("move", "z", "", "x")
	a.expect("z x y")
	a.send("remove", "x", "", "")
	a.expect("z y")
	a.send("restore", "x", "", "")
	a.expect("z x y")
}

func TestTwoTabsLoseNothing(t *testing.T) {
	a, b := twoTabs(t)
	a.send("set", "x", `{"title": "A"}`, "")
	b.send("set", "x", `{"text": "b"}`, "")
	a.expect("Ab y z")

	a.send("set", "y", `{"text": "fromA"}`, "")
	if notices := b.send("set", "y", `{"text": "fromB"}`, ""); len(notices) != 1 {
		t.Errorf("the clash is told as %v", notices)
	}
	a.expect("Ab fromB fromA z")

	a.send("remove", "z", "", "")
	b.send("set", "z", `{"text": "typed"}`, "")
	a.expect("Ab fromB fromA typed")
}

func TestAChangeSentAgainIsMadeOnce(t *testing.T) {
	a, _ := twoTabs(t)
	a.send("set", "x", `{"text": "old"}`, "")
	a.send("set", "x", `{"text": "new"}`, "")
	a.number -= 2
	a.send("set", "x", `{"text": "old"}`, "")
	a.expect("new y z")
}

func TestARefusedChangeSparesTheRest(t *testing.T) {
	a, _ := twoTabs(t)
	_, notices, err := a.lectures.Change("mine", []Change{
		{Tab: "c", Number: 1, Kind: "picture", Step: "p", Picture: "data:image/png;base64,AAAA"},
		{Tab: "c", Number: 2, Kind: "add", Step: "empty"},
		{Tab: "c", Number: 3, Kind: "remove", Step: "y"},
	})
	if a.expect("x z"); err != nil || len(notices) != 2 {
		t.Errorf("%v, %v", notices, err)
	}
}

func TestALectureNeverHidesABuiltInLesson(t *testing.T) {
	kept, err := (&Collection{}).Add(lesson.Builtin().Find("momentum").Draft(words.Chinese), lesson.Builtin())
	if err != nil || kept.ID == "momentum" || kept.Title != "附加动量法" || kept.Steps[1].Use != "momentum/escape" {
		t.Errorf("%+v, %v", kept, err)
	}
}
