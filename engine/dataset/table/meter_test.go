package table

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/dataset"
)

func zipOf(t testing.TB, parts map[string]string) []byte {
	var content bytes.Buffer
	archive := zip.NewWriter(&content)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		must(t, err)
		_, err = io.WriteString(part, parts[name])
		must(t, err)
	}
	must(t, archive.Close())
	return content.Bytes()
}

// partsOf is a workbook whose only sheet holds the given rows and merged ranges, as XML.
func partsOf(rows, merges string) map[string]string {
	return map[string]string{
		"[Content_Types].xml": "<Types/>",
		"_rels/.rels":         `<Relationship Id="a" Type="x/officeDocument" Target="xl/workbook.xml"/>`,
		"xl/workbook.xml":     `<sheet name="one" r:id="a"/>`,
		"xl/_rels/workbook.xml.rels": `<Relationship Id="a" Type="x/worksheet" Target="/xl/sheet.xml"/>
			<Relationship Id="b" Type="x/styles" Target="styles.xml"/><Relationship Id="c" Type="x/sharedStrings" Target="strings.xml"/>`,
		"xl/sheet.xml": "<worksheet><sheetData>" + rows + "</sheetData><mergeCells>" + merges + "</mergeCells></worksheet>",
	}
}

func withPart(parts map[string]string, name, content string) map[string]string {
	parts[name] = content
	return parts
}

const (
	twoNumbers = "<c><v>1.5</v></c><c><v>2.5</v></c>"
	twoRows    = "<row>" + twoNumbers + "</row><row>" + twoNumbers + "</row>"
)

func TestASmallWorkbookCannotUnfoldWithoutBound(t *testing.T) {
	many := strings.Repeat
	for name, c := range map[string]struct {
		parts map[string]string
		want  string
	}{
		"formats":          {withPart(partsOf(twoRows, ""), "xl/styles.xml", "<cellXfs>"+many("<xf/>", maxFormats+2)), "damaged"},
		"sheets":           {withPart(partsOf(twoRows, ""), "xl/workbook.xml", many(`<sheet id="a"/>`, maxParts+2)), "damaged"},
		"attributes":       {partsOf("<row "+many(`a="" `, maxPiece/4)+"/>", ""), "damaged"},
		"a cell in pieces": {partsOf("<row><c>"+many("<t>"+many("a", 1000)+"</t>", 1100)+"</c></row>", ""), "damaged"},
		"an endless row":   {partsOf("<row>"+many("<c/>", 20_000)+"</row>", ""), "more columns"},
		"a far cell":       {partsOf(`<row><c r="XFD1"><v>1</v></c></row>`, ""), "more columns"},
		"a shared note": {withPart(partsOf(many("<row>"+twoNumbers+`<c t="s"><v>0</v></c></row>`, 2000), ""),
			"xl/strings.xml", "<si><t>"+many("a", 32_000)+"</t></si>"), "more text"},
		"a merged note":       {partsOf(`<row>`+twoNumbers+`<c t="inlineStr"><t>`+many("a", 32_000)+"</t></c></row>"+many(twoRows, 1000), `<mergeCell ref="C1:C9999"/>`), "more text"},
		"a sheet cut short":   {withPart(partsOf("", ""), "xl/sheet.xml", "<sheetData>"+twoRows), "damaged"},
		"a range over it all": {partsOf(twoRows, `<mergeCell ref="A1:XFD1048576"/>`), "<nil>"},
		"far blank cells":     {partsOf(many("<row>"+twoNumbers+`<c r="XFD1" t="str"><f>""</f><v></v></c></row>`, 1000), ""), "<nil>"},
		"a part left unread":  {withPart(partsOf(twoRows, ""), "xl/theme/theme1.xml", "<"), "<nil>"},
	} {
		if _, err := Read(zipOf(t, c.parts), Options{}); !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestReadingStopsWhenToldEvenWhereNothingIsKept(t *testing.T) {
	left := errors.New("the client has left")
	for name, content := range map[string][]byte{
		"blank cells":    zipOf(t, partsOf(strings.Repeat(`<row><c r="XFD1"/></row>`, 50_000)+twoRows, "")),
		"shared strings": zipOf(t, withPart(partsOf(twoRows, ""), "xl/strings.xml", strings.Repeat("<si/>", 200_000))),
		"blank lines":    []byte(clean + strings.Repeat(",,\n", 400_000)),
	} {
		asked := 0
		_, err := Read(content, Options{Interrupt: func() error {
			if asked++; asked >= 100 {
				return left
			}
			return nil
		}})
		if !errors.Is(err, left) || asked != 100 {
			t.Errorf("%s: got %v after %d questions", name, err, asked)
		}
	}
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestReservedMemoryCoversWhatIsUsed(t *testing.T) {
	if testing.Short() {
		t.Skip("measures the heap")
	}
	lines := func(count int, line func(i int) string) string {
		var text strings.Builder
		for i := range count {
			text.WriteString(line(i) + "\n")
		}
		return text.String()
	}
	for name, content := range map[string][]byte{
		"digits":      []byte(lines(1000, func(i int) string { return strings.Repeat("1,", 199) + fmt.Sprint(i%2) })),
		"thousandths": []byte(lines(5000, func(i int) string { return strings.Repeat("1.234,", 19) + fmt.Sprint(i%2) })),
		"names":       []byte(lines(20_000, func(i int) string { return fmt.Sprintf("样本%d,%d.5,%d", i, i, i%2) })),
		"short rows":  []byte(strings.Repeat(strings.Repeat("1,", 299)+"1\n", 300) + strings.Repeat("1,2\n", 200)),
		"numbers":     zipOf(t, partsOf(strings.Repeat("<row>"+strings.Repeat(twoNumbers, 5)+"</row>", 5000), "")),
		"merged":      zipOf(t, partsOf("<row>"+strings.Repeat(twoNumbers, 100)+"</row>"+strings.Repeat(twoRows, 500), `<mergeCell ref="C1:GR9999"/>`)),
		"strings":     zipOf(t, withPart(partsOf(twoRows, ""), "xl/strings.xml", lines(100_000, func(i int) string { return fmt.Sprint("<si><t>", i, "</t></si>") }))),
	} {
		checkReserved(t, name, func(options Options) (any, error) {
			table, err := Read(content, options)
			if err != nil {
				return nil, err
			}
			return []any{table, table.Rows()}, nil
		})
		checkReserved(t, name+", to predict", func(options Options) (any, error) {
			return ReadInputs(content, options, Trained{Columns: []dataset.Column{{Name: "a"}}})
		})
	}
}

// checkReserved measures the heap at ever longer intervals after each large reservation, and at the end.
func checkReserved(t *testing.T, name string, read func(Options) (any, error)) {
	before, reserved, peak, asked := liveHeap(), 0, 0, 0
	measure := func() {
		used := liveHeap() - before
		if peak = max(peak, used); used > reserved+100<<10 {
			t.Fatalf("%s: %d bytes are in use, and %d reserved", name, used, reserved)
		}
	}
	result, err := read(Options{Task: Regression, Columns: []string{"2"},
		Reserve: func(bytes int) error {
			if reserved += bytes; bytes > 500<<10 {
				asked = 0
			}
			return nil
		},
		Interrupt: func() error {
			if asked++; slices.Contains([]int{3, 20, 150, 300, 500}, asked) {
				measure()
			}
			return nil
		},
	})
	must(t, err)
	measure()
	runtime.KeepAlive(result)
	if t.Logf("%s: %d KB used, %d reserved", name, peak>>10, reserved>>10); reserved > 6*peak {
		t.Errorf("%s: far too much is reserved", name)
	}
}
