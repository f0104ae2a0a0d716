package cli

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/bplab/bplab/engine/dataset/roster"
	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/homework"
	"github.com/bplab/bplab/server/lesson"
)

func markCommand() *cobra.Command {
	var output string
	var class rosterFlags
	command := &cobra.Command{
		Use:   "mark LESSON.md HANDIN... -o OUT.csv|xlsx",
		Short: "Mark homework by running every answer again",
		Long: `Mark homework by running every answer again.

A hand-in is a file, a text with hand-ins pasted into it, a folder or a zip.
One that cannot be read is named, and the rest are still marked.`,
		Example: "  bplab mark week3.md hand-ins.zip --roster class.xlsx -o marks.xlsx",
		Args:    cobra.MinimumNArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, lang := command.Context(), terminalLanguage()
			format := strings.ToLower(strings.TrimPrefix(filepath.Ext(output), "."))
			if format != "csv" && format != "xlsx" {
				return words.New("homework.format")
			}
			l, err := loadLesson(command, args[0])
			if err != nil {
				return err
			}
			students, err := class.load(command)
			if err != nil {
				return err
			}
			found := collect(command, args[1:], []string{args[0], class.path, output})
			marker, marked := homework.NewMarker(l), make([]homework.Marked, len(found.HandIns))
			onEveryCore(ctx, len(marked), func(ctx context.Context, i int) {
				marked[i], _ = marker.Mark(ctx, found.HandIns[i], lang) // it fails only with ctx, which never ends
			})
			for _, unread := range found.Unread {
				command.PrintErrln("bplab:", unread.File+":", unread.Why.In(lang))
			}
			for _, m := range marked {
				if m.OtherLesson {
					command.PrintErrln("bplab:", m.Notes[0])
				}
			}
			marks := homework.Tally(l, marked, students, lang)
			if marks.HandedIn == 0 && len(marked) > 0 {
				command.PrintErrln("bplab:", lang.Say("homework.renamed", "lesson", found.HandIns[0].Lesson))
			}
			content, _, err := marks.File(format, homework.Names, lang)
			if err == nil {
				err = os.WriteFile(output, content, 0o666)
			}
			if err == nil {
				command.PrintErrln(summary(marks, lang))
			}
			return err
		},
	}
	command.Flags().StringVarP(&output, "output", "o", "", "the marks to write, as .csv or .xlsx")
	class.addTo(command, "a table of student numbers and names: each gets a row")
	_ = command.MarkFlagRequired("output") // fails only for a flag that does not exist
	return command
}

func summary(marks *homework.Marks, lang words.Language) string {
	said := lang.Say("homework.handedIn", "count", marks.HandedIn, "students", len(marks.Rows))
	if hard := marks.Hardest; hard != nil {
		said += " " + lang.Say("homework.hardest", "title", hard.Title, "count", hard.Right, "students", marks.HandedIn)
	}
	return said
}

// collect reads files and folders, but not the teacher's own files among them.
func collect(command *cobra.Command, paths, own []string) *homework.Collection {
	found := &homework.Collection{}
	isOwn := func(info fs.FileInfo) bool {
		return slices.ContainsFunc(own, func(path string) bool {
			other, err := os.Stat(path)
			return err == nil && os.SameFile(info, other)
		})
	}
	add := func(path string, err error) {
		var content []byte
		if err == nil {
			content, err = readFile(path, command.InOrStdin(), homework.MaxFileBytes)
		}
		if err == nil {
			err = found.Add(command.Context(), filepath.ToSlash(path), content)
		}
		if e, ok := errors.AsType[*fs.PathError](err); ok {
			err = e.Err
		}
		if err != nil {
			found.Skip(path, err)
		}
	}
	for _, root := range paths {
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			add(root, nil)
			continue
		}
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error { // add notes what goes wrong
			path := filepath.Join(root, name)
			if info, missing := os.Stat(path); !homework.Hidden(name) && (err != nil || missing != nil || info.Mode().IsRegular() && !isOwn(info)) {
				add(path, err)
			}
			return nil
		})
	}
	return found
}

// loadLesson reads a lesson's file, with the translation and the pictures beside it.
func loadLesson(command *cobra.Command, path string) (*lesson.Lesson, error) {
	if !strings.EqualFold(filepath.Ext(path), ".md") {
		return nil, words.New("lesson.fileName")
	}
	folder, err := lesson.OpenFolder(path)
	if err != nil {
		return nil, err
	}
	library := folder.Own()
	for _, mistake := range library.Mistakes {
		command.PrintErrln(mistake.In(terminalLanguage()))
	}
	if len(library.Lessons) != 1 {
		return nil, words.New("lesson.mistakes", "count", len(library.Mistakes))
	}
	return library.Lessons[0], nil
}

type rosterFlags struct{ path, encoding string }

func (f *rosterFlags) addTo(command *cobra.Command, usage string) {
	command.Flags().StringVar(&f.path, "roster", "", usage)
	command.Flags().StringVar(&f.encoding, "encoding", "", "the roster's encoding, where it is not UTF-8, such as gb18030")
}

// load returns nil where no roster is named.
func (f rosterFlags) load(command *cobra.Command) (roster.Roster, error) {
	if f.path == "" {
		return nil, nil
	}
	content, err := readFile(f.path, command.InOrStdin(), table.MaxBytes)
	if err != nil {
		return nil, err
	}
	return roster.Read(content, table.Options{Encoding: f.encoding})
}
