package csv

import (
	"encoding/csv"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func line(t rapid.TB, values ...any) string {
	var out strings.Builder
	w := NewWriter(&out)
	w.Row(values...)
	if err := w.Flush(); err != nil {
		t.Fatal(err)
	}
	body, marked := strings.CutPrefix(out.String(), "\xef\xbb\xbf")
	if !marked {
		t.Fatal("no byte-order mark")
	}
	return body
}

func TestCells(t *testing.T) {
	got := line(t, "误差", -0.5, -3, nil, math.NaN(), []float64{1e-7, 2}, []string{"a,b", "-1"}, "=1+1", " @x", "-Inf", "+2*3")
	want := "误差,-0.5,-3,,,1e-07,2,\"a,b\",-1,'=1+1,' @x,'-Inf,'+2*3\r\n"
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTextSurvivesASpreadsheet(t *testing.T) {
	for given, want := range map[any]string{
		"0012345678": `="0012345678"`, "110101199003071234": `="110101199003071234"`, "202301010012": `="202301010012"`,
		"12E3": `="12E3"`, "1-2": `="1-2"`, `0"&A1&"`: `0"&A1&"`, "-1+2": "'-1+2",
		"20230101001": "20230101001", 20230101001.0: "20230101001", "0": "0", "0.50": "0.50", "A007": "A007",
		"2024-03-02": "2024-03-02", "-": "-", "-5%": "-5%", "-0,5": "-0,5", "-1.5e-3": "-1.5e-3",
	} {
		if cells, err := csv.NewReader(strings.NewReader(line(t, given))).Read(); err != nil || cells[0] != want {
			t.Errorf("%v is written as %q, want %q (%v)", given, cells, want, err)
		}
	}
}

func TestNumbersReadBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64().Draw(t, "x")
		cells, err := csv.NewReader(strings.NewReader(line(t, x))).Read()
		if err != nil {
			t.Fatal(err)
		}
		if back, err := strconv.ParseFloat(cells[0], 64); err != nil || back != x {
			t.Fatalf("%v came back as %q", x, cells[0])
		}
	})
}
