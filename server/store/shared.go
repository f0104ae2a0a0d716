package store

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"time"

	"go.etcd.io/bbolt"

	"github.com/bplab/bplab/engine/words"
)

// Kind is what browsers save: tables or links.
type Kind string

// The kinds.
const (
	Tables Kind = "tables"
	Links  Kind = "links"
)

var kinds = []Kind{Links, Tables}

// Owner is whose an item is: one of these, or else the keyed hash of one browser's id.
type Owner string

// The owners that are not one browser.
const (
	// Teachers own whatever a teacher saved, whoever else saved the same.
	Teachers Owner = "teachers"
	// Several own what more than one student's browser saved.
	Several Owner = "several"
	// Unknown own what was saved in format 1, which did not record it.
	Unknown Owner = "unknown"
	// Students stands for every single browser, and Several.
	Students Owner = "students"
)

// saved says who saved an item, and when they first did.
type saved struct {
	Owner Owner     `json:"owner"`
	Time  time.Time `json:"time,omitzero"`
}

// idAlphabet lacks i, l, o and u, since a link may be copied from a projector by hand.
var idAlphabet = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz")

// Browser is the owner of what a student's browser saves.
func (s *Store) Browser(id string) Owner {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return Owner(name(s.secret, "browser", []byte(id)))
}

// Put saves content and returns its id: 80 bits of a keyed hash, so that nobody can guess an id,
// even knowing the content, and saving the same thing again costs nothing.
func (s *Store) Put(kind Kind, owner Owner, content []byte) (id string, err error) {
	size := int64(len(content)) + overhead
	err = s.update(func(tx *bbolt.Tx) error {
		id = name(s.secret, string(kind), content)
		meta, browsers := tx.Bucket(metaBucket), tx.Bucket(browsersBucket)
		switch used := counter(meta, sharedUsedKey) + size; {
		case contentOf(tx.Bucket([]byte(kind)), []byte(id)) != nil:
			return share(tx, []byte(id), owner)
		case owner == Teachers && used > s.limits.Shared+s.limits.Reserve:
			return words.New("store.reserveFull", "limit", megabytes(s.limits.Shared+s.limits.Reserve))
		case owner != Teachers && used > s.limits.Shared:
			return words.New("store.full", "limit", megabytes(s.limits.Shared))
		case owner != Teachers && counter(browsers, []byte(owner))+size > s.limits.PerBrowser:
			return words.New("store.browserFull", "limit", megabytes(s.limits.PerBrowser))
		}
		return errors.Join(putItem(tx, kind, []byte(id), content, saved{owner, time.Now().UTC().Truncate(time.Second)}),
			add(meta, sharedUsedKey, size), add(browsers, []byte(owner), size))
	})
	if err != nil {
		return "", err
	}
	return id, nil
}

// share notes that another owner needs an item too, so that deleting the first one's saves spares it.
func share(tx *bbolt.Tx, id []byte, other Owner) error {
	now := savedOf(tx, id)
	switch {
	case now.Owner == other || now.Owner == Teachers || now.Owner == Unknown && other != Teachers:
		return nil
	case other == Teachers:
		now.Owner = Teachers
	default:
		now.Owner = Several
	}
	return putSaved(tx, id, now)
}

// Size is the length of what was saved under an id.
func (s *Store) Size(kind Kind, id string) (size int, err error) {
	err = s.find(kind, id, func(content []byte) { size = len(content) })
	return size, err
}

// Get returns what was saved under an id.
func (s *Store) Get(kind Kind, id string) (content []byte, err error) {
	err = s.find(kind, id, func(found []byte) { content = bytes.Clone(found) })
	return content, err
}

func (s *Store) find(kind Kind, id string, use func(content []byte)) error {
	return s.view(func(tx *bbolt.Tx) error {
		switch content := contentOf(tx.Bucket([]byte(kind)), []byte(id)); {
		case content != nil:
			use(content)
			return nil
		case kind == Tables:
			return words.New("store.noTable")
		}
		return words.New("store.noLink")
	})
}

// largeItem is the size from which an item gets a bucket of its own. bbolt writes a page's other
// values again with each one added, which between tables would take hundreds of megabytes.
const largeItem = 64 << 10

var contentKey = []byte("content")

func putItem(tx *bbolt.Tx, kind Kind, id, content []byte, by saved) (err error) {
	bucket, key := tx.Bucket([]byte(kind)), id
	if len(content) >= largeItem {
		if bucket, err = bucket.CreateBucket(id); err != nil {
			return err
		}
		key = contentKey
	}
	return errors.Join(bucket.Put(key, content), putSaved(tx, id, by))
}

func contentOf(items *bbolt.Bucket, id []byte) []byte {
	if own := items.Bucket(id); own != nil {
		return own.Get(contentKey)
	}
	return items.Get(id)
}

func deleteItem(tx *bbolt.Tx, kind Kind, id []byte) error {
	items := tx.Bucket([]byte(kind))
	remove := items.Delete
	if items.Bucket(id) != nil {
		remove = items.DeleteBucket
	}
	return errors.Join(remove(id), tx.Bucket(savedBucket).Delete(id))
}

func putSaved(tx *bbolt.Tx, id []byte, by saved) error {
	content, err := json.Marshal(by)
	return errors.Join(err, tx.Bucket(savedBucket).Put(id, content))
}

func savedOf(tx *bbolt.Tx, id []byte) saved {
	by := saved{Owner: Unknown}
	if bucket := tx.Bucket(savedBucket); bucket != nil {
		_ = json.Unmarshal(bucket.Get(id), &by) // without a record it stays unknown
	}
	return by
}

func name(secret []byte, kind string, content []byte) string {
	mac := hmac.New(sha256.New, secret)
	mac.Write([]byte(kind + "\x00"))
	mac.Write(content)
	return idAlphabet.EncodeToString(mac.Sum(nil)[:10])
}
