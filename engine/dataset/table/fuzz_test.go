package table

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/words"
)

func FuzzRead(f *testing.F) {
	for _, text := range savedForms() {
		f.Add([]byte(text), int8(-1))
	}
	f.Add([]byte("序号,y,x1,x2\n1,2,3,4\n2,1,5,7\n小计,3,8,11\nMax,2,5,7\n"), int8(-1))
	f.Add([]byte("fat,900,902,904,906\n"+strings.Repeat("1,2,3,4,5\n", 5)), int8(-1))
	f.Add(untidyWorkbook(f), int8(1))
	f.Fuzz(checkAnyFile)
}

// FuzzWorkbook changes the XML, since a changed zip hardly ever unpacks.
func FuzzWorkbook(f *testing.F) {
	const names = `<row r="2"><c r="A2" t="s"><v>0</v></c><c t="inlineStr"><is><t>shake</t></is></c><c t="s"><v>1</v></c></row>`
	const rows = `<row><c s="1"><v>0.5</v></c><c s="2"><v>45353</v></c><c t="b"><v>1</v></c></row><row><c><f>A1</f><v>0</v></c><c><v>2</v></c></row>`
	f.Add(names+rows+twoRows, `<mergeCell ref="C3:C6"/><mergeCell ref="A1:B2"/>`, "mm:ss", `<si><t>heat</t></si><si><r><t>合计_x000D_</t></r><rPh><t>a</t></rPh></si>`, int8(-1))
	f.Add(twoRows+rows, `<mergeCell ref="A1:XFD9"/>`, "0.0%", "", int8(1))
	f.Fuzz(func(t *testing.T, rows, merges, code, shared string, header int8) {
		parts := partsOf(rows, merges)
		parts["xl/strings.xml"] = shared
		parts["xl/styles.xml"] = `<numFmt numFmtId="164" formatCode="` + code + `"/><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="31"/></cellXfs>`
		checkAnyFile(t, zipOf(t, parts), header)
	})
}

// checkAnyFile checks that any bytes give a message from the catalogue, or a table whose counts add up.
func checkAnyFile(t *testing.T, content []byte, header int8) {
	var options Options
	if header >= 0 {
		options.Header = new(int(header % 4))
	}
	in, inputsErr := ReadInputs(content, options, Trained{Columns: []dataset.Column{{Name: "heat"}, {Name: "state", Categories: cleanRows.Classes}}})
	if inputsErr == nil {
		if rows, naming := in.Header(); len(in.Values) != in.Table.Count || len(in.Cells(in.Table.Count-1)) != len(rows[naming]) {
			t.Fatalf("%d rows of inputs from %+v", len(in.Values), in.Table)
		}
	}
	table, err := Preview(content, options)
	if _, err := json.Marshal([]any{table, table.Head()}); err != nil {
		t.Fatal(err)
	}
	for _, err := range []error{err, inputsErr} {
		if message, ok := errors.AsType[words.Message](err); err != nil && (!ok || message.Error() == message.ID) {
			t.Fatalf("%v is not in the catalogue", err)
		}
	}
	if err != nil {
		return
	}
	rows := table.Rows()
	if len(rows.Inputs) != table.Count-table.LeftOut {
		t.Fatalf("%d rows from %+v", len(rows.Inputs), table)
	}
	if err := rows.Check(); err != nil && !strings.Contains(err.Error(), "1e+100") {
		t.Fatal(err)
	}
}

func TestAnyTableOfNumbersComesBackExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		style := rapid.SampledFrom([][2]string{{",", "."}, {";", "."}, {";", ","}, {"\t", "."}, {"\t", ","}, {" ", "."}, {" ", ","}, {"|", "."}}).Draw(t, "style")
		width, format := rapid.IntRange(2, 6).Draw(t, "width"), rapid.SampledFrom([]byte("feg")).Draw(t, "format")
		text := rapid.SampledFrom([]string{"", "A title\n\n"}).Draw(t, "title")
		if rapid.Bool().Draw(t, "header") {
			text += strings.Join(strings.Split("abcdef"[:width], ""), style[0]) + "\n"
		}
		var want dataset.Matrix
		for range rapid.IntRange(3, 30).Draw(t, "rows") {
			row, cells := make([]float64, width), make([]string, width)
			for j := range row {
				row[j] = 1000 * random.NormFloat64()
				cells[j] = strings.Replace(strconv.FormatFloat(row[j], format, -1, 64), ".", style[1], 1)
			}
			want, text = append(want, row[:width-1]), text+strings.Join(cells, style[0])+"\n"
		}
		table, err := Read([]byte(text), Options{})
		if err != nil || !reflect.DeepEqual(table.Rows().Inputs, want) {
			t.Fatalf("%v\n%s", err, text)
		}
	})
}
