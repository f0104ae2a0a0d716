// Package store keeps what must outlive the server, in one bbolt file: uploaded tables, short
// links and rooms. A save is on the disk before it returns. When an allowance is used up, new
// saves are refused; nothing is ever deleted except on request.
package store

import (
	"cmp"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/bplab/bplab/engine/words"
)

// Version is the format of the file. One written by a later version is refused, untouched.
const Version = 1

const (
	fileName = "bplab.db"
	// overhead is charged for each record, so that tiny ones cannot fill the disk uncounted.
	overhead = 256
)

var (
	metaBucket     = []byte("meta")
	browsersBucket = []byte("browsers") // the bytes that each browser has saved
	roomsBucket    = []byte("rooms")

	versionKey    = []byte("version")
	secretKey     = []byte("secret")
	sharedUsedKey = []byte("sharedUsed")
	roomsUsedKey  = []byte("roomsUsed")
)

// Limits are allowances in bytes. A zero field takes its default.
type Limits struct {
	Shared     int64 // all tables and links; 1 GB
	PerBrowser int64 // one browser's tables and links; 200 MB
	Rooms      int64 // apart from Shared, so that links never crowd rooms out; 256 MB
}

// Store is an open store, safe for concurrent use.
type Store struct {
	db     *bbolt.DB
	limits Limits
	secret []byte
}

// DefaultDir is BP Lab's folder among the user's application data.
func DefaultDir() (string, error) {
	base, err := os.UserConfigDir()
	if err != nil {
		return "", words.New("store.noHome", "cause", err.Error())
	}
	return filepath.Join(base, "bplab"), nil
}

// Open opens the store in dir, making both if need be. Only one process can have it open.
func Open(dir string, limits Limits) (*Store, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, words.New("store.cannotOpen", "dir", dir, "cause", err.Error())
	}
	db, err := bbolt.Open(filepath.Join(dir, fileName), 0o600, &bbolt.Options{Timeout: time.Second})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, words.New("store.inUse", "dir", dir)
	} else if err != nil {
		return nil, words.New("store.cannotOpen", "dir", dir, "cause", err.Error())
	}
	s := &Store{db: db, limits: Limits{
		Shared:     cmp.Or(limits.Shared, 1<<30),
		PerBrowser: cmp.Or(limits.PerBrowser, 200<<20),
		Rooms:      cmp.Or(limits.Rooms, 256<<20),
	}}
	if err := db.Update(s.prepare); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return s, nil
}

func (s *Store) prepare(tx *bbolt.Tx) error {
	for _, name := range [][]byte{metaBucket, browsersBucket, roomsBucket, []byte(Tables), []byte(Links)} {
		if _, err := tx.CreateBucketIfNotExists(name); err != nil {
			return err
		}
	}
	meta := tx.Bucket(metaBucket)
	switch version := counter(meta, versionKey); {
	case version > Version:
		return words.New("store.newer", "file", s.db.Path(), "found", version, "known", Version)
	case version == 0:
		if err := errors.Join(add(meta, versionKey, Version), meta.Put(secretKey, []byte(rand.Text()))); err != nil {
			return err
		}
	}
	s.secret = append(s.secret, meta.Get(secretKey)...)
	return nil
}

// Close releases the file.
func (s *Store) Close() error { return s.db.Close() }

// update runs a transaction, and gives a failure of the disk words of its own.
func (s *Store) update(change func(*bbolt.Tx) error) error {
	var refusal error
	err := s.db.Update(func(tx *bbolt.Tx) error {
		refusal = change(tx)
		return refusal
	})
	if err != nil && refusal == nil {
		return words.New("store.cannotWrite", "cause", err.Error())
	}
	return err
}

func counter(bucket *bbolt.Bucket, key []byte) int64 {
	value, _ := binary.Varint(bucket.Get(key))
	return value
}

func add(bucket *bbolt.Bucket, key []byte, amount int64) error {
	return bucket.Put(key, binary.AppendVarint(nil, counter(bucket, key)+amount))
}

func megabytes(bytes int64) int64 { return (bytes + 1<<20 - 1) >> 20 }
