package source

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // Windows and bare containers have no zone files

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/value"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
)

// settings is what a settings file, or the meta of catalog JSON, states.
type settings struct {
	meta     catalog.Meta
	stated   map[string]bool // the keys that it has
	currency string
	columns  []header.Mapping
	unknown  []string
}

// applyTo overrides what the settings state.
func (s *settings) applyTo(m *catalog.Meta) {
	m.ID, m.Name, m.Accent = cmp.Or(s.meta.ID, m.ID), cmp.Or(s.meta.Name, m.Name), cmp.Or(s.meta.Accent, m.Accent)
	m.Timezone = cmp.Or(s.meta.Timezone, m.Timezone)
	if s.stated["bookingUrl"] {
		m.BookingURL = s.meta.BookingURL
	}
	if s.stated["taxes"] {
		m.Taxes = s.meta.Taxes
	}
	if s.stated["photoOrigins"] {
		m.PhotoOrigins = s.meta.PhotoOrigins
	}
}

func (ld *loader) readSettings(ctx context.Context, f table.File) error {
	text, err := f.ReadSmall(ctx, table.MaxSettingsBytes, table.ErrSettingsTooBig)
	if err != nil {
		return err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return table.ErrEmpty // as when a save has failed: serving on would drop the taxes
	}
	if !jsontext.Value(text).IsValid() {
		if text, err = yamlToJSON(text); err != nil {
			return err
		}
	}
	p := fault.Log{File: "settings"}
	if ld.settings, err = parseSettings(string(text), &p); err != nil {
		return err
	}
	ld.report.Problems = append(ld.report.Problems, p.List()...)
	// A misspelt key could leave taxes out of every total.
	if unknown := ld.settings.unknown; len(unknown) > 0 {
		return fmt.Errorf("%s is not a setting; they are id, name, accent, currency, timezone, taxes, bookingUrl, photoOrigins and columns", fault.Quote(unknown[0]))
	}
	return ld.stateCurrency(ld.settings.currency, "the settings' currency")
}

func parseSettings(object string, p *fault.Log) (settings, error) {
	s := settings{stated: map[string]bool{}}
	err := s.read(object, p, true)
	return s, err
}

func (s *settings) read(object string, p *fault.Log, outer bool) error {
	var j table.JSONReader
	for written, value := range j.Members(object) {
		key := vocab.Meaning("setting", written)
		value.Text = strings.TrimSpace(value.Text)
		switch {
		case outer && vocab.Meaning("section", written) == "meta":
			if err := s.read(value.Text, p, false); err != nil {
				return err
			}
		case key == "":
			s.unknown = append(s.unknown, catalog.Clip(fault.Redact(written), fault.MaxExampleBytes))
		case s.stated[key]:
			return fmt.Errorf("%s is set twice; keep one", key)
		case value.Text != "":
			s.stated[key] = true
			if err := s.set(key, value, p); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		}
	}
	if !j.Valid {
		return errors.New(`it is not a set of keys and values, such as "currency": "MXN"`)
	}
	return nil
}

func (s *settings) set(key string, v table.Cell, p *fault.Log) (err error) {
	if v.Kind == table.JSONCell && key != "taxes" && key != "photoOrigins" && key != "columns" {
		return errors.New("it must be one text; put it in quotes")
	}
	switch m := &s.meta; key {
	case "id":
		if m.ID = value.Line(v.Text); len(m.ID) > catalog.MaxIDBytes {
			err = errors.New("it is above the limit of 100 bytes")
		}
	case "name":
		m.Name = value.Line(v.Text)
	case "accent":
		m.Accent, err = accent(v.Text)
	case "currency":
		s.currency = v.Text
	case "timezone":
		m.Timezone, err = timezone(v.Text)
	case "taxes":
		m.Taxes, err = taxes(v, p)
	case "bookingUrl":
		var f *fault.Kind
		if m.BookingURL, f = value.CheckoutLink(v.Text); f != nil {
			p.Add("bookingUrl", f, false, 0, v.Text)
		}
	case "photoOrigins":
		m.PhotoOrigins, err = origins(v)
	case "columns":
		s.columns, err = mappings(v)
	}
	return err
}

