package desk

import (
	_ "embed"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/photo"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
)

var (
	//go:embed photos.css
	photosCSS string
	//go:embed photos.js
	photosJS string

	photosSheet  = web.Asset("photos.css", photosCSS)
	photosScript = web.Asset("photos.js", photosJS)
	photosPage   = parse("photos.html")
	albumPage    = parse("album.html")
)

// An album is a listing and its photos. One that has left the catalog has its id for a title.
type album struct {
	ID, Title string
	Gone      bool
	Uploaded  photo.Album
	Linked    []string
}

func (v visit) albumOf(id string) album {
	if l := v.AnyListing(id); l != nil {
		return album{ID: id, Title: l.Title, Uploaded: v.Album(id), Linked: l.Photos}
	}
	return album{ID: id, Title: id, Gone: true, Uploaded: v.Album(id)}
}

// Address returns that of the album's page.
func (a album) Address() string {
	return Path + "/photos/listing?" + url.Values{"id": {a.ID}}.Encode()
}

// A tile is one photo on its album's page.
type tile struct {
	ID               photo.ID
	Number           int // from 1
	Previous, Next   int // the positions beside it, from 0
	IsFirst, IsFinal bool
}

// Tiles returns the uploaded photos.
func (a album) Tiles() []tile {
	tiles := make([]tile, len(a.Uploaded))
	for i, id := range a.Uploaded {
		tiles[i] = tile{ID: id, Number: i + 1, Previous: i - 1, Next: i + 1, IsFirst: i == 0, IsFinal: i == len(tiles)-1}
	}
	return tiles
}

// refreshAlbums catches up with other replicas, one of which may have taken the last form.
func (v visit) refreshAlbums() error {
	if v.Library == nil {
		return web.NotFound
	}
	return v.Library.Refresh(v.ctx())
}

func (v visit) photos() error {
	if err := v.refreshAlbums(); err != nil {
		return err
	}
	page := v.listingPage()
	albums := make([]album, len(page.Listings))
	for i, l := range page.Listings {
		albums[i] = v.albumOf(l.ID)
	}
	return v.show(web.Page{
		Template: photosPage, Title: v.Lang.Say("desk.photos"), Styles: []string{photosSheet}, ImageOrigins: v.PhotoOrigins(),
		Data: map[string]any{"Page": page, "Albums": albums, "Unserved": v.unservedAlbums()},
	})
}

// unservedAlbums returns those whose listing is paused or gone, so that they can still be reached.
func (v visit) unservedAlbums() (albums []album) {
	var ids []string
	for owner := range v.Library.Albums() {
		if owner.Catalog == v.Meta.ID && v.Catalog.Listing(owner.Listing) == nil {
			ids = append(ids, owner.Listing)
		}
	}
	slices.Sort(ids)
	for _, id := range ids {
		albums = append(albums, v.albumOf(id))
	}
	return albums
}

// askedAlbum returns the album that the address names.
func (v visit) askedAlbum() (album, error) {
	if err := v.refreshAlbums(); err != nil {
		return album{}, err
	}
	a := v.albumOf(v.Query.Get("id"))
	if a.Gone && len(a.Uploaded) == 0 {
		return a, web.NotFound
	}
	return a, nil
}

func (v visit) album() error { return v.showAlbum(0, nil, uploads{}) }

func (v visit) showAlbum(status int, refusal *catalog.Refusal, outcome uploads) error {
	a, err := v.askedAlbum()
	if err != nil {
		return err
	}
	return v.show(web.Page{
		Template: albumPage, Title: v.Lang.Say("desk.photos.of", "title", a.Title), Status: status,
		Styles: []string{photosSheet}, Scripts: []string{photosScript}, ImageOrigins: v.PhotoOrigins(),
		Data: map[string]any{
			"Album": a, "Refusal": refusal, "Uploads": outcome, "Linked": first(a.Linked, photo.MaxPerListing),
			"Limits": v.Lang.Say("desk.photos.limits", "megabytes", photo.MaxMegabytes, "photos", photo.MaxPerListing),
		},
	})
}

// editAlbum moves or removes a photo.
func (v visit) editAlbum() error {
	a, err := v.askedAlbum()
	if err != nil {
		return err
	}
	owner, id := v.AlbumOwner(a.ID), photo.ID(v.Form.Get("photo"))
	if v.Form.Has("remove") {
		if err := v.Library.Remove(v.ctx(), owner, id); err != nil {
			return err
		}
		if a.Gone && len(a.Uploaded) == 1 {
			return v.done(Path+"/photos", "photoRemoved")
		}
		return v.done(a.Address(), "photoRemoved")
	}

	position, err := strconv.Atoi(v.Form.Get("to"))
	if err != nil {
		return web.Status(http.StatusBadRequest)
	}
	switch err := v.Library.Move(v.ctx(), owner, v.Form.Get("seen"), id, position); {
	case errors.Is(err, photo.ErrChanged):
		return v.showAlbum(http.StatusConflict, photo.ErrChanged, uploads{})
	case err != nil:
		return err
	}
	return v.Redirect(a.Address() + "#photo-" + string(id))
}
