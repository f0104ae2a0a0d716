package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
)

// dataLab is a server that is called without a network.
type dataLab struct {
	t      *testing.T
	server *Server
	host   string
}

func newDataLab(t *testing.T, options Options) dataLab {
	t.Helper()
	options.DataDir = t.TempDir()
	s, err := New(options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return dataLab{t, s, "localhost:8080"}
}

// call posts a body, or gets when there is none, and checks the status.
func (l dataLab) call(path, body string, status int) string {
	l.t.Helper()
	request := httptest.NewRequest(http.MethodGet, "http://"+l.host+path, nil)
	if body != "" {
		request = httptest.NewRequest(http.MethodPost, "http://"+l.host+path, strings.NewReader(body))
	}
	answer := httptest.NewRecorder()
	if l.server.ServeHTTP(answer, request); answer.Code != status {
		l.t.Fatalf("%s: status %d, want %d: %.300s", path, answer.Code, status, answer.Body)
	}
	return answer.Body.String()
}

func (l dataLab) member(text, name string) string {
	l.t.Helper()
	var members map[string]json.RawMessage
	if err := json.Unmarshal([]byte(text), &members); err != nil {
		l.t.Fatal(err)
	}
	return string(members[name])
}

func (l dataLab) wantIn(text string, parts ...string) {
	l.t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			l.t.Errorf("%q is not in %.600s", part, text)
		}
	}
}

func dataTable(rows int) string {
	text := "温度,colour,状态\n"
	for i := range rows {
		text += fmt.Sprintf("%g,%s,%s\n", float64(i*37%101)/7, []string{"red", "blue", "?"}[i%3], []string{"正常", "=故障"}[i%2])
	}
	return text
}

func dataExperiment(data string) string {
	return `{"version":1,"data":` + data + `,"network":{"hidden":[{"units":2}],"output":"logistic"},"stop":{"epochs":5},"runs":[{"algorithm":"rprop"}]}`
}

func TestStoredTableSavedAndReopenedElsewhereGivesTheSameNumbersAndNames(t *testing.T) {
	here, elsewhere := newDataLab(t, Options{}), newDataLab(t, Options{})
	data := here.member(here.call("/api/tables", dataTable(500), 200), "data")
	if !strings.Contains(data, `"stored"`) || len(data) > 100 {
		t.Fatalf("the table did not go to the store: %.200s", data)
	}
	light := dataExperiment(data)
	want := here.member(here.call("/api/run", light, 200), "runs")
	elsewhere.wantIn(elsewhere.call("/api/run", light, 400), "another server")

	file := here.call("/api/experiments/save", light, 200)
	here.wantIn(file, `"name":"温度"`, `"classes":["=故障","正常"]`, `"categories":["blue","red"]`, `"scale":"minmax"`, `"init":"nguyen-widrow"`, "null")
	reopened := elsewhere.call("/api/experiments/open", "\uFEFF"+file, 200)
	if got := elsewhere.member(elsewhere.call("/api/run", reopened, 200), "runs"); got != want || len(reopened) > 1000 {
		t.Errorf("reopened as %.1200s", reopened)
	}
}

func TestUnscaledRowsStayUnscaledInTheStore(t *testing.T) {
	lab := newDataLab(t, Options{})
	file := dataExperiment(`{"inputs":[` + strings.Repeat("[2],[9],", 1000) + `[4]],"targets":[` + strings.Repeat("[0],[1],", 1000) + `[1]]}`)
	opened := lab.call("/api/experiments/open", file, 200)
	lab.wantIn(opened, `"stored"`)
	if lab.member(lab.call("/api/run", opened, 200), "runs") != lab.member(lab.call("/api/run", file, 200), "runs") {
		t.Error("opening the file changed its numbers")
	}
}

func TestServerOpensNoPathThatAFileNames(t *testing.T) {
	lab := newDataLab(t, Options{})
	for _, path := range []string{"/api/experiments/open", "/api/experiments/save", "/api/links"} {
		lab.wantIn(lab.call(path, dataExperiment(`{"file":"table.csv"}`), 400), "experiment.noFiles")
	}
}

func TestPreviewShowsTheTroubleBesideWhatWasRead(t *testing.T) {
	lab := newDataLab(t, Options{})
	lab.wantIn(lab.call("/api/tables/preview", "a,y\n1,2\n3,4\nlow,5\n", 200), "table.strayWord", `["low","5"]`)
	lab.wantIn(lab.call("/api/tables/preview", "\xce\xc2\xb6\xc8,y\n1,2\n", 200), `{"encoding":"gb18030","row":"温度,y"}`)
	lab.call("/api/tables/preview?options="+url.QueryEscape(`{"targte":"a"}`), "a,y\n1,2\n", 400)
	lab.wantIn(lab.call("/api/tables", strings.Repeat("1,2\n", 6<<20), 413), "20")
}

