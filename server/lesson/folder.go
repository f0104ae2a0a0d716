package lesson

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/bplab/bplab/engine/words"
)

// Folder holds a teacher's own lessons. They are read again whenever a file changes, so that an
// author need only reload the page. A nil Folder is an empty one.
type Folder struct {
	path string

	mu      sync.Mutex
	stamp   string
	library *Library
}

// OpenFolder checks that path is a folder. It returns nil for an empty path.
func OpenFolder(path string) (*Folder, error) {
	if path == "" {
		return nil, nil
	}
	if _, err := os.ReadDir(path); err != nil {
		return nil, words.New("lesson.noFolder", "path", path, "why", err.Error())
	}
	return &Folder{path: path}, nil
}

// Own is the folder's lessons as they are now.
func (f *Folder) Own() *Library {
	if f == nil {
		return &Library{}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if stamp := f.look(); f.library == nil || stamp != f.stamp {
		f.stamp, f.library = stamp, Load(os.DirFS(f.path), f.path)
	}
	return f.library
}

// Course is the folder's lessons followed by the built-in ones.
func (f *Folder) Course() *Library { return Builtin().With(f.Own()) }

func (f *Folder) look() string {
	var stamp strings.Builder
	entries, _ := os.ReadDir(f.path) // Load reports the error
	for _, entry := range entries {
		if info, err := os.Stat(filepath.Join(f.path, entry.Name())); err == nil {
			fmt.Fprintln(&stamp, info.Name(), info.Size(), info.ModTime())
		}
	}
	return stamp.String()
}
