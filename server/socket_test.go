package server

import (
	"encoding/json"
	"fmt"
	"image/png"
	"math"
	"math/rand/v2"
	"net/http"
	"reflect"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/bplab/bplab/engine/experiment/experimenttest"
	"github.com/bplab/bplab/engine/experiment/result"
	"github.com/bplab/bplab/engine/parallel"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/visitor"
)

// twoSteps is a race of two runs, the second with these further members.
func twoSteps(epochs int, second string) string {
	return fmt.Sprintf(`{"version":1,"data":{"name":"two-steps"},"stop":{"epochs":%d},
		"network":{"hidden":[{"units":2,"activation":"tanh"}],"output":"linear","weights":[4,4,7,-7,1,0.5,0],"train":[2,3]},
		"runs":[{"algorithm":"gd","params":{"rate":1}},{"algorithm":"momentum"%s}]}`, epochs, second)
}

func set(document, more string) string { return `"type":"set","experiment":` + document + more }

func computed(t *testing.T, document string) []result.Run {
	t.Helper()
	parsed := experimenttest.Parse(t, document)
	plan := experimenttest.Plan(t, parsed)
	answer, err := result.Compute(t.Context(), plan, parallel.EveryInTurn)
	if err != nil {
		t.Fatal(err)
	}
	return answer.Runs
}

// expectRuns checks a resting client against `bplab run`: the present exactly, the past to five digits.
func (c *labClient) expectRuns(document string) {
	c.t.Helper()
	for i, want := range computed(c.t, document) {
		epoch := min(int(c.frame["epoch"].(float64)), want.Epochs)
		if got := c.runs[i]; got["epoch"] != float64(epoch) || got["error"] != want.Error[epoch] {
			c.t.Fatalf("run %d is at %v with error %v, want %d and %v", i, got["epoch"], got["error"], epoch, want.Error[epoch])
		}
		errors, epochs := c.column(i, "history", "error"), c.column(i, "history", "epoch")
		if len(errors) < min(epoch+1, 1000) || epochs[len(epochs)-1].(float64) > float64(epoch) {
			c.t.Fatalf("run %d has %d rows at epoch %d", i, len(errors), epoch)
		}
		for row, at := range epochs {
			if exact := want.Error[int(at.(float64))]; math.Abs(errors[row].(float64)-exact) > 5.1e-5*exact {
				c.t.Fatalf("run %d, epoch %v: error %v, want %v", i, at, errors[row], exact)
			}
		}
	}
}

func TestPlayingGivesTheNumbersOfRunAtAnySpeed(t *testing.T) {
	s, document := startTestServer(t, Options{}), twoSteps(3000, "")
	for _, speed := range []string{"0", "20000"} {
		c := s.dial("", nil)
		c.send(set(document, `,"playing":true,"speed":`+speed))
		c.until(func() bool { return c.frame["ended"] == true })
		c.expectRuns(document)
		weights, _ := json.Marshal(c.runs[1]["weights"])
		if want, _ := json.Marshal(computed(t, document)[1].Weights); string(weights) != string(want) || c.runs[1]["stop"] != "epochs" {
			t.Errorf("stopped for %v at %s, want %s", c.runs[1]["stop"], weights, want)
		}
		if x, y := c.column(0, "path", "x"), c.column(0, "path", "y"); x[0] != 7.0 || y[0] != -7.0 {
			t.Errorf("the path starts at %v, %v", x[0], y[0])
		}
		c.do(`"type":"speed","speed":1`)
		if c.do(`"type":"play"`); c.frame["epoch"] != 0.0 {
			t.Errorf("play after the end went to %v", c.frame["epoch"])
		}
	}
}

