package lecture

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
)

// Keeper makes lectures last. A lecture is the record under its ID, and each of its pictures one under "ID/name".
type Keeper interface {
	ReadLectures() (map[string]json.RawMessage, error)
	// WriteLectures writes all of the records or none. A nil one is deleted.
	WriteLectures(records map[string]any) error
}

// Collection holds the lectures. Its zero value keeps them in memory alone.
type Collection struct {
	keeper Keeper
	// writing lets one change in at a time; mu guards only the list, so that readers never wait for a save.
	writing, mu sync.Mutex
	kept        map[string]*Kept
}

// Kept is one revision of a lecture, which never changes.
type Kept struct {
	*Lecture
	// Lesson is the draft's [lesson.Draft.Lesson], read when it is first wanted.
	Lesson func() (*lesson.Lesson, map[string]words.Message)
}

func keep(l *Lecture) *Kept { return &Kept{l, sync.OnceValues(l.Lesson)} }

// Open reads the keeper's lectures, and from then on writes every change to it.
func (c *Collection) Open(keeper Keeper) error {
	records, err := keeper.ReadLectures()
	c.keeper, c.kept = keeper, map[string]*Kept{}
	for _, key := range slices.Sorted(maps.Keys(records)) { // a lecture comes before its pictures
		var address string
		if id, picture, _ := strings.Cut(key, "/"); picture == "" {
			l := &Lecture{}
			if err := json.Unmarshal(records[key], l); err != nil {
				return err
			}
			c.kept[id] = keep(l.clone())
		} else if c.kept[id] != nil && json.Unmarshal(records[key], &address) == nil {
			c.kept[id].Pictures[picture] = address
		}
	}
	return err
}

// All lists the lectures by title.
func (c *Collection) All() []*Kept {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.SortedFunc(maps.Values(c.kept), func(a, b *Kept) int { return strings.Compare(a.Title+"\x00"+a.ID, b.Title+"\x00"+b.ID) })
}

// Library is the lectures that have steps, as lessons.
func (c *Collection) Library() *lesson.Library {
	library := &lesson.Library{}
	for _, kept := range c.All() {
		if l, _ := kept.Lesson(); l != nil {
			library.Lessons = append(library.Lessons, l)
		}
	}
	return library
}

// Find returns the lecture with an ID, or nil.
func (c *Collection) Find(id string) *Kept {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kept[id]
}

// Add makes a lecture of a draft. It keeps the draft's ID unless that is taken, here or in the course.
func (c *Collection) Add(draft *lesson.Draft, course *lesson.Library) (*Kept, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	l := (&Lecture{Draft: *draft, Revision: 1}).clone()
	for l.ID == "" || c.Find(l.ID) != nil || course.Find(l.ID) != nil || strings.Contains(l.ID, "/") {
		l.ID = "lecture-" + strings.ToLower(rand.Text()[:5])
	}
	for i, step := range l.Steps {
		if step.Name == strconv.Itoa(i+1) { // a number would not follow its step when that is moved
			l.Steps[i].Name = l.FreeName("step-" + step.Name)
		}
	}
	if err := l.checkSize(); err != nil {
		return nil, err
	}
	return c.put(l.ID, l)
}

// Restore puts back a lecture that was kept elsewhere.
func (c *Collection) Restore(l *Lecture) (*Kept, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.put(l.ID, l.clone())
}

// Change applies changes in their order, and says what became of those that did not simply apply.
func (c *Collection) Change(id string, changes []Change) (*Kept, []words.Message, error) {
	c.writing.Lock()
	defer c.writing.Unlock()
	was := c.Find(id)
	if was == nil {
		return nil, nil, ErrGone
	}
	next, notices := was.with(changes)
	kept, err := c.put(id, next)
	return kept, notices, err
}

// ErrGone says that there is no such lecture.
var ErrGone = words.New("lecture.gone")

// Delete removes a lecture for good.
func (c *Collection) Delete(id string) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_, err := c.put(id, nil)
	return err
}

// put saves a lecture, or with nil its absence, and only then shows it.
func (c *Collection) put(id string, l *Lecture) (*Kept, error) {
	records, before := map[string]any{id: nil}, lesson.Pictures{}
	if was := c.Find(id); was != nil {
		before = was.Pictures
	}
	for name := range before {
		records[id+"/"+name] = nil
	}
	if l != nil {
		records[id] = l.WithoutPictures()
		for name, address := range l.Pictures {
			if records[id+"/"+name] = address; address == before[name] {
				delete(records, id+"/"+name)
			}
		}
	}
	if c.keeper != nil {
		if err := c.keeper.WriteLectures(records); err != nil {
			return nil, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.kept == nil {
		c.kept = map[string]*Kept{}
	}
	if delete(c.kept, id); l != nil {
		c.kept[id] = keep(l)
	}
	return c.kept[id], nil
}
