package figure

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/replay"
	"github.com/bplab/bplab/engine/figure/chart"
	"github.com/bplab/bplab/engine/figure/csv"
	"github.com/bplab/bplab/engine/words"
)

func TestStudyFiguresAndTables(t *testing.T) {
	const twoSteps = `"data": {"name": "two-steps"}, "stop": {"epochs": 300, "goal": 1e-5},
		"network": {"hidden": [{"units": 2}], "weights": [4, 4, -6, 7, 1, 0.5, 0], "train": [2, 3], "init": "uniform", "spread": 6},
		"surface": {"xRange": [-9.83, 8.5], "yRange": [-9.25, 8.53]}, `
	for name, c := range map[string]struct {
		members, row string
		rows         int
	}{
		"trials": {twoSteps + `"runs": [{"algorithm": "gd", "params": {"rate": 5}}, {"algorithm": "rprop"}], "study": {"kind": "trials", "seeds": 20}`, "Gradient descent,20,20,", 40},
		"basins": {twoSteps + `"runs": [{"algorithm": "gd", "params": {"rate": 1}}], "study": {"kind": "basins", "size": 7}`, `-9.83,-9.25,"A Solved`, 49},
		"sweep": {twoSteps + `"runs": [{"algorithm": "heavy-ball", "params": {"rate": 1, "momentum": 0.5}}],
			"study": {"kind": "sweep", "x": {"param": "rate", "values": [0.3, 1, 2, 90]}, "y": {"param": "momentum", "values": [0, 0.4, 0.6]}}`, ",2,0.6,Solved,21,21,", 12},
		"hidden": {`"data": {"name": "sine", "noise": 0.2, "split": {"validation": 0.4}}, "network": {"hidden": [{"units": 2}]}, "stop": {"epochs": 50},
			"runs": [{"algorithm": "lm"}], "study": {"kind": "sweep", "x": {"param": "hidden", "values": [1, 2, 4, 8]}}`, ",validation error", 4},
		"curve": {`"function": {"formula": "x^4 - 2*x^2 + x/4", "ranges": [[-2, 2]]}, "stop": {"epochs": 200}, "runs": [{"algorithm": "gd"}],
			"study": {"kind": "basins", "size": 16}`, ",2,B Local minimum (0.97)", 16},
	} {
		t.Run(name, func(t *testing.T) {
			check := func(err error) {
				t.Helper()
				if err != nil {
					t.Fatal(err)
				}
			}
			doc, err := experiment.Parse([]byte(`{"version": 1, ` + c.members + `}`))
			check(err)
			plan, err := experiment.Prepare(doc, experiment.Sources{})
			check(err)
			f, err := Find("study", plan)
			check(err)
			r := Request{Scene: replay.Scene{Plan: plan}, Lang: words.English, kept: map[string]any{}}
			var table strings.Builder
			w := csv.NewWriter(&table)
			check(f.Table(context.Background(), r, w))
			check(w.Flush())
			if !strings.Contains(table.String(), c.row) || strings.Count(table.String(), "\n") != c.rows+1 {
				t.Errorf("want %d rows, one with %s:\n%s", c.rows, c.row, &table)
			}
			for lang, look := range map[words.Language]chart.Look{words.English: {Size: chart.Slide}, words.Chinese: {Size: chart.Column, Grey: true}} {
				r.Lang, r.Grey = lang, look.Grey
				d, err := f.Drawing(context.Background(), r)
				check(err)
				file, err := os.Create(filepath.Join(t.TempDir(), "study.svg"))
				check(err)
				missing, err := d.Write(file, chart.SVG, look)
				check(file.Close())
				if check(err); len(missing) > 0 {
					t.Errorf("the font lacks %q", missing)
				}
			}
		})
	}
}
