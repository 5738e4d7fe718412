package site

import (
	"encoding/json"
	"encoding/xml"
	"net/http"
	"strconv"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
)

func decoded(t *testing.T, text string) (value any) {
	t.Helper()
	must(t, json.Unmarshal([]byte(text), &value))
	return value
}

func TestStructuredDataSaysOnlyWhatIsKnown(t *testing.T) {
	w := newWebsite(t, lake(t, requests))
	const script = `<script type="application/ld\+json">(.*?)</script>`
	public := w.shop.Edition().Catalog.Listing("pine").Location.Value
	at, err := json.Marshal(object{"latitude": public.Lat, "longitude": public.Lng})
	must(t, err)
	equal(t, "a full listing", decoded(t, w.get("/stays/pine?guests=2").all(script)[0]), decoded(t, string(at[:len(at)-1])+`,
		"@context": "https://schema.org", "@type": "VacationRental", "identifier": "pine", "name": "Pine Cabin",
		"url": "https://stays.example.org/stays/pine", "image": ["https://photos.example/pine.jpg"], "checkinTime": "15:00:00",
		"address": {"@type": "PostalAddress", "addressLocality": "Valle"},
		"aggregateRating": {"@type": "AggregateRating", "ratingValue": 4.8, "reviewCount": 12, "bestRating": 5},
		"containsPlace": {"@type": "Accommodation", "numberOfBedrooms": 2, "occupancy": {"@type": "QuantitativeValue", "value": 4}, "amenityFeature": [
			{"@type": "LocationFeatureSpecification", "name": "Pool", "value": true}, {"@type": "LocationFeatureSpecification", "name": "Wifi", "value": true}]}}`))

	bare := decoded(t, w.get("/stays").follow("luna").all(script)[0]).(object)
	equal(t, "an untidy name", bare["name"], any(untidy))
	for _, unknown := range []string{"latitude", "aggregateRating", "image", "address"} {
		equal(t, unknown, bare[unknown], nil)
	}
}

func TestEachLanguageHasOneAddress(t *testing.T) {
	page := newWebsite(t, lake(t, requests)).get("/stays/pine?lang=es&guests=2&fbclid=x")
	const pine = base + "/stays/pine"
	equal(t, "canonical", page.all(`rel="canonical" href="(.*?)"`), []string{pine + "?lang=es"})
	equal(t, "languages", page.all(`rel="alternate" hreflang="(.*?)">`), []string{`x-default" href="` + pine, `en" href="` + pine, `es" href="` + pine + "?lang=es"})
	equal(t, "preview", page.all(`"og:(?:title|image)" content="(.*?)"`), []string{"Pine Cabin", "https://photos.example/pine.jpg"})
}

func TestOnlyARealShopAsksToBeIndexed(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	w.get("/robots.txt").shows(http.StatusOK, "Disallow: /\n", "!Sitemap")
	equal(t, "simulated", w.get("/stays/pine").shows(http.StatusOK, "noindex").Header().Get("X-Robots-Tag"), "noindex")
	for _, settings := range []string{requests, `"bookingUrl": "https://book.example/{id}",`} {
		w.shop.SetCatalog(lake(t, settings))
		w.get("/robots.txt").shows(http.StatusOK, "!Disallow: /\n", "Sitemap: "+base+"/sitemap.xml")
		equal(t, settings, w.get("/stays/pine").shows(http.StatusOK, "!noindex").Header().Get("X-Robots-Tag"), "")
	}
}

func TestSitemapsHoldEveryListingOnce(t *testing.T) {
	small := newWebsite(t, lake(t, requests))
	addresses := small.get("/sitemap.xml").shows(http.StatusOK, "<urlset", "!closed").all(`<loc>(.*?)</loc>`)
	equal(t, "pages", len(addresses), 5)
	for _, address := range addresses {
		small.get(address).shows(http.StatusOK)
	}

	listings := make([]catalog.Listing, 2*sitemapListings+1)
	for i := range listings {
		listings[i] = catalog.Listing{ID: "a&" + strconv.Itoa(i), Title: "Room", Price: 100}
	}
	large := newWebsite(t, catalog.New(*small.shop.Edition().Meta, listings, nil))
	seen := map[location]int{}
	for _, part := range large.get("/sitemap.xml").shows(http.StatusOK, "<sitemapindex", "!<url>").all(`<loc>(.*?)</loc>`) {
		var m sitemap
		must(t, xml.Unmarshal(large.get(part).Body.Bytes(), &m))
		if len(m.Pages) > sitemapListings+3 {
			t.Errorf("%s has %d addresses", part, len(m.Pages))
		}
		for _, page := range m.Pages {
			if seen[page]++; seen[page] > 1 {
				t.Fatalf("%s is there twice", page)
			}
		}
	}
	equal(t, "addresses", len(seen), len(listings)+3)
	for _, part := range []string{"0", "4", "x"} {
		large.get("/sitemap.xml?part=" + part).shows(http.StatusNotFound)
	}
}

func TestTheDomainLeadsToTheServerCard(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	answer := w.get(w.get("/.well-known/ai-catalog.json").all(`"url":"(.*?)"`)[0])
	equal(t, "type", answer.Header().Get("Content-Type"), "application/mcp-server-card+json")
	equal(t, "origins", answer.Header().Get("Access-Control-Allow-Origin"), "*")
	card := decoded(t, answer.Body.String()).(object)
	equal(t, "card", []any{card["name"], card["version"], card["title"], card["remotes"]},
		[]any{"org.example.stays/storefront-mcp", "1.2.3", "Lake Houses", []any{object{"type": "streamable-http", "url": base + "/mcp"}}})
}
