package ical

import (
	"compress/gzip"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestIsPublic(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "8.8.8.8 100.63.255.255 100.128.0.0 172.32.0.1 223.255.255.255 ::ffff:8.8.8.8 2606:4700::1111 64:ff9b::808:808",
		false: "0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.100.100.200 127.0.0.1 127.9.9.9 168.63.129.16 169.254.169.254 172.16.0.1 " +
			"192.0.0.192 192.0.2.1 192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 " +
			":: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:100.64.0.1 64:ff9b::a00:1 64:ff9b:1::1 100::1 2001::1 2001:db8::1 " +
			"2002:7f00:1::1 fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff02::1 2001:db8::1%eth0",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := isPublic(netip.MustParseAddr(address)); got != want {
				t.Errorf("isPublic(%s) = %v", address, got)
			}
		}
	}
}

func TestDomainOf(t *testing.T) {
	for host, want := range map[string]string{
		"www.airbnb.com.mx":     "airbnb.com.mx",
		"ICAL.Booking.com.:443": "booking.com",
		"one.github.io":         "one.github.io",
		"github.io":             "github.io",
		"192.0.2.1":             "192.0.2.1",
		"[2001:db8::1]:8443":    "2001:db8::1",
	} {
		if got := domainOf(&url.URL{Host: host}); got != want {
			t.Errorf("domainOf(%s) = %q, want %q", host, got, want)
		}
	}
}

// serve starts a loopback server, and returns a guarded fetcher whose every connection goes
// there without a name being resolved. Its certificate covers example.com and its subdomains.
func serve(t *testing.T, handler http.HandlerFunc) guardedFetcher {
	server := httptest.NewUnstartedServer(handler)
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	t.Cleanup(server.Close)
	f := newGuardedFetcher()
	f.transport.TLSClientConfig = &tls.Config{RootCAs: server.Client().Transport.(*http.Transport).TLSClientConfig.RootCAs}
	f.transport.DialContext = func(ctx context.Context, network, address string) (net.Conn, error) {
		if !strings.HasSuffix(address, ":443") {
			t.Errorf("asked to connect to %s", address)
		}
		return new(net.Dialer).DialContext(ctx, network, server.Listener.Addr().String())
	}
	return f
}

func TestFetch(t *testing.T) {
	t.Setenv("HTTPS_PROXY", "http://proxy.example.com:3128")
	f := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Referer() != "" {
			t.Errorf("the secret went out as Referer: %s", r.Referer())
		}
		switch r.URL.Path {
		case "/feed":
			_, _ = io.WriteString(w, "feed")
		case "/go":
			http.Redirect(w, r, r.FormValue("to"), http.StatusFound)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		case "/full":
			_, _ = w.Write(make([]byte, maxFetchBytes))
		case "/compressed":
			w.Header().Set("Content-Encoding", "gzip")
			zipped := gzip.NewWriter(w)
			_, _ = zipped.Write(make([]byte, maxFetchBytes+1))
			zipped.Close()
		case "/cut":
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, "feed")
		default:
			http.Error(w, "secret", http.StatusServiceUnavailable)
		}
	})
	for _, c := range []struct {
		url   string
		bytes int
		err   error
	}{
		{"https://example.com/feed", 4, nil},
		{"https://example.com/full", maxFetchBytes, nil},
		{"https://www.example.com/go?to=https://ical.example.com/feed", 4, nil},
		{"https://example.com/go?to=https://example.org/feed", 0, errLeftDomain},
		{"https://example.com/go?to=https://example.com.example.org/feed", 0, errLeftDomain},
		{"https://example.com/go?to=http://example.com/feed", 0, errNotHTTPS},
		{"https://example.com/loop", 0, errRedirectLoop},
		{"https://example.com/compressed", 0, errTooLarge},
		{"https://example.com/cut", 0, errFailedToFetch},
		{"https://example.com/down", 0, problem("http-status 503")},
		{"https://example.org/feed", 0, errCertificate},
		{"http://example.com/feed", 0, errNotHTTPS},
		{"https://example.com/%secret", 0, errBadURL},
		{"https:///feed", 0, errBadURL},
	} {
		data, err := f.Fetch(t.Context(), c.url)
		if len(data) != c.bytes || !errors.Is(err, c.err) || err != nil && err.Error() != c.err.Error() {
			t.Errorf("%s: got %d bytes, %v; want %d, %v", c.url, len(data), err, c.bytes, c.err)
		}
	}
}

func TestFetchReadsRetryAfter(t *testing.T) {
	f := serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Date", "Sat, 02 Jan 2027 18:00:00 GMT")
		w.Header().Set("Retry-After", r.FormValue("after"))
		w.WriteHeader(http.StatusTooManyRequests)
	})
	for after, want := range map[string]time.Duration{
		"120": 2 * time.Minute, "Sat, 02 Jan 2027 19:00:00 GMT": time.Hour, "99999999999999": maxPause,
		"": 0, "soon": 0, "-5": 0, "Sat, 02 Jan 2027 17:00:00 GMT": 0,
	} {
		_, err := f.Fetch(t.Context(), "https://example.com/?after="+url.QueryEscape(after))
		if got, _ := errors.AsType[retryAfter](err); got.delay != want || !strings.Contains(fetchProblem(err).Error(), "429") {
			t.Errorf("Retry-After %q: got %v, %v; want %v", after, got.delay, err, want)
		}
	}
}

func TestFetchRefusesToConnectToThisMachine(t *testing.T) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	server.StartTLS()
	defer server.Close()
	if _, err := newGuardedFetcher().Fetch(t.Context(), server.URL); !errors.Is(err, errNotPublic) || connections.Load() > 0 {
		t.Errorf("got %v after %d connections, want %v after none", err, connections.Load(), errNotPublic)
	}
}

func TestFetchGivesUpOnATrickle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newGuardedFetcher()
		f.transport.DialTLSContext = func(context.Context, string, string) (net.Conn, error) {
			client, server := net.Pipe()
			go func() {
				defer server.Close()
				_, err := server.Read(make([]byte, 4096))
				for text := "HTTP/1.1 200 OK\r\n\r\n"; err == nil; text = "x" {
					_, err = io.WriteString(server, text)
					time.Sleep(time.Second)
				}
			}()
			return client, nil
		}
		start := time.Now()
		if _, err := f.Fetch(t.Context(), "https://example.com/feed"); !errors.Is(err, errTooSlow) || time.Since(start) != fetchTimeout {
			t.Errorf("got %v after %v of simulated time", err, time.Since(start))
		}
		time.Sleep(2 * time.Second) // for the server to notice
	})
}
