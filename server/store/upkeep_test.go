package store

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"
)

func TestTeachersHaveAReserve(t *testing.T) {
	s := open(t, t.TempDir(), Limits{Shared: overhead + 1, PerBrowser: overhead + 1, Reserve: 2 * (overhead + 1)})
	for i, c := range []struct {
		owner   Owner
		refusal string
	}{{"a", ""}, {"b", "store.full"}, {Teachers, ""}, {Teachers, ""}, {Teachers, "store.reserveFull"}} {
		if _, err := s.Put(Links, c.owner, []byte{byte(i)}); c.refusal == "" {
			must(t, err)
		} else {
			wantRefusal(t, err, c.refusal)
		}
	}
}

func TestDeletingOneOwnersSavesSparesWhatOthersNeed(t *testing.T) {
	s := open(t, t.TempDir(), Limits{PerBrowser: 2 * largeItem})
	large, ids := string(bytes.Repeat([]byte("a's own"), largeItem/4)), map[string]string{}
	put := func(owner Owner, contents ...string) {
		for _, content := range contents {
			id, err := s.Put(Tables, owner, []byte(content))
			must(t, err)
			ids[content] = id
		}
	}
	wantLeft := func(want ...string) {
		t.Helper()
		for content, id := range ids {
			if got, _ := s.Get(Tables, id); (string(got) == content) != slices.Contains(want, content) {
				t.Errorf("%.20q is now %.20q", content, got)
			}
		}
	}
	put("a", large, "a and b", "a and a teacher")
	put("b", "b's own", "a and b")
	put(Teachers, "a and a teacher")
	link, err := s.Put(Links, "a", []byte("a's link"))
	must(t, err)

	usage, err := s.Usage()
	must(t, err)
	var shares []string
	for _, share := range usage.Shares {
		shares = append(shares, fmt.Sprint(share.Owner, " ", share.Tables.Count, "+", share.Links.Count))
	}
	if want := []string{"teachers 1+0", "students 3+1", "a 1+1", "b 1+0", "several 1+0"}; !slices.Equal(shares, want) {
		t.Errorf("shares %v, want %v", shares, want)
	}

	must(t, s.Delete(Tables, "a"))
	wantLeft("a and b", "a and a teacher", "b's own")
	wantGone(t, s, "a's owna's own")
	put("a", large) // the space is a's again
	must(t, s.Delete(Tables, Students))
	wantLeft("a and a teacher")
	_, err = s.Get(Links, link)
	must(t, err)
}

func wantGone(t *testing.T, s *Store, text string) {
	t.Helper()
	content, err := os.ReadFile(s.path)
	if must(t, err); bytes.Contains(content, []byte(text)) {
		t.Errorf("%q is still in the file", text)
	}
}

func TestADeletedRoomIsGoneFromTheFile(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir, Limits{})
	for i := range 300 {
		must(t, s.UpdateRooms(func(r *Records) error {
			return r.Put(fmt.Sprint(i%2, "/", i%100), fmt.Sprint([]string{"deleted", "kept"}[i%2], " name ", i))
		}))
	}
	must(t, s.UpdateRooms(func(r *Records) error { return r.DeleteAll("0/") }))
	wantGone(t, s, "deleted name")
	must(t, s.Close())
	must(t, open(t, dir, Limits{}).ViewRooms(func(r *Records) error {
		if keys := r.Keys(""); len(keys) != 50 {
			t.Errorf("%d records are left", len(keys))
		}
		return nil
	}))
}