var colour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

func accent(text string) (string, error) {
	m := colour.FindStringSubmatch(catalog.Fold(text))
	switch {
	case m == nil:
		return "", fmt.Errorf(`%s is not a colour such as "#e4007c"`, fault.Quote(text))
	case len(m[1]) == 3:
		r, g, b := m[1][:1], m[1][1:2], m[1][2:]
		return "#" + r + r + g + g + b + b, nil
	}
	return "#" + m[1], nil
}

func timezone(text string) (*time.Location, error) {
	zone, err := time.LoadLocation(strings.ReplaceAll(text, " ", "_"))
	if err != nil || zone == time.Local {
		return nil, fmt.Errorf("%s is not a time zone such as America/Mexico_City or Europe/Madrid; capitals matter", fault.Quote(text))
	}
	return zone, nil
}

// taxes reads [{name: IVA, percent: 16}], or {IVA: 16} for short.
func taxes(v table.Cell, p *fault.Log) ([]catalog.Tax, error) {
	var list table.JSONReader
	var written []map[string]table.Cell
	for item := range list.Items(v.Text) {
		var object table.JSONReader
		fields := map[string]table.Cell{}
		for key, c := range object.Members(item.Text) {
			if !slices.Contains([]string{"name", "percent", "onCleaning"}, vocab.Meaning("key", key)) {
				return nil, fmt.Errorf("%s is not a key of a tax; they are name, percent and onCleaning", fault.Quote(key))
			}
			fields[vocab.Meaning("key", key)] = c
		}
		written = append(written, fields)
	}
	if !list.Valid {
		for name, c := range list.Members(v.Text) {
			written = append(written, map[string]table.Cell{"name": {Text: name}, "percent": c})
		}
	}
	const example = "write each tax as {name: IVA, percent: 16}"
	if !list.Valid {
		return nil, errors.New("it is not a list; " + example)
	}
	if len(written) > catalog.MaxTaxes {
		return nil, fmt.Errorf("it is above the limit of %d taxes", catalog.MaxTaxes)
	}

	var all []catalog.Tax
	for i, fields := range written {
		tax := catalog.Tax{Name: value.Line(fields["name"].Text), OnCleaning: true}
		share, doubtful, f := value.Percent(fields["percent"])
		tax.Percent = share
		if tax.Name == "" || f != nil || vocab.Meaning("key", tax.Name) != "" {
			return nil, fmt.Errorf("tax %d needs a name and a percent below 100; %s", i+1, example)
		}
		if doubtful {
			p.Add("taxes", fault.TinyPercent, false, 0, fields["percent"].Text)
		}
		if c := fields["onCleaning"]; c.Text != "" {
			if tax.OnCleaning, f = value.Answer(c); f != nil {
				return nil, fmt.Errorf("onCleaning is %s; write true or false", fault.Quote(c.Text))
			}
		}
		all = append(all, tax)
	}
	return all, nil
}

func origins(v table.Cell) ([]string, error) {
	items, f := new(value.ListReader).Split(v, value.SplitLinks)
	if f != nil || len(items) > table.MaxListItems {
		return nil, errors.New(`it is not a list of up to 1,000 origins such as "https://images.example.com"`)
	}
	var all []string
	for _, item := range items {
		u, err := url.Parse(catalog.SafeURL(item))
		if err != nil || u.Host == "" {
			return nil, fmt.Errorf(`%s is not an origin such as "https://images.example.com"; it must be https, with no wildcard`, fault.Quote(item))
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
			return "ignore"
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
				return nil, fmt.Errorf(`%s: %s does not pair a field with a header; write it as price: "Your header"`, fault.Quote(key), fault.Quote(name))
			}
			all = append(all, forward)
		}
	}
	if !object.Valid || len(all) > table.MaxListItems {
		return nil, errors.New(`it must pair up to 1,000 fields with headers, as in price: "Your header"`)
	}
	return all, nil
}
