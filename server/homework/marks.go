package homework

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/figure/sheet"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/lesson"
)

// Marks is a class's marks for one homework, in one language.
type Marks struct {
	Exercises []Column `json:"exercises"`
	Choices   []Column `json:"choices"`
	Rows      []Row    `json:"rows"`
	// HandedIn counts the students who have marks.
	HandedIn int `json:"handedIn"`
	// Hardest is the exercise that fewest passed. It is nil if all were passed by all.
	Hardest *Column `json:"hardest,omitempty"`
}

// Column is a step, and how many students got it right.
type Column struct {
	Step  string `json:"step"`
	Title string `json:"title"`
	Right int    `json:"right"`
}

// Row is one student. Exercises and Choices hold 1 or 0 for each column.
type Row struct {
	Student   string `json:"student"`
	Name      string `json:"name"`
	Exercises []int  `json:"exercises"`
	Choices   []int  `json:"choices"`
	Total     int    `json:"total"`
	Note      string `json:"note"`
	// HandIn is the place of the one that counts, or -1 if the student is missing.
	HandIn int  `json:"handIn"`
	Twice  bool `json:"twice,omitempty"`
	// Unknown is set for a student who is not on the roster.
	Unknown bool `json:"unknown,omitempty"`
}

// Tally gives a row to each student of the roster, which may be nil, and then to each other student by number.
func Tally(l *lesson.Lesson, all []Marked, class roster.Roster, lang words.Language) *Marks {
	marks := &Marks{Exercises: []Column{}, Choices: []Column{}, Rows: []Row{}}
	for _, step := range l.Steps {
		column := Column{Step: step.ID, Title: step.Title(lang)}
		if step.HasExercise() {
			marks.Exercises = append(marks.Exercises, column)
		}
		if step.AsksChoice() {
			marks.Choices = append(marks.Choices, column)
		}
	}
	students, handed := slices.Clone(class), map[int][]int{}
	listed, others := class.Index(), roster.Index{}
	for i, marked := range all {
		place := listed.Find(marked.Student)
		if place < 0 {
			place = others.Find(marked.Student)
		}
		if place < 0 {
			place, students = len(students), append(students, roster.Student{Number: marked.Student})
			others.Add(marked.Student, place)
		}
		handed[place] = append(handed[place], i)
	}
	for place, student := range students {
		marks.add(student, len(class) > 0 && place >= len(class), all, handed[place], lang)
	}
	slices.SortStableFunc(marks.Rows[len(class):], func(a, b Row) int {
		return cmp.Or(cmp.Compare(len(a.Student), len(b.Student)), cmp.Compare(a.Student, b.Student))
	})
	for i, column := range marks.Exercises {
		if column.Right < marks.HandedIn && (marks.Hardest == nil || column.Right < marks.Hardest.Right) {
			marks.Hardest = &marks.Exercises[i]
		}
	}
	return marks
}

// add makes a student's row. Of several hand-ins the latest counts, or the last read where they have no times.
func (m *Marks) add(student roster.Student, unknown bool, all []Marked, handed []int, lang words.Language) {
	row := Row{Student: student.Number, Name: student.Name, HandIn: -1, Unknown: unknown}
	var notes []string
	var own []int
	for _, i := range handed {
		if all[i].OtherLesson {
			notes = append(notes, all[i].Notes...)
		} else {
			own = append(own, i)
		}
	}
	slices.SortStableFunc(own, func(a, b int) int { return all[a].Time.Compare(all[b].Time) })
	var counted Marked
	if len(own) == 0 {
		notes = append(notes, lang.Say("homework.missing"))
	} else {
		row.HandIn, row.Twice = own[len(own)-1], len(own) > 1
		counted = all[row.HandIn]
		m.HandedIn++
	}
	if row.Twice {
		earlier := all[own[len(own)-2]]
		notes = append(notes, lang.Say("homework.twice", "count", len(own), "file", counted.File, "other", earlier.File, "total", len(earlier.Passed)))
	}
	if unknown {
		notes = append(notes, lang.Say("homework.unknown"))
	}
	if len(handed) > 0 {
		row.Name = cmp.Or(row.Name, counted.Name, all[handed[0]].Name)
	}
	if counted.Name != "" && roster.Key(counted.Name) != roster.Key(row.Name) {
		notes = append(notes, lang.Say("homework.otherName", "name", counted.Name))
	}
	var said []string
	for _, note := range append(notes, counted.Notes...) {
		said = append(said, tidy(note, 400))
	}
	row.Exercises, row.Choices = score(m.Exercises, counted.Passed), score(m.Choices, counted.Chosen)
	row.Total, row.Note = sum(row.Exercises), strings.Join(said, " ")
	m.Rows = append(m.Rows, row)
}

