package web

import (
	"io"
	"net/http"
	"time"
)

// uploadSilence is how long an upload may go without a byte.
const uploadSilence = time.Minute

// Patiently lets a large body take as long as it needs while it keeps coming: the server's own
// time limits are for small requests. Call it only for a sender who has signed in, and call done
// before answering.
func (r *Request) Patiently() (done func()) {
	// A writer that takes no deadline has none to lift.
	connection := http.NewResponseController(r.Writer)
	_ = connection.SetWriteDeadline(time.Time{})
	r.HTTP.Body = patientBody{r.HTTP.Body, connection}
	return func() {
		_ = connection.SetReadDeadline(time.Now().Add(uploadSilence))
		_ = connection.SetWriteDeadline(time.Now().Add(uploadSilence))
	}
}

type patientBody struct {
	io.ReadCloser
	connection *http.ResponseController
}

func (b patientBody) Read(p []byte) (int, error) {
	_ = b.connection.SetReadDeadline(time.Now().Add(uploadSilence))
	// A deadline that passed between reads, while the page works, would cancel the request.
	defer func() { _ = b.connection.SetReadDeadline(time.Time{}) }()
	return b.ReadCloser.Read(p)
}
