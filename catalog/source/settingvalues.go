package source

import (
	"net/url"
	"regexp"
	"strings"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zone files

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

func catalogID(c table.Cell, _ *fault.Log) (string, error) {
	id := value.Line(c.Text)
	if len(id) > catalog.MaxIDBytes {
		return "", fault.Refuse("long-id")
	}
	return id, nil
}

func oneLine(c table.Cell, _ *fault.Log) (string, error) { return value.Line(c.Text), nil }

func locale(c table.Cell, _ *fault.Log) (words.Lang, error) {
	lang, ok := words.Parse(c.Text)
	if !ok {
		return "", fault.Refuse("not-a-locale", "text", fault.Quote(c.Text))
	}
	return lang, nil
}

func feedHorizon(c table.Cell, _ *fault.Log) (int, error) {
	days, problem := value.Nights(c)
	if most := (catalog.MaxYearsAhead + 1) * 366; problem != nil || days < 1 || days > most {
		return 0, fault.Refuse("not-a-horizon", "text", fault.Quote(c.Text), "most", most)
	}
	return days, nil
}

func checkout(c table.Cell, p *fault.Log) (string, error) {
	link, f := value.CheckoutLink(c.Text)
	if f != nil {
		p.Add("bookingUrl", f, false, 0, c.Text)
	}
	return link, nil
}

var colour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

func accent(c table.Cell, _ *fault.Log) (string, error) {
	m := colour.FindStringSubmatch(catalog.Fold(c.Text))
	switch {
	case m == nil:
		return "", fault.Refuse("not-a-colour", "text", fault.Quote(c.Text))
	case len(m[1]) == 3:
		r, g, b := m[1][:1], m[1][1:2], m[1][2:]
		return "#" + r + r + g + g + b + b, nil
	}
	return "#" + m[1], nil
}

func timezone(c table.Cell, _ *fault.Log) (*time.Location, error) {
	zone, err := time.LoadLocation(strings.ReplaceAll(c.Text, " ", "_"))
	if err != nil || zone == time.Local {
		return nil, fault.Refuse("not-a-timezone", "text", fault.Quote(c.Text))
	}
	return zone, nil
}

func origins(v table.Cell, _ *fault.Log) ([]string, error) {
	items, f := new(value.ListReader).Split(v, value.SplitLinks)
	if f != nil || len(items) > table.MaxListItems {
		return nil, fault.Refuse("not-origins")
	}
	var all []string
	for _, item := range items {
		u, err := url.Parse(catalog.SafeURL(item))
		if err != nil || u.Host == "" {
			return nil, fault.Refuse("not-an-origin", "text", fault.Quote(item))
		}
		all = append(all, u.Scheme+"://"+strings.ToLower(u.Host))
	}
	return all, nil
}

// mappings reads {price: "Renta"}, {photos: [A, B]} and {ignore: [C]}. A pair written the other
// way round, {"Renta": price}, is just as clear.
func mappings(v table.Cell) ([]header.Mapping, error) {
	field := func(text string, anyName bool) string {
		found := vocab.Meaning("listing", text)
		switch key := vocab.Key(text); {
		case key == "ignore" || key == "ignorar":
			return header.Ignore
		case anyName && found != "amenity", key == vocab.Key(found):
			return found
		}
		return ""
	}
	var all []header.Mapping
	var object table.JSONReader
	for key, c := range object.Members(v.Text) {
		headers := []string{c.Text}
		if c.Kind == table.JSONCell {
			headers, _ = new(value.ListReader).Split(c, value.SplitLabels)
		}
		for _, name := range headers {
			forward, backward := header.Mapping{Field: field(key, false), Header: name}, header.Mapping{Field: field(name, false), Header: key}
			switch {
			case forward.Field != "":
			case backward.Field != "":
				forward = backward
			default:
				forward.Field = field(key, true)
			}
			if forward.Field == "" || strings.TrimSpace(forward.Header) == "" {
				return nil, fault.Refuse("not-a-pair", "key", fault.Quote(key), "value", fault.Quote(name))
			}
			all = append(all, forward)
		}
	}
	if !object.Valid || len(all) > table.MaxListItems {
		return nil, fault.Refuse("not-pairs")
	}
	return all, nil
}
