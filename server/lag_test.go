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
	m.answered(m.payload(), at(400))
	expect(500, false, 0) // far away is not behind
	expect(1000, true, 0)
	expect(1750, false, 200)
	m.answered(m.payload(), at(1800))
	expect(1800, true, 250) // timed again at once
	m.answered(m.payload(), at(2200))
	expect(2200, false, 0)
}

func TestAProbeIsAnsweredByALaterPingButNotByAnEarlier(t *testing.T) {
	var m lagMeter
	began := time.Now()
	at := func(seconds int) time.Time { return began.Add(time.Duration(seconds) * time.Second) }
	m.probe(at(0))
	m.answered(m.payload(), at(1))
	earlier := m.payload()
	m.probe(at(2))
	m.answered(earlier, at(3))
	if m.probe(at(4)) {
		t.Error("the pong of an earlier ping passed for the probe's")
	}
	m.answered(m.payload(), at(5))
	m.probe(at(5))
	m.answered(m.payload(), at(6))
	if lag := m.lag(at(60)); lag != 0 {
		t.Errorf("a client that skipped one pong is still %v behind", lag)
	}
}
