package site

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/sample"
	"github.com/vidriera/storefront-mcp/catalog/search"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/shop"
)

func TestFromASentenceToTheRequestForm(t *testing.T) {
	found := newWebsite(t, lake(t, requests)).get("/stays?q=for+3+people&checkIn=2027-03-01&checkOut=2027-03-04&utm_source=x")
	found.shows(http.StatusOK, "1 listing", "$3,712 MXN") // (3 × 1,000 + 200) × 1.16
	page := found.follow("Pine Cabin").shows(http.StatusOK, "$3,000.00 MXN", "$512.00 MXN", "$3,712.00 MXN", "REG-7", "Pool")
	form, err := url.Parse(page.link("/book?"))
	must(t, err)
	equal(t, "the order", without(form.Query(), "bookingId").Encode(), "checkIn=2027-03-01&checkOut=2027-03-04&guests=3&listing=pine&total=3712")
}

func TestATripThatCannotBeHad(t *testing.T) {
	w := newWebsite(t, lake(t, requests))
	w.get("/stays/pine?checkIn=2027-03-01&checkOut=2027-03-02").shows(http.StatusOK, `role="alert"`, "!/book?").
		follow("$2,552 MXN").shows(http.StatusOK, "/book?")
	for _, trip := range []string{"checkIn=2020-03-01&checkOut=2020-03-04", "checkIn=soon", "guests=-1", "guests=9"} {
		w.get("/stays/pine?"+trip).shows(http.StatusOK, "Pine Cabin", `role="alert"`, "!/book?")
	}
	w.get("/stays/pine?checkIn=2020-03-01&checkOut=2020-03-04&guests=3").shows(http.StatusOK, `name="guests" value="3"`)
	w.get("/stays/pine?guests=1&children=3").shows(http.StatusOK, `role="alert"`, `name="guests" value="1"`)
	w.get("/stays?maxPrice=lots").shows(http.StatusUnprocessableEntity, "Pine Cabin", `role="search"`)
}

func TestOnlyFlexibleDatesAreOnTheCards(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	const search, tags = "/stays?guests=4&checkIn=2027-03-01&checkOut=2027-03-09", `class="tag">(.*?)<`
	equal(t, "exact", w.get(search).all(tags), nil)
	equal(t, "flexible", w.get(search+"&nights=2").all(tags), []string{"1 Mar – 3 Mar 2027"})
}

func TestAChipLiftsOnlyItsOwnFilter(t *testing.T) {
	found := newWebsite(t, lake(t, "")).get("/stays?q=with+wifi+and+a+pool&guests=2")
	equal(t, "with a pool", found.titles(), []string{"Pine Cabin"})
	equal(t, "without the pool", found.link("Remove: Pool"), "/stays?amenities=wifi&guests=2")
	equal(t, "matches", len(found.follow("Remove: Pool").titles()), 2)
	equal(t, "without the party", found.follow("Remove: 2 guests").titles(), []string{"Pine Cabin"})
}

func TestAnAlternativeHasTheMatchesThatItCounts(t *testing.T) {
	none := newWebsite(t, lake(t, "")).get("/stays?location=Centro&guests=4").shows(http.StatusOK, "0 listings")
	equal(t, "its matches", len(none.follow("1 listing").titles()), 1)
}

func TestTheFormLeadsToATidyAddress(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	for form, want := range map[string]string{
		"q=pool&checkIn=&checkOut=&guests=&before=&lang=es":                     "/stays?lang=es&q=pool",
		"q=&guests=3&before=" + url.QueryEscape("location=Centro&offset=12"):    "/stays?guests=3&location=Centro",
		"q=&guests=3&before=" + url.QueryEscape("guests=2&adults=2&pets=1"):     "/stays?guests=3&pets=1",
		"q=&checkIn=&before=" + url.QueryEscape("checkIn=2027-03-01"):           "/stays",
		"q=&guests=1&before=" + url.QueryEscape("guests=4&children=2"):          "/stays?guests=1",
		"q=&guests=4&before=" + url.QueryEscape("guests=4&children=2&nights=3"): "/stays?children=2&guests=4&nights=3",
		"q=+&checkIn=2027-03-01&checkOut=2027-03-03&before=nights%3D3":          "/stays?checkIn=2027-03-01&checkOut=2027-03-03",
		"q=a+loft&before=" + url.QueryEscape("location=Centro"):                 "/stays?q=a+loft",
	} {
		equal(t, form, w.get("/stays?"+form).Header().Get("Location"), want)
	}
}

