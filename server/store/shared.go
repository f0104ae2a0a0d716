package store

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"errors"

	"go.etcd.io/bbolt"

	"github.com/bplab/bplab/engine/words"
)

// Shelf is a kind of content that browsers save.
type Shelf string

// The shelves.
const (
	Tables Shelf = "tables"
	Links  Shelf = "links"
)

// idAlphabet lacks i, l, o and u, since a link may be copied from a projector by hand.
var idAlphabet = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

// Put saves content for a browser and returns its id: 80 bits of a keyed hash, so that nobody can
// guess an id, even knowing the content, and saving the same thing again costs nothing.
func (s *Store) Put(shelf Shelf, browser string, content []byte) (string, error) {
	id := s.name(string(shelf), content)
	owner := []byte(s.name("browser", []byte(browser)))
	size := int64(len(content)) + overhead
	err := s.update(func(tx *bbolt.Tx) error {
		items, meta, browsers := tx.Bucket([]byte(shelf)), tx.Bucket(metaBucket), tx.Bucket(browsersBucket)
		switch {
		case items.Get([]byte(id)) != nil:
			return nil
		case counter(meta, sharedUsedKey)+size > s.limits.Shared:
			return words.New("store.full", "limit", megabytes(s.limits.Shared))
		case counter(browsers, owner)+size > s.limits.PerBrowser:
			return words.New("store.browserFull", "limit", megabytes(s.limits.PerBrowser))
		}
		return errors.Join(items.Put([]byte(id), content), add(meta, sharedUsedKey, size), add(browsers, owner, size))
	})
	if err != nil {
		return "", err
	}
	return id, nil
}

// Get returns what was saved under an id.
func (s *Store) Get(shelf Shelf, id string) (content []byte, err error) {
	err = s.db.View(func(tx *bbolt.Tx) error {
		if content = bytes.Clone(tx.Bucket([]byte(shelf)).Get([]byte(id))); content != nil {
			return nil
		}
		if shelf == Tables {
			return words.New("store.noTable")
		}
		return words.New("store.noLink")
	})
	return content, err
}

func (s *Store) name(kind string, content []byte) string {
	mac := hmac.New(sha256.New, s.secret)
	mac.Write([]byte(kind + "\x00"))
	mac.Write(content)
	return idAlphabet.EncodeToString(mac.Sum(nil)[:10])
}
