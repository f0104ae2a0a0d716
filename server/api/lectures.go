package api

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/budget"
	"github.com/bplab/bplab/server/lecture"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/pool"
)

const (
	statusForbidden = 403
	statusConflict  = 409
	// readingCopies is the memory that reading a lesson takes, for each byte of its text.
	readingCopies = 20
)

// lectureLimit allows a save after every pause in typing.
var lectureLimit = Limit{Quota{"lectures", 1200}, uploads}

// LectureList is the lectures that the asker may edit.
type LectureList struct {
	MayEdit  bool           `json:"mayEdit"`
	Lectures []LectureEntry `json:"lectures"`
}

// LectureEntry is a lecture in the list. Unlike the index of lessons, that has those without steps too.
type LectureEntry struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Steps int    `json:"steps"`
}

// NewLecture asks for an empty lecture, or for a copy of a lesson.
type NewLecture struct {
	Title string `json:"title,omitempty"`
	Copy  string `json:"copy,omitempty"`
}

// Editing is a lecture for the editor. It has its pictures only under ?pictures.
type Editing struct {
	Lecture *lecture.Lecture `json:"lecture" ts:"Go.lecture.Lecture"`
	// Problems says, by a step's key, why a part of it is left out of the lesson.
	Problems map[string]words.Message `json:"problems"`
	// Notices say what became of the changes that did not simply apply.
	Notices []words.Message `json:"notices,omitempty"`
}

// Course is every lesson: the lectures, the teacher's folder, and those that come with the lab.
func (l *Lab) Course() *lesson.Library { return l.Lessons.Course().With(l.Lectures.Library()) }

// CourseFor is the course, which for a student has only the lectures that are shared.
func (l *Lab) CourseFor(r Request) *lesson.Library {
	lectures := l.Lectures.Library()
	lectures.Lessons = slices.DeleteFunc(lectures.Lessons, func(each *lesson.Lesson) bool {
		kept := l.Lectures.Find(each.ID)
		return r.Student && (kept == nil || !kept.Shared)
	})
	return l.Lessons.Course().With(lectures)
}

// ofTeacher answers a request that a student may not make.
func ofTeacher[T any](ask func(*Lab, context.Context, Request) (T, error)) func(*Lab, context.Context, Request) (any, error) {
	return func(l *Lab, ctx context.Context, r Request) (any, error) {
		if r.Student {
			return nil, Error{statusForbidden, words.New("lecture.teachers-only")}
		}
		return ask(l, ctx, r)
	}
}

// ofLecture answers a teacher's request about the {lecture} in its path.
func ofLecture[T any](ask func(*Lab, context.Context, Request, *lecture.Kept) (T, error)) func(*Lab, context.Context, Request) (any, error) {
	return ofTeacher(func(l *Lab, ctx context.Context, r Request) (any, error) {
		kept := l.Lectures.Find(r.Param("lecture"))
		if kept == nil {
			return nil, Error{statusNotFound, lecture.ErrGone}
		}
		return ask(l, ctx, r, kept)
	})
}

// ListLectures gives a student an empty list.
func (l *Lab) ListLectures(_ context.Context, r Request) (LectureList, error) {
	list := LectureList{!r.Student, []LectureEntry{}}
	for _, kept := range l.Lectures.All() {
		if list.MayEdit {
			list.Lectures = append(list.Lectures, LectureEntry{kept.ID, kept.Title, len(kept.Steps)})
		}
	}
	return list, nil
}

// edit reads a body, changes the lectures by it on the pool, and answers with the lecture.
func (r Request) edit(ctx context.Context, limit int64, change func(ctx context.Context, body []byte) (*lecture.Kept, error)) (editing Editing, err error) {
	body, err := r.ReadBody(limit)
	if err != nil {
		return editing, err
	}
	err = r.Work(ctx, pool.Occasional, func(ctx context.Context) error {
		if err := budget.Reserve(ctx, 3*len(body)+readingCopies*min(len(body), lecture.MaxTextBytes/2)); err != nil {
			return err
		}
		kept, err := change(ctx, body)
		if err == nil {
			editing = r.editing(kept)
		}
		return err
	})
	return editing, err
}

func (r Request) editing(kept *lecture.Kept) Editing {
	_, problems := kept.Lesson()
	if r.Query.Has("pictures") {
		return Editing{Lecture: kept.Lecture, Problems: problems}
	}
	return Editing{Lecture: kept.WithoutPictures(), Problems: problems}
}

func unmarshal(body []byte, into any) error {
	if err := json.Unmarshal(body, into); err != nil {
		return words.New("data.bad-request", "cause", err.Error())
	}
	return nil
}

