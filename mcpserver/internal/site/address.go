package site

import (
	"encoding/json"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/vidriera/storefront-mcp/mcpserver/internal/args"
	"github.com/vidriera/storefront-mcp/mcpserver/internal/result"
)

// A search's address names the tool's arguments, but for the sentence.
const sentence, sentenceArgument = "q", "query"

// before is where the search form carries the search that it was shown with.
const before = "before"

var searchParams = args.SearchParams()

// searchOf returns the part of an address that says what to search.
func searchOf(query url.Values) url.Values {
	search := url.Values{}
	for _, p := range searchParams {
		name, values := p.Name, query[p.Name]
		if name == sentenceArgument {
			name, values = sentence, slices.Concat(query[sentence], values)
		}
		for _, value := range values {
			if strings.TrimSpace(value) != "" {
				search.Add(name, value)
			}
		}
	}
	return search
}

// formFields are the search form's fields for a trip, each with what it replaces once it is changed.
var formFields = map[string][]string{"checkIn": {"nights"}, "checkOut": {"nights"}, "guests": {"adults", "children"}}

// submitted returns the search that the form asks for. New dates or guests narrow the one before,
// whose filters the form has no fields for, while a new sentence starts afresh.
func submitted(form url.Values) url.Values {
	search := searchOf(form)
	query, _ := url.ParseQuery(form.Get(before)) // what cannot be read is not kept
	kept := searchOf(query)
	if kept.Get(sentence) != search.Get(sentence) {
		return search
	}
	for field, replaced := range formFields {
		if kept.Get(field) != search.Get(field) {
			kept = without(kept, replaced...)
		}
		kept.Del(field)
	}
	kept.Del("offset")
	maps.Copy(kept, search)
	return kept
}

// withoutTrip returns the first page of a search for any dates and any number of guests.
func withoutTrip(search url.Values) url.Values {
	for field, replaced := range formFields {
		search = without(without(search, field), replaced...)
	}
	return without(search, "offset")
}

// addressOf returns the search that some arguments make.
func addressOf(a result.Arguments) url.Values {
	var named map[string]any
	encoded, _ := json.Marshal(a) // plain values always encode, and read back
	_ = json.Unmarshal(encoded, &named)
	query := url.Values{}
	for name, value := range named {
		switch value := value.(type) {
		case string:
			query.Set(name, value)
		case float64:
			query.Set(name, strconv.FormatFloat(value, 'f', -1, 64))
		case []any:
			for _, item := range value {
				query.Add(name, item.(string))
			}
		}
	}
	return searchOf(query)
}

// lifted returns a search without one of its filters.
func lifted(search url.Values, f result.Filter) url.Values {
	rest := maps.Clone(search)
	for _, name := range f.Arguments {
		if name == sentenceArgument {
			name = sentence
		}
		others := slices.DeleteFunc(slices.Clone(rest[name]), func(item string) bool { return item == f.Value })
		if f.Value == "" || len(others) == len(rest[name]) {
			others = nil
		}
		rest[name] = others
	}
	return rest
}

func without(query url.Values, names ...string) url.Values {
	rest := maps.Clone(query)
	for _, name := range names {
		rest.Del(name)
	}
	return rest
}

func with(query url.Values, name, value string) url.Values {
	more := maps.Clone(query)
	more.Set(name, value)
	return more
}
