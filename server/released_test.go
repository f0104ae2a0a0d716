package server

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
)

// testdata/released was written by the first release, through its own server, and must never be
// written again. expected.json holds its ids, its cookies and the numbers that it gave.
const released = "testdata/released"

type releasedRun struct {
	Epochs  int
	Error   float64
	Weights []float64
}

func readReleased(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(released, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func decoded[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	expected := decoded[struct {
		Link, Room, TeacherCookie, StudentCookie string
		Results                                  map[string][]releasedRun
	}](t, readReleased(t, "expected.json"))
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(released+"/data")); err != nil {
		t.Fatal(err)
	}
	s, err := New(Options{DataDir: dir, LessonsDir: released + "/lessons"})
	if err != nil {
		t.Fatal(err)
	}
	front := httptest.NewServer(s)
	t.Cleanup(func() {
		_ = s.Close()
		front.Close()
	})
	class := &testRoom{testServer: &testServer{s, t, front.URL}}
	class.Code = expected.Room
	anyone, teacher, student := &person{class, ""}, &person{class, expected.TeacherCookie}, &person{class, expected.StudentCookie}

	type holder struct {
		Experiment   json.RawMessage
		Epoch, Speed int
	}
	short := decoded[holder](t, anyone.request("GET", "/api/links/"+expected.Link, "").want(http.StatusOK, "").body)
	if short.Epoch != 7 || short.Speed != 30 {
		t.Errorf("the link is at epoch %d and speed %d", short.Epoch, short.Speed)
	}
	_, fragment, _ := strings.Cut(strings.TrimSpace(readReleased(t, "long-link.txt")), "#")
	long, _ := url.ParseQuery(fragment)
	for name, runs := range expected.Results {
		document := map[string]string{"short link": string(short.Experiment), "long link": long.Get("experiment")}[name]
		if document == "" {
			document = anyone.request("POST", "/api/experiments/open", readReleased(t, "files/"+name)).want(http.StatusOK, "").body
		}
		result := decoded[struct {
			Runs []struct {
				releasedRun
				Error []float64
			}
		}](t, anyone.request("POST", "/api/run", document).want(http.StatusOK, "").body)
		for i, want := range runs {
			got := result.Runs[i]
			if got.Epochs != want.Epochs || !floats.EqualApprox(append(got.Weights, got.Error[got.Epochs]), append(want.Weights, want.Error), 1e-7) {
				t.Errorf("%s, run %d: got %+v, want %+v", name, i, got, want)
			}
		}
	}

	teacher.request("GET", "/api/rooms/"+expected.Room+"/results.csv", "").want(http.StatusOK, "student 1,yes,124").want(http.StatusOK, "学生二,no,500")
	student.post("/knock", "{}").want(http.StatusOK, `"joined":true`)
	student.connect("follower").expect("room.seat.name", "student 1")
	teacher.request("GET", "/api/store", "").want(http.StatusOK, `"owner":"unknown"`)

	anyone.request("GET", "/api/lessons/overshoot/rates", "").want(http.StatusOK, "Which run arrives?")
	exercise := decoded[holder](t, anyone.request("GET", "/api/lessons/overshoot/2", "").want(http.StatusOK, "").body)
	solution := `{"experiment":` + strings.Replace(string(exercise.Experiment), `"rate":0.04`, `"rate":0.07`, 1) + `}`
	anyone.request("POST", "/api/lessons/overshoot/2/check", solution).want(http.StatusOK, `"passed":true`)
}
