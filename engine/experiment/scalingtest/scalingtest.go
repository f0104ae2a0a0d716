// Package scalingtest compares work of a usual size with ten times as much, for each package's BenchmarkScaling.
package scalingtest

import (
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"testing"
	"time"
)

// Compare reports the time that the work takes at both sizes, and how many times the time and the
// allocated bytes have grown. Ten or less is growth no faster than the work. prepare is not measured.
func Compare(b *testing.B, name string, usual int, prepare func(b *testing.B, size int) (work func())) {
	b.Run(fmt.Sprint(name, "=", usual), func(b *testing.B) {
		small, large := prepare(b, usual), prepare(b, 10*usual)
		small() // what a process does only once would flatter the ratios
		var one, ten least
		for b.Loop() {
			one.measure(small, 10) // the same work in all, so that both meet the garbage collector alike
			ten.measure(large, 1)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(1000*one.seconds, "ms-usual")
		b.ReportMetric(1000*ten.seconds, "ms-tenfold")
		b.ReportMetric(ten.seconds/one.seconds, "x-time")
		b.ReportMetric(ten.bytes/one.bytes, "x-bytes")
	})
}

// least is the best that some work has done, since whatever else the machine does can only add.
type least struct{ seconds, bytes float64 }

// measure repeats the work, for no more than about a second.
func (l *least) measure(work func(), most int) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := time.Now()
	times := 0
	for ; times < most && time.Since(began) < time.Second; times++ {
		work()
	}
	seconds := time.Since(began).Seconds() / float64(times)
	runtime.ReadMemStats(&after)
	bytes := float64(after.TotalAlloc-before.TotalAlloc) / float64(times)
	if l.seconds > 0 {
		seconds, bytes = min(seconds, l.seconds), min(bytes, l.bytes)
	}
	*l = least{seconds, bytes}
}

// Row is a made-up sample: eight inputs, and then a target that depends on them all.
func Row(row int) (cells []float64) {
	target := 10.0
	for column := range 8 {
		x := math.Round(1e4*math.Sin(float64(row*(2*column+1)))) / 1e4
		cells, target = append(cells, x), target+x*math.Abs(x)
	}
	return append(cells, math.Round(1e3*target)/1e3)
}

// Samples writes so many of [Row] as the members "inputs" and "targets" of an experiment's data.
func Samples(count int) string {
	var inputs, targets [][]float64
	for row := range count {
		cells := Row(row)
		inputs, targets = append(inputs, cells[:8]), append(targets, cells[8:])
	}
	text, _ := json.Marshal(map[string]any{"inputs": inputs, "targets": targets})
	return string(text[1 : len(text)-1])
}

// CSV writes so many of [Row] as a file, with a heading and a name for each.
func CSV(count int) []byte {
	text := []byte("id,a,b,c,d,e,f,g,h,y")
	for row := range count {
		text = fmt.Appendf(text, "\nS%06d", row)
		for _, cell := range Row(row) {
			text = fmt.Append(append(text, ','), cell)
		}
	}
	return text
}

// Must panics on an error, so that work which fails is never taken for quick.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
