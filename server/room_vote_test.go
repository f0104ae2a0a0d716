package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
)

const askEscape = `{"ask":{"lesson":"momentum","step":"escape","choices":3}}`

// goTo presents a step of the lesson on momentum, or with no step the ordinary lab.
func (c *testRoom) goTo(lab *roomClient, step string, phase int) {
	c.t.Helper()
	place, want := `{}`, any(nil)
	if step != "" {
		place, want = fmt.Sprintf(`{"lesson":"momentum","step":%q,"stage":%d}`, step, phase), step
	}
	lab.send(`"type":"present","room":"` + c.Code + `","place":` + place)
	lab.send(`"type":"unknown"`) // its refusal comes after the news
	lab.expect("refused.seq", lab.seq)
	lab.expect("room.room.place.step", want)
}

func (p *person) vote(poll, choice, order int) reply {
	return p.post("/vote", fmt.Sprintf(`{"poll":%d,"choice":%d,"order":%d}`, poll, choice, order))
}

func TestRoomCountsTheLastTapWhicheverArrivesLast(t *testing.T) {
	c := openTestRoom(t)
	ann, bob, cy := c.student("Ann"), c.student("Bob"), c.student("Cy")
	c.order(askEscape)
	ann.vote(1, 0, 10).want(http.StatusOK, "")
	for _, p := range []*person{ann, bob, cy} {
		p.vote(1, 2, 11).want(http.StatusOK, "")
	}
	bob.vote(1, 0, 10).want(http.StatusOK, "")
	c.restart()
	cy.vote(1, 0, 10).want(http.StatusOK, "")
	c.order(`{"reveal":true}`)
	ann.vote(1, 2, 11).want(http.StatusOK, "") // it was counted, and only its answer was lost
	ann.vote(1, 1, 12).want(http.StatusBadRequest, "has ended")
	phone := ann.connect("follower")
	phone.expect("room.room.counts", []int{0, 0, 3})

	c.order(askEscape)
	ann.vote(2, 1, 1).want(http.StatusOK, "")
	phone.expect("room.seat.choice", 1)
}

func TestRoomKeepsItsVotesWhileTheTeacherLooksElsewhere(t *testing.T) {
	c := openTestRoom(t)
	ann, bob := c.student("Ann"), c.student("Bob")
	lab, phone := c.present(twoSteps(500, ""), ""), ann.connect("follower")
	c.order(askEscape)
	ann.vote(1, 1, 0).want(http.StatusOK, "")
	c.order(askEscape) // a second click

	c.goTo(lab, "starts", 0)
	lab.expect("room.room.parked.step", "escape")
	otherTab := c.present(twoSteps(500, ""), "")
	c.goTo(otherTab, "", 0)
	phone.expect("room.room.place.step", nil)
	phone.expect("room.room.poll", nil)
	bob.vote(1, 2, 0).want(http.StatusOK, "") // it was held up on its way

	c.goTo(lab, "escape", 0)
	phone.expect("room.room.poll.id", 1)
	phone.expect("room.seat.choice", 1)

	// Nor does handing something out lose them.
	c.begin(false, "rate")
	phone.expect("room.room.poll", nil)
	c.order(askEscape)
	c.order(`{"reveal":true}`)
	phone.expect("room.room.counts", []int{0, 1, 1})
}

func TestRoomChallengeStaysOpenThroughAQuestion(t *testing.T) {
	c := openTestRoom(t)
	ann := c.student("Ann")
	lab, phone := c.present(twoSteps(500, ""), ""), ann.connect("follower")
	c.begin(true, "rate")
	c.order(askEscape)
	phone.expect("room.room.poll.id", 1)
	phone.expect("room.room.activity.open", true)
	ann.enter(1, valley(5, 0.9, "", "")).want(http.StatusOK, `"solved":true`)

	// Once the teacher has gone on from the tally, paging back does not interrupt the challenge again.
	c.order(`{"reveal":true}`)
	c.goTo(lab, "starts", 0)
	c.goTo(lab, "escape", 2)
	phone.expect("room.room.place.stage", 2)
	if phone.at("room.room.poll") != nil || phone.at("room.room.activity.open") != true {
		t.Errorf("the room is %v", phone.at("room.room"))
	}
}

