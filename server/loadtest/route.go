package loadtest

import (
	"context"
	"fmt"
	"time"

	"github.com/bplab/bplab/server/loadtest/link"
)

// route is the students' way to the server: straight over loopback, or through a simulated link.
type route struct {
	host  string
	proxy *link.Proxy
}

func openRoute(settings link.Settings, port int) (route, error) {
	if settings.Megabits == 0 {
		return route{host: fmt.Sprint("127.0.0.1:", port)}, nil
	}
	proxy, err := link.Open(settings, port)
	if err != nil {
		return route{}, err
	}
	return route{proxy.Address(), proxy}, nil
}

// megabits waits for the period to pass, and returns what the link carried in a second of it.
func (r route) megabits(ctx context.Context, period window) float64 {
	if r.proxy == nil || !pause(ctx, time.Until(period.opens)) {
		return 0
	}
	before := r.proxy.Carried()
	pause(ctx, time.Until(period.closes))
	return round(float64(r.proxy.Carried()-before) * 8 / 1e6 / period.closes.Sub(period.opens).Seconds())
}

func (r route) close() {
	if r.proxy != nil {
		r.proxy.Close()
	}
}
