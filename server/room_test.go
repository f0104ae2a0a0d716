package server

import (
	"fmt"
	"net/http"
	"reflect"
	"strings"
	"testing"
)

func TestRoomTrainsOnceForAllWhoFollow(t *testing.T) {
	c := openTestRoom(t)
	early := c.student("early").connect("follower")
	early.expect("frame.experiment.runs.0.params.rate", 5)
	lab := c.present(twoSteps(500, ""), `,"epoch":100`)
	lab.do(`"type":"seek","epoch":300`)
	late := c.student("late").connect("follower")
	for _, student := range []*roomClient{early, late} {
		student.expect("frame.epoch", 300)
		student.expect("frame.busy", false)
		student.expect("room.room.place.step", "escape")
		if !reflect.DeepEqual(student.runs, lab.runs) || len(student.column(0, "history", "error")) != 301 {
			t.Error("a follower lacks the teacher's whole curve")
		}
	}
	poll(t, "one lab serves all", func() bool { _, labs := c.hub.Count(); return labs == 1 })

	// The teacher goes to another page: the stage stays, at rest.
	lab.do(`"type":"speed","speed":1`)
	lab.do(`"type":"play"`)
	late.expect("frame.playing", true)
	_ = lab.conn.Close()
	late.expect("frame.playing", false)
	_, _ = early.conn.Close(), late.conn.Close()
	poll(t, "an empty room holds no lab", func() bool { sockets, labs := c.hub.Count(); return sockets+labs == 0 })
}

func TestRoomWallShowsEachStudentsRun(t *testing.T) {
	c := openTestRoom(t)
	ann, bob := c.student("Ann"), c.student("Bob")
	c.begin(false, "rate", "momentum", "mode", "network")
	wall, first, second := c.teacher.connect("wall"), ann.connect("worker&activity=1"), bob.connect("worker&activity=1")
	steered := valley(2, 0.5, `,"changes":[{"epoch":10,"params":{"rate":3}}]`, "")
	first.do(set(steered, `,"epoch":500`))
	wall.expect("wall.traces.1.epoch", 500)
	path, want := wall.at("wall.traces.1.path").([]any), computed(t, steered)[0].Weights
	ends := fmt.Sprintf("%.3f", []any{path[0], path[1], path[len(path)-2], path[len(path)-1]})
	if ends != fmt.Sprintf("%.3f", []float64{7, -7, want[2], want[3]}) || wall.at("wall.traces.1.params.rate") != 3.0 || wall.at("wall.traces.1.shadow") != nil {
		t.Errorf("the wall has %v; the run ends at %v", wall.at("wall.traces.1"), want)
	}

	second.do(set(strings.Replace(valley(1, 0, "", ""), `,"train":[2,3]`, "", 1), `,"epoch":5`))
	wall.expect("wall.traces.2.shadow", true)
	second.do(set(valley(1, 0, "", `,"network":{"hidden":[{"units":3,"activation":"tanh"}],"weights":null,"train":null}`), `,"epoch":6`))
	wall.expect("wall.traces.2.epoch", 6)
	if wall.at("wall.traces.2.path") != nil {
		t.Error("another network's path is drawn on the teacher's surface")
	}

	spot := c.teacher.connect("spotlight&student=1")
	first.do(set(valley(7, 0.5, "", ""), `,"epoch":20`))
	spot.expect("frame.experiment.runs.0.params.rate", 7)
	_ = first.conn.Close()
	desk := c.teacher.connect("desk")
	desk.expect("room.students.0.online", false)
	later := c.teacher.connect("spotlight&student=1")
	later.expect("frame.experiment.runs.0.params.rate", 7)
	later.expect("frame.epoch", 20)
}

