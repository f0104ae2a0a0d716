package server

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/server/room"
)

// threeRuns has plain descent at these rates, with the first run's card chosen unless more says otherwise.
func threeRuns(first, second, third float64, more string) string {
	return fmt.Sprintf(`{"version":1,"data":{"name":"xor"},"network":{"hidden":[{"units":2,"activation":"tanh"}]},"runs":[
		{"algorithm":"gd","params":{"rate":%v}},{"algorithm":"gd","params":{"rate":%v}},{"algorithm":"gd","params":{"rate":%v}}]%s}`, first, second, third, more)
}

func TestRoomWallKeepsToTheRunThatAStudentChanged(t *testing.T) {
	c := openTestRoom(t)
	ann, epoch := c.student("Ann"), 0
	c.order(`{"begin":{"controls":["rate"],"experiment":` + threeRuns(0.1, 0.2, 0.3, "") + `}}`)
	// Each step is a new connection, as after a reload.
	expectRate := func(document string, rate float64) {
		t.Helper()
		epoch++
		ann.connect("worker&activity=1").do(set(document, fmt.Sprintf(`,"epoch":%d`, epoch)))
		wall := c.teacher.connect("wall")
		if wall.expect("wall.traces.1.epoch", epoch); wall.at("wall.traces.1.params.rate") != rate {
			t.Fatalf("step %d shows rate %v, want %v", epoch, wall.at("wall.traces.1.params.rate"), rate)
		}
	}
	expectRate(threeRuns(0.1, 0.2, 0.33, ""), 0.33)
	expectRate(threeRuns(0.1, 0.22, 0.33, ""), 0.22)
	c.order(`{"working":false}`)
	c.order(`{"working":true}`)
	expectRate(threeRuns(0.1, 0.22, 0.33, ""), 0.22)
	c.restart()
	expectRate(threeRuns(0.1, 0.22, 0.33, ""), 0.22)
	expectRate(threeRuns(0.1, 0.22, 0.33, `,"view":{"run":2}`), 0.33)
	expectRate(threeRuns(0.1, 0.22, 0.33, ""), 0.33) // a look at an untouched card
	expectRate(threeRuns(0.1, 0.22, 0.3, ""), 0.22)
}

func (c *testRoom) preview(task string) (preview room.Preview) {
	c.t.Helper()
	if err := json.Unmarshal([]byte(c.teacher.post("/preview", task).want(http.StatusOK, "").body), &preview); err != nil {
		c.t.Fatal(err)
	}
	return preview
}

func TestRoomSuggestsNoChallengeThatIsWonAtItsStart(t *testing.T) {
	c := openTestRoom(t)
	for _, p := range preset.All() {
		if testing.Short() && p.Name != "genetic" && p.Name != "xor" {
			continue
		}
		document := *p.Experiment
		document.Runs = []experiment.Run{document.Runs[0]}
		if document.Function == nil { // only the start matters
			stop := *document.Stop
			stop.Epochs, document.Runs[0].Stop = new(1), &stop
		}
		text, _ := json.Marshal(document)
		preview := c.preview(`{"challenge":true,"suggest":true,"experiment":` + string(text) + `}`)
		if preview.Refusal != nil || preview.Stop == nil {
			t.Errorf("%s: %+v", p.Name, preview)
			continue
		}
		// x·sin(10πx) + 2 peaks at 3.8503. Of the 512 points that nine bits give, two are over 3.84.
		if p.Name == "genetic" && (*preview.Stop.Goal != 3.84 || preview.Untouched.Solved || *preview.Stop.Epochs != preview.Untouched.Epochs) {
			t.Errorf("the genetic search's goal is %v, and untouched it scores %+v", *preview.Stop.Goal, preview.Untouched)
		}
	}
	won := `{"challenge":true,"controls":["rate"],"experiment":` + strings.Replace(valley(5, 0.9, "", ""), "1e-6", "100", 1) + `}`
	c.teacher.post("/orders", `{"begin":`+won+`}`).want(http.StatusBadRequest, "epoch 0")
	if preview := c.preview(won); preview.Refusal == nil {
		t.Errorf("a goal that is met at the start gives %+v", preview)
	}
	if preview := c.preview(`{"challenge":true,"suggest":true,"experiment":` + valley(5, 0.9, "", "") + `}`); *preview.Stop.Goal != 1e-6 || preview.Untouched.Epochs != 124 {
		t.Errorf("an experiment with a goal of its own gives %v, %+v", *preview.Stop.Goal, preview.Untouched)
	}
}