func TestARefusedSearchCanBePutRightFromItsForm(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	for search, want := range map[string]int{
		"location=Centro&checkIn=2020-03-01&checkOut=2020-03-04&nights=2": 1,
		"location=Centro&maxPrice=lots":                                   2,
		"sort=distance":                                                   2,
	} {
		refused := w.get("/stays?" + search).shows(http.StatusUnprocessableEntity)
		equal(t, "offered for "+search, len(refused.titles()), want)
		form := url.Values{"checkIn": {"2027-03-01"}, "checkOut": {"2027-03-04"}, before: refused.all(`name="before" value="(.*?)"`)}
		next := w.get(w.get("/stays?" + form.Encode()).Header().Get("Location")).shows(http.StatusOK)
		equal(t, "found after "+search, len(next.titles()), want)
	}
}

func TestEveryWayToChangeASearchLeadsToOne(t *testing.T) {
	w := newWebsite(t, sample.Catalog(catalog.NewDate(2027, 1, 4)))
	for _, q := range []string{
		"cerca del Zócalo, a menos de 2 km, lo más barato",
		"2 adultos, 2 niños y un perro, 3 noches en febrero por menos de 9000 en total",
		"casa con alberca para 14 en la Roma, sin Polanco",
	} {
		links := w.get("/stays?q=" + url.QueryEscape(q)).all(`href="(/stays\?[^"]*)"`)
		if len(links) < 4 {
			t.Errorf("%q has only the links %q", q, links)
		}
		for _, link := range links {
			equal(t, link, w.get(link).Code, http.StatusOK)
		}
	}
	suggested := w.get("/stays?q=barato+con+terraza").follow(">Sugeridos<")
	equal(t, "the order", suggested.all(`aria-current="true">(.*?)<`), []string{"Sugeridos"})
}

func TestAListingSaysHowFarItIsFromWhatWasSearched(t *testing.T) {
	found := newWebsite(t, sample.Catalog(catalog.NewDate(2027, 1, 4))).get("/stays?near=Museo+Soumaya&maxKm=9&offset=60")
	distance := found.all(`class="tag">([\d.]+ k?m)<`)[0]
	found.follow(found.titles()[0]).shows(http.StatusOK, "Soumaya</dt><dd>"+distance)
}

func TestCardsNameTheCityWhereThereAreSeveral(t *testing.T) {
	c := lake(t, "")
	const places = `class="place">(.*?)<`
	equal(t, "one city", newWebsite(t, c).get("/stays").all(places), []string{"Avándaro", "Centro"})
	c = lake(t, "")
	c.Listing("a/b ñ?#").City = "Toluca"
	equal(t, "two", newWebsite(t, c).get("/stays").all(places), []string{"Avándaro · Valle", "Centro · Toluca"})
}

func TestABrowserThatIsLostGetsAPage(t *testing.T) {
	lost := NotFound(newWebsite(t, lake(t, "")).shop)
	for accept, isPage := range map[string]bool{"text/html,*/*": true, "application/json": false} {
		r, w := httptest.NewRequest(http.MethodGet, "/stay", nil), httptest.NewRecorder()
		r.Header.Set("Accept", accept)
		lost.ServeHTTP(w, r)
		equal(t, accept, []any{w.Code, strings.Contains(w.Body.String(), `href="/stays"`)}, []any{http.StatusNotFound, isPage})
	}
}

func TestPagesHoldEveryMatchOnceInTheToolsOrder(t *testing.T) {
	w := newWebsite(t, sample.Catalog(catalog.NewDate(2027, 1, 4)))
	var want, got []string
	for offset := 0; offset < 30; offset += search.PageSize {
		found, err := w.shop.Visit("").Search(t.Context(), search.Request{Guests: 4, Sort: search.ByPrice, Offset: offset})
		must(t, err)
		for _, c := range found.Listings {
			want = append(want, c.Title)
		}
	}
	page := w.get("/stays?guests=4&lang=en").follow(">Price<")
	for range 3 {
		got = append(got, page.titles()...)
		page = page.follow(`rel="next"`)
	}
	equal(t, "titles", got[:30], want)
	equal(t, "the way back", page.link(`rel="prev"`), "/stays?guests=4&lang=en&offset=24&sort=price")
}

