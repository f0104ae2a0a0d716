package loadtest_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"net"
	"regexp"
	"strings"

	"github.com/gorilla/websocket"
)

// floods are legal input, each sent once, that would take gigabytes if nothing stood in the way.
var floods = []struct {
	name string
	send func(s *capped)
}{
	{"bfgs", bfgsLabs},
	{"one-hot", func(s *capped) { oneHotLabs(s, false) }},
	{"one-hot-splits", func(s *capped) { oneHotLabs(s, true) }},
	{"styles", func(s *capped) { postEach(s, 1, "api/tables/preview", workbook("<xf/>", "", 0)) }},
	{"strings", func(s *capped) { postEach(s, 1, "api/tables/preview", workbook("", "<si/>", 0)) }},
	{"note", func(s *capped) {
		request := `{"weights":[1,0],"experiment":` + experiment(`"name":"sine"`, "", 1, "gd") + "}\n"
		postEach(s, 1, "api/predictions", append([]byte(request), workbook("", "", 100_000)...))
	}},
	{"runs", func(s *capped) { postEach(s, 1, "api/run", []byte(`{"runs":[`+repeated("{}", 21_000_000)+"]}")) }},
	{"parts", func(s *capped) { postEach(s, 1, "api/run", longResult(8)) }},
	{"results", func(s *capped) { postEach(s, 8, "api/run", longResult(0)) }},
	{"inline", inlineTables},
	{"csv", largestTables},
	{"messages", longMessages},
	{"headers", longHeaders},
	{"studies", studies},
	{"together", func(s *capped) {
		oneHotLabs(s, true)
		for _, flood := range []func(*capped){bfgsLabs, inlineTables, largestTables, studies} {
			flood(s)
		}
		postEach(s, 8, "api/run", longResult(0))
	}},
}

func repeated(item string, count int) string { return strings.Repeat(item+",", count-1) + item }

func experiment(data, hidden string, runs int, algorithm string) string {
	run := `{"algorithm":"` + algorithm + `"}`
	if algorithm == "gd" {
		run = `{"algorithm":"gd","params":{"rate":0.1}}`
	}
	return fmt.Sprintf(`{"version":1,"data":{%s},"network":{"hidden":[%s]},"stop":{"epochs":1000000},"runs":[%s]}`, data, hidden, repeated(run, runs))
}

func postEach(s *capped, count int, path string, body []byte) {
	s.each(count, func(int) { s.post(path, body) })
}

func bfgsLabs(s *capped) {
	s.each(100, func(i int) {
		s.lab("large", experiment(fmt.Sprintf(`"name":"spirals","seed":%d`, i), `{"units":29},{"units":29}`, 1, "bfgs"), 60)
	})
}

// oneHotLabs has twelve students on a table of 100,000 rows and five columns of 99 labels.
func oneHotLabs(s *capped, ownSplits bool) {
	table := []byte("a,b,c,d,e,y\n")
	for row := range 100_000 {
		for _, step := range []int{1, 2, 4, 5, 7} {
			table = fmt.Appendf(table, "k%d,", (row*step+row/99)%99)
		}
		table = fmt.Appendf(table, "%d.5\n", row%97)
	}
	stored := regexp.MustCompile(`"stored":"[^"]+"`).FindString(s.post("api/tables", table))
	s.each(12, func(i int) {
		data := stored
		if ownSplits {
			data += fmt.Sprintf(`,"seed":%d,"split":{"validation":0.1,"test":0.1}`, i)
		}
		s.lab("large", experiment(data, `{"units":2}`, 1, "gd"), 60)
	})
}

