// Package visitor tells browsers apart and keeps each within its limits. A whole class may share
// one network address, so a browser is known by a cookie.
package visitor

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/bplab/bplab/server/pool"
)

// CookieName names the cookie that holds a browser's secret.
const CookieName = "bplab_browser"

// remembered is how many browsers' limits are kept; the longest unseen are forgotten first.
const remembered = 10_000

// Visitor is one browser.
type Visitor struct {
	// ID is derived from the browser's secret, and outlasts a restart. It is safe to store or log.
	ID string
	// Anonymous is true when the request had no cookie, so that the ID proves nothing.
	Anonymous bool
	// Account is the browser's share of the processor.
	Account *pool.Account

	mu     sync.Mutex
	quotas map[Quota]*rate.Limiter
	held   map[string]int
}

// Quota is an allowance that refills steadily: Amount (of requests, or bytes) in each Period.
type Quota struct {
	Name   string
	Amount int
	Period time.Duration
}

// Spend takes amount from the browser's allowance, and reports whether there was that much left.
func (v *Visitor) Spend(q Quota, amount int) bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.quotas[q] == nil {
		v.quotas[q] = rate.NewLimiter(rate.Limit(float64(q.Amount)/q.Period.Seconds()), q.Amount)
	}
	return v.quotas[q].AllowN(time.Now(), amount)
}

// Hold takes one of the limit things of this name that a browser may have at once.
func (v *Visitor) Hold(name string, limit int) (release func(), ok bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.held[name] >= limit {
		return nil, false
	}
	v.held[name]++
	return func() {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.held[name]--
	}, true
}

// Registry knows the browsers lately seen.
type Registry struct {
	pool  *pool.Pool
	known *lru.Cache[string, *Visitor]
}

// NewRegistry makes a registry whose visitors share p.
func NewRegistry(p *pool.Pool) *Registry {
	known, _ := lru.New[string, *Visitor](remembered)
	return &Registry{p, known}
}

// BySecret returns the browser that holds a secret, which is its cookie unless it is anonymous.
func (reg *Registry) BySecret(secret string, anonymous bool) *Visitor {
	sum := sha256.Sum256([]byte(secret))
	id := hex.EncodeToString(sum[:16])
	if v, ok := reg.known.Get(id); ok {
		return v
	}
	v := reg.make(id, anonymous)
	if earlier, ok, _ := reg.known.PeekOrAdd(id, v); ok {
		return earlier
	}
	return v
}

// NewAnonymous makes a browser with limits of its own, which is not remembered.
func (reg *Registry) NewAnonymous() *Visitor { return reg.make(rand.Text(), true) }

func (reg *Registry) make(id string, anonymous bool) *Visitor {
	return &Visitor{ID: id, Anonymous: anonymous, Account: reg.pool.NewAccount(), quotas: map[Quota]*rate.Limiter{}, held: map[string]int{}}
}
