package server

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bplab/bplab/engine/analysis/panel"
	"github.com/bplab/bplab/engine/dataset/table"
	"github.com/bplab/bplab/engine/experiment"
	"github.com/bplab/bplab/engine/experiment/preset"
	"github.com/bplab/bplab/engine/train"
	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/api"
	"github.com/bplab/bplab/server/help"
	"github.com/bplab/bplab/server/homework"
	"github.com/bplab/bplab/server/lecture"
	"github.com/bplab/bplab/server/lesson"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/room"
	"github.com/bplab/bplab/server/store"
	"github.com/bplab/bplab/server/typedefs"
	"github.com/bplab/bplab/server/view"
)

var update = flag.Bool("update", false, "rewrite web/payloads.d.ts")

// payloads lists what the page sends and gets, besides the views.
var payloads = []any{
	experiment.Document{},
	panel.Description{},
	preset.Offer{},
	link{},
	copyOrder{}, preparing{},
	newLink{},
	api.Download{},
	api.ExportRequest{},
	api.Figure{},
	api.Editing{}, api.LectureList{}, api.NewLecture{}, lecture.Change{}, lecture.Lecture{}, lesson.Review{},
	api.LoadedTable{},
	api.PredictionRequest{},
	api.Predictions{},
	api.Progress{},
	api.Refusal{},
	api.RowFault{},
	api.RuleDraft{}, api.RuleOffer{},
	api.TablePreview{},
	live.Closing{},
	live.Frame{},
	live.Hello{},
	live.History{},
	live.Message{},
	live.Refused{},
	live.Suggestion{},
	live.ViewHeader{},
	lesson.CheckRequest{}, lesson.Excerpt{}, lesson.Index{}, lesson.Mark{}, lesson.Page{}, lesson.Reference{},
	room.Ink{}, loadedRoster{}, room.Listing{}, room.Order{}, room.Present{}, room.Preview{}, room.PreviewRequest{}, room.StudentRequest{},
	room.StudentNews{}, room.TaskNews{}, room.TeacherNews{}, room.WallNews{}, room.Welcome{}, linkAddress{},
	api.Given{}, api.Giving{}, api.RosterReading{}, api.Tallying{},
	homework.Advice{}, homework.Answer{}, homework.Collection{}, homework.Contents{}, homework.Marks{},
	help.Manual{},
	store.Usage{},
	table.Column{},
	train.Algorithm{},
	words.Message{},
}

func TestThePagesTypesAreThoseThatAreSent(t *testing.T) {
	const path = "../web/payloads.d.ts"
	file := typedefs.File{Fixed: map[reflect.Type]string{
		reflect.TypeFor[time.Time]():    "string",
		reflect.TypeFor[train.Params](): "Record<string, number | boolean | string>",
	}}
	for _, payload := range payloads {
		file.Type(reflect.TypeOf(payload))
	}
	var views []string
	for _, v := range view.All() {
		views = append(views, fmt.Sprintf("%q: { options: %s; data: %s };", v.Name, file.Type(v.Options), file.Type(v.Data)))
	}
	slices.Sort(views)
	file.Declare("view", "ByName", views)
	text, err := file.Text()
	if err != nil {
		t.Fatal(err)
	}
	text = "// Generated from Go's types by `go test ./server -run Types -update`. Do not edit.\n" + text
	if *update {
		err = os.WriteFile(path, []byte(text), 0o600)
	}
	if written, _ := os.ReadFile(path); string(written) != text {
		t.Errorf("%s is out of date: run this test with -update (%v)", path, err)
	}
}

func TestTheProtocolPageHasARowForEveryView(t *testing.T) {
	page, err := os.ReadFile("../docs/protocol.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| view | options | shows |")
	table, _, _ = strings.Cut(table, "\n\n")
	for _, v := range view.All() {
		if !strings.Contains(table, "\n| `"+v.Name+"` |") {
			t.Errorf("docs/protocol.md lacks the view %s", v.Name)
		}
	}
	if rows := strings.Count(table, "\n| `"); rows != len(view.All()) {
		t.Errorf("docs/protocol.md has %d rows for %d views", rows, len(view.All()))
	}
}
