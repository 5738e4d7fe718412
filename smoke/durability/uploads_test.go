package durability

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/smoke/internal/binary"
)

// An uploader keeps changing the shop of the soak that has no files. Each attempt sends something
// new, since one that got no answer may have been taken.
type uploader struct {
	*soak
	attempts int
}

func (s *soak) openPublishedShop(t *testing.T) {
	s.published = s.newFleet(t, func(t *testing.T, flags ...string) replica {
		return replica{binary.Serve(t, append(flags, "http", "--database", s.postgres.url, "--desk-password", deskPassword, "--currency", "MXN")...)}
	})
}

func (u *uploader) step() error {
	if err := u.publishSheet(); err != nil {
		return fmt.Errorf("publishing: %w", err)
	}
	if err := u.replacePhoto(); err != nil {
		return fmt.Errorf("replacing a photo: %w", err)
	}
	return nil
}

func (u *uploader) publishSheet() error {
	err := u.published.do(func(r replica) error {
		u.attempts++
		sheet := bytes.NewBufferString("id,title,price\n")
		for i := range 500 {
			fmt.Fprintf(sheet, "loft-%d,Loft %[1]d,%d\n", i, basePrice+u.attempts)
		}
		return u.manager.publishSheet(r, "lofts.csv", sheet)
	})
	if err != nil {
		return err
	}
	u.count("sheets published")
	for i := range u.published.replicas {
		err := eventually(func() error {
			seen, err := u.published.replica(i).detail(stay{"loft-0", 0, 1})
			if want := float64(basePrice + u.attempts); err == nil && seen.Total != want {
				return fmt.Errorf("a night costs %v; want %v", seen.Total, want)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (u *uploader) replacePhoto() error {
	const album = "/desk/photos/listing?id=loft-0"
	var width int
	var photos []string
	err := u.published.do(func(r replica) error {
		u.attempts++
		width = 800 + u.attempts%800
		if err := u.manager.upload(r, "/desk/photos/upload?id=loft-0", nil, "a.jpg", bytes.NewReader(newPhoto(width, 600))); err != nil {
			return err
		}
		page, err := u.manager.page(r, album)
		photos = slices.Compact(photoPath.FindAllString(page, -1))
		return err
	})
	if err != nil || len(photos) == 0 {
		return fmt.Errorf("the album has %v: %w", photos, err)
	}
	u.count("photos uploaded")
	newest := len(photos) - 1
	file, err := ask(u.published, func(r replica) (string, error) { return u.manager.page(r, photos[newest]+".jpg") })
	if got, _ := jpeg.DecodeConfig(strings.NewReader(file)); got.Width != width {
		return fmt.Errorf("the last photo is %d wide, and not %d: %w", got.Width, width, err)
	}
	for _, old := range photos[:newest] {
		form := url.Values{"remove": {""}, "photo": {path.Base(old)}}
		if err := u.published.do(func(r replica) error { return u.manager.submit(r, album, form) }); err != nil {
			return err
		}
	}
	return nil
}