// workbook has 19 million of a style or a shared string, if one is given, and that many rows that share a long note.
func workbook(style, text string, notes int) []byte {
	const main, relations = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`, "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	links := func(kindsAndTargets ...string) (list string) {
		for i := 0; i < len(kindsAndTargets); i += 2 {
			list += fmt.Sprintf(`<Relationship Id="r%d" Type="%s/%s" Target="%s"/>`, i, relations, kindsAndTargets[i], kindsAndTargets[i+1])
		}
		return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` + list + "</Relationships>"
	}
	rows := `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c><v>1</v></c><c><v>2</v></c></row>`
	if notes > 0 {
		rows = `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>` + strings.Repeat(`<row><c><v>1</v></c><c t="s"><v>2</v></c></row>`, notes)
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"[Content_Types].xml":        `<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>`,
		"_rels/.rels":                links("officeDocument", "xl/workbook.xml"),
		"xl/_rels/workbook.xml.rels": links("worksheet", "worksheets/sheet1.xml", "styles", "styles.xml", "sharedStrings", "sharedStrings.xml"),
		"xl/workbook.xml":            `<workbook ` + main + ` xmlns:r="` + relations + `"><sheets><sheet name="a" sheetId="1" r:id="r0"/></sheets></workbook>`,
		"xl/worksheets/sheet1.xml":   `<worksheet ` + main + `><sheetData>` + rows + `</sheetData></worksheet>`,
		"xl/styles.xml":              `<styleSheet ` + main + `><cellXfs><xf/>` + strings.Repeat(style, 19_000_000) + `</cellXfs></styleSheet>`,
		"xl/sharedStrings.xml": `<sst ` + main + `><si><t>x</t></si><si><t>note</t></si><si><t>` + strings.Repeat("n", 32_000) + `</t></si>` +
			strings.Repeat(text, 19_000_000) + `</sst>`,
	} {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, content)
	}
	_ = archive.Close()
	return file.Bytes()
}

// longResult is 20 runs of a million epochs, on split data in that many parts.
func longResult(parts int) []byte {
	var list []string
	for i := range parts {
		list = append(list, fmt.Sprintf(`{"name":"p%d"}`, i))
	}
	data := `"name":"sine","samples":4,"split":{"validation":0.25,"test":0.25},"parts":[` + strings.Join(list, ",") + "]"
	return []byte(experiment(data, "", 20, "gd"))
}

// inlineTables is 24 experiments of 20 MB, with ten million cells each.
func inlineTables(s *capped) {
	rows := `"inputs":[` + repeated("["+repeated("1", 99)+"]", 100_000) + `],"targets":[` + repeated("[0.5]", 100_000) + "]"
	postEach(s, 24, "api/experiments/open", []byte(experiment(rows, "", 1, "gd")))
}

func largestTables(s *capped) {
	postEach(s, 16, "api/tables", []byte(strings.Repeat(repeated("1,2", 50)+"\n"+repeated("3,4", 50)+"\n", 50_000)))
}

// longMessages is 3,000 sockets that each send most of a megabyte, and never the end of it.
func longMessages(s *capped) {
	text := bytes.Repeat([]byte(" "), 1e6)
	s.each(3000, func(int) {
		if conn := s.dial(); conn != nil {
			if w, err := conn.NextWriter(websocket.TextMessage); err == nil {
				_, _ = w.Write(text)
			}
		}
	})
}

// longHeaders is 3,000 connections that each send 9,000 headers, and never the last.
func longHeaders(s *capped) {
	text := []byte("GET / HTTP/1.1\r\n")
	for i := range 9000 {
		text = fmt.Appendf(text, "%x:\r\n", i)
	}
	s.each(3000, func(int) {
		if conn, err := net.Dial("tcp", strings.Trim(strings.TrimPrefix(s.url, "http:"), "/")); err == nil {
			_, _ = conn.Write(text)
			<-s.ctx.Done()
			_ = conn.Close()
		}
	})
}

// studies is 60 labs, each with a basin map of the largest size.
func studies(s *capped) {
	s.each(60, func(i int) {
		document := strings.Replace(experiment(fmt.Sprintf(`"name":"sine","samples":4,"seed":%d`, i), "", 1, "momentum"), "1000000", "1", 1)
		s.lab("study", document, 60, `"study","options":{"kind":"basins","size":512}`)
	})
}