func TestRoomTallyWaitsForTheTeacher(t *testing.T) {
	c := openTestRoom(t)
	ann, bob := c.student("Ann"), c.student("Bob")
	lab, phone := c.present(twoSteps(500, ""), ""), ann.connect("follower")
	c.order(`{"ask":{"lesson":"momentum","step":"escape","choices":3}}`)
	for _, vote := range []struct {
		by     *person
		choice int
	}{{ann, 0}, {ann, 2}, {ann, 2}, {bob, 2}} {
		vote.by.post("/vote", fmt.Sprintf(`{"poll":1,"choice":%d}`, vote.choice)).want(http.StatusOK, "")
	}
	ann.post("/vote", `{"poll":1,"choice":3}`).want(http.StatusBadRequest, "no such choice")
	lab.expect("room.room.votes", 2)
	phone.expect("room.seat.choice", 2)
	if strings.Contains(lab.heard.String()+phone.heard.String(), `"counts":[0,0,`) {
		t.Error("the tally was sent before it was revealed")
	}
	c.order(`{"reveal":true}`)
	phone.expect("room.room.counts", []int{0, 0, 2})
	bob.post("/vote", `{"poll":1,"choice":0}`).want(http.StatusBadRequest, "has ended")

	lab.send(`"type":"present","room":"` + c.Code + `","place":{"lesson":"momentum","step":"starts"}`)
	phone.expect("room.room.poll", nil)
	c.order(`{"ask":{"lesson":"momentum","step":"starts","choices":2}}`)
	lab.expect("room.room.poll.id", 2)
	lab.expect("room.room.votes", 0)
}

func (c *testRoom) results(query string) (rows []string) {
	table := c.teacher.request("GET", "/api/rooms/"+c.Code+"/results.csv"+query, "").want(http.StatusOK, "").body
	for _, row := range strings.Split(strings.TrimSpace(table), "\r\n")[1:] {
		cells := strings.Split(row, ",")
		rows = append(rows, strings.Join(append(cells[:6], cells[7]), " "))
	}
	return rows
}

func TestRoomRanksEntriesByItsOwnRerun(t *testing.T) {
	c := openTestRoom(t)
	ann, bob, cy, dee := c.student("Ann"), c.student("=Bob()"), c.student("Cy"), c.student("Dee")
	c.begin(true, "rate", "momentum")
	slow, quick, stuck := valley(5, 0.9, "", ""), valley(12, 0.8, "", ""), valley(1, 0.1, "", "")
	few := computed(t, quick)[0].Epochs
	ann.enter(1, slow).want(http.StatusOK, `{"solved":true,"epochs":124}`)
	bob.enter(1, quick).want(http.StatusOK, fmt.Sprint(few))
	bob.enter(1, quick).want(http.StatusOK, "") // sent again, as after a lost answer
	bob.enter(1, slow).want(http.StatusOK, "")
	cy.enter(1, quick).want(http.StatusOK, "")
	dee.enter(1, stuck).want(http.StatusOK, `"solved":false`)

	phone := ann.connect("follower")
	phone.expect("room.seat.rank", 3)
	phone.expect("room.room.board", fmt.Sprintf("[map[epochs:%d number:2 rank:1] map[epochs:%[1]d number:3 rank:1] map[epochs:124 number:1 rank:3]]", few))
	c.begin(true, "rate")
	phone.expect("room.room.board", "[]")
	dee.enter(2, slow).want(http.StatusOK, "")
	want := []string{
		fmt.Sprintf("1 1 2 '=Bob() yes %d 2", few), fmt.Sprintf("1 1 3 Cy yes %d 1", few), "1 3 1 Ann yes 124 1", "1  4 Dee no 500 1",
		"2 1 4 Dee yes 124 1",
	}
	if got := c.results(""); !reflect.DeepEqual(got, want) || len(c.results("?all")) != 6 {
		t.Errorf("the results are %q, want %q", got, want)
	}
}