func TestPredictionsComeAsASafeSheet(t *testing.T) {
	lab := newDataLab(t, Options{})
	experiment := dataExperiment(lab.member(lab.call("/api/tables", dataTable(6), 200), "data"))
	// With no weights but the output's bias of -ln 3, the first class has probability 0.75.
	request := `{"experiment":` + experiment + `,"run":0,"weights":[0,0,0,0,0,0,0,0,0,0,-1.0986122886681098]}` + "\n"
	answer := lab.call("/api/predictions", request+"who,colour,温度\n@x,RED,500\nb,,1.5\n", 200)
	var sheet string
	if err := json.Unmarshal([]byte(lab.member(answer, "csv")), &sheet); err != nil {
		t.Fatal(err)
	}
	lab.wantIn(sheet, "\uFEFFwho,colour,温度,predicted 状态,probability\r\n", "'@x,RED,500,'=故障,0.7")
	lab.wantIn(answer, `"filled":1`, `"outside":1`)
	lab.wantIn(lab.call("/api/predictions", request+"colour,温度\ngreen,1\n", 200), "table.noUsableRow")
}

func TestEveryRowAndCellOfAFileComesBack(t *testing.T) {
	lab := newDataLab(t, Options{})
	experiment := dataExperiment(lab.member(lab.call("/api/tables", dataTable(6), 200), "data"))
	const file = "学号,name,t,c\n,,(K),\n20230101001,Ann,1.50,red\n0012345678,Bo,30%,green\n20230101003,Max,1e-3,blue\n"
	read := lab.call("/api/predictions", `{"experiment":`+experiment+"}\n"+file, 200)
	lab.wantIn(read, `"matches":[{"column":"t","by":"position"},{"column":"c","by":"position"}]`, `"rows":3`, `"unpredicted":1`, `"line":4`, `"csv":""`)

	request := `{"experiment":` + experiment + `,"weights":[0,0,0,0,0,0,0,0,0,0,-800],"name":"班.csv"}` + "\n"
	address := strings.Trim(lab.member(lab.call("/api/predictions?hold", request+file, 200), "address"), `"`)
	want := "\uFEFF" + strings.ReplaceAll(`学号,name,t,c,predicted 状态,probability,why not predicted
,,(K),,,,
20230101001,Ann,1.50,red,'=故障,1,
"=""0012345678""",Bo,30%,green,,,the network never saw “green” for c
20230101003,Max,1e-3,blue,'=故障,1,
`, "\n", "\r\n")
	if got := lab.call("/"+address, "", 200); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPredictingReservesItsMemory(t *testing.T) {
	lab := newDataLab(t, Options{Memory: 20 << 20})
	request := `{"experiment":` + dataExperiment(`{"name":"xor"}`) + `,"weights":[0,0,0,0,0,0,0,0,0]}` + "\n"
	lab.wantIn(lab.call("/api/predictions", request+"0,1\n", 200), `"rows":1`)
	lab.call("/api/predictions", request+strings.Repeat("0,1\n", 90_000), 413)
}

func TestLinkSaysHowFarItReaches(t *testing.T) {
	xor := dataExperiment(`{"name":"xor"}`)
	lab := newDataLab(t, Options{})
	answer := lab.call("/api/links?epoch=3", xor, 200)
	id := strings.Trim(lab.member(answer, "id"), `"`)
	lab.wantIn(answer, `"url":"http://localhost:8080/s/`+id, `"reach":"computer"`, "data:image/png")
	lab.wantIn(lab.call("/api/links/"+id, "", 200), `"epoch":3`, `"xor"`)
	lab.wantIn(lab.call("/s/"+strings.ToUpper(id), "", 200), "../#experiment=", "epoch=3")
	lab.wantIn(lab.call("/s/nothing", "", 404), "no such link")
	lab.call("/api/links", "", 405)
	lab.call("/api/links?epoch=-1", xor, 400)

	lab.host = "192.168.1.5:8080"
	lab.wantIn(lab.call("/api/links", xor, 200), `"base":"http://192.168.1.5:8080/"`, `"reach":"network"`)

	proxied := newDataLab(t, Options{PublicURL: &url.URL{Scheme: "https", Host: "course.example", Path: "/lab/"}})
	proxied.wantIn(proxied.call("/api/links", xor, 200), `"url":"https://course.example/lab/s/`, `"reach":"public"`)
}