func TestASliderResendsOnlyWhatItChanged(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	c.do(set(twoSteps(500, ""), `,"epoch":300`))
	for second, from := range map[string]float64{`,"params":{"rate":3}`: 1, `,"changes":[{"epoch":200,"params":{"rate":3}}]`: 201} {
		c.do(set(twoSteps(500, ""), ""))
		c.send(set(twoSteps(500, second), ""))
		frame := c.await("frame")
		if runs, plan := frame["runs"].([]any), frame["plan"].(object); len(plan) != 1 || len(runs[0].(object)) != 0 ||
			runs[1].(object)["history"].(object)["from"] != from {
			t.Errorf("%s sent %.600s", second, fmt.Sprint(frame))
		}
		if frame["busy"] == true {
			c.until(func() bool { return c.frame["busy"] == false })
		}
		c.expectRuns(twoSteps(500, second))
	}
}

func TestExtrasComeOnlyWhenAskedFor(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	c.do(set(`{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2,"activation":"tanh"}],"output":"logistic"},
		"runs":[{"algorithm":"adaptive","params":{"rate":0.25}}]}`, `,"epoch":9`))
	if c.runs[0]["path"] != nil || c.runs[0]["cost"] != nil || c.column(0, "history", "gauge") != nil {
		t.Errorf("unasked: %v", c.runs[0])
	}
	c.send(`"type":"extras","extras":["cost","gauge","shadow"]`)
	c.await("frame")
	for _, name := range [][2]string{{"path", "x"}, {"history", "cost"}, {"history", "gauge"}} {
		if column := c.column(0, name[0], name[1]); len(column) != 10 || column[9] == nil {
			t.Errorf("%v: %v", name, column)
		}
	}
}

func TestAWatchedViewFollowsTheScene(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	c.send(`"type":"watch","id":7,"rev":3,"view":"output","options":{"run":0}`)
	c.send(set(`{"version":1,"data":{"name":"moons"},"network":{"output":"logistic"},"runs":[{"algorithm":"gd"}]}`, ""))
	first := c.await("view")
	files := first["files"].(string)
	if _, err := png.Decode(strings.NewReader(files)); err != nil || first["id"] != 7.0 || first["rev"] != 3.0 || first["images"].([]any)[0] != float64(len(files)) {
		t.Fatalf("%v in %.200v", err, first["images"])
	}
	c.send(`"type":"seek","epoch":200`)
	c.until(func() bool { return c.last["type"] == "view" && c.frame["busy"] == false && c.last["epoch"] == 200.0 })
	if c.last["seq"] != c.seq || c.last["files"] == files {
		t.Error("the picture did not change")
	}
}

func TestADivergingRateDoesNotLoseThePlace(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	bowl := func(rate string) string {
		return `{"version":1,"data":{"name":"bowl"},"network":{"output":"linear"},"runs":[{"algorithm":"gd","params":{"rate":` + rate + `}}]}`
	}
	c.do(set(bowl("0.001"), `,"epoch":900`))
	if c.do(set(bowl("100"), "")); c.runs[0]["stop"] != "diverged" || c.frame["ended"] != true || c.frame["epoch"] != c.runs[0]["epoch"] {
		t.Errorf("stop %v, ended %v, epoch %v", c.runs[0]["stop"], c.frame["ended"], c.frame["epoch"])
	}
	if c.do(set(bowl("0.002"), "")); c.frame["epoch"] != 900.0 || c.runs[0]["stop"] != nil {
		t.Errorf("back at %v, stop %v", c.frame["epoch"], c.runs[0]["stop"])
	}
}

