package site

import (
	"encoding/xml"
	"strconv"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/web"
	"github.com/vidriera/storefront-mcp/mockpay"
)

const (
	robotsPath  = "/robots.txt"
	sitemapPath = "/sitemap.xml"
	anHour      = "public, max-age=3600"

	// sitemapListings keeps a sitemap within the protocol's 50,000 addresses and 50 MB, whatever the ids.
	sitemapListings = 10_000
)

func (v visit) robots() error {
	rules := "Disallow: /\n"
	if v.indexed {
		rules = "Disallow: " + shop.BookPath + "\nDisallow: " + mockpay.Path + "\n\nSitemap: " + v.BaseURL + sitemapPath + "\n"
	}
	web.SendFile(v.Writer, v.HTTP, "text/plain; charset=utf-8", anHour, "User-agent: *\n"+rules)
	return nil
}

type sitemap struct {
	XMLName  xml.Name
	Pages    []location `xml:"url"`
	Sitemaps []location `xml:"sitemap"`
}

type location struct {
	Address string `xml:"loc"`
}

// sitemap lists every page or, when they are too many for one file, the numbered parts that do.
func (v visit) sitemap() error {
	listings := v.Catalog.Listings
	parts := max(1, (len(listings)+sitemapListings-1)/sitemapListings)
	part := 1
	if v.Query.Has("part") {
		part, _ = strconv.Atoi(v.Query.Get("part"))
	}
	m := sitemap{XMLName: xml.Name{Space: "http://www.sitemaps.org/schemas/sitemap/0.9", Local: "urlset"}}
	switch {
	case part < 1 || part > parts:
		return web.NotFound
	case parts > 1 && !v.Query.Has("part"):
		m.XMLName.Local, listings = "sitemapindex", nil
		for i := range parts {
			m.Sitemaps = append(m.Sitemaps, location{v.BaseURL + sitemapPath + "?part=" + strconv.Itoa(i+1)})
		}
	case part == 1:
		m.Pages = []location{{v.BaseURL + shop.StaysPath}, {v.BaseURL + chatPath}, {v.BaseURL + contactPath}}
	}
	for i := (part - 1) * sitemapListings; i < min(part*sitemapListings, len(listings)); i++ {
		m.Pages = append(m.Pages, location{v.BaseURL + shop.ListingPath(listings[i].ID)})
	}
	data, err := xml.Marshal(m)
	if err == nil {
		web.SendFile(v.Writer, v.HTTP, "application/xml; charset=utf-8", anHour, xml.Header+string(data))
	}
	return err
}
