package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bplab/bplab/engine/dataset"
	"github.com/bplab/bplab/engine/words"
)

// FuzzRead checks that any bytes give a message from the catalogue, or a table whose counts add up.
func FuzzRead(f *testing.F) {
	for _, text := range savedForms() {
		f.Add([]byte(text), int8(-1))
	}
	f.Add(untidyWorkbook(f), int8(1))
	f.Fuzz(func(t *testing.T, content []byte, header int8) {
		var options Options
		if header >= 0 {
			options.Header = new(int(header % 4))
		}
		_, _ = ReadInputs(content, options, cleanRows.Columns)
		table, err := Survey(content, options)
		if _, err := json.Marshal([]any{table, table.Head()}); err != nil {
			t.Fatal(err)
		}
		if err != nil {
			if message, ok := errors.AsType[words.Message](err); !ok || message.Error() == message.ID {
				t.Fatalf("%v is not in the catalogue", err)
			}
			return
		}
		rows := table.Rows()
		if len(rows.Inputs) != table.Count-table.LeftOut {
			t.Fatalf("%d rows from %+v", len(rows.Inputs), table)
		}
		if err := rows.Check(); err != nil && !strings.Contains(err.Error(), "1e+100") {
			t.Fatal(err)
		}
	})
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

func BenchmarkRead(b *testing.B) {
	for _, rows := range []int{10_000, 100_000} {
		random := rand.New(rand.NewPCG(1, 1))
		content := []byte("a,b,c,d,e,f,g,h,i,class\n")
		for range rows {
			for range 9 {
				content = fmt.Appendf(content, "%.6f,", random.NormFloat64())
			}
			content = fmt.Appendf(content, "kind %c\n", 'a'+random.IntN(3))
		}
		b.Run(fmt.Sprint(rows, "x10"), func(b *testing.B) { benchmarkRead(b, content) })
	}
}

func benchmarkRead(b *testing.B, content []byte) {
	b.ReportAllocs()
	for b.Loop() {
		table, err := Read(content, Options{})
		must(b, err)
		table.Rows()
	}
}
