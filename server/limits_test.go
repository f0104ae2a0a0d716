package server

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

func TestUploadsAreCountedWhileTheirBodiesArrive(t *testing.T) {
	lab := newDataLab(t, Options{})
	var uploads sync.WaitGroup
	var senders []*io.PipeWriter
	for range maxBrowserRequests {
		body, sender := io.Pipe()
		senders = append(senders, sender)
		uploads.Go(func() {
			defer body.Close()
			lab.server.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "http://"+lab.host+"/api/experiments/open", body))
		})
		if _, err := io.WriteString(sender, "{"); err != nil { // returns once the server is reading
			t.Fatal(err)
		}
	}
	for _, path := range []string{"/api/experiments/open", "/api/tables", "/api/predictions", "/api/export/figures", "/api/run"} {
		lab.call(path, "{}", http.StatusTooManyRequests)
	}
	for _, sender := range senders {
		_ = sender.Close()
	}
	uploads.Wait()
	lab.call("/api/experiments/open", dataExperiment(`{"name":"xor"}`), http.StatusOK)
}
