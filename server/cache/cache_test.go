package cache

import (
	"strconv"
	"testing"
)

func TestTheCacheKeepsTheNewestWithinItsSize(t *testing.T) {
	c := New[int](100_000)
	for i := range 1000 {
		c.Keep(strconv.Itoa(i%300), i, 1000)
	}
	c.Keep("huge", 0, 90_000)
	newest, _ := c.Get("99")
	_, oldest := c.Get("100")
	if c.size != c.entries.Len()*(1000+overhead) || c.size > c.limit || newest != 999 || oldest {
		t.Errorf("%d bytes in %d entries; newest %v, oldest %v", c.size, c.entries.Len(), newest, oldest)
	}
}
