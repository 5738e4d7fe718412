package preview_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/vidriera/storefront-mcp/viewbundle"
	"github.com/vidriera/storefront-mcp/viewbundle/preview"
)

func serve(options *preview.Options, method, url string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	preview.Handler(func() preview.Options { return *options }).ServeHTTP(w, httptest.NewRequest(method, url, nil))
	return w
}

func TestRoutes(t *testing.T) {
	for request, want := range map[string]int{
		"GET /":                http.StatusOK,
		"GET /?lang=en":        http.StatusOK,
		"GET /preview/sandbox": http.StatusOK,
		"GET /preview/":        http.StatusNotFound,
		"GET /.well-known/x":   http.StatusNotFound,
		"POST /":               http.StatusMethodNotAllowed,
	} {
		method, path, _ := strings.Cut(request, " ")
		if got := serve(&preview.Options{}, method, path).Code; got != want {
			t.Errorf("%s: status %d, want %d", request, got, want)
		}
	}
}

func TestOnlyTheChatMayFrameTheSandbox(t *testing.T) {
	for url, want := range map[string]string{
		"http://localhost:4000/":                "frame-ancestors 'none'; frame-src 'self' http://localhost:4000 http://127.0.0.1:4000",
		"http://127.0.0.1:4000/preview/sandbox": "frame-ancestors 'self' http://localhost:4000 http://127.0.0.1:4000",
		"http://[::1]:4000/preview/sandbox":     "frame-ancestors 'self' http://localhost:4000 http://127.0.0.1:4000",
		"http://localhost/preview/sandbox":      "frame-ancestors 'self' http://localhost:80 http://127.0.0.1:80",
	} {
		got := serve(&preview.Options{}, http.MethodGet, url).Header().Get("Content-Security-Policy")
		if !strings.HasSuffix(got, want) {
			t.Errorf("%s: policy %q, want it to end in %q", url, got, want)
		}
	}
}

func TestOptionsAreSentAsData(t *testing.T) {
	want := preview.Options{Settings: viewbundle.Settings{Name: "Casas </script> & Co"}, Examples: map[string][]string{"es": {"un depa"}}}
	_, data, _ := strings.Cut(serve(&want, http.MethodGet, "/").Body.String(), `id="settings">`)
	data, _, _ = strings.Cut(data, "</script>")
	var got preview.Options
	if err := json.Unmarshal([]byte(data), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("options (-want +got):\n%s", diff)
	}
}