// AddLecture makes a [NewLecture].
func (l *Lab) AddLecture(ctx context.Context, r Request) (Editing, error) {
	return r.edit(ctx, MaxAttemptBytes, func(_ context.Context, body []byte) (*lecture.Kept, error) {
		var asked NewLecture
		if err := unmarshal(body, &asked); err != nil {
			return nil, err
		}
		draft := &lesson.Draft{Title: r.Lang.Say("lecture.untitled"), Language: r.Lang}
		if kept := l.Lectures.Find(asked.Copy); kept != nil {
			draft = new(kept.Draft)
		} else if original := l.Course().Find(asked.Copy); original != nil {
			draft = original.Draft(r.Lang)
			draft.Unit, draft.Paths = "", nil
		} else if asked.Copy != "" {
			return nil, Error{statusNotFound, words.New("lesson.noLesson", "id", asked.Copy)}
		}
		draft.Title = cmp.Or(asked.Title, draft.Title)
		return l.Lectures.Add(draft, l.Lessons.Course())
	})
}

// OpenLecture makes a lecture of a lesson's file, whose name is ?name=.
func (l *Lab) OpenLecture(ctx context.Context, r Request) (Editing, error) {
	return r.edit(ctx, lesson.MaxFileBytes, func(_ context.Context, body []byte) (*lecture.Kept, error) {
		read, wrong := lesson.Read(r.Query.Get("name"), body)
		if wrong != nil {
			return nil, words.New("lesson.at", "file", wrong[0].File, "line", wrong[0].Line, "why", wrong[0].Message)
		}
		return l.Lectures.Add(read.Draft(r.Lang), l.Lessons.Course())
	})
}

// RestoreLecture takes back a lecture that a browser has kept, pictures and all.
func (l *Lab) RestoreLecture(ctx context.Context, r Request) (Editing, error) {
	return r.edit(ctx, lesson.MaxFileBytes+lecture.MaxTextBytes, func(_ context.Context, body []byte) (*lecture.Kept, error) {
		var kept lecture.Lecture
		if err := unmarshal(body, &kept); err != nil {
			return nil, err
		}
		return l.Lectures.Restore(&kept)
	})
}

// Lecture is a lecture as it is now.
func (*Lab) Lecture(_ context.Context, r Request, kept *lecture.Kept) (Editing, error) {
	return r.editing(kept), nil
}

// ChangeLecture applies a list of changes. They are saved before it answers.
func (l *Lab) ChangeLecture(ctx context.Context, r Request, kept *lecture.Kept) (Editing, error) {
	var notices []words.Message
	editing, err := r.edit(ctx, lesson.MaxFileBytes, func(ctx context.Context, body []byte) (next *lecture.Kept, err error) {
		var changes []lecture.Change
		if err := unmarshal(body, &changes); err != nil {
			return nil, err
		}
		if err := budget.Reserve(ctx, readingCopies*kept.TextBytes()); err != nil {
			return nil, err
		}
		for i := range changes {
			// A change that met a busy server is not lost: the editor sends it again.
			if err := changes[i].Inline(l.Plans.Sources(ctx)); budget.Refused(err) || ctx.Err() != nil {
				return nil, cmp.Or(ctx.Err(), err)
			}
		}
		next, notices, err = l.Lectures.Change(kept.ID, changes)
		return next, err
	})
	editing.Notices = notices
	return editing, err
}

// ReviewLecture reruns the step whose key is {step}.
func (*Lab) ReviewLecture(ctx context.Context, r Request, kept *lecture.Kept) (review lesson.Review, err error) {
	i := slices.IndexFunc(kept.Steps, func(s lesson.DraftStep) bool { return s.Key == r.Param("step") })
	if i < 0 {
		return review, Error{statusNotFound, words.New("lecture.step-gone")}
	}
	err = r.Work(ctx, pool.Occasional, func(ctx context.Context) error {
		review, err = kept.Review(ctx, pool.Every, kept.Steps[i])
		return err
	})
	return review, err
}

// LectureFile is the lecture as one lesson's file.
func (*Lab) LectureFile(ctx context.Context, r Request, kept *lecture.Kept) (file File, err error) {
	if read, problems := kept.Lesson(); read == nil {
		if problem, ok := problems[""]; ok {
			return file, problem
		}
		return file, words.New("lecture.no-steps")
	}
	file.File = figure.File{Name: kept.ID + ".md", Type: "text/markdown; charset=utf-8"}
	err = r.Work(ctx, pool.Occasional, func(ctx context.Context) error {
		file.Content = kept.Markdown()
		return budget.Reserve(ctx, len(file.Content))
	})
	return file, err
}

// DeleteLecture removes a lecture for good.
func (l *Lab) DeleteLecture(_ context.Context, _ Request, kept *lecture.Kept) (struct{}, error) {
	return struct{}{}, l.Lectures.Delete(kept.ID)
}
