package table

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
)

var heatAndGrade = Trained{
	Columns: []dataset.Column{{Name: "heat"}, {Name: "grade", Categories: []string{"2", "Top"}}},
	Targets: []string{"price"},
}

// describe gives each row's values, or the word that keeps it from being predicted.
func describe(in *Inputs) string {
	var rows []string
	for i, values := range in.Values {
		if fault, faulty := in.Faults[i]; faulty {
			rows = append(rows, "!"+fault.value)
		} else {
			rows = append(rows, strings.Trim(fmt.Sprint(values), "[]"))
		}
	}
	return strings.Join(rows, "; ")
}

func TestNoRowOfNewInputsVanishes(t *testing.T) {
	for text, want := range map[string]string{
		"Grade;who;HEAT\ntop;a;1,5\n2;b;?\n": "1.5 1; NaN 0",
		"1.5,2\n":                            "1.5 0",
		"?,Top\n1.5,2\n":                     "NaN 1; 1.5 0",
		"who,heat,grade\nAnn,1,2\nBo,2,Top\nMax,2,Top\n":        "1 0; 2 1; 2 1",
		"who,heat,grade\nMax,2,Top\n":                           "2 1",
		"who,heat,grade\n#1,1,2\n合计,2,2\nTotal,3,2\nAnn,,\n":    "1 0; 2 0; 3 0; !",
		"heat,grade\n1.5,low\n2,top\n":                          "!low; 2 1",
		"heat,grade\n1,2\nhot,top\nhot,top\nhot,2":              "1 0; !hot; !hot; !hot",
		"heat,grade\n30%,2\n0.5,2\n４０％,2":                       "0.3 0; 0.5 0; 0.4 0",
		"heat,grade\n12 kg,2\n15 kg,2\n900 g,2\n":               "12 0; 15 0; !900 g",
		"heat,grade\n1,2\nheat,grade\n3,2\nSource: a, b, c\n":   "1 0; !heat; 3 0; !Source: a,b,c",
		"heat grade\n1 2\n2 2\n# restarted at noon\n3 2\n4 2\n": "1 0; 2 0; !# restarted at noon; 3 0; 4 0",
	} {
		in, err := ReadInputs([]byte(text), Options{Categories: []string{"heat"}}, heatAndGrade)
		if err != nil || describe(in) != want {
			t.Errorf("%q: got %q, %v; want %q", text, describe(in), err, want)
		}
	}
}

func TestEachInputSaysHowItWasMatched(t *testing.T) {
	for _, c := range []struct {
		text   string
		chosen []string
		want   string
	}{
		{"grade,HEAT\n2,1.5\n", nil, "HEAT name, grade name"},
		{"a,b\n1.5,2\n", nil, "a position, b position"},
		{"学号,a,b,price\n20230101001,1.5,2,7\n", nil, "a position, b position"},
		{"warmth,grade\n1.5,2\n", nil, "warmth position, grade name"},
		{"a,b\n2,1.5\n", []string{"b", "1"}, "b choice, a choice"},
		{"grade,warmth\n2,1.5\n", []string{"warmth"}, "warmth choice, grade name"},
		{"grade,warmth\n2,1.5\n", nil, "needs the columns heat, but"},
		{"heat,id\n1.5,2\n", nil, "needs the columns grade, but"},
		{"a,b,c\n1.5,2,3\n", nil, "needs the columns heat, grade, but"},
		{"a,b\n2,1.5\n", []string{"c"}, `no column "c"`},
		{"a,b\nTop,1.5\n", nil, "No row can be predicted. Row 2: “Top” for a"},
	} {
		in, err := ReadInputs([]byte(c.text), Options{Columns: c.chosen}, heatAndGrade)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%s %s, %s %s", in.Matches[0].Column, in.Matches[0].By, in.Matches[1].Column, in.Matches[1].By)
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestNamesThatAreNumbersAreFoundAsTheHeader(t *testing.T) {
	in, err := ReadInputs([]byte("450,400\n1,2\n"), Options{}, Trained{Columns: []dataset.Column{{Name: "400"}, {Name: "450"}}})
	if err != nil || describe(in) != "2 1" {
		t.Errorf("got %q, %v", describe(in), err)
	}
}

func TestAPercentageFollowsTheDataOfItsInput(t *testing.T) {
	trained := Trained{Columns: []dataset.Column{{Name: "wet (%)"}, {Name: "dry (%)"}}, Ranges: [][2]float64{{10, 90}, {0.1, 0.9}}}
	shown := workbookOf(t, [][]any{{"wet (%)", "dry (%)"}, {styled{0.3, "0%"}, styled{0.3, "0%"}}})
	for _, content := range []string{"wet (%),dry (%)\n30%,30%\n", "wet (%),dry (%)\n30,0.3\n", string(shown)} {
		if in, err := ReadInputs([]byte(content), Options{}, trained); err != nil || describe(in) != "30 0.3" {
			t.Errorf("got %q, %v", describe(in), err)
		}
	}
}

func TestCellsComeBackAsTheyAreShown(t *testing.T) {
	content := workbookOf(t, [][]any{
		{"id", "seat", "heat", "grade", "share", "lap", "day", "note"},
		{20230101001, styled{7, "000"}, 1.25, "top", styled{0.07, "0%"}, styled{90.5 / 86400, "mm:ss.0"}, styled{45353, 31}, "broken"},
	})
	in, err := ReadInputs(content, Options{Missing: []string{"broken"}}, heatAndGrade)
	must(t, err)
	if want := []string{"20230101001", "007", "1.25", "top", "7%", "0:01:30.500", "2024-03-02", "broken"}; !reflect.DeepEqual(in.Cells(0), want) {
		t.Errorf("got %q", in.Cells(0))
	}
}