func TestRoomTellsTheTeacherWhatTheClassCannotHold(t *testing.T) {
	c := openTestRoomWith(t, Options{MaxJobs: 4})
	task := `{"controls":["rate"],"experiment":` + valley(5, 0.9, "", "") + `}`
	c.student("first")
	if preview := c.preview(task); preview.Refusal != nil {
		t.Errorf("one student is too many: %v", preview.Refusal)
	}
	for i := range 8 {
		c.student(fmt.Sprint("student ", i))
	}
	if preview := c.preview(task); preview.Refusal == nil || preview.Refusal.ID != "room.tooLarge" {
		t.Errorf("nine students in four labs give %+v", preview)
	}
	c.teacher.post("/orders", `{"begin":`+task+`}`).want(http.StatusBadRequest, "the room has 9")
}

func (c *testRoom) resultCells() [][]string {
	c.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(c.teacher.request("GET", "/api/rooms/"+c.Code+"/results.csv", "").body)).ReadAll()
	if err != nil {
		c.t.Fatal(err)
	}
	return rows[1:]
}

func TestRoomResultsHoldAllThatAStudentChanged(t *testing.T) {
	c := openTestRoom(t)
	c.begin(true, "rate", "mode", "start", "network")
	steered := valley(5, 0.9, `,"changes":[{"epoch":10,"params":{"rate":3}},{"epoch":20,"params":{"rate":6}},{"epoch":499,"params":{"rate":1}}]`, "")
	c.student("0012345678").enter(1, strings.Replace(steered, "7,-7", "6.5,-7", 1)).want(http.StatusOK, `"solved":true`)
	rebuilt := valley(0.001, 0.9, "", `,"seed":7,"network":{"hidden":[{"units":3,"activation":"logistic"}],"weights":null,"train":null}`)
	c.student("Bob").enter(1, rebuilt).want(http.StatusOK, `"solved":false`)

	rows := c.resultCells()
	for _, check := range []struct{ got, want string }{
		{rows[0][3], `="0012345678"`},
		{rows[0][9], "rate=5 shuffle=false; from epoch 10: rate=3; from epoch 20: rate=6"},
		{rows[0][11], "hidden=[2 tanh] output=linear train=[2 3]"},
		{rows[0][12], "seed=1 weights=[4 4 6.5 -7 1 0.5 0]"},
		{rows[1][11], "hidden=[3 logistic] output=linear"},
		{rows[1][12], "seed=7"},
	} {
		if !strings.HasSuffix(check.got, check.want) {
			t.Errorf("a cell is %q, want %q", check.got, check.want)
		}
	}
}

func TestRoomStudentMayMoveALessonsOwnSettingsAndNoFurther(t *testing.T) {
	c := openTestRoom(t)
	ann, usual := c.student("Ann"), valley(5, 0.9, "", "")
	c.order(`{"begin":{"challenge":true,"experiment":` + usual + `,"settings":[
		{"keys":["network","weights","2"],"label":"b","min":0,"max":8},
		{"keys":["data"],"label":"Data","choices":[{"name":"two-steps"},{"name":"sine"}],"names":["steps","wave"]}]}}`)
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(usual) }
	phone := ann.connect("worker&activity=1")
	phone.expect("task.settings.0.label", "b")
	for _, document := range []string{usual, edit("7,-7", "0,-7"), edit("7,-7", "6,-7", "two-steps", "sine")} {
		phone.do(set(document, ""))
	}
	c.teacher.connect("wall").expect("wall.traces.1.settings", "map[data:wave network.weights.2:6]")
	phone.expectRefusal(set(edit("7,-7", "9,-7"), ""), "network.weights.2")
	phone.expectRefusal(set(edit("7,-7", "6,-6"), ""), "network.weights.3")
	phone.expectRefusal(set(edit(`"two-steps"`, `"sine","samples":3`), ""), "data.samples")
	ann.enter(1, edit("7,-7", "6,-7")).want(http.StatusOK, "")
	if cell := c.resultCells()[0][9]; !strings.HasSuffix(cell, "data=steps network.weights.2=6") {
		t.Errorf("the entry's settings are %q", cell)
	}
	for setting, why := range map[string]string{`{"keys":[]}`: "could not read", `{"keys":["stop","goal"],"label":"Goal","max":1}`: "task itself"} {
		c.teacher.post("/orders", `{"begin":{"challenge":true,"experiment":`+usual+`,"settings":[`+setting+`]}}`).want(http.StatusBadRequest, why)
	}
}
