package web

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// pipeListener hands a server one connection that lives in memory, and so on a test's own clock.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, ok := <-l; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (l pipeListener) Close() error   { close(l); return nil }
func (l pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func TestOnlySilenceEndsAPatientUpload(t *testing.T) {
	for pause, want := range map[time.Duration]string{uploadSilence - time.Second: "200 OK", uploadSilence + time.Second: "408 Request Timeout"} {
		synctest.Test(t, func(t *testing.T) {
			server := http.Server{ReadTimeout: 15 * time.Second, WriteTimeout: 30 * time.Second}
			server.Handler = http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
				r := Request{HTTP: req.WithContext(req.Context()), Writer: w}
				done := r.Patiently()
				_, err := io.ReadAll(r.HTTP.Body)
				_, _ = r.HTTP.Body.Read(make([]byte, 1)) // a buffered reader may ask again after the end
				<-time.After(2 * uploadSilence)          // the page's own work
				done()
				if err != nil || req.Context().Err() != nil {
					w.WriteHeader(http.StatusRequestTimeout)
				}
			})
			client, conn := net.Pipe()
			listener := make(pipeListener, 1)
			listener <- conn
			go func() { _ = server.Serve(listener) }()
			defer server.Close()

			go func() {
				_, _ = io.WriteString(client, "POST / HTTP/1.1\r\nHost: shop\r\nConnection: close\r\nContent-Length: 5\r\n\r\n")
				for _, letter := range "photo" {
					<-time.After(pause)
					_, _ = io.WriteString(client, string(letter))
				}
			}()
			answer, _ := io.ReadAll(client)
			if !strings.HasPrefix(string(answer), "HTTP/1.1 "+want) {
				t.Errorf("with pauses of %v got %q, want %s", pause, answer, want)
			}
			<-time.After(5 * pause) // until the sender has given up
		})
	}
}