// stepHolds lists which of a step's later parts a browser is given.
func (p *person) stepHolds(query string) string {
	var page object
	if err := json.Unmarshal([]byte(p.request("GET", "/api/lessons/momentum/escape"+query, "").want(http.StatusOK, `"choices"`).body), &page); err != nil {
		p.class.t.Fatal(err)
	}
	page["answer"] = page["question"].(object)["answer"]
	var held []string
	for _, part := range []string{"try", "answer", "explain"} {
		if page[part] != nil {
			held = append(held, part)
		}
	}
	return strings.Join(held, " ")
}

func TestRoomStudentGetsAnAnswerOnlyOnceTheTeacherShowsIt(t *testing.T) {
	const whole = "try answer explain"
	c := openTestRoom(t)
	ann, outsider, inRoom := c.student("Ann"), c.stranger("outsider"), "?room="+c.Code
	lab, phone := c.present(twoSteps(500, ""), ""), ann.connect("follower")
	expect := func(when, following, alone string) {
		t.Helper()
		if got, gotAlone := ann.stepHolds(inRoom), ann.stepHolds(""); got != following || gotAlone != alone {
			t.Errorf("%s a follower gets %q, and on the Lessons page %q", when, got, gotAlone)
		}
		if c.teacher.stepHolds("") != whole || outsider.stepHolds("") != whole || outsider.stepHolds(inRoom) != "" {
			t.Errorf("%s others get too much or too little", when)
		}
	}
	expect("at the question", "", "")

	c.order(askEscape)
	c.goTo(lab, "escape", 2)
	expect("past the question, in mid-vote,", "", "")
	ann.vote(1, 0, 0).want(http.StatusOK, "")
	if phone.expect("room.seat.choice", 0); phone.at("room.room.place.stage") != 0.0 {
		t.Error("a follower is taken past the question in mid-vote")
	}
	c.goTo(lab, "starts", 2)
	expect("on another step, in mid-vote,", "", "")

	c.goTo(lab, "escape", 1)
	c.order(`{"reveal":true}`)
	expect("after the tally", "try", "")
	c.goTo(lab, "escape", 2)
	expect("at the explanation", whole, whole)

	c.goTo(lab, "escape", 0)
	c.order(`{"ended":true}`)
	expect("after the class", "", whole)
}

// watched asks for a view and returns its answer as text.
func (c *roomClient) watched(view, options string) string {
	c.t.Helper()
	id := c.seq + 1
	c.send(fmt.Sprintf(`"type":"watch","id":%v,"view":%q,"options":%s`, id, view, options))
	c.expect("view.id", id)
	text, _ := json.Marshal(c.latest["view"])
	c.send(fmt.Sprintf(`"type":"unwatch","id":%v`, id))
	return string(text)
}

func TestRoomFollowerIsSentTheStepByHandNoFurtherThanTheTeachers(t *testing.T) {
	const firstOutput, firstNewWeight = "0.7513", "0.3589"
	byHand := func(step int) string {
		return fmt.Sprintf(`{"version":1,"data":{"inputs":[[0.05,0.1]],"targets":[[0.01,0.99]]},"loss":"half-sse",
			"network":{"hidden":[{"units":2,"activation":"logistic"}],"output":"logistic","weights":[0.15,0.2,0.25,0.3,0.35,0.35,0.4,0.45,0.5,0.55,0.6,0.6]},
			"runs":[{"algorithm":"gd","params":{"rate":0.5}}],"view":{"panels":["walkthrough"],"options":{"walkthrough.step":%d}}}`, step)
	}
	c := openTestRoom(t)
	lab, phone := c.present(byHand(0), ""), c.student("Ann").connect("follower")
	for _, want := range []struct {
		step           int
		output, weight bool
	}{{0, false, false}, {10, true, false}, {1000, true, true}} {
		lab.do(set(byHand(want.step), ""))
		phone.expect("frame.experiment.view.options", fmt.Sprintf("map[walkthrough.step:%d]", want.step))
		if sent := phone.watched("walkthrough", `{}`); strings.Contains(sent, firstOutput) != want.output || strings.Contains(sent, firstNewWeight) != want.weight {
			t.Errorf("at step %d a follower is sent %s", want.step, sent)
		}
	}
}