// Whatever came before, a client must hold what one that has just connected is sent.
func TestPatchesAddUpToAFreshConnection(t *testing.T) {
	s := startTestServer(t, Options{})
	documents := []string{
		twoSteps(500, ""), twoSteps(2500, ""), twoSteps(500, `,"params":{"rate":4}`), twoSteps(500, `,"changes":[{"epoch":50,"params":{"rate":3}}]`),
		twoSteps(500, `,"network":{"hidden":[{"units":3,"activation":"tanh"}],"output":"linear"}`), twoSteps(500, `},{"algorithm":"adaptive"`),
		strings.Replace(twoSteps(500, ""), `"stop"`, `"surface":{"x":3,"y":0},"stop"`, 1),
		`{"version":1,"data":{"name":"moons","samples":40,"split":{"validation":0.2,"test":0.2}},"network":{"output":"logistic"},"runs":[{"algorithm":"rprop"}]}`,
		`{"version":1,"function":{"formula":"x*sin(10*pi*x)","ranges":[[-1,2]],"seek":"max"},"stop":{"epochs":30},"runs":[{"algorithm":"genetic"}]}`,
	}
	random := rand.New(rand.NewPCG(1, 2))
	c, document, extras := s.dial("", nil), documents[0], "[]"
	c.do(set(document, ""))
	for range 60 {
		for range 1 + random.IntN(4) {
			switch random.IntN(5) {
			case 0:
				c.send(fmt.Sprintf(`"type":"seek","epoch":%d`, random.IntN(1<<random.IntN(13))))
			case 1:
				c.send(fmt.Sprintf(`"type":"step","by":%d`, random.IntN(21)-10))
			case 2:
				extras = []string{`[]`, `["cost"]`, `["gauge","cost","shadow"]`}[random.IntN(3)]
				c.send(`"type":"extras","extras":` + extras)
			default:
				document = documents[random.IntN(len(documents))]
				c.send(set(document, fmt.Sprintf(`,"playing":%v,"speed":1000`, random.IntN(2) == 0)))
			}
		}
		c.do(`"type":"pause"`)
		fresh := s.dial("", nil)
		fresh.send(`"type":"extras","extras":` + extras)
		fresh.do(set(document, fmt.Sprintf(`,"epoch":%v`, c.frame["epoch"])))
		if !reflect.DeepEqual(c.runs, fresh.runs) || !reflect.DeepEqual(c.frame["plan"], fresh.frame["plan"]) || c.frame["last"] != fresh.frame["last"] {
			t.Fatalf("at epoch %v of %s\nheld  %.900s\nfresh %.900s", c.frame["epoch"], document, fmt.Sprint(c.runs), fmt.Sprint(fresh.runs))
		}
		_ = fresh.conn.Close()
	}
}

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	c, document := startTestServer(t, Options{}).dial("", nil), twoSteps(500, "")
	c.do(set(document, `,"epoch":40`))
	for message, want := range map[string]string{
		set(twoSteps(500, `,"params":{"rate":-1}`), `,"epoch":7`):                                                     "rate",
		set(twoSteps(500, `,"colour":1`), ""):                                                                         "colour",
		set(`{"version":1,"data":{"file":"iris.csv"},"network":{"output":"linear"},"runs":[{"algorithm":"gd"}]}`, ""): "file",
		`"type":"set"`: "experiment", `"type":"seek","epoch":-1`: "-1", `"type":"seek","epoch":"x"`: "epoch",
		`"type":"speed","speed":0.001`: "0.001", `"type":"dance"`: "dance", `"type":"extras","extras":["x"]`: "gauge", `"type":"watch"`: "id",
	} {
		c.send(message)
		if refusal := c.await("refused"); refusal["seq"] != c.seq || !strings.Contains(refusal["text"].(string), want) {
			t.Errorf("%s: %v", message, refusal)
		}
	}
	c.send(`"type":"watch","id":3,"rev":2,"view":"nothing"`)
	if header := c.await("view"); header["id"] != 3.0 || header["rev"] != 2.0 || !strings.Contains(header["text"].(string), "nothing") {
		t.Errorf("an unknown view gave %v", header)
	}
	if c.do(`"type":"step"`); c.frame["epoch"] != 41.0 {
		t.Errorf("at epoch %v", c.frame["epoch"])
	}
	c.expectRuns(document)
}

func TestAGoodExperimentSurvivesABadOneRightBehindIt(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	for rate := range 20 {
		good := twoSteps(500, fmt.Sprintf(`,"params":{"rate":%d}`, rate+1))
		c.send(set(good, `,"epoch":30`))
		c.send(set("{}", ""))
		c.do(`"type":"pause"`)
		c.expectRuns(good)
	}
}

