package store

import (
	"errors"
	"os"

	"go.etcd.io/bbolt"
)

// Usage is how full the store is. It gives counts only: ids are never listed.
type Usage struct {
	File                    string
	Tables, Links           int
	SharedBytes, RoomsBytes int64
	Limits                  Limits
}

// Usage reports how full the store is.
func (s *Store) Usage() (Usage, error) {
	u := Usage{File: s.db.Path(), Limits: s.limits}
	err := s.db.View(func(tx *bbolt.Tx) error {
		u.Tables, u.Links = tx.Bucket([]byte(Tables)).Stats().KeyN, tx.Bucket([]byte(Links)).Stats().KeyN
		u.SharedBytes, u.RoomsBytes = counter(tx.Bucket(metaBucket), sharedUsedKey), counter(tx.Bucket(metaBucket), roomsUsedKey)
		return nil
	})
	return u, err
}

// Clear deletes from the store in dir all tables and links (shared), all rooms, or both, and
// gives their space back to the disk.
func Clear(dir string, shared, rooms bool) error {
	s, err := Open(dir, Limits{})
	if err != nil {
		return err
	}
	path := s.db.Path()
	err = s.update(func(tx *bbolt.Tx) (err error) {
		if shared {
			err = empty(tx, sharedUsedKey, []byte(Tables), []byte(Links), browsersBucket)
		}
		if rooms {
			err = errors.Join(err, empty(tx, roomsUsedKey, roomsBucket))
		}
		return err
	})
	if err == nil {
		err = s.copyTo(path + ".new") // bbolt never shrinks a file
	}
	if err := errors.Join(err, s.Close()); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

func empty(tx *bbolt.Tx, usedKey []byte, buckets ...[]byte) error {
	for _, name := range buckets {
		if err := tx.DeleteBucket(name); err != nil {
			return err
		}
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return tx.Bucket(metaBucket).Delete(usedKey)
}

func (s *Store) copyTo(path string) error {
	if err := os.Remove(path); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	fresh, err := bbolt.Open(path, 0o600, nil)
	if err != nil {
		return err
	}
	return errors.Join(bbolt.Compact(fresh, s.db, 64<<20), fresh.Close())
}
