package durability

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"net"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

// newPhoto returns a JPEG of noise, which compresses worse than any real picture.
func newPhoto(width, height int) []byte {
	picture := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	noise := rand.NewChaCha8([32]byte{})
	for _, plane := range [][]byte{picture.Y, picture.Cb, picture.Cr} {
		_, _ = noise.Read(plane) // it never fails
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, &jpeg.Options{Quality: 20}) // nor does writing to memory
	return file.Bytes()
}

var photoPath = regexp.MustCompile(`/photos/[0-9a-f]{24}`)

func TestACrowdOfStalledClients(t *testing.T) {
	soakTime(t)
	const clients, mostMB = 400, 150
	unread := func(address string) string {
		return strings.Repeat("GET "+address+" HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n", 1000)
	}
	unfinished := func(address string, size int) string {
		return fmt.Sprintf("POST %s HTTP/1.1\r\nHost: localhost\r\nCookie: a=%s\r\nContent-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s",
			address, strings.Repeat("a", 15<<10), size, strings.Repeat("a", size-1))
	}
	for name, sent := range map[string]string{
		"calls":         unfinished("/mcp", 1<<20),
		"request forms": unfinished("/book", 32<<10),
		"sign-ins":      unfinished("/desk/sign-in", 32<<10),
		"uploads":       unfinished("/desk/listings", 1<<20),
		"searches":      unread("/stays?q=roma"),
		"scripts":       unread("SCRIPT"),
		"photos":        unread("PHOTO"),
		"plain scripts": strings.ReplaceAll(unread("SCRIPT"), "gzip", "identity"),
	} {
		t.Run(name, func(t *testing.T) {
			s := newRealShop(t, "")
			r := replica{binary.Serve(t, "http", "--desk-password", deskPassword)}
			s.signIn(t, r)
			stays, err := s.page(r, "/stays")
			check(t, err)
			album := "?id=" + regexp.MustCompile(`href="/stays/([^"?]+)`).FindStringSubmatch(stays)[1]
			check(t, s.upload(r, "/desk/photos/upload"+album, nil, "a.jpg", bytes.NewReader(newPhoto(1200, 900))))
			photos, err := s.page(r, "/desk/photos/listing"+album)
			check(t, err)
			photo := photoPath.FindString(photos) + ".jpg"
			file, err := s.page(r, photo)
			check(t, err)
			t.Logf("before the crowd: %d MB, with a photo of %d KB", r.PeakMB(), len(file)>>10)
			sent := []byte(strings.NewReplacer("PHOTO", photo, "SCRIPT", regexp.MustCompile(`/assets/[\w.]+\.js`).FindString(stays)).Replace(sent))

			for range clients {
				conn, err := net.Dial("tcp", strings.TrimPrefix(r.URL, "http://"))
				check(t, err)
				defer conn.Close()
				go func() { _, _ = conn.Write(sent) }() // the server may hang up
			}
			var slowest time.Duration
			for end := time.Now().Add(12 * time.Second); time.Now().Before(end); <-time.After(time.Second) {
				began := time.Now()
				check(t, errors.Join(together(4, func(i int) (err error) {
					switch i {
					case 0:
						_, err = call[object](r, "search_listings", object{})
					case 1:
						err = s.submit(r, "/desk/sign-in", url.Values{"password": {deskPassword}})
					case 2:
						_, err = s.page(r, "/stays")
					default: // behind a crowd of its own kind, it may be told to try again
						err = eventually(func() error {
							_, err := s.page(r, photo)
							return err
						})
					}
					return err
				})...))
				slowest = max(slowest, time.Since(began))
			}
			t.Logf("others waited up to %v", slowest)
			wantPeak(t, r, mostMB)
		})
	}
}

func wantPeak(t *testing.T, r replica, mostMB int) {
	t.Helper()
	peak := r.PeakMB()
	t.Logf("peak memory: %d MB", peak)
	if peak > mostMB {
		t.Errorf("want at most %d MB", mostMB)
	}
}