// score gives 1 or 0 for each column, and counts it there.
func score(columns []Column, right []string) []int {
	scores := make([]int, len(columns))
	for i := range columns {
		if slices.Contains(right, columns[i].Step) {
			scores[i] = 1
			columns[i].Right++
		}
	}
	return scores
}

func sum(scores []int) (total int) {
	for _, score := range scores {
		total += score
	}
	return total
}

// Headings says who reads a sheet's first row.
type Headings int

const (
	// Names are for programs, and the same in every language.
	Names Headings = iota
	// Titles are for the teacher: the words on the screen, and the steps' titles.
	Titles
)

func (m *Marks) names() []any {
	header := []any{"student", "name"}
	for _, column := range m.Exercises {
		if slices.Contains([]string{"student", "name", "total", "note", "choices", "overall"}, column.Step) {
			column.Step = "step " + column.Step
		}
		header = append(header, column.Step)
	}
	header = append(header, "total", "note")
	for _, column := range m.Choices {
		header = append(header, "choice "+column.Step)
	}
	if len(m.Choices) > 0 {
		header = append(header, "choices", "overall")
	}
	return header
}

func (m *Marks) titles(lang words.Language) []any {
	header := []any{lang.Say("homework.student"), lang.Say("homework.name")}
	for _, column := range m.Exercises {
		header = append(header, cmp.Or(column.Title, column.Step))
	}
	header = append(header, lang.Say("homework.total"), lang.Say("homework.note"))
	for _, column := range m.Choices {
		header = append(header, lang.Say("homework.choiceOf", "title", cmp.Or(column.Title, column.Step)))
	}
	if len(m.Choices) > 0 {
		header = append(header, lang.Say("homework.choices"), lang.Say("homework.overall"))
	}
	return header
}

// Sheet is the marks as a table.
func (m *Marks) Sheet(headings Headings, lang words.Language) sheet.Sheet {
	header := m.names()
	if headings == Titles {
		header = m.titles(lang)
	}
	table := sheet.Sheet{Name: lang.Say("homework.marks"), Rows: [][]any{header}}
	for _, row := range m.Rows {
		cells := append(appendScores([]any{row.Student, row.Name}, row.Exercises), row.Total, row.Note)
		if len(m.Choices) > 0 {
			cells = append(appendScores(cells, row.Choices), sum(row.Choices), row.Total+sum(row.Choices))
		}
		table.Add(cells...)
	}
	return table
}

func appendScores(cells []any, scores []int) []any {
	for _, score := range scores {
		cells = append(cells, score)
	}
	return cells
}

// File writes the marks in a format, "csv" or "xlsx".
func (m *Marks) File(format string, headings Headings, lang words.Language) (content []byte, mediaType string, err error) {
	var out bytes.Buffer
	switch format {
	case "csv":
		mediaType, err = "text/csv; charset=utf-8", m.Sheet(headings, lang).WriteCSV(&out)
	case "xlsx":
		mediaType, err = sheet.XLSXType, sheet.WriteXLSX(&out, m.Sheet(headings, lang))
	default:
		err = words.New("homework.format")
	}
	return out.Bytes(), mediaType, err
}
