package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"

	"github.com/go-chi/chi/v5"

	"github.com/bplab/bplab/engine/words"
	"github.com/bplab/bplab/server/live"
	"github.com/bplab/bplab/server/pool"
	"github.com/bplab/bplab/server/room"
	"github.com/bplab/bplab/server/visitor"
)

func (s *Server) openRooms() (err error) {
	if s.key, err = room.LoadKey(s.options.DataDir); err != nil {
		return err
	}
	s.rooms, err = room.Open(room.Config{
		Store: s.store, Hub: s.hub, Pool: s.pool, Plans: s.plans, Log: s.log, Key: s.key,
	})
	if err != nil {
		return err
	}
	s.hub.Extend(s.rooms)
	return nil
}

func readJSON(w http.ResponseWriter, r *http.Request, value any) error {
	body, err := readBody(w, r, live.MaxMessage)
	if err == nil && json.Unmarshal(body, value) != nil {
		return words.New("room.badRequest")
	}
	return err
}

// studentRequest is what a student posted, with their room and browser.
type studentRequest struct {
	room.StudentRequest
	room    *room.Room
	browser *visitor.Visitor
}

func (s *Server) asStudent(handler func(*http.Request, studentRequest) (any, error)) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) (err error) {
		sent := studentRequest{browser: s.visitors.Of(r)}
		if err := readJSON(w, r, &sent.StudentRequest); err != nil {
			return err
		}
		sent.room, err = s.rooms.Knock(r.Context(), sent.browser, chi.URLParam(r, "code"), sent.Invitation)
		if why, ok := errors.AsType[words.Message](err); ok && why.ID == room.ErrGuessing.ID {
			return refuse(http.StatusTooManyRequests, why)
		} else if ok {
			return refuse(http.StatusNotFound, why)
		} else if err != nil {
			return err
		}
		answer, err := handler(r, sent)
		if err != nil {
			return err
		}
		return writeJSON(w, http.StatusOK, answer)
	}
}

func (s *Server) knock(r *http.Request, sent studentRequest) (any, error) {
	if s.fromAnotherDevice(r) {
		sent.room.NoteReached()
	}
	return sent.room.Greet(sent.browser)
}

// fromAnotherDevice is false for a teacher who tries the room's address on their own laptop.
// It grants nothing. Behind a proxy, where all look local, anyone but a teacher counts.
func (s *Server) fromAnotherDevice(r *http.Request) bool {
	remote, _, _ := net.SplitHostPort(r.RemoteAddr)
	local, _ := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return !s.isTeacher(r) && (s.options.PublicURL != nil || local != nil && !local.IP.Equal(net.ParseIP(remote)))
}

func (s *Server) join(r *http.Request, sent studentRequest) (any, error) {
	return struct{}{}, sent.room.Join(sent.browser, sent.Name, languageOf(r))
}

func (s *Server) vote(_ *http.Request, sent studentRequest) (any, error) {
	return struct{}{}, sent.room.Vote(sent.browser, sent.Ballot)
}

func (s *Server) enter(r *http.Request, sent studentRequest) (any, error) {
	var entry room.Entry
	err := s.work(r, pool.Occasional, func(ctx context.Context) (err error) {
		entry, err = sent.room.Judge(ctx, sent.browser, sent.Activity, sent.Experiment)
		return err
	})
	if err != nil {
		return nil, err
	}
	return entry.Score, sent.room.Enter(sent.browser, entry)
}

func (s *Server) listRooms(w http.ResponseWriter, r *http.Request) error {
	if !s.isTeacher(r) {
		return writeJSON(w, http.StatusOK, room.Listing{})
	}
	return writeJSON(w, http.StatusOK, room.Listing{Teacher: true, Rooms: s.rooms.List()})
}

func (s *Server) openRoom(w http.ResponseWriter, r *http.Request) error {
	var sent struct{ Experiment json.RawMessage }
	if err := readJSON(w, r, &sent); err != nil {
		return err
	}
	opened, err := s.rooms.NewRoom(r.Context(), sent.Experiment)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, opened)
}

func (s *Server) asTeacher(handler func(http.ResponseWriter, *http.Request, *room.Room) error) func(http.ResponseWriter, *http.Request) error {
	return func(w http.ResponseWriter, r *http.Request) error {
		found, err := s.rooms.Room(chi.URLParam(r, "code"))
		if err != nil {
			return refuse(http.StatusNotFound, words.Of(err))
		}
		return handler(w, r, found)
	}
}

func (s *Server) order(w http.ResponseWriter, r *http.Request, class *room.Room) error {
	var order room.Order
	if err := readJSON(w, r, &order); err != nil {
		return err
	}
	if order.Begin != nil {
		if err := s.work(r, pool.Picture, func(ctx context.Context) error { return class.CheckTask(ctx, *order.Begin) }); err != nil {
			return err
		}
	}
	if err := class.Apply(order); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, struct{}{})
}

func (s *Server) previewTask(w http.ResponseWriter, r *http.Request, class *room.Room) error {
	var sent room.PreviewRequest
	if err := readJSON(w, r, &sent); err != nil {
		return err
	}
	var preview room.Preview
	err := s.work(r, pool.Occasional, func(ctx context.Context) (err error) {
		preview, err = class.Preview(ctx, sent)
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, preview)
}

func (s *Server) deleteRoom(w http.ResponseWriter, _ *http.Request, class *room.Room) error {
	if err := s.rooms.Delete(class); err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, struct{}{})
}

func (s *Server) roomAddresses(w http.ResponseWriter, r *http.Request, class *room.Room) error {
	about := class.Summary()
	addresses, err := s.addressesOf(r, "class?room="+about.Code+"&key="+about.Invitation)
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, addresses)
}

func (s *Server) results(w http.ResponseWriter, r *http.Request, class *room.Room) error {
	var table bytes.Buffer
	if err := class.WriteResults(&table, languageOf(r), r.URL.Query().Has("all")); err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="room-`+class.Summary().Code+`.csv"`)
	w.Header().Set("Cache-Control", "no-store")
	_, _ = table.WriteTo(w)
	return nil
}
