// Package cache keeps the values most lately used, up to a total size.
package cache

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// overhead is roughly what an entry costs beyond its value.
const overhead = 256

// Cache is safe for concurrent use.
type Cache[V any] struct {
	mu          sync.Mutex
	entries     *simplelru.LRU[string, entry[V]]
	size, limit int
}

type entry[V any] struct {
	value V
	size  int
}

// New makes a cache of about limit bytes.
func New[V any](limit int) *Cache[V] {
	c := &Cache[V]{limit: limit}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ string, e entry[V]) { c.size -= e.size })
	return c
}

// Get returns the value under key, if it is still there.
func (c *Cache[V]) Get(key string) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, ok := c.entries.Get(key)
	return e.value, ok
}

// Keep adds a value of that many bytes, unless it would take over half the cache.
func (c *Cache[V]) Keep(key string, value V, size int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if size += overhead; size > c.limit/2 {
		return
	}
	c.entries.Remove(key)
	c.entries.Add(key, entry[V]{value, size})
	for c.size += size; c.size > c.limit; {
		c.entries.RemoveOldest()
	}
}

// Clear forgets everything.
func (c *Cache[V]) Clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Purge()
}
