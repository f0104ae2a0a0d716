package store

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"slices"
	"time"

	"go.etcd.io/bbolt"

	"github.com/bplab/bplab/engine/words"
)

// Usage is how full the store is, and with whose saves. It gives counts only: ids are never listed.
type Usage struct {
	File        string `json:"file"`
	Tables      Amount `json:"tables"`
	Links       Amount `json:"links"`
	SharedBytes int64  `json:"sharedBytes"`
	RoomsBytes  int64  `json:"roomsBytes"`
	Limits      Limits `json:"limits"`
	// Shares lists those of Teachers, Unknown and Students that have saved anything, then the largest among Students.
	Shares []Share `json:"shares"`
	// Damage says what became of a file that was found damaged since the store was opened.
	Damage *words.Message `json:"damage,omitempty"`
}

// Amount is a number of items, and the space that they take.
type Amount struct {
	Count int   `json:"count"`
	Bytes int64 `json:"bytes"`
}

// Share is what one owner has saved, and when they last did.
type Share struct {
	Owner  Owner     `json:"owner"`
	Tables Amount    `json:"tables"`
	Links  Amount    `json:"links"`
	Last   time.Time `json:"last,omitzero"`
}

func (s *Share) add(it item) {
	amount := &s.Links
	if it.kind == Tables {
		amount = &s.Tables
	}
	amount.Count++
	amount.Bytes += it.size
	if it.Time.After(s.Last) {
		s.Last = it.Time
	}
}

func (s *Share) bytes() int64 { return s.Tables.Bytes + s.Links.Bytes }

// item is a link or a table, without its content.
type item struct {
	saved
	kind Kind
	id   []byte
	size int64
}

// belongsTo is true of the item's own owner, and of Students for a student's.
func (it item) belongsTo(owner Owner) bool {
	return it.Owner == owner || owner == Students && it.Owner != Teachers && it.Owner != Unknown
}

func eachItem(tx *bbolt.Tx, visit func(item)) {
	for _, kind := range kinds {
		items := tx.Bucket([]byte(kind))
		cursor, visited := items.Cursor(), 0
		for id, _ := cursor.First(); id != nil; id, _ = cursor.Next() {
			visit(item{savedOf(tx, id), kind, id, int64(len(contentOf(items, id))) + overhead})
			if visited++; visited%1024 == 0 {
				releasePages(tx)
			}
		}
	}
}

// Usage reports how full the store is.
func (s *Store) Usage() (Usage, error) {
	const largest = 10
	u := Usage{File: s.path, Limits: s.limits, Shares: []Share{}}
	all, groups, students := Share{}, []Share{{Owner: Teachers}, {Owner: Unknown}, {Owner: Students}}, map[Owner]Share{}
	err := s.view(func(tx *bbolt.Tx) error {
		eachItem(tx, func(it item) {
			all.add(it)
			groups[slices.IndexFunc(groups, func(g Share) bool { return it.belongsTo(g.Owner) })].add(it)
			if it.belongsTo(Students) {
				share := cmp.Or(students[it.Owner], Share{Owner: it.Owner})
				share.add(it)
				students[it.Owner] = share
			}
		})
		u.RoomsBytes, u.Damage = counter(tx.Bucket(metaBucket), roomsUsedKey), s.damage
		return nil
	})
	u.Tables, u.Links, u.SharedBytes = all.Tables, all.Links, all.bytes()
	ranked := slices.SortedFunc(maps.Values(students), func(a, b Share) int {
		return cmp.Or(cmp.Compare(b.bytes(), a.bytes()), cmp.Compare(a.Owner, b.Owner))
	})
	u.Shares = append(u.Shares, slices.DeleteFunc(groups, func(g Share) bool { return g.bytes() == 0 })...)
	u.Shares = append(u.Shares, ranked[:min(largest, len(ranked))]...)
	return u, err
}

// Delete removes what an owner has saved of one kind, and erases it from the file.
func (s *Store) Delete(kind Kind, owner Owner) error {
	err := s.update(func(tx *bbolt.Tx) error {
		var ids [][]byte
		eachItem(tx, func(it item) {
			if it.kind == kind && it.belongsTo(owner) {
				ids = append(ids, bytes.Clone(it.id))
			}
		})
		for _, id := range ids {
			if err := deleteItem(tx, kind, id); err != nil {
				return err
			}
		}
		return recount(tx)
	})
	if err != nil {
		return err
	}
	return s.erase()
}

// recount works out again how much has been saved, by all and by each.
func recount(tx *bbolt.Tx) error {
	total, used := int64(0), map[Owner]int64{}
	eachItem(tx, func(it item) { total, used[it.Owner] = total+it.size, used[it.Owner]+it.size })
	err := errors.Join(empty(tx, sharedUsedKey, browsersBucket), add(tx.Bucket(metaBucket), sharedUsedKey, total))
	for _, owner := range slices.Sorted(maps.Keys(used)) {
		err = cmp.Or(err, add(tx.Bucket(browsersBucket), []byte(owner), used[owner]))
	}
	return err
}

// Clear deletes all tables and links, and with rooms those too. It gives their space back to the
// disk, and closes the store.
func (s *Store) Clear(rooms bool) error {
	err := s.update(func(tx *bbolt.Tx) error {
		err := empty(tx, sharedUsedKey, []byte(Tables), []byte(Links), savedBucket, browsersBucket)
		if rooms {
			err = errors.Join(err, empty(tx, roomsUsedKey, roomsBucket))
		}
		return err
	})
	if err == nil { // bbolt never shrinks a file
		err = rewrite(s.path, func(fresh *bbolt.DB) error { return bbolt.Compact(fresh, s.db, 64<<20) }, s.Close)
	}
	return errors.Join(err, s.Close())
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
