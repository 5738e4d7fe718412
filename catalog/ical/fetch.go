package ical

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"syscall"
	"time"
)

// Limits on fetching. The problems that report them repeat the figures.
const (
	maxFetchBytes = 2 << 20 // after decompression
	fetchTimeout  = 15 * time.Second
	maxRedirects  = 5
	maxFetches    = 4              // at once
	maxPause      = 24 * time.Hour // that a server can ask for
)

// Fetcher downloads a feed. A [Sync] asks it only for the URLs of the catalog that it follows.
type Fetcher interface {
	Fetch(ctx context.Context, url string) ([]byte, error)
}

// guardedFetcher is the product's only outbound call. It speaks https to public addresses, and
// stays within the domain of the URL that it was given.
type guardedFetcher struct{ transport *http.Transport }

func newGuardedFetcher() guardedFetcher {
	// The address is checked as each connection is made, so a name cannot pass and then change.
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		if to, err := netip.ParseAddrPort(address); err != nil || !isPublic(to.Addr()) {
			return errNotPublic
		}
		return nil
	}}
	return guardedFetcher{&http.Transport{
		Proxy:                  nil, // a proxy would connect for us, past that check
		DialContext:            dialer.DialContext,
		TLSHandshakeTimeout:    fetchTimeout,
		IdleConnTimeout:        fetchTimeout,
		MaxIdleConnsPerHost:    maxFetches,
		MaxResponseHeaderBytes: 64 << 10,
	}}
}

// Fetch returns only errors that are safe to show.
func (f guardedFetcher) Fetch(ctx context.Context, url string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	switch {
	case err != nil || request.URL.Hostname() == "":
		return nil, errBadURL
	case request.URL.Scheme != "https":
		return nil, errNotHTTPS
	}
	request.Header.Set("User-Agent", "storefront-mcp")
	request.Header.Set("Accept", "text/calendar, */*;q=0.5")
	client := http.Client{Transport: f.transport, CheckRedirect: checkRedirect}
	response, err := client.Do(request)
	if err != nil {
		return nil, fetchProblem(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, statusError(response)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxFetchBytes+1))
	switch {
	case err != nil:
		return nil, fetchProblem(err)
	case len(data) > maxFetchBytes:
		return nil, errTooLarge
	}
	return data, nil
}

func checkRedirect(next *http.Request, via []*http.Request) error {
	next.Header.Del("Referer") // it would hold the secret URL
	switch {
	case next.URL.Scheme != "https":
		return errNotHTTPS
	case domainOf(next.URL) != domainOf(via[0].URL):
		return errLeftDomain
	case len(via) > maxRedirects:
		return errRedirectLoop
	}
	return nil
}

// retryAfter is a refusal by a server that says when to come back.
type retryAfter struct {
	problem
	delay time.Duration
}

func (r retryAfter) Unwrap() error { return r.problem }

// delayOf reads Retry-After, which is a number of seconds or a date by the server's own clock.
func delayOf(header http.Header) time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	until, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	if now, err := http.ParseTime(header.Get("Date")); err == nil {
		return until.Sub(now)
	}
	return time.Until(until)
}

func statusError(response *http.Response) error {
	code := response.StatusCode
	status := problem(" " + strconv.Itoa(code))
	switch code {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusNotFound, http.StatusGone:
		return "link-reset" + status
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		if delay := delayOf(response.Header); delay > 0 {
			return retryAfter{"asked-to-wait" + status, min(delay, maxPause)}
		}
	}
	return "http-status" + status
}

// fetchProblem says why a fetch failed without the error's own text, which holds the URL.
func fetchProblem(err error) problem {
	if p, ok := errors.AsType[problem](err); ok {
		return p
	}
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return errUnknownHost
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return errCertificate
	}
	if netErr, ok := errors.AsType[net.Error](err); ok && netErr.Timeout() {
		return errTooSlow
	}
	return errFailedToFetch
}