func TestRoomRefusesAChallengeThatCannotBeJudged(t *testing.T) {
	c := openTestRoom(t)
	for order, want := range map[string]string{
		`{"begin":{"challenge":true,"experiment":` + twoSteps(500, "") + `}}`:                          "one run",
		`{"begin":{"challenge":true,"controls":["stop"],"experiment":` + valley(5, 0.9, "", "") + `}}`: "task itself",
		`{"begin":{"speed":-1,"experiment":` + valley(5, 0.9, "", "") + `}}`:                           "-1",
		`{"begin":{}}`: "", `{"paused":true}`: "handed out", `{"reveal":true}`: "no question", `{"remove":7}`: "no student 7",
		`{"ask":{"lesson":"a","choices":1000000000}}`: "no question", `[`: "could not read",
	} {
		c.teacher.post("/orders", order).want(http.StatusBadRequest, want)
	}
}

func TestRoomIsAsItWasAfterARestart(t *testing.T) {
	c := openTestRoom(t)
	ann, bob := c.student("Ann"), c.student("Bob")
	c.present(twoSteps(500, `,"params":{"rate":3}`), `,"epoch":77`)
	c.begin(true, "rate", "momentum")
	ann.enter(1, valley(5, 0.9, "", "")).want(http.StatusOK, "")
	ann.connect("worker&activity=1").do(set(valley(9, 0.7, "", ""), `,"epoch":12`))
	c.order(`{"remove":2,"locked":true,"paused":true,"names":true}`)
	c.restart()

	phone := ann.connect("follower")
	for path, want := range map[string]any{
		"room.seat": "map[epochs:124 name:Ann number:1 rank:1]", "room.room.activity.paused": true, "room.room.place.step": "escape",
		"task.draft.experiment.runs.0.params.rate": 9, "task.draft.epoch": 12, "frame.epoch": 77, "frame.experiment.runs.1.params.rate": 3,
	} {
		phone.expect(path, want)
	}
	c.teacher.connect("wall").expect("wall.traces.1.params.momentum", 0.7)
	bob.connect("follower").expect("room.gone.id", "room.removed")
	c.stranger("new").join("Cy").want(http.StatusBadRequest, "locked")
	c.order(`{"paused":false}`)
	ann.enter(1, valley(1, 0.1, "", "")).want(http.StatusOK, "")
	if got := c.results("?all"); len(got) != 2 {
		t.Errorf("the entries are %q", got)
	}
}

func TestRoomEndsWithItsResultsAndIsDeletedWithout(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	before, _ := c.store.Usage()
	c.begin(true, "rate")
	ann.enter(1, valley(5, 0.9, "", "")).want(http.StatusOK, "")
	phone, desk := ann.connect("follower"), c.teacher.connect("desk")
	phone.expect("room.seat.rank", 1)
	c.order(`{"ended":true}`)
	phone.expect("room.gone.id", "room.ended")
	ann.enter(1, valley(6, 0.9, "", "")).want(http.StatusBadRequest, "ended")
	c.stranger("new").join("Bob").want(http.StatusBadRequest, "ended")
	if len(c.results("")) != 1 {
		t.Error("the results went with the class")
	}
	c.teacher.request("DELETE", "/api/rooms/"+c.Code, "").want(http.StatusOK, "")
	desk.expect("room.gone.id", "room.noRoom")
	c.restart()
	c.teacher.request("GET", "/api/rooms", "").want(http.StatusOK, `"rooms":[]`)
	// Only the note of the teacher's used link is left.
	if after, _ := c.store.Usage(); after.RoomsBytes > 400 || before.RoomsBytes < 1000 {
		t.Errorf("the store held %d bytes, and now %d", before.RoomsBytes, after.RoomsBytes)
	}
}

func TestRoomGivesTheAddressesThatPhonesCanReach(t *testing.T) {
	c := openTestRoom(t)
	answer := c.teacher.request("GET", "/api/rooms/"+c.Code+"/addresses", "").want(http.StatusOK, `"reach":"computer"`)
	if !strings.Contains(answer.body, "class?room="+c.Code) || strings.Contains(answer.body, `"network"`) {
		t.Errorf("a server on loopback offers %.300s", answer.body)
	}
	desk := c.teacher.connect("desk")
	c.student("on the same laptop").post("/knock", `{}`).want(http.StatusOK, `"joined":true`)
	desk.expect("room.students.0.number", 1)
	desk.expect("room.room.reached", false)
}
