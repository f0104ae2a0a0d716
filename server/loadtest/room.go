package loadtest

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"

	"github.com/bplab/bplab/server/room"
	"github.com/bplab/bplab/server/visitor"
)

// classroom is a room on the server under test, with the cookie of everyone in it.
type classroom struct {
	room.Summary
	teacher  string
	students []string
}

// openRoom signs a teacher in, opens a room, and has the students join it as their pages would.
func openRoom(ctx context.Context, site, ticket string, shown string, students int) (*classroom, error) {
	client := &http.Client{Transport: &http.Transport{}}
	defer client.CloseIdleConnections()
	c := &classroom{}
	post := func(path, cookie string, body map[string]any) (answer []byte, err error) {
		text, _ := json.Marshal(body)
		request, err := http.NewRequestWithContext(ctx, http.MethodPost, site+path, bytes.NewReader(text))
		if err != nil {
			return nil, err
		}
		request.Header.Set("Cookie", cookie)
		response, err := client.Do(request)
		if err != nil {
			return nil, err
		}
		defer func() { _ = response.Body.Close() }()
		for _, pass := range response.Cookies() {
			c.teacher = pass.Name + "=" + pass.Value
		}
		if answer, err = io.ReadAll(response.Body); response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", path, answer)
		}
		return answer, err
	}
	if _, err := post("/teacher", "", map[string]any{"ticket": ticket}); err != nil {
		return nil, err
	}
	opened, err := post("/api/rooms", c.teacher, map[string]any{"experiment": json.RawMessage(shown)})
	if err == nil {
		err = json.Unmarshal(opened, &c.Summary)
	}
	for i := 0; i < students && err == nil; i++ {
		c.students = append(c.students, fmt.Sprint(visitor.CookieName, "=student-", i))
		_, err = post("/api/rooms/"+c.Code+"/join", c.students[i], map[string]any{"invitation": c.Invitation})
	}
	return c, err
}
