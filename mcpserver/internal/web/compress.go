package web

import (
	"bytes"
	"net/http"
	"runtime"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
)

// A compressor takes about a megabyte. So only a few are in use at a time, and none while an answer
// is sent, when a visitor who does not read would hold it.
var (
	compressing = make(chan struct{}, runtime.GOMAXPROCS(0))
	compressors = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}
)

func compress(text []byte) []byte {
	compressing <- struct{}{}
	defer func() { <-compressing }()
	compressor := compressors.Get().(*gzip.Writer)
	defer compressors.Put(compressor)
	var packed bytes.Buffer // which never fails
	compressor.Reset(&packed)
	_, _ = compressor.Write(text)
	_ = compressor.Close()
	return packed.Bytes()
}

// encoded returns an answer's text or, for a browser that takes it, what pack makes of that.
func encoded(w http.ResponseWriter, r *http.Request, text []byte, pack func([]byte) []byte) []byte {
	w.Header().Add("Vary", "Accept-Encoding")
	if taken := r.Header.Get("Accept-Encoding"); !strings.Contains(taken, "gzip") || strings.Contains(taken, "gzip;q=0") {
		return text
	}
	w.Header().Set("Content-Encoding", "gzip")
	return pack(text)
}
