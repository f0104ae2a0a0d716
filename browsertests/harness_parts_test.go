package browsertests

import (
	"sync"

	"github.com/chromedp/cdproto/network"
)

// parts follows the scripts, style sheets and fonts that a tab is loading.
type parts struct {
	mu      sync.Mutex
	loading map[network.RequestID]bool
	events  int
}

func (p *parts) watch(event any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	end := func(id network.RequestID) {
		if p.loading[id] {
			delete(p.loading, id)
			p.events++
		}
	}
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if event.Type == "Document" || p.loading == nil {
			p.loading = map[network.RequestID]bool{}
		}
		if event.Type == "Script" || event.Type == "Stylesheet" || event.Type == "Font" {
			p.loading[event.RequestID] = true
			p.events++
		}
	case *network.EventLoadingFinished:
		end(event.RequestID)
	case *network.EventLoadingFailed:
		end(event.RequestID)
	}
}

// stillSince returns a function that reports whether nothing has been loading since now.
func (p *parts) stillSince() func() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	events := p.events
	return func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.events == events && len(p.loading) == 0
	}
}
