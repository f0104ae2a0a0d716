package result

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/parallel"
)

// weighing is a writer that has the meter weigh what is held meanwhile.
type weighing struct{ *experimenttest.Meter }

func (w weighing) Write(p []byte) (int, error) { return len(p), w.Err() }

func TestAResultTakesAboutItsEstimateAndIsWrittenAsJSONIs(t *testing.T) {
	cases := experimenttest.Demanding()
	for name, member := range map[string]string{
		"surface": `"title":"\"runs\":null","surface":{"size":200}`,
		"trials":  `"study":{"kind":"trials","seeds":500}`,
		"basins":  `"study":{"kind":"basins","size":50}`,
		"sweep":   `"study":{"kind":"sweep","x":{"param":"hidden","values":[2,200]}}`,
	} {
		cases[name] = `{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2}]},"stop":{"epochs":3},
			"runs":[{"algorithm":"gd","label":"\"error\":null"}],` + member + "}"
	}
	for name, text := range cases {
		t.Run(name, func(t *testing.T) {
			if testing.Short() && name == "basins" {
				t.Skip("it trains from 2,500 starts")
			}
			plan := experimenttest.Plan(t, experimenttest.Parse(t, text))
			meter := experimenttest.NewMeter(t.Context())
			result, err := Compute(meter, plan, parallel.EveryInTurn)
			if err = errors.Join(err, result.Write(weighing{meter})); err != nil {
				t.Fatal(err)
			}
			meter.Within(t, Bytes(plan, 1), 6, 12<<20, result)

			var got, want bytes.Buffer
			if err := errors.Join(result.Write(&got), json.NewEncoder(&want).Encode(result)); err != nil || !bytes.Equal(got.Bytes(), want.Bytes()) {
				t.Errorf("%v: wrote %.300s, want %.300s", err, &got, &want)
			}
		})
	}
}

// gone is a reader that has left.
type gone struct{ writes int }

func (g *gone) Write([]byte) (int, error) { g.writes++; return 0, io.ErrClosedPipe }

func TestNothingGoesOnForAReaderThatHasLeft(t *testing.T) {
	reader, long := &gone{}, make([]float64, 100_000)
	if err := (&Result{Runs: []Run{{Error: long}, {Error: long}}}).Write(reader); !errors.Is(err, io.ErrClosedPipe) || reader.writes != 1 {
		t.Errorf("%v after %d writes", err, reader.writes)
	}

	text := strings.Replace(experimenttest.Demanding()["ordinary"], "300", "1000000", 1)
	ctx, leave := context.WithCancel(t.Context())
	leave()
	if result, err := Compute(ctx, experimenttest.Plan(t, experimenttest.Parse(t, text)), parallel.EveryInTurn); result != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("went on to a result: %v", err)
	}
}