func TestAMillionEpochsTakeBoundedTraffic(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	c.do(set(`{"version":1,"function":{"formula":"x*x","ranges":[[-1,1]],"start":[1]},"stop":{"epochs":1000000},
		"runs":[{"algorithm":"gd","params":{"rate":0.00001}}]}`, `,"epoch":1000000`))
	if rows := len(c.column(0, "history", "error")); c.runs[0]["epoch"] != 1e6 || rows > 20_000 || c.received > 1<<20 {
		t.Errorf("epoch %v in %d rows and %d bytes", c.runs[0]["epoch"], rows, c.received)
	}
}

func TestALongEpochDoesNotKeepACommandWaiting(t *testing.T) {
	c := startTestServer(t, Options{}).dial("", nil)
	// Each of its epochs would take minutes.
	c.do(set(`{"version":1,"data":{"name":"spirals","samples":20000},"runs":[{"algorithm":"newton"}],
		"network":{"hidden":[{"units":29,"activation":"tanh"},{"units":29,"activation":"tanh"}],"output":"logistic"}}`, `,"playing":true`))
	c.send(`"type":"seek","epoch":5`)
	c.until(func() bool { return c.frame["seq"] == c.seq && c.frame["busy"] == true })
	c.do(set(twoSteps(500, ""), `,"epoch":10,"playing":false`))
	c.expectRuns(twoSteps(500, ""))
}

func TestAFullServerSaysSoAndFreesWhatLeaves(t *testing.T) {
	s := startTestServer(t, Options{MaxJobs: 1, MaxClients: 2})
	first := s.dial("", nil)
	first.do(set(twoSteps(1_000_000, ""), `,"playing":true`))
	second := s.dial("", nil)
	second.await("hello")
	third := s.dial("", nil)
	third.await("closing")
	second.send(set(twoSteps(5, ""), ""))
	second.await("closing")
	for _, c := range []*labClient{second, third} {
		_, _, err := c.conn.ReadMessage()
		if !strings.Contains(c.last["text"].(string), "full") || !websocket.IsCloseError(err, websocket.CloseTryAgainLater) {
			t.Errorf("%v, then %v", c.last, err)
		}
	}
	_ = first.conn.Close()
	poll(t, "nothing is left", func() bool { sockets, labs := s.hub.Count(); return sockets+labs == 0 })
	s.dial("", nil).do(set(twoSteps(5, ""), ""))
}

func TestABrowserHasItsLimits(t *testing.T) {
	s := startTestServer(t, Options{})
	cookie := func(secret string) http.Header { return http.Header{"Cookie": {visitor.CookieName + "=" + secret}} }
	for range 24 {
		s.dial("", cookie("a")).await("hello")
	}
	if text := s.dial("", cookie("a")).await("closing")["text"]; !strings.Contains(text.(string), "24") {
		t.Error(text)
	}
	c := s.dial("", cookie("b"))
	for id := range 49 {
		c.send(fmt.Sprintf(`"type":"watch","id":%d,"view":"nothing"`, id))
	}
	if text := c.await("refused")["text"]; !strings.Contains(text.(string), "48") {
		t.Error(text)
	}
	c.send(set(strings.Repeat(" ", live.MaxMessage)+"{}", ""))
	if text := c.await("closing")["text"]; !strings.Contains(text.(string), "1 MB") {
		t.Error(text)
	}
}

func TestStoppingSaysGoodbyeAndDoesNotWaitForAStalledClient(t *testing.T) {
	s := startTestServer(t, Options{})
	stalled, c := s.dial("", nil), s.dial("", nil)
	stalled.send(set(`{"version":1,"data":{"name":"xor"},"stop":{"epochs":1000000},"runs":[{"algorithm":"gd"}],
		"network":{"hidden":[{"units":130,"activation":"tanh"},{"units":130,"activation":"tanh"}],"output":"logistic"}}`, `,"playing":true`))
	c.send(set(twoSteps(60, ""), `,"playing":true`))
	c.until(func() bool { return c.frame["ended"] == true })
	s.hub.Close()
	if closing := c.await("closing"); closing["retry"] != 1.0 {
		t.Error(closing)
	}
}