func TestAListingThatIsGoneOffersOthers(t *testing.T) {
	w := newWebsite(t, lake(t, requests))
	for _, id := range []string{"closed", "never", "pine/more"} {
		page := w.get("/stays/"+id).shows(http.StatusNotFound, "Pine Cabin", "!Closed House")
		equal(t, "robots", page.Header().Get("X-Robots-Tag"), "noindex")
	}
}

func TestTextStaysTextAndSecretsStayIn(t *testing.T) {
	w := newWebsite(t, lake(t, requests))
	home := w.get("/stays")
	for _, page := range []answer{
		home, home.follow("luna").shows(http.StatusOK, "<h1>"+untidy), home.follow("Pine"), w.get("/stays?q=" + url.QueryEscape(untidy)), w.get("/chat"), w.get("/contact"),
	} {
		page.shows(http.StatusOK, "!Oculta", "!4417", "!19.123456", "!site.privacy", "!ZgotmplZ")
		equal(t, "markup", page.all(`(<x-mark)`), nil)
		equal(t, "cookies", page.Header().Values("Set-Cookie"), nil)
		if policy := page.Header().Get("Content-Security-Policy"); !strings.Contains(policy, "https://photos.example;") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %s", policy)
		}
	}
}

func TestAListingWithNoPhotoHasADrawing(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	drawing := w.get(w.get("/stays").follow("luna").all(`<img src="(.*?)"`)[0]).shows(http.StatusOK, "<svg", "!{")
	equal(t, "type", drawing.Header().Get("Content-Type"), "image/svg+xml")
	for _, name := range []string{"-1.svg", "99999.svg", "x.svg"} {
		w.get(drawingPath + name).shows(http.StatusNotFound)
	}
}

func TestPrivacyFollowsTheSettings(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	w.get("/contact").shows(http.StatusOK, "photos.example", "Simulated bookings", "not published", "!90 days", "!another page")
	w.shop.SetCatalog(lake(t, requests))
	w.get("/contact").shows(http.StatusOK, "90 days", "mailto:rosa@example.org", "!imulated", "!another page")
	w.shop.SetCatalog(lake(t, `"bookingUrl": "https://book.example/{id}",`))
	w.get("/contact").shows(http.StatusOK, "another page", "!imulated", "!90 days")
}

func TestLinksThatAddTheConnector(t *testing.T) {
	page := newWebsite(t, lake(t, "")).get("/chat").shows(http.StatusOK, base+"/mcp")
	equal(t, "Claude", page.link("Claude"),
		"https://claude.ai/customize/connectors?modal=add-custom-connector&connectorName=Lake%20Houses&connectorUrl=https%3A%2F%2Fstays.example.org%2Fmcp")
	code, err := url.PathUnescape(page.link("VS Code"))
	must(t, err)
	equal(t, "VS Code", code, `vscode:mcp/install?{"name":"Lake Houses","type":"http","url":"https://stays.example.org/mcp"}`)
}

func TestResultsLinkToThePages(t *testing.T) {
	w := newWebsite(t, lake(t, ""))
	found, err := w.shop.Visit("es").Search(t.Context(), search.Request{Location: "Centro"})
	must(t, err)
	detail, err := w.shop.Visit("").Detail(t.Context(), "pine", shop.Plan{}, "")
	must(t, err)
	for address, r := range map[string]result.Result{base + "/stays/a%2Fb%20%C3%B1%3F%23?lang=es": found, base + "/stays/pine": detail} {
		text, structured, err := result.Render(r, "")
		must(t, err)
		if !strings.Contains(text, address) || !strings.Contains(string(structured), `"url":"`+address+`"`) {
			t.Errorf("%s is not in both of:\n%s\n%s", address, text, structured)
		}
		w.get(address).shows(http.StatusOK)
	}
}
