package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/bplab/bplab/engine/words"
)

// damage is what is wrong with a file.
type damage struct {
	words.Message
	// size is what the file should have, where it has less.
	size int64
}

func unreadable(cause any) damage {
	return damage{Message: words.New("store.unreadable", "cause", fmt.Sprintf("%.100v", cause))}
}

// guarded turns a panic into damage: bbolt reads the file through a memory map, and trusts it.
func guarded(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = unreadable(cause)
		}
	}()
	return work()
}

// inspectFile looks for damage without writing to the file.
func inspectFile(path string) error {
	look := func(freelist bool, check func(*bbolt.Tx) error) error {
		return guarded(func() error {
			db, err := bbolt.Open(path, 0, &bbolt.Options{ReadOnly: true, PreLoadFreelist: freelist, Timeout: lockTime})
			if err != nil {
				return openFailure(path, err)
			}
			defer func() { _ = db.Close() }()
			return db.View(check)
		})
	}
	// The list of free pages may lie beyond a cut, so the size comes first.
	if err := look(false, checkSize); err != nil {
		return err
	}
	return look(true, checkPages)
}

// openFailure counts a failure to open as damage, unless the cause is a lock, a permission or the like.
func openFailure(path string, err error) error {
	info, missing := os.Stat(path)
	switch _, system := errors.AsType[syscall.Errno](err); {
	case missing != nil || errors.Is(err, bolterrors.ErrTimeout):
		return err
	case info.Size() == 0:
		return damage{Message: words.New("store.empty")}
	case system:
		return err
	}
	return unreadable(err)
}

func checkSize(tx *bbolt.Tx) error {
	info, err := os.Stat(tx.DB().Path())
	if err == nil && info.Size() < tx.Size() {
		return damage{words.New("store.cutShort", "size", info.Size(), "want", tx.Size()), tx.Size()}
	}
	return err
}

// checkPages reads every page that leads to a record, and the rooms' and lectures' records themselves.
func checkPages(tx *bbolt.Tx) error {
	return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
		defer releasePages(tx)
		return bucket.ForEach(func(key, _ []byte) error {
			if content := contentOf(bucket, key); bytes.Equal(name, roomsBucket) && !json.Valid(content) {
				return unreadable("a room's record")
			} else if bytes.Equal(name, lecturesBucket) && !json.Valid(content) {
				return unreadable("a lecture's record")
			}
			return nil
		})
	})
}

// replace puts a new file in the place of a damaged one, with whatever can still be read from old,
// which may be nil and is closed here. The damaged file is kept as it is, under another name.
func (s *Store) replace(old *bbolt.DB, found damage) error {
	aside := s.path + ".damaged-" + time.Now().Format("20060102-150405")
	for _, err := os.Lstat(aside); err == nil; _, err = os.Lstat(aside) {
		aside += "+"
	}
	closeOld := func() {
		if old != nil {
			_ = old.Close() // there is nothing left to write
		}
	}
	defer closeOld()
	err := rewrite(s.path, func(fresh *bbolt.DB) error { return salvage(fresh, old) }, func() error {
		closeOld()
		return os.Rename(s.path, aside)
	})
	if err != nil {
		return words.New("store.cannotReplace", "file", s.path, "damage", found.Message, "cause", err.Error())
	}
	s.damage = new(words.New("store.damaged", "file", s.path, "damage", found.Message, "aside", aside))
	s.report(*s.damage)
	return nil
}

// salvage copies each link and table that is whole, which its id proves, and the rooms if all of them are.
func salvage(fresh, old *bbolt.DB) error {
	var secret []byte
	var failure error // of the new file; the old one's are expected
	read := func(work func(*bbolt.Tx) error) {
		if old != nil && failure == nil {
			_ = guarded(func() error { return old.View(work) })
		}
	}
	read(func(tx *bbolt.Tx) error {
		secret = bytes.Clone(tx.Bucket(metaBucket).Get(secretKey))
		return nil
	})
	failure = write(fresh, func(tx *bbolt.Tx) error { return layOut(tx, secret) })
	fresh.NoSync = true // one sync at the end serves thousands of links

	for _, kind := range kinds {
		read(func(from *bbolt.Tx) error {
			items := from.Bucket([]byte(kind))
			return items.ForEach(func(id, _ []byte) error {
				_ = guarded(func() error {
					content := contentOf(items, id)
					if name(secret, string(kind), content) == string(id) {
						saved := savedOf(from, id)
						failure = write(fresh, func(to *bbolt.Tx) error { return putItem(to, kind, id, content, saved) })
					}
					return nil
				})
				releasePages(from)
				return failure
			})
		})
	}
	read(func(from *bbolt.Tx) error {
		return write(fresh, func(to *bbolt.Tx) error {
			records := &Records{bucket: to.Bucket(roomsBucket)}
			err := from.Bucket(roomsBucket).ForEach(func(key, content []byte) error {
				return records.Put(string(key), json.RawMessage(content))
			})
			return errors.Join(err, add(to.Bucket(metaBucket), roomsUsedKey, records.growth))
		})
	})
	read(func(from *bbolt.Tx) error { return salvageLectures(from, fresh) })
	return errors.Join(failure, write(fresh, recount), fresh.Sync())
}
