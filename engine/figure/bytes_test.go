package figure_test

import (
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure"
	"github.com/bplab/bplab/engine/figure/chart"
)

// weighingFile weighs the heap as a file is written, which is when its picture or its frames are held.
type weighingFile struct {
	meter      *experimenttest.Meter
	size, next int
}

func (f *weighingFile) Write(p []byte) (int, error) {
	if f.size += len(p); f.size > f.next {
		f.meter.Peak(p)
		f.next = f.size + f.size/2
	}
	return len(p), nil
}

func TestBytesBoundsWhatAnExportTakes(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	demanding := experimenttest.Demanding()
	race := func(data, rest string, runs int) string {
		return document(`"data": {`+data+`}, "network": {"hidden": [{"units": 2}]}`, rest, `"runs": [{"algorithm": "gd"}`+strings.Repeat(`, {"algorithm": "adam"}`, runs-1)+`]`)
	}
	dots := race(`"name": "moons", "samples": 5000, "split": {"validation": 0.3, "test": 0.3}`, `"stop": {"epochs": 1}`, 6)
	for name, c := range map[string]struct {
		document string
		order    figure.Order
	}{
		"slide":       {demanding["function"], figure.Order{Figure: "surface"}},
		"tall-column": {race(`"name": "xor"`, `"stop": {"epochs": 1}`, 20), figure.Order{Figure: "race", Size: chart.Column}},
		"svg-dots":    {dots, figure.Order{Figure: "output", Format: chart.SVG}},
		"pdf-dots":    {dots, figure.Order{Figure: "output", Format: chart.PDF}},
		"3-D":         {demanding["function"], figure.Order{Figure: "surface-3d", Format: chart.SVG}},
		"gif":         {demanding["ordinary"], figure.Order{Figure: "error", Format: figure.GIF, Epoch: new(12)}},
		"history":     {demanding["history"], figure.Order{Figure: "error", Format: figure.CSV}},
		"weights":     {demanding["weights"], figure.Order{Figure: "network", Format: figure.CSV}},
		"verdicts":    {demanding["bfgs"], figure.Order{Figure: "cost", Format: figure.CSV, Epoch: new(2)}},
		"generation":  {demanding["genetic"], figure.Order{Figure: "genetic", Format: chart.SVG}},
		"trials":      {race(`"name": "xor"`, `"stop": {"epochs": 2, "goal": 0.3}, "study": {"kind": "trials", "seeds": 500}`, 2), figure.Order{Figure: "study", Format: figure.CSV}},
		"report":      {lineFit + `"stop": {"epochs": 50}, "runs": [{"algorithm": "gd"}]}`, figure.Order{Format: figure.Report}},
	} {
		t.Run(name, func(t *testing.T) {
			plan := prepared(t, c.document)
			work, size := figure.Bytes(plan, c.order)
			file := &weighingFile{meter: experimenttest.NewMeter(t.Context())}
			if _, err := figure.Export(file.meter, file, plan, c.order, figure.Workers{}); err != nil {
				t.Fatal(err)
			}
			file.meter.Within(t, work+replay.SceneBytes(plan), 5, 32<<20)
			if t.Logf("wrote %d KB of %d KB", file.size>>10, size>>10); file.size > size {
				t.Errorf("the file has %d bytes, but the estimate is %d", file.size, size)
			}
		})
	}
}
