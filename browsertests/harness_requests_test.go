package browsertests

import (
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
)

// requests are what a tab's page has asked for and has yet to get.
type requests struct {
	mu    sync.Mutex
	kinds map[network.RequestID]network.ResourceType
}

func (r *requests) watch(event any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch event := event.(type) {
	case *page.EventFrameNavigated: // the end of the last page's requests is never told
		if event.Frame.ParentID == "" {
			clear(r.kinds)
		}
	case *network.EventRequestWillBeSent:
		if r.kinds == nil {
			r.kinds = map[network.RequestID]network.ResourceType{}
		}
		// A room's news is waited for without end, and the end of a worker's script is told to the worker.
		if address := event.Request.URL; !strings.Contains(address, "api/rooms/") && !strings.HasPrefix(address, "blob:") {
			r.kinds[event.RequestID] = event.Type
		}
	case *network.EventLoadingFinished:
		delete(r.kinds, event.RequestID)
	case *network.EventLoadingFailed:
		delete(r.kinds, event.RequestID)
	}
}

// pending tells whether there is a request of one of the kinds, or without them of any.
func (r *requests) pending(kinds ...network.ResourceType) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, kind := range r.kinds {
		if len(kinds) == 0 || slices.Contains(kinds, kind) {
			return true
		}
	}
	return false
}

// partsPending tells whether a part of the page is still on its way.
func (r *requests) partsPending() bool { return r.pending("Script", "Stylesheet", "Font") }
