package shop

import (
	"maps"
	"net/url"
	"slices"
	"strings"
)

// knownRedirects maps a photo origin to the one that it always redirects to.
var knownRedirects = map[string]string{"https://picsum.photos": "https://fastly.picsum.photos"}

// PhotoOrigins returns, sorted, the origins that the catalog's photos load from.
func (e *Edition) PhotoOrigins() []string {
	origins := map[string]bool{}
	last := "" // neighbouring photos nearly always share their origin
	add := func(links []string) {
		for _, link := range links {
			if last != "" && strings.HasPrefix(link, last) {
				continue
			}
			origin := Origin(link)
			origins[origin], origins[knownRedirects[origin]] = true, true
			last = origin + "/"
		}
	}
	add(e.ownPhotos)
	add(e.Meta.PhotoOrigins)
	for i := range e.Catalog.Listings {
		add(e.Catalog.Listings[i].Photos)
	}
	delete(origins, "")
	sorted := slices.AppendSeq([]string{}, maps.Keys(origins))
	slices.Sort(sorted)
	return sorted
}

// Origin returns a link's origin as a browser writes it, or "" if it has none.
func Origin(link string) string {
	u, err := url.Parse(strings.TrimSpace(link))
	if err != nil || u.Host == "" {
		return ""
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort)
}
