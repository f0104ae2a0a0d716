package pool

import (
	"cmp"
	"time"
)

// Account is one browser's share of the pool. However much work it asks for, it gets no more than
// any other account that is asking.
type Account struct {
	pool  *Pool
	spent [classCount]time.Duration // in virtual time, under pool.mu
	// allowanceFullAt is when the allowance of overruns will have refilled.
	allowanceFullAt time.Time
	// favourFullAt is the same for the time at the head of the queue. It is zero unless the account is favoured.
	favourFullAt time.Time
}

// Favour lets the account's work, studies apart, go ahead of all other for as long as it is light.
func (a *Account) Favour() {
	a.pool.mu.Lock()
	defer a.pool.mu.Unlock()
	a.favourFullAt = cmp.Or(a.favourFullAt, time.Now())
}

// charge bills time on a core. The clock cannot tell work from a thread that the system has set
// aside for another program, so a slice's overrun is taken from the allowance first.
func (a *Account) charge(class Class, used time.Duration) {
	if overrun := used - 2*slice; overrun > 0 {
		now := time.Now()
		untilFull := max(0, a.allowanceFullAt.Sub(now))
		free := min(overrun, maxAllowance-untilFull/refillSeconds)
		a.allowanceFullAt, used = now.Add(untilFull+free*refillSeconds), used-free
	}
	a.spent[class] += used * terms[class].price
}

// charge bills the turn's time on a core, less what was its account's by favour.
func (t *turn) charge() {
	a, used := t.account, time.Since(t.started)
	if t.place == ahead {
		favour := min(used, overdue)
		a.favourFullAt, used = time.Now().Add(max(0, time.Until(a.favourFullAt))+favour*favourSeconds), used-favour
	}
	a.charge(t.class, used)
}

// NewAccount opens an account. It needs no closing.
func (p *Pool) NewAccount() *Account { return &Account{pool: p} }
