package server

import (
	"testing"
	"time"
)

func TestLagIsWhatARoundTripTakesBeyondTheShortest(t *testing.T) {
	var m lagMeter
	began := time.Now()
	at := func(milliseconds int) time.Time { return began.Add(time.Duration(milliseconds) * time.Millisecond) }
	expect := func(milliseconds int, probe bool, lag int) {
		t.Helper()
		if got := m.lag(at(milliseconds)); got != time.Duration(lag)*time.Millisecond || m.probe(at(milliseconds)) != probe {
			t.Errorf("at %d ms the lag is %v, want %d ms and a probe: %v", milliseconds, got, lag, probe)
		}
	}
	expect(0, true, 0)
	expect(390, false, 0) // a client that has never answered
	m.answered(at(400))
	expect(500, false, 0) // far away is not behind
	expect(1000, true, 0)
	expect(1750, false, 200)
	m.answered(at(1800))
	expect(1800, true, 250) // timed again at once
	m.answered(at(2200))
	expect(2200, false, 0)
}
