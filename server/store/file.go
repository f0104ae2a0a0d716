package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"time"

	"go.etcd.io/bbolt"
)

// lockTime is how long to wait for another process to let go of the file.
const lockTime = time.Second

// rewrite puts a new file at path, with whatever fill puts in it. Only once that is whole is makeWay
// called, to let go of the old one.
func rewrite(path string, fill func(*bbolt.DB) error, makeWay func() error) error {
	draft := path + ".new"
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer func() { _ = os.Remove(draft) }() // after the rename there is none
	db, err := bbolt.Open(draft, 0o600, &bbolt.Options{Timeout: lockTime})
	if err != nil {
		return err
	}
	if err := errors.Join(fill(db), db.Close()); err != nil {
		return err
	}
	if err := makeWay(); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// write runs a transaction. Unlike bbolt's Update it backs out of a panic without reading the
// file, which may be what caused it.
func write(db *bbolt.DB, change func(*bbolt.Tx) error) error {
	tx, err := db.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if err := change(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// erase overwrites the file's free pages with zeros. bbolt only marks a page as free, and every
// save leaves the page's earlier copy behind, so whatever was deleted could still be read there.
// No other transaction may be open.
func erase(db *bbolt.DB) error {
	file, err := os.OpenFile(db.Path(), os.O_RDWR, 0)
	if err != nil {
		return err
	}
	size := db.Info().PageSize
	page, zeros := make([]byte, size), make([]byte, size)
	err = db.View(func(tx *bbolt.Tx) error {
		for id, visited := 0, 1; ; id, visited = id+1, visited+1 {
			info, err := tx.Page(id)
			if info == nil {
				return err
			}
			if visited%4096 == 0 {
				releasePages(tx)
			}
			if info.Type != "free" {
				id += info.OverflowCount
				continue
			}
			if _, err = file.ReadAt(page, int64(id*size)); err == nil && !bytes.Equal(page, zeros) {
				_, err = file.WriteAt(zeros, int64(id*size))
			}
			if err != nil {
				return err
			}
		}
	})
	return errors.Join(err, file.Sync(), file.Close())
}
