package source

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/vidriera/storefront-mcp/catalog"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/fault"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/header"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/table"
	"github.com/vidriera/storefront-mcp/catalog/source/internal/vocab"
	"github.com/vidriera/storefront-mcp/catalog/words"
)

// settingKey is a key of the settings. Its other names are its line under [setting] in names.txt.
type settingKey struct {
	name  string
	shape settingShape
	read  settingReader
}

type settingShape bool

const oneText, nested settingShape = false, true

type settingReader func(*settings, table.Cell, *fault.Log) error

var settingKeys = []settingKey{
	{"id", oneText, inMeta(catalogID, func(m *catalog.Meta, v string) { m.ID = v })},
	{"name", oneText, inMeta(oneLine, func(m *catalog.Meta, v string) { m.Name = v })},
	{"accent", oneText, inMeta(accent, func(m *catalog.Meta, v string) { m.Accent = v })},
	{"currency", oneText, func(s *settings, c table.Cell, _ *fault.Log) error { s.currency = c.Text; return nil }},
	{"locale", oneText, inMeta(locale, func(m *catalog.Meta, v words.Lang) { m.Locale = v })},
	{"timezone", oneText, inMeta(timezone, func(m *catalog.Meta, v *time.Location) { m.Timezone = v })},
	{"taxes", nested, (*settings).readTaxes},
	{"defaults", nested, (*settings).readDefaults},
	{"seasons", nested, (*settings).readSeasons},
	{"weekendNights", nested, inMeta(weekendNights, func(m *catalog.Meta, v catalog.Weekdays) { m.WeekendNights = v })},
	{"childUnder", oneText, inMeta(childUnder, func(m *catalog.Meta, v int) { m.ChildUnder = v })},
	{"exchangeRates", nested, inMeta(exchangeRates, func(m *catalog.Meta, v map[string]float64) { m.ExchangeRates = v })},
	{"bookingUrl", oneText, inMeta(checkout, func(m *catalog.Meta, v string) { m.BookingURL = v })},
	{"checkout", oneText, inMeta(checkoutKind, func(m *catalog.Meta, v catalog.Checkout) { m.Checkout = v })},
	{"contact", nested, inMeta(contact, func(m *catalog.Meta, v catalog.Contact) { m.Contact = v })},
	{"paymentInstructions", oneText, inMeta(paymentInstructions, func(m *catalog.Meta, v string) { m.PaymentInstructions = v })},
	{"paymentUrl", oneText, inMeta(paymentURL, func(m *catalog.Meta, v string) { m.PaymentURL = v })},
	{"feedHorizonDays", oneText, inMeta(feedHorizon, func(m *catalog.Meta, v int) { m.FeedHorizonDays = v })},
	{"photoOrigins", nested, inMeta(origins, func(m *catalog.Meta, v []string) { m.PhotoOrigins = v })},
	{"exactLocations", oneText, inMeta(yesOrNo, func(m *catalog.Meta, v bool) { m.ExactLocations = v })},
	{"mapTiles", nested, inMeta(mapTiles, func(m *catalog.Meta, v catalog.MapTiles) { m.MapTiles = v })},
	{"columns", nested, func(s *settings, c table.Cell, _ *fault.Log) (err error) { s.columns, err = mappings(c); return err }},
}

// inMeta returns the reader of a setting that a catalog's meta holds.
func inMeta[T any](read func(table.Cell, *fault.Log) (T, error), set func(*catalog.Meta, T)) settingReader {
	return func(s *settings, c table.Cell, p *fault.Log) error {
		v, err := read(c, p)
		s.changes = append(s.changes, func(m *catalog.Meta) { set(m, v) })
		return err
	}
}

func settingNames() (names []string) {
	for _, key := range settingKeys {
		names = append(names, key.name)
	}
	return names
}

// settings is what a settings file, or the meta of catalog JSON, states.
type settings struct {
	changes  []func(*catalog.Meta)
	stated   map[string]bool // the keys that it has
	currency string
	columns  []header.Mapping
	unknown  []string
	priceSettings
}

// applyTo overrides what the settings state.
func (s *settings) applyTo(m *catalog.Meta) {
	for _, change := range s.changes {
		change(m)
	}
}

func (ld *loader) readSettings(ctx context.Context, f table.File) error {
	if err := ld.addSettings(ctx, f); err != nil {
		return err
	}
	return ld.checkSettings()
}

// addSettings reads keys, each of which replaces any that was read before.
func (ld *loader) addSettings(ctx context.Context, f table.File) error {
	text, err := f.ReadSmall(ctx, table.MaxSettingsBytes, table.ErrSettingsTooBig)
	if err != nil {
		return err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return table.ErrEmpty // as when a save has failed: serving on would drop the taxes
	}
	if !jsontext.Value(text).IsValid() {
		if !bytes.ContainsAny(text[len(text)-1:], "\r\n") {
			ld.report.note("settings-have-no-line-end")
		}
		if text, err = yamlToJSON(text); err != nil {
			return err
		}
	}
	p := fault.Log{File: "settings"}
	ld.settings.stated = map[string]bool{}
	if err := ld.settings.read(string(text), &p, true); err != nil {
		return err
	}
	ld.report.Problems = append(ld.report.Problems, p.List()...)
	// A misspelt key could leave taxes out of every total.
	if unknown := ld.settings.unknown; len(unknown) > 0 {
		return fault.Refuse("unknown-setting", "key", fault.Quote(unknown[0]), "known", fault.And(settingNames()))
	}
	return nil
}

func (ld *loader) checkSettings() error {
	if err := ld.stateCurrency(ld.settings.currency, words.New("check.place.settingsCurrency")); err != nil {
		return err
	}
	return ld.checkTerms()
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
			return fault.Refuse("set-twice", "key", key)
		case value.Text != "":
			s.stated[key] = true
			if err := s.set(key, value, p); err != nil {
				return fault.At(key, err)
			}
		}
	}
	if !j.Valid {
		return fault.Refuse("not-settings")
	}
	return nil
}

func (s *settings) set(name string, c table.Cell, p *fault.Log) error {
	key := settingKeys[slices.IndexFunc(settingKeys, func(key settingKey) bool { return key.name == name })]
	if c.Kind == table.JSONCell && key.shape == oneText {
		return fault.Refuse("not-one-text")
	}
	return key.read(s, c, p)
}
