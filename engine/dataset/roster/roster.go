// Package roster reads a class list from any table that package table reads.
package roster

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/words"
)

// The limits on a roster. Lengths count characters.
const (
	MaxStudents = 3000
	MaxNumber   = 40
	MaxName     = 80
)

// Student is a line of a roster. The name is empty where the table has only numbers.
type Student struct {
	Number string `json:"number"`
	Name   string `json:"name"`
}

// Roster lists students in the file's order. No two numbers have the same [Key].
type Roster []Student

// Key is equal for student numbers that differ only in letter case, width or spacing.
func Key(number string) string {
	return strings.ToUpper(strings.Join(strings.Fields(norm.NFKC.String(number)), ""))
}

// Index finds students by number. It files them under their [Key] without its leading zeros.
type Index map[string][]filed

type filed struct {
	key   string
	place int
}

// Index files each student under their place in the roster.
func (r Roster) Index() Index {
	index := make(Index, len(r))
	for place, student := range r {
		index.Add(student.Number, place)
	}
	return index
}

// Add files a number.
func (x Index) Add(number string, place int) {
	key := Key(number)
	short := strings.TrimLeft(key, "0")
	x[short] = append(x[short], filed{key, place})
}

// Find returns the place of a number as a student typed it, or -1. A spreadsheet may have dropped
// leading zeros, so they count only where they tell two students apart.
func (x Index) Find(number string) int {
	key := Key(number)
	alike := x[strings.TrimLeft(key, "0")]
	for _, student := range alike {
		if student.key == key {
			return student.place
		}
	}
	if len(alike) != 1 || key == "" {
		return -1
	}
	return alike[0].place
}

// Read finds the students in a table. A line that repeats another is dropped, and a number given
// to two names is refused. Its errors are words.Message values.
func Read(content []byte, options table.Options) (Roster, error) {
	rows, err := table.Cells(content, options)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = unwrap(cell)
		}
	}
	lists, rows := findLists(rows)
	var students Roster
	type listing struct {
		name string
		line int
	}
	seen := map[string]listing{}
	for _, list := range lists {
		for _, row := range rows {
			student, err := list.read(row)
			if err != nil {
				return nil, err
			}
			switch before, twice := seen[Key(student.Number)]; {
			case student.Number == "":
			case twice && Key(before.name) != Key(student.Name):
				return nil, words.New("roster.twice", "number", student.Number,
					"first", before.name, "firstRow", before.line, "second", student.Name, "secondRow", row.Line)
			case twice:
			case len(students) == MaxStudents:
				return nil, words.New("roster.tooMany", "limit", MaxStudents)
			default:
				students, seen[Key(student.Number)] = append(students, student), listing{student.Name, row.Line}
			}
		}
	}
	if len(students) == 0 {
		return nil, words.New("roster.noNumbers")
	}
	return students, nil
}

var (
	// asText is how programs make a spreadsheet keep a number as text: ="007", '007 or `007.
	asText = regexp.MustCompile("^=\"(.*)\"$|^['`](\\d\\w*)$")
	// whole is a whole number that a program has written as a decimal.
	whole = regexp.MustCompile(`^(\d+)[.,]0$`)
	// rounded is a long number of which a spreadsheet has kept only the first digits.
	rounded = regexp.MustCompile(`(?i)^\d([.,]\d+)?e\+\d+$|^\d[.,]\d+e\d+$`)
	// code is a student number: letters and digits, of which at least one is a digit.
	code = regexp.MustCompile(`^[A-Z\d_./-]*\d[A-Z\d_./-]*$`)
	// login is what may stand in a column that is headed as the students' numbers.
	login = regexp.MustCompile(`^[A-Z\d][A-Z\d_.@/-]*$`)
)

func unwrap(cell string) string {
	return strings.TrimSpace(whole.ReplaceAllString(asText.ReplaceAllString(cell, "$1$2"), "$1"))
}

// list is where a list's columns are. A printed page may hold several side by side.
type list struct {
	number int
	// names are the columns of the name's parts: none, one, or the given name's and the family name's.
	names []int
	// logins says that the numbers may be words.
	logins bool
}

// read returns a row's student, who has no number if the row is a heading, a total or a note.
func (l list) read(row table.Row) (Student, error) {
	number, name := cellAt(row, l.number), l.name(row)
	switch key := Key(number); {
	case headsNumbers(number) > 0 || summary.MatchString(number) || summary.MatchString(name):
		return Student{}, nil
	case rounded.MatchString(key):
		return Student{}, words.New("roster.rounded", "row", row.Line, "value", cut(number, MaxNumber))
	case len(key) <= MaxNumber && (code.MatchString(key) || l.logins && login.MatchString(key)):
		return Student{strings.Join(strings.Fields(norm.NFKC.String(number)), ""), cut(name, MaxName)}, nil
	case isName(name) && !row.Spaced && (number != "" || len(row.Cells) > 1) && name != number:
		return Student{}, words.New("roster.noNumber", "row", row.Line, "name", cut(name, MaxName))
	}
	return Student{}, nil
}

func (l list) name(row table.Row) string {
	var parts []string
	for _, column := range l.names {
		parts = append(parts, cellAt(row, column))
	}
	if row.Spaced && len(l.names) == 1 && l.names[0] > l.number {
		for column := l.names[0] + 1; continuesName(parts, cellAt(row, column)); column++ {
			parts = append(parts, row.Cells[column])
		}
	}
	if len(parts) > 1 && chinese.MatchString(strings.Join(parts, "")) {
		if len(l.names) > 1 {
			slices.Reverse(parts)
		}
		return strings.Join(parts, "")
	}
	name := strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
	if joined := strings.ReplaceAll(name, " ", ""); chinese.MatchString(joined) {
		return joined // two characters are often spaced out to the width of three
	}
	return name
}

// continuesName tells whether the next word of a row that is parted by spaces is more of the name.
func continuesName(parts []string, next string) bool {
	name := strings.Join(parts, "")
	if chinese.MatchString(name) {
		return utf8.RuneCountInString(name) == 1 && chinese.MatchString(next)
	}
	return isName(next) && !chinese.MatchString(next)
}

func cellAt(row table.Row, column int) string {
	if column < len(row.Cells) {
		return row.Cells[column]
	}
	return ""
}

func cut(text string, length int) string {
	if characters := []rune(text); len(characters) > length {
		return string(characters[:length-1]) + "…"
	}
	return text
}
