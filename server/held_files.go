package server

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/server/budget"
)

const (
	// holdTime is long enough to hand a download from a web view to the phone's browser.
	holdTime = 10 * time.Minute
	// maxHeldBytes leaves room for the largest export beside a class's pictures.
	maxHeldBytes = 2 * api.MaxExportBytes
	// minHeldBytes is the least that a file counts for, which bounds their number.
	minHeldBytes = 64 << 10
)

// heldFile is a file that waits to be downloaded.
type heldFile struct {
	api.File
	owner  string
	memory *budget.Reservation

	id     string
	expiry *time.Timer
	// users counts the list and the downloads under way. The last of them gives the memory back.
	users int
}

func (f *heldFile) size() int { return max(cap(f.Content), minHeldBytes) }

func (f *heldFile) leave() {
	if f.users--; f.users == 0 {
		f.memory.Release()
	}
}

// heldFiles keeps files for a short while, oldest first. The zero value is empty.
type heldFiles struct {
	mu    sync.Mutex
	files []*heldFile
}

// add holds a file and gives it an id that cannot be guessed. To make room it drops the oldest
// files of whoever holds the most, so that one browser cannot push out the others'.
func (h *heldFiles) add(file *heldFile) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for {
		total, most, sizes := file.size(), "", map[string]int{}
		for _, other := range h.files {
			total += other.size()
			if sizes[other.owner] += other.size(); sizes[other.owner] > sizes[most] {
				most = other.owner
			}
		}
		if total <= maxHeldBytes || len(h.files) == 0 {
			break
		}
		h.drop(h.files[slices.IndexFunc(h.files, func(f *heldFile) bool { return f.owner == most })])
	}
	file.id, file.users = rand.Text(), 1
	file.expiry = time.AfterFunc(holdTime, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.drop(file)
	})
	h.files = append(h.files, file)
}

func (h *heldFiles) drop(file *heldFile) {
	if i := slices.Index(h.files, file); i >= 0 {
		h.files = slices.Delete(h.files, i, i+1)
		file.expiry.Stop()
		file.leave()
	}
}

// open finds a file, or nil. Its memory stays reserved until done is called.
func (h *heldFiles) open(id string) (file *heldFile, done func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	i := slices.IndexFunc(h.files, func(f *heldFile) bool { return f.id == id })
	if i < 0 {
		return nil, nil
	}
	file = h.files[i]
	file.users++
	return file, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		file.leave()
	}
}

func (h *heldFiles) clear() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for len(h.files) > 0 {
		h.drop(h.files[0])
	}
}
